"""Intervals of a rate and of a group's gap that hold for few rows, and for rates near 0 or 1."""

from typing import NamedTuple

import numpy as np
from scipy.special import betaincinv

from pipeline.metrics.rates import ratio

Interval = tuple[np.ndarray, np.ndarray]


class Counts(NamedTuple):
    """How many rows of one label the model gets wrong, and out of how many. The arrays may have any shape."""

    errors: np.ndarray
    rows: np.ndarray

    @property
    def rate(self) -> np.ndarray:
        return ratio(self.errors, self.rows)

    def plus(self, other: "Counts") -> "Counts":
        return Counts(self.errors + other.errors, self.rows + other.rows)


def rate_interval(counts: Counts, tail: float | np.ndarray) -> Interval:
    """Clopper and Pearson's exact interval. Each end is wrong with a chance of at most `tail`."""
    errors, right = counts.errors, counts.rows - counts.errors
    return (
        np.where(errors > 0, betaincinv(errors, right + 1, tail), 0),
        np.where(right > 0, 1 - betaincinv(right, errors + 1, tail), 1),
    )


def gap_interval(group: Counts, rest: Counts, tail: float | np.ndarray) -> Interval:
    """Of the group's rate less that of all rows. NaN if the group, or the rest, has no rows.

    That gap is the rest's share of the rows times the difference between two independent rates,
    whose exact margins add in squares (Newcombe's method).
    """
    (group_low, group_high), (rest_low, rest_high) = rate_interval(group, tail), rate_interval(rest, tail)
    difference, share = group.rate - rest.rate, ratio(rest.rows, group.rows + rest.rows)
    return (
        share * (difference - np.hypot(group.rate - group_low, rest_high - rest.rate)),
        share * (difference + np.hypot(group_high - group.rate, rest.rate - rest_low)),
    )


def rise_interval(worse: Counts, better: Counts, tail: float) -> Interval:
    """Of the change in a rate between two models, from the rows that only the new one, or only the old, gets wrong.

    The exact margins of the two shares add in squares, with their correlation: a row cannot be in both.
    """
    (worse_low, worse_high), (better_low, better_high) = rate_interval(worse, tail), rate_interval(better, tail)
    odds = ratio(worse.errors * better.errors, (worse.rows - worse.errors) * (better.rows - better.errors))
    correlation, rise = np.sqrt(np.nan_to_num(odds)), worse.rate - better.rate

    def margin(first: np.ndarray, second: np.ndarray) -> np.ndarray:
        return np.sqrt(first**2 + second**2 + 2 * correlation * first * second)

    return (
        rise - margin(worse.rate - worse_low, better_high - better.rate),
        rise + margin(worse_high - worse.rate, better.rate - better_low),
    )
