"""Each group's error rates over all thresholds."""

import numpy as np
import pandas as pd

from pipeline.metrics.binomial import Counts, rate_interval
from pipeline.metrics.cohort import Cohort

STEPS = 100
LABELS = {"fpr": False, "fnr": True}
"""The label of the rows that each rate is a share of."""


def rate_columns(name: str, counts: Counts, confidence: float = 0.95) -> dict[str, np.ndarray]:
    """A rate and the ends of its interval, all NaN where there are no rows."""
    low, high = (np.where(counts.rows > 0, end, np.nan) for end in rate_interval(counts, (1 - confidence) / 2))
    return {name: counts.rate, f"{name}_low": low, f"{name}_high": high}


def rates_by_threshold(cohort: Cohort, scores: np.ndarray, threshold: float, confidence: float = 0.95) -> pd.DataFrame:
    """One row a group and threshold. The thresholds are the scores' percentiles, even steps, and the one given."""
    percentiles = np.quantile(scores, np.linspace(0, 1, STEPS + 1), method="nearest")
    steps = np.linspace(scores.min(), scores.max(), STEPS // 2 + 1)
    # Rounded as the table is written, so that a threshold copied from it gives the rates beside it.
    thresholds = np.unique([*(float(f"{one:.6g}") for one in (*percentiles, *steps)), threshold])

    def counts(rate: str, members: np.ndarray | bool) -> Counts:
        own = np.sort(scores[(cohort.labels == LABELS[rate]) & members])
        unflagged = np.searchsorted(own, thresholds)
        return Counts(unflagged if LABELS[rate] else len(own) - unflagged, np.full(len(thresholds), len(own)))

    overall = {f"overall_{rate}": counts(rate, True).rate for rate in LABELS}
    tables = [
        pd.DataFrame(
            {"group": group, "threshold": thresholds}
            | rate_columns("fpr", counts("fpr", members), confidence)
            | rate_columns("fnr", counts("fnr", members), confidence)
            | overall
        )
        for group, members in cohort.groups.items()
    ]
    return pd.concat(tables, ignore_index=True)
