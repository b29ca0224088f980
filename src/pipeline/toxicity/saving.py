"""Turn trained models into folders that can be shipped, each with its card."""

import shutil
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd

from pipeline.data.arrays import read_arrays, write_arrays
from pipeline.data.label_columns import TOXIC_FROM
from pipeline.data.splits import text_keys
from pipeline.data.store import TARGET_PREFIX, Identities, read_cohort, read_frame
from pipeline.files import atomic, read_json, write_json, write_text
from pipeline.metrics.binomial import Counts, rate_interval
from pipeline.metrics.cohort import Cohort, Decisions
from pipeline.metrics.evaluation import evaluate
from pipeline.report.document import Document, Notice, Part, Table
from pipeline.report.model_card import model_card
from pipeline.report.performance import group_table
from pipeline.settings.statistics import Statistics
from pipeline.toxicity.labels import SCORE_PREFIX
from pipeline.toxicity.variants import UNSEEN_SCORES

HIDDEN_FILES = shutil.ignore_patterns(".*")
LABELS_DIGITS = {"threshold": 6}
LABELS_CAPTION = (
    "Each label has its own output, and a threshold that was set on validation rows. Its figures are from the test "
    "rows that have the label. All other figures are of the output “any”; an audit with --each-label gives each "
    "label's error rates by group."
)


def save_model(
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
    """Add the card and what an audit needs to know. `reference` is the reference's scores and record, or empty."""
    trained, (rows, members) = read_json(model / "model.json"), read_cohort(cohort, identities)
    held_out = read_frame(scores)
    tested = held_out.query("test")
    test, before = members.take(np.searchsorted(rows["row"], tested["row"])), None
    if reference:
        record, its_scores = read_json(reference[1]), read_frame(reference[0]).query("test")["score"].to_numpy()
        before = record["variant"], Decisions.at(its_scores[None], record["threshold"])
    table = read_frame(comments).set_index("row")
    if thresholds := trained.get("label_thresholds"):
        with_targets = tested.join(table.filter(like=TARGET_PREFIX), on="row")
        trained["label_results"] = label_results(with_targets, thresholds, statistics)
    card = card_of(trained, data_name, test, tested["score"].to_numpy(), synthetic, before, statistics)
    texts = table["text"][np.setdiff1d(rows["row"], held_out["row"])]
    groups = {"identities": dict(identities), "terms": terms, "language": language}
    with atomic(out) as folder:
        shutil.copytree(model, folder, ignore=HIDDEN_FILES)
        write_json(folder / "model.json", trained | groups | {"synthetic": synthetic})
        added = read_arrays(model / UNSEEN_SCORES).get("added_keys", np.empty(0, np.uint64))
        write_arrays(folder / "trained_on.safetensors", {"keys": np.union1d(text_keys(texts), added)})
        write_text(folder / "README.md", card)


def label_results(
    tested: pd.DataFrame, thresholds: Mapping[str, float], statistics: Statistics
) -> list[dict[str, Any]]:
    """One record a label, from the test rows' targets and scores."""
    records = []
    for label, threshold in thresholds.items():
        rows = tested.dropna(subset=TARGET_PREFIX + label)
        cohort = Cohort(rows[TARGET_PREFIX + label].to_numpy() >= TOXIC_FROM, {})
        decisions = Decisions.at(rows[SCORE_PREFIX + label].to_numpy()[None], threshold)
        results = evaluate(cohort, {label: decisions}, statistics)
        figures = group_table(results, ["precision", "recall", "fpr", "auc"], ["overall"]).iloc[0].dropna()
        if flags := int(decisions.flagged.sum()):
            # A rare label may have no false alarm at all, and resampling would then call its precision certain.
            hits = Counts((decisions.flagged[0] & cohort.labels).sum(), np.array(flags))
            interval = rate_interval(hits, (1 - statistics.confidence) / 2)
            figures["precision_low"], figures["precision_high"] = map(float, interval)
        records.append({"label": label, "threshold": threshold, **figures.drop(["variant", "group"]).to_dict()})
    return records


def card_of(
    trained: Mapping[str, Any],
    data_name: str,
    test: Cohort,
    scores: np.ndarray,
    synthetic: bool,
    reference: tuple[str, Decisions] | None,
    statistics: Statistics,
) -> str:
    """`trained` is the model's model.json, and `scores` are those of the rows in `test`."""
    facts = {"data": f"{data_name}; {trained['training_rows']:,} training rows"}
    if trained.get("added_rows"):
        facts["added rows"] = f"{trained['added_rows']:,}, for training only"
    if trained.get("epoch"):
        facts["epoch kept"] = f"{trained['epoch']:g}"
    for measure, target in (trained.get("operating_point") or {"recall": trained.get("recall")}).items():
        facts[f"target {measure}"] = f"{target:.3f}" if target else "that of the best F1"
    title, notes = f"{trained['variant']}, repeat {trained['repeat']}", trained.get("notes", ())
    results = trained.get("label_results")
    tables = [Table.of(pd.DataFrame(results), "Each label", LABELS_CAPTION, digits=LABELS_DIGITS)] if results else []
    return model_card(title, facts, trained["threshold"], test, scores, synthetic, notes, reference, statistics, tables)


def save_recommended(choice: Path, models: list[Path], out: Path) -> None:
    copy_recommended(read_json(choice), models, out)


def copy_recommended(chosen: Mapping[str, str], models: list[Path], out: Path) -> None:
    """Of `models`, the chosen variant's first repeat. Choosing the best repeat as well would flatter it."""
    model = next(folder for folder in models if folder.parent.name == chosen["variant"])
    warnings = [Notice(chosen[key]) for key in ("warning", "caution") if key in chosen]
    why = Document(
        "", [Part("Why this model", [*warnings, chosen["reason"], f"The rule: {chosen['rule']}"])]
    ).markdown()
    with atomic(out) as folder:
        shutil.copytree(model, folder, ignore=HIDDEN_FILES)
        write_text(folder / "README.md", (folder / "README.md").read_text(encoding="utf-8") + "\n" + why)
