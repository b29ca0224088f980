"""The rows behind the error rates of any subsets, with or without sampling weights."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any, Self

import numpy as np

from pipeline.metrics.binomial import Counts, ratio
from pipeline.metrics.cohort import Cohort

EVERY_ROW = slice(None)


def weight_sums(kind: np.ndarray, kinds: int, weights: np.ndarray | None) -> np.ndarray:
    """Shape (kinds, 3): the rows of each kind, their weights, and their squared weights."""
    rows = np.bincount(kind, minlength=kinds)
    if weights is None:
        return np.column_stack([rows] * 3)
    return np.column_stack([rows, np.bincount(kind, weights, kinds), np.bincount(kind, weights**2, kinds)])


@dataclass(frozen=True)
class Confusion:
    sums: np.ndarray
    """Shape (..., 2, 2, 3): right and wrong rows, harmless and toxic ones, and their `weight_sums`."""

    @classmethod
    def of(cls, cohort: Cohort, wrong: np.ndarray, subsets: Iterable[np.ndarray | slice]) -> Self:
        """The `subsets` are masks, row numbers or `EVERY_ROW`."""
        kind, weights = 2 * wrong.astype(np.int8) + cohort.labels, cohort.weights
        sums = [weight_sums(kind[rows], 4, None if weights is None else weights[rows]) for rows in subsets]
        return cls(np.reshape(sums, (-1, 2, 2, 3)))

    def __getitem__(self, subsets: Any) -> Self:
        return type(self)(self.sums[subsets])

    def __sub__(self, part: Self) -> Self:
        return type(self)(self.sums - part.sums)

    @property
    def rows(self) -> np.ndarray:
        """Shape (..., 2): the harmless and the toxic rows, whatever their weights."""
        return np.rint(self.sums[..., 0].sum(axis=-2)).astype(int)

    @property
    def errors(self) -> Counts:
        """Shape (..., 2): behind the FPR, and behind the FNR.

        A sample may hold none of the few heavy rows that are errors. So each side leans on one more row, which weighs
        as much as the rows with that decision, whatever their label.
        """
        return self._counts(self.sums + self.sums[..., ::-1, ::-1, :])

    @property
    def marked(self) -> Counts:
        """The same where `wrong` marks rows by more than their decision, so that any row might have had the mark."""
        return self._counts(np.zeros_like(self.sums))

    def _counts(self, alike: np.ndarray) -> Counts:
        every = self.sums.sum(axis=(-3, -2), keepdims=True)
        alike = np.where(alike[..., :1] > 0, alike, every)
        another = np.nan_to_num(ratio(alike[..., 2], alike[..., 1]), nan=1)
        # As uncertain as a sum of unequal weights is so many rows of this one weight (Fay and Feuer 1997).
        weight = (self.sums[..., 2] + another**2) / (self.sums[..., 1] + another)
        right, wrong = np.moveaxis(self.sums[..., 1] / weight, -2, 0)
        return Counts(wrong, wrong + right, weight[..., 1, :], weight[..., 0, :])


def error_counts(cohort: Cohort, flagged: np.ndarray) -> tuple[Counts, Counts]:
    """In each group and outside it. Shape (groups, 2): harmless rows, then toxic ones."""
    subsets = Confusion.of(cohort, flagged != cohort.labels, [EVERY_ROW, *cohort.groups.values()])
    return subsets[1:].errors, (subsets[0] - subsets[1:]).errors


def changed_errors(
    cohort: Cohort, new: np.ndarray, old: np.ndarray, subsets: Iterable[np.ndarray]
) -> tuple[Counts, Counts]:
    """The rows that only the `new` decisions get wrong, and those that only the `old` ones do."""
    subsets, changed = list(subsets), new != old
    worse, better = (Confusion.of(cohort, changed & (side != cohort.labels), subsets).marked for side in (new, old))
    return worse, better
