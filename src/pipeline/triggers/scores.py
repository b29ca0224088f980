"""Gather the scores that each training job stored, and decide on them."""

from collections.abc import Mapping
from pathlib import Path

import numpy as np
import pandas as pd

from pipeline.data.arrays import read_arrays
from pipeline.metrics.auc import auc_values, with_summaries
from pipeline.metrics.cohort import Cohort, Decisions, overall
from pipeline.metrics.thresholds import best_f1_threshold, threshold_at_recall
from pipeline.triggers.variants import CONTROL, REFERENCE

Job = tuple[str, int]
"""A variant and a repeat."""


def read_scores(networks: list[Path], controls: list[Path]) -> dict[Job, dict[str, np.ndarray]]:
    """`networks` are each VARIANT/REPEAT.safetensors, and `controls` have one file a repeat.

    A file has the scores `validation` and `test`, and their places `validation_rows` and `test_rows`.
    """
    paths = {(path.parent.name, int(path.stem)): path for path in networks}
    paths |= {(CONTROL, repeat): path for repeat, path in enumerate(controls)}
    return {job: read_arrays(path) for job, path in paths.items()}


def validation_table(cohort: Cohort, scores: Mapping[Job, Mapping[str, np.ndarray]]) -> pd.DataFrame:
    """One row a model: its two thresholds, and its merit on the validation rows.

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
        records.append((variant, repeat, *thresholds, auc if np.isnan(kaggle) else kaggle))
    return pd.DataFrame(records, columns=["variant", "repeat", "threshold", "equal_recall_threshold", "merit"])


def best_model(validation: pd.DataFrame) -> Job:
    """The network variant of the highest mean merit, and its best repeat."""
    networks = validation[validation["variant"] != CONTROL]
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
