"""Intervals of a rate and of a group's gap that hold for few rows, and for rates near 0 or 1."""

from typing import Any, NamedTuple

import numpy as np
from scipy.special import betaincinv

Interval = tuple[np.ndarray, np.ndarray]


def ratio(numerator: np.ndarray, denominator: np.ndarray) -> np.ndarray:
    """NaN where there are no rows: such a rate is undefined, and never 0."""
    return numerator / np.where(denominator > 0, denominator, np.nan)


class Counts(NamedTuple):
    """How many rows of one label the model gets wrong, and out of how many. The arrays may have any shape.

    In a weighted sample these are effective numbers, and each error and each right row stands for so many comments.
    """

    errors: np.ndarray
    rows: np.ndarray
    error_weight: np.ndarray | float = 1.0
    right_weight: np.ndarray | float = 1.0

    @property
    def rate(self) -> np.ndarray:
        return self.weighted(ratio(self.errors, self.rows))

    @property
    def comments(self) -> np.ndarray:
        """How many the rows stand for."""
        return self.rows * self.right_weight + self.errors * (self.error_weight - self.right_weight)

    def weighted(self, share: np.ndarray) -> np.ndarray:
        """The rate among the comments, if this share of the rows are errors."""
        odds = self.error_weight / self.right_weight
        return share * odds / (share * odds + (1 - share))

    def at(self, index: Any) -> "Counts":
        return Counts(*(part[index] for part in np.broadcast_arrays(*self)))

    def evened(self) -> "Counts":
        """Rows of one weight that give the same rate with the same variance."""
        rate = np.nan_to_num(self.rate)
        weight = self.error_weight + rate * (self.right_weight - self.error_weight)
        return Counts(rate * self.comments / weight, self.comments / weight, weight, weight)

    def plus(self, other: "Counts") -> "Counts":
        """With more rows of the same weights."""
        return self._replace(errors=self.errors + other.errors, rows=self.rows + other.rows)


def rate_interval(counts: Counts, tail: float | np.ndarray) -> Interval:
    """Clopper and Pearson's exact interval. Each end is wrong with a chance of at most `tail`."""
    errors, right = counts.errors, counts.rows - counts.errors
    return (
        counts.weighted(np.where(errors > 0, betaincinv(errors, right + 1, tail), 0)),
        counts.weighted(np.where(right > 0, 1 - betaincinv(right, errors + 1, tail), 1)),
    )


def gap_interval(group: Counts, rest: Counts, tail: float | np.ndarray) -> Interval:
    """Of the group's rate less that of all rows. NaN if the group, or the rest, has no rows.

    That gap is the rest's share of the rows times the difference between two independent rates,
    whose exact margins add in squares (Newcombe's method).
    """
    (group_low, group_high), (rest_low, rest_high) = rate_interval(group, tail), rate_interval(rest, tail)
    difference, share = group.rate - rest.rate, ratio(rest.comments, group.comments + rest.comments)
    return (
        share * (difference - np.hypot(group.rate - group_low, rest_high - rest.rate)),
        share * (difference + np.hypot(group_high - group.rate, rest.rate - rest_low)),
    )


def rise_interval(worse: Counts, better: Counts, tail: float) -> Interval:
    """Of the change in a rate between two models, from the rows that only the new one, or only the old, gets wrong.

    The exact margins of the two shares add in squares, with their correlation: a row cannot be in both.
    """
    (worse_low, worse_high), (better_low, better_high) = rate_interval(worse, tail), rate_interval(better, tail)
    odds = ratio(worse.rate * better.rate, (1 - worse.rate) * (1 - better.rate))
    correlation, rise = np.sqrt(np.nan_to_num(odds)), worse.rate - better.rate

    def margin(first: np.ndarray, second: np.ndarray) -> np.ndarray:
        return np.sqrt(first**2 + second**2 + 2 * correlation * first * second)

    return (
        rise - margin(worse.rate - worse_low, better_high - better.rate),
        rise + margin(worse_high - worse.rate, better.rate - better_low),
    )
