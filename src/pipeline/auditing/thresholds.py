"""Each group's error rates over all thresholds."""

import numpy as np
import pandas as pd

from pipeline.auditing.scored import LABELS, Scored, rate_columns
from pipeline.metrics.binomial import Counts

STEPS = 100


def rates_by_threshold(scored: Scored) -> pd.DataFrame:
    """One row a group and threshold. The thresholds are the scores' percentiles, even steps, and the audit's own."""
    scores, labels = scored.decisions.scores, scored.cohort.labels
    percentiles = np.quantile(scores, np.linspace(0, 1, STEPS + 1), method="nearest")
    steps = np.linspace(scores.min(), scores.max(), STEPS // 2 + 1)
    # Rounded as the table is written, so that a threshold copied from it gives the rates beside it.
    thresholds = np.unique([*(float(f"{one:.6g}") for one in (*percentiles, *steps)), scored.threshold])

    def counts(rate: str, members: np.ndarray | bool) -> Counts:
        own = np.sort(scores[(labels == LABELS[rate]) & members])
        unflagged = np.searchsorted(own, thresholds)
        return Counts(unflagged if LABELS[rate] else len(own) - unflagged, np.full(len(thresholds), len(own)))

    overall = {f"overall_{rate}": counts(rate, True).rate for rate in LABELS}
    tables = [
        pd.DataFrame(
            {"group": group, "threshold": thresholds}
            | rate_columns("fpr", counts("fpr", members))
            | rate_columns("fnr", counts("fnr", members))
            | overall
        )
        for group, members in scored.cohort.groups.items()
    ]
    return pd.concat(tables, ignore_index=True)
