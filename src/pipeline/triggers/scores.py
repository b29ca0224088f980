"""Gather the scores that each training job stored, and decide on them."""

from collections.abc import Mapping
from pathlib import Path

import numpy as np
import pandas as pd

from pipeline.data.arrays import read_arrays
from pipeline.metrics.auc import auc_values, with_summaries
from pipeline.metrics.cohort import Cohort, Decisions, overall
from pipeline.metrics.thresholds import best_f1_threshold, threshold_at_recall
from pipeline.triggers.variants import CONTROL, REFERENCE, architecture

Job = tuple[str, int]
"""A variant and a repeat."""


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
    """One row a model: its two thresholds, its merit on the validation rows, and its generated rows' `form_auc`.

    The second threshold gives the recall that the reference has at its own. The merit is the Kaggle-style score,
    which weighs quality and bias, or the AUC if no class has the rows for that.
    """
    records = []
    for (variant, repeat), stored in scores.items():
        rows = cohort.take(stored["validation_rows"])
        reference = scores[REFERENCE, repeat]["validation"]
        recall = Decisions.at(reference[rows.labels], best_f1_threshold(rows.labels, reference)).flagged.mean()
        aucs = with_summaries(auc_values(rows, stored["validation"][None])[0])
        kaggle, auc = aucs[overall("kaggle_score")][0], aucs[overall("auc")][0]
        thresholds = (
            best_f1_threshold(rows.labels, stored["validation"]),
            threshold_at_recall(rows.labels, stored["validation"], recall),
        )
        form = stored["form_auc"].item() if "form_auc" in stored else np.nan
        records.append((variant, repeat, *thresholds, auc if np.isnan(kaggle) else kaggle, form))
    columns = ["variant", "repeat", "threshold", "equal_recall_threshold", "merit", "form_auc"]
    return pd.DataFrame(records, columns=columns)


def form_aucs(validation: pd.DataFrame) -> pd.Series:
    """By variant and repeat. A table from before the probe has no such column."""
    return validation.set_index(["variant", "repeat"]).reindex(columns=["form_auc"])["form_auc"]


def best_model(validation: pd.DataFrame) -> Job:
    """The network variant of the highest mean merit, and its best repeat."""
    networks = validation[validation["variant"].map(architecture) != CONTROL]
    variant = networks.groupby("variant", sort=False)["merit"].mean().idxmax()
    return variant, int(networks[networks["variant"] == variant].set_index("repeat")["merit"].idxmax())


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
