"""A release check: does each group's gap lie within the tolerance, and how many more rows would tell?"""

from collections.abc import Callable, Iterable, Mapping
from typing import NamedTuple

import numpy as np
import pandas as pd
from scipy.special import ndtr, ndtri

from pipeline.metrics.binomial import Counts, Interval, gap_interval, rate_interval, ratio
from pipeline.metrics.cohort import Cohort
from pipeline.metrics.confusion import Confusion, error_counts
from pipeline.metrics.rates import RATES

PASS, FAIL, TOO_LITTLE_DATA = "pass", "fail", "too little data"
TOLERANCES = {"fpr": 0.03, "fnr": 0.02}
MOST_ROWS = 1e9
POWER = 0.95
"""The chance that the rows decide one gap. A group has two gaps, so its chance is at least 90%."""
REST_PER_ROW_OF_EMPTY_GROUP = 100


def judge_groups(
    cohort: Cohort, flagged: np.ndarray, tolerances: Mapping[str, float], confidence: float = 0.95, verdicts: int = 1
) -> pd.DataFrame:
    """One row a group, given one decision a row and the tolerances of "fpr" and "fnr".

    `gate` is the verdict. `more_harmless_rows` and `more_toxic_rows` are what an undecided group still needs: 0 for
    a gap that is settled, and NA where no number will do. `supported_fpr_tolerance` and `supported_fnr_tolerance`
    are the least that its rows would pass, and NaN where the gap is undefined.
    """
    group, rest = error_counts(cohort, flagged)
    limits = np.array([tolerances[rate] for rate in RATES])
    judged = judge_counts(group, rest, limits, confidence, verdicts)
    needed = more_rows(group.evened(), rest.evened(), limits, (1 - confidence) / 2, judged.fail_tail)
    # In a weighted sample, it takes so many rows that are chosen in the same way for each effective one.
    rows = Confusion.of(cohort, flagged, cohort.groups.values()).rows
    needed = np.ceil(needed * np.nan_to_num(ratio(rows, group.evened().rows), nan=1))
    needed[judged.passes | judged.fails.any(axis=1, keepdims=True)] = 0
    return pd.DataFrame(
        {
            "group": list(cohort.groups),
            "gate": np.select([judged.fails.any(axis=1), judged.passes.all(axis=1)], [FAIL, PASS], TOO_LITTLE_DATA),
            "more_harmless_rows": pd.array(needed[:, 0], dtype="Int64"),
            "more_toxic_rows": pd.array(needed[:, 1], dtype="Int64"),
            "supported_fpr_tolerance": judged.supported[:, 0],
            "supported_fnr_tolerance": judged.supported[:, 1],
        }
    )


class Judgement(NamedTuple):
    passes: np.ndarray
    fails: np.ndarray
    supported: np.ndarray
    fail_tail: np.ndarray


def judge_counts(
    group: Counts, rest: Counts, tolerances: np.ndarray, confidence: float, verdicts: int = 1
) -> Judgement:
    """Each gap, for counts of shape (..., groups, 2).

    Any one gap can fail the gate, so the gaps of all its `verdicts` share the chance of a wrong failure (Bonferroni).
    A wrong pass needs the gap that is too large to pass, so that chance does not grow with their number.
    """
    tail = (1 - confidence) / 2
    low, high = gap_interval(group, rest, tail)
    supported = np.maximum(-low, high)
    share = (1 - confidence) / verdicts / np.maximum(np.isfinite(supported).sum(axis=(-2, -1), keepdims=True), 1)
    # A true gap at one limit can fail beyond the other too: as often at a tolerance of zero, and hardly ever once
    # the limits are a standard error apart. Splitting the share in half regardless would cost power.
    errors_apart = 2 * tolerances / ((high - low) / (-2 * ndtri(tail)))
    fail_tail = share / (1 + ndtr(ndtri(share) - errors_apart) / share)
    low, high = gap_interval(group, rest, fail_tail)
    return Judgement(supported <= tolerances, (low > tolerances) | (high < -tolerances), supported, fail_tail)


def judge_gap(low: float, high: float, tolerance: float) -> str:
    """One gap alone, by its whole interval. An undefined gap, whose ends are NaN, never passes."""
    if -tolerance <= low and high <= tolerance:
        return PASS
    return FAIL if low > tolerance or high < -tolerance else TOO_LITTLE_DATA


def worst_of(outcomes: Iterable[str]) -> str:
    return max(outcomes, key=(PASS, TOO_LITTLE_DATA, FAIL).index)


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
    return [(grown._replace(errors=np.clip(grown.errors + sign * luck, 0, grown.rows)), others) for sign in (-1, 1)]


def _least(suffices: Callable[[np.ndarray], np.ndarray], shape: tuple[int, ...]) -> np.ndarray:
    """By bisection, to within a thousandth."""
    too_few, enough = np.full(shape, 0.5), np.full(shape, MOST_ROWS)
    for _ in range(15):
        middle = np.sqrt(too_few * enough)
        is_enough = suffices(middle)
        too_few, enough = np.where(is_enough, too_few, middle), np.where(is_enough, middle, enough)
    return np.where(enough < MOST_ROWS, np.ceil(enough), np.nan)
