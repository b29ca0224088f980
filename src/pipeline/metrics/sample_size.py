"""How many more rows a gap needs before the gate can decide it."""

from collections.abc import Callable

import numpy as np
from scipy.special import ndtri

from pipeline.metrics.binomial import Counts, Interval, gap_interval, rate_interval

MOST_ROWS = 1e9
POWER = 0.95
"""The chance that the rows decide one gap. A group has two gaps, so its chance is at least 90%."""
REST_PER_ROW_OF_EMPTY_GROUP = 100


def more_rows(
    group: Counts, rest: Counts, tolerance: np.ndarray, pass_tail: float, fail_tail: float | np.ndarray
) -> np.ndarray:
    """Enough for a fair scorer to pass; and where the rows already show a gap, enough to decide one of that size.

    A gap that chance explains is not planned for, since one that happened to lie near the tolerance would ask for
    millions of rows. NaN where no number will do.
    """
    # A rate is noisiest at one half, so plan for the nearest to it that the rows allow.
    common = np.clip(0.5, *rate_interval(group.plus(rest), pass_tail))

    def passes(extra: np.ndarray, rates: Interval) -> np.ndarray:
        low, high = (gap_interval(*ends, pass_tail) for ends in _unlucky_futures(group, rest, extra, rates))
        return (low[0] >= -tolerance) & (high[1] <= tolerance)

    def decides(extra: np.ndarray) -> np.ndarray:
        rates = group.rate, rest.rate
        low, high = (gap_interval(*ends, fail_tail) for ends in _unlucky_futures(group, rest, extra, rates))
        return passes(extra, rates) | (low[0] > tolerance) | (high[1] < -tolerance)

    if_fair = _least(lambda extra: passes(extra, (common, common)), common.shape)
    low, high = gap_interval(group, rest, pass_tail)
    if_lasting = _least(decides, common.shape)
    # No scorer passes a tolerance of zero, but more rows can still make one fail.
    needed = np.where(tolerance > 0, np.maximum(if_fair, if_lasting), if_lasting)
    return np.where((low > 0) | (high < 0), needed, if_fair)


def _unlucky_futures(group: Counts, rest: Counts, extra: np.ndarray, rates: Interval) -> list[tuple[Counts, Counts]]:
    """The counts after `extra` rows of the group, if chance lowers its gap and if it raises it. The rest keeps pace."""
    pace = np.where(group.rows > 0, rest.rows / np.maximum(group.rows, 1), REST_PER_ROW_OF_EMPTY_GROUP)
    grown, others = (
        group.plus(Counts(extra * rates[0], extra)),
        rest.plus(Counts(extra * pace * rates[1], extra * pace)),
    )
    variance = rates[0] * (1 - rates[0]) + rates[1] * (1 - rates[1]) / np.where(pace > 0, pace, np.nan)
    luck = ndtri((1 + POWER) / 2) * np.sqrt(extra * variance)
    return [(Counts(np.clip(grown.errors + sign * luck, 0, grown.rows), grown.rows), others) for sign in (-1, 1)]


def _least(suffices: Callable[[np.ndarray], np.ndarray], shape: tuple[int, ...]) -> np.ndarray:
    """By bisection, to within a thousandth."""
    too_few, enough = np.full(shape, 0.5), np.full(shape, MOST_ROWS)
    for _ in range(15):
        middle = np.sqrt(too_few * enough)
        found = suffices(middle)
        too_few, enough = np.where(found, too_few, middle), np.where(found, middle, enough)
    return np.where(enough < MOST_ROWS, np.ceil(enough), np.nan)
