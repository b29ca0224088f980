"""The rows that an audit judges, for one label at one threshold."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Self

import numpy as np
import pandas as pd

from pipeline.auditing.comparison import Scored
from pipeline.auditing.repeats import merge_repeats
from pipeline.metrics.binomial import Counts
from pipeline.metrics.cohort import Cohort, Decisions
from pipeline.metrics.confusion import EVERY_ROW, Confusion
from pipeline.metrics.threshold_rates import LABELS, error_columns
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
    whole: "Sample | None" = None
    """Of a weighted sample: these rows and those that were left unlabelled, whose `target` is NaN."""
    absent: int = 0
    """How many more rows were chosen, and are not in the file."""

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
        return self.take(~self.lacks(column))

    def take(self, kept: np.ndarray) -> Self:
        return self if kept.all() else replace(self, frame=self.frame[kept], cohort=self.cohort.take(kept))

    def counted(self) -> Self:
        """The rows behind the rates. One with no score is left out, or in a comparison of columns not flagged."""
        return self.scored() if self.old_threshold is None or self.is_from_model else self

    def merged(self) -> Self:
        """Each comment once."""
        frame, cohort = merge_repeats(self.frame, self.cohort, self.frame.columns.intersection(["score", "old"]))
        return replace(self, frame=frame, cohort=cohort)

    def confusion(self, subsets: Iterable[np.ndarray | slice]) -> Confusion:
        return Confusion.of(self.cohort, self.wrong, subsets)

    def counts(self, rate: str) -> Counts:
        """The errors and the rows behind one rate of all rows."""
        return self.confusion([EVERY_ROW]).errors.at((0, int(LABELS[rate])))

    def rates(self, subsets: Iterable[np.ndarray | slice]) -> dict[str, np.ndarray]:
        """The columns `rows`, `toxic`, `fpr` and `fnr` for subsets that are given as masks or row numbers."""
        counted = self.confusion(subsets)
        return {"rows": counted.rows.sum(axis=1), "toxic": counted.rows[:, 1], **error_columns(counted)}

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
