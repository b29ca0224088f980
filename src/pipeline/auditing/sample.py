"""The rows that an audit judges, for one label at one threshold."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import Self

import numpy as np
import pandas as pd

from pipeline.auditing.comparison import Scored
from pipeline.auditing.repeats import merge_repeats
from pipeline.metrics.binomial import Counts
from pipeline.metrics.cohort import Cohort, Decisions
from pipeline.metrics.threshold_rates import LABELS, rate_columns
from pipeline.settings.statistics import Statistics

STATISTICS = Statistics()
TAIL = (1 - STATISTICS.confidence) / 2
KINDS = {"fpr": "harmless", "fnr": "toxic"}


@dataclass(frozen=True)
class Sample:
    frame: pd.DataFrame
    """`row`, `label` and `score`, which is NaN where there is none; also `id` and `text` where the file has them, and
    `old` for the scores that it is compared against. The index is each row's position as it was read."""
    cohort: Cohort
    threshold: float
    old_threshold: float | None = None
    is_from_model: bool = False
    """Whether a model gave the scores just now, so that a missing one is its failure and no decision."""

    @cached_property
    def decisions(self) -> Decisions:
        return Scored("new", self.frame["score"].to_numpy(float), self.threshold).decisions

    @cached_property
    def wrong(self) -> np.ndarray:
        return self.decisions.flagged != self.cohort.labels

    def lacks(self, column: str = "score") -> np.ndarray:
        return self.frame[column].isna().to_numpy()

    def scored(self, column: str = "score") -> Self:
        """Only the rows that have a score."""
        kept = ~self.lacks(column)
        return self if kept.all() else replace(self, frame=self.frame[kept], cohort=self.cohort.take(kept))

    def counted(self) -> Self:
        """The rows behind the rates. One with no score is left out, or in a comparison of columns not flagged."""
        return self.scored() if self.old_threshold is None or self.is_from_model else self

    def merged(self) -> Self:
        """Each comment once."""
        frame, cohort = merge_repeats(self.frame, self.cohort, self.frame.columns.intersection(["score", "old"]))
        return replace(self, frame=frame, cohort=cohort)

    def counts(self, rate: str, rows: np.ndarray | slice = slice(None)) -> Counts:
        """The errors and the rows behind one rate of `rows`."""
        wrong = self.wrong[rows][self.cohort.labels[rows] == LABELS[rate]]
        return Counts(wrong.sum(), np.array(len(wrong)))

    def rates(self, subsets: list[np.ndarray]) -> dict[str, np.ndarray]:
        """The columns `rows`, `toxic`, `fpr` and `fnr` for subsets that are given as masks or row numbers."""
        counts = {
            rate: Counts(*np.array([self.counts(rate, rows) for rows in subsets], dtype=int).reshape(-1, 2).T)
            for rate in LABELS
        }
        sizes = {"rows": counts["fpr"].rows + counts["fnr"].rows, "toxic": counts["fnr"].rows}
        return sizes | rate_columns("fpr", counts["fpr"]) | rate_columns("fnr", counts["fnr"])

    def unscored_table(self) -> pd.DataFrame:
        """One row a group and label: its comments, and how many of them have no score."""
        lacking, labels = self.lacks(), self.cohort.labels
        records = [
            (group, KINDS[rate], int(rows.sum()), int(lacking[rows].sum()))
            for group, members in self.cohort.groups.items()
            for rate, rows in ((rate, members & (labels == label)) for rate, label in LABELS.items())
        ]
        table = pd.DataFrame(records, columns=["group", "label", "rows", "unscored"])
        return table.assign(share=table["unscored"] / table["rows"])
