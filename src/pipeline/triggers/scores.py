"""Gather the scores that each training job stored, decide on them, and choose a model."""

from collections.abc import Mapping
from pathlib import Path

import numpy as np
import pandas as pd

from pipeline.data.arrays import read_arrays
from pipeline.data.store import read_frame, with_ids, write_frame
from pipeline.files import read_json, write_text
from pipeline.metrics.cohort import Cohort, Decisions
from pipeline.metrics.thresholds import best_f1_threshold, recall_at, threshold_at_recall
from pipeline.models.base import Rows
from pipeline.models.loader import load_model
from pipeline.progress import progress
from pipeline.report.model_card import QUICK
from pipeline.settings.statistics import Statistics
from pipeline.settings.triggers import CONTROL, REFERENCE, architecture
from pipeline.toxicity.recommendation import recommend, validation_decisions
from pipeline.toxicity.saving import card_of, copy_recommended
from pipeline.triggers.evaluation import read_cohort

Job = tuple[str, int]
"""A variant and a repeat."""
GROUPS_NOTE = "A group here is a class of the lexicon: the comments that hold one of its words, in any sense."


def write_predictions(
    comments: Path, classes: Path, scores: list[Path], controls: list[Path], validation: Path, out: Path
) -> None:
    """Choose thresholds on the validation rows, and gather all models' decisions on the test rows."""
    stored, table = read_scores(scores, controls), read_frame(comments)
    models = validation_table(read_cohort(comments, classes), stored)
    tested = {job: (table["row"].to_numpy()[arrays["test_rows"]], arrays["test"]) for job, arrays in stored.items()}
    write_frame(validation, models)
    write_frame(out, with_ids(decided(models, tested), table))


def score_outside(
    comments: Path, models: list[Path], controls: list[Path], validation: Path, device: str, out: Path
) -> None:
    """`models` are each VARIANT/REPEAT/model.json."""
    from pipeline.models.tfidf import TfidfModel

    table, scores = read_frame(comments), {}
    numbers, rows = table["row"].to_numpy(), Rows(table["text"].tolist())
    for model in progress(models, "models", len(models)):
        scores[model.parents[1].name, int(model.parent.name)] = numbers, load_model(model.parent, device).score(rows)
    for job, control in control_jobs(controls).items():
        scores[job] = numbers, TfidfModel.of_table(read_frame(control)).score(rows)
    write_frame(out, with_ids(decided(read_frame(validation), scores), table))


def write_cards(
    comments: Path,
    classes: Path,
    scores: list[Path],
    validation: Path,
    models: list[Path],
    pooled: bool,
    max_auc_loss: float,
    statistics: Statistics,
    data_name: str,
    synthetic: bool,
    best: Path,
) -> None:
    """Write each network's card, and copy the one that the classifier study's rule recommends."""
    cohort, stored = read_cohort(comments, classes), read_scores(scores, [])
    for model in progress(models, "model cards", len(models)):
        trained = read_json(model)
        arrays, notes = stored[trained["variant"], trained["repeat"]], [*trained.get("notes", ()), GROUPS_NOTE]
        test = cohort.take(arrays["test_rows"])
        card = card_of(trained | {"notes": notes}, data_name, test, arrays["test"], synthetic, None, QUICK)
        write_text(model.with_name("README.md"), card)
    chosen = choose(cohort, read_frame(validation), stored, pooled, max_auc_loss, statistics)
    copy_recommended(chosen, [model.parent for model in models], best)


def choose(
    cohort: Cohort,
    validation: pd.DataFrame,
    scores: Mapping[Job, Mapping[str, np.ndarray]],
    pooled: bool,
    max_auc_loss: float,
    statistics: Statistics,
) -> dict[str, str]:
    """Among the networks, at equal recall. A control is never chosen, since `predict` cannot load it."""
    networks = validation[validation["variant"].map(architecture) != CONTROL]
    table = decided(
        networks, {job: (arrays["validation_rows"], arrays["validation"]) for job, arrays in scores.items()}
    )
    table["flagged"] = table["flagged_at_equal_recall"]
    unmitigated = [name for name in table["variant"].unique() if name == architecture(name)]
    return recommend(*validation_decisions(table, cohort, pooled), {}, unmitigated, max_auc_loss, statistics).choice


def control_jobs(paths: list[Path]) -> dict[Job, Path]:
    """`paths` are each SPLIT-MITIGATIONS/FILE, and those of a variant are in the order of its repeats."""
    variants = ["-".join([CONTROL, *path.parent.name.split("-")[1:]]) for path in paths]
    return {(variant, variants[:at].count(variant)): paths[at] for at, variant in enumerate(variants)}


def read_scores(networks: list[Path], controls: list[Path]) -> dict[Job, dict[str, np.ndarray]]:
    """`networks` are each VARIANT/REPEAT.safetensors.

    A file has the scores `validation` and `test`, and their places `validation_rows` and `test_rows`.
    That of a variant with generated rows may have their `form_auc`.
    """
    paths = {(path.parent.name, int(path.stem)): path for path in networks}
    paths |= control_jobs(controls)
    return {job: read_arrays(path) for job, path in paths.items()}


def validation_table(cohort: Cohort, scores: Mapping[Job, Mapping[str, np.ndarray]]) -> pd.DataFrame:
    """One row a model: its two thresholds, and its generated rows' `form_auc`.

    The second threshold gives the recall that the reference has at its own.
    """
    records = []
    for (variant, repeat), stored in scores.items():
        labels, scored = cohort.labels[stored["validation_rows"]], stored["validation"]
        recall = recall_at(labels, scores[REFERENCE, repeat]["validation"], None)
        thresholds = best_f1_threshold(labels, scored), threshold_at_recall(labels, scored, recall)
        records.append((variant, repeat, *thresholds, stored["form_auc"].item() if "form_auc" in stored else np.nan))
    return pd.DataFrame(records, columns=["variant", "repeat", "threshold", "equal_recall_threshold", "form_auc"])


def decided(validation: pd.DataFrame, scores: Mapping[Job, tuple[np.ndarray, np.ndarray]]) -> pd.DataFrame:
    """From each model's rows and scores: row, variant, repeat, score, flagged and flagged_at_equal_recall."""
    frames = []
    for model in validation.itertuples():
        rows, scored = scores[model.variant, model.repeat]
        thresholds = {"flagged": model.threshold, "flagged_at_equal_recall": model.equal_recall_threshold}
        flags = {name: Decisions.at(scored, threshold).flagged for name, threshold in thresholds.items()}
        frames.append(
            pd.DataFrame({"row": rows, "variant": model.variant, "repeat": model.repeat, "score": scored, **flags})
        )
    return pd.concat(frames, ignore_index=True)
