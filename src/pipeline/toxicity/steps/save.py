"""Add to a trained model its card and what an audit needs to know, in a folder that can be shipped."""

import shutil
from pathlib import Path

import numpy as np

from pipeline.data.arrays import write_arrays
from pipeline.data.cohorts import Identities, read_cohort
from pipeline.data.splits import text_keys
from pipeline.data.store import read_frame
from pipeline.files import atomic, read_json, write_json, write_text
from pipeline.metrics.cohort import Decisions
from pipeline.report.model_card import model_card
from pipeline.settings.statistics import Statistics


def main(
    model: Path,
    scores: Path,
    reference: list[Path],
    comments: Path,
    cohort: Path,
    identities: Identities,
    terms: dict[str, tuple[str, ...]] | None,
    language: str,
    data_name: str,
    synthetic: bool,
    statistics: Statistics,
    out: Path,
) -> None:
    """`reference` is the scores and the record of this repeat's reference, unless the model is that."""
    trained, (rows, members) = read_json(model / "model.json"), read_cohort(cohort, identities)
    held_out = read_frame(scores)
    tested = held_out.query("test")
    test = members.take(np.searchsorted(rows["row"], tested["row"]))
    facts = {"data": f"{data_name}; {trained['training_rows']:,} training rows"}
    for measure, target in (trained["operating_point"] or {"recall": trained["recall"]}).items():
        facts[f"target {measure}"] = f"{target:.3f}"
    before = None
    if reference:
        record, its_scores = read_json(reference[1]), read_frame(reference[0]).query("test")["score"].to_numpy()
        before = record["variant"], Decisions.at(its_scores[None], record["threshold"])
    title, scored = f"{trained['variant']}, repeat {trained['repeat']}", tested["score"].to_numpy()
    card = model_card(title, facts, trained["threshold"], test, scored, synthetic, trained["notes"], before, statistics)
    texts = read_frame(comments, ["row", "text"]).set_index("row")["text"][np.setdiff1d(rows["row"], held_out["row"])]
    groups = {"identities": dict(identities), "terms": terms, "language": language}
    with atomic(out) as folder:
        shutil.copytree(model, folder, ignore=shutil.ignore_patterns(".*"))
        write_json(folder / "model.json", trained | groups | {"synthetic": synthetic})
        write_arrays(folder / "trained_on.safetensors", {"keys": np.unique(text_keys(texts))})
        write_text(folder / "README.md", card)
