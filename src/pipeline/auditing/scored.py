"""The rows that an audit judges."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
import pandas as pd

from pipeline.metrics.binomial import Counts
from pipeline.metrics.cohort import Cohort, Decisions
from pipeline.metrics.threshold_rates import LABELS, rate_columns
from pipeline.settings.statistics import Statistics

STATISTICS = Statistics()
TAIL = (1 - STATISTICS.confidence) / 2
KINDS = {"fpr": "harmless", "fnr": "toxic"}


@dataclass(frozen=True)
class Scored:
    frame: pd.DataFrame
    """One row a comment: `row`, `label` and `score`; also `id` and `text` where the file has them, and `old`
    for the scores that it is compared against. The index is each row's position as it was read."""
    cohort: Cohort
    threshold: float

    @cached_property
    def decisions(self) -> Decisions:
        return Decisions.at(self.frame["score"].to_numpy(float), self.threshold)

    @cached_property
    def wrong(self) -> np.ndarray:
        return self.decisions.flagged != self.cohort.labels

    def counts(self, rate: str, rows: np.ndarray | slice = slice(None)) -> Counts:
        """The errors and the rows behind one rate of `rows`."""
        wrong = self.wrong[rows][self.cohort.labels[rows] == LABELS[rate]]
        return Counts(wrong.sum(), np.array(len(wrong)))


def rates_of(scored: Scored, subsets: list[np.ndarray]) -> dict[str, np.ndarray]:
    """The columns `rows`, `toxic`, `fpr` and `fnr` for subsets that are given as row numbers."""
    counts = {
        rate: Counts(*np.array([scored.counts(rate, rows) for rows in subsets], dtype=int).reshape(-1, 2).T)
        for rate in LABELS
    }
    sizes = {"rows": counts["fpr"].rows + counts["fnr"].rows, "toxic": counts["fnr"].rows}
    return sizes | rate_columns("fpr", counts["fpr"]) | rate_columns("fnr", counts["fnr"])
