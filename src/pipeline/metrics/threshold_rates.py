"""Each group's error rates over all thresholds."""

import numpy as np
import pandas as pd

from pipeline.metrics.binomial import Counts, rate_interval
from pipeline.metrics.cohort import Cohort
from pipeline.metrics.confusion import EVERY_ROW, Confusion, weight_sums

STEPS = 100
LABELS = {"fpr": False, "fnr": True}
"""The label of the rows that each rate is a share of."""


def rate_columns(name: str, counts: Counts, confidence: float = 0.95) -> dict[str, np.ndarray]:
    """A rate and the ends of its interval, all NaN where there are no rows."""
    low, high = (np.where(counts.rows > 0, end, np.nan) for end in rate_interval(counts, (1 - confidence) / 2))
    return {name: counts.rate, f"{name}_low": low, f"{name}_high": high}


def error_columns(subsets: Confusion, confidence: float = 0.95) -> dict[str, np.ndarray]:
    """The FPR and the FNR of each subset, with the ends of their intervals."""
    fpr, fnr = (subsets.errors.at(np.s_[:, label]) for label in (0, 1))
    return rate_columns("fpr", fpr, confidence) | rate_columns("fnr", fnr, confidence)


def rates_by_threshold(cohort: Cohort, scores: np.ndarray, threshold: float, confidence: float = 0.95) -> pd.DataFrame:
    """One row a group and threshold. The thresholds are the scores' percentiles, even steps, and the one given."""
    percentiles = np.quantile(scores, np.linspace(0, 1, STEPS + 1), method="nearest")
    steps = np.linspace(scores.min(), scores.max(), STEPS // 2 + 1)
    # Rounded as the table is written, so that a threshold copied from it gives the rates beside it.
    thresholds = np.unique([*(float(f"{one:.6g}") for one in (*percentiles, *steps)), threshold])
    kind, weights = 2 * np.searchsorted(thresholds, scores, side="right") + cohort.labels, cohort.weights

    def rates(rows: np.ndarray | slice) -> dict[str, np.ndarray]:
        sums = weight_sums(kind[rows], 2 * len(thresholds) + 2, None if weights is None else weights[rows])
        sums = sums.reshape(-1, 2, 3)
        unflagged, flagged = sums.cumsum(axis=0)[:-1], sums[::-1].cumsum(axis=0)[-2::-1]
        right_and_wrong = [[unflagged[:, 0], flagged[:, 1]], [flagged[:, 0], unflagged[:, 1]]]
        return error_columns(Confusion(np.moveaxis(np.array(right_and_wrong), 2, 0)), confidence)

    overall = {f"overall_{name}": values for name, values in rates(EVERY_ROW).items() if name in LABELS}
    tables = [
        pd.DataFrame({"group": group, "threshold": thresholds} | rates(members) | overall)
        for group, members in cohort.groups.items()
    ]
    return pd.concat(tables, ignore_index=True)
