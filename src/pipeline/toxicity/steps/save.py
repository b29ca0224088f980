"""Add its card to a trained model, in a folder that can be shipped."""

import shutil
from pathlib import Path

import numpy as np

from pipeline.data.cohorts import Identities, read_cohort
from pipeline.data.store import read_frame
from pipeline.files import atomic, read_json, write_json, write_text
from pipeline.report.model_card import model_card


def main(
    model: Path, scores: Path, cohort: Path, identities: Identities, data_name: str, synthetic: bool, out: Path
) -> None:
    trained, (rows, members) = read_json(model / "model.json"), read_cohort(cohort, identities)
    tested = read_frame(scores).query("test")
    test = members.take(np.searchsorted(rows["row"], tested["row"]))
    facts, limits = {"data": f"{data_name}; {trained['training_rows']:,} training rows"}, []
    if source := trained.get("encoder"):
        facts["encoder"] = f"{source['name']}, revision {source['revision']}; frozen, and not part of this folder"
        limits.append("Text past the encoder's token limit is not read.")
    if bounds := trained["constraints"]:
        facts["constraints"] = f"FNR within {bounds['fnr_tolerance']}, FPR within {bounds['fpr_tolerance']}"
        limits.append("The constraints were applied at this threshold. At another, the gaps between groups can return.")
    facts["target recall"] = f"{trained['recall']:.3f}"
    title = f"{trained['variant']}, repeat {trained['repeat']}"
    card = model_card(title, facts, trained["threshold"], test, tested["score"].to_numpy(), synthetic, limits)
    with atomic(out) as folder:
        shutil.copytree(model, folder, ignore=shutil.ignore_patterns(".*"))
        write_json(folder / "model.json", trained | {"synthetic": synthetic})
        write_text(folder / "README.md", card)
