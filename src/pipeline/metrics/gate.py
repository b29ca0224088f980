"""A release check: does each group's gap lie within the tolerance?"""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

import numpy as np
import pandas as pd
from scipy.special import ndtr, ndtri

from pipeline.metrics.binomial import Counts, gap_interval
from pipeline.metrics.cohort import Cohort
from pipeline.metrics.rates import RATES
from pipeline.metrics.sample_size import more_rows

PASS, FAIL, TOO_LITTLE_DATA = "pass", "fail", "too little data"
TOLERANCES = {"fpr": 0.03, "fnr": 0.02}


def judge_groups(
    cohort: Cohort, flagged: np.ndarray, tolerances: Mapping[str, float], confidence: float = 0.95
) -> pd.DataFrame:
    """One row a group, given one decision a row and the tolerances of "fpr" and "fnr".

    `gate` is the verdict. `more_harmless_rows` and `more_toxic_rows` are what an undecided group still needs: 0 for
    a gap that is settled, and NA where no number will do. `supported_fpr_tolerance` and `supported_fnr_tolerance`
    are the least that its rows would pass, and NaN where the gap is undefined.
    """
    group, rest = error_counts(cohort, flagged)
    limits = np.array([tolerances[rate] for rate in RATES])
    judged = judge_counts(group, rest, limits, confidence)
    needed = more_rows(group, rest, limits, (1 - confidence) / 2, judged.fail_tail)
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


def error_counts(cohort: Cohort, flagged: np.ndarray) -> tuple[Counts, Counts]:
    """In each group and outside it. Shape (groups, 2): harmless rows, then toxic ones."""
    kind = 2 * (flagged != cohort.labels) + cohort.labels
    inside = np.array([np.bincount(kind[members], minlength=4) for members in cohort.groups.values()]).reshape(-1, 4)
    outside = np.bincount(kind, minlength=4) - inside
    group, rest = (Counts(part[:, 2:], part[:, :2] + part[:, 2:]) for part in (inside, outside))
    return group, rest


class Judgement(NamedTuple):
    passes: np.ndarray
    fails: np.ndarray
    supported: np.ndarray
    fail_tail: np.ndarray


def judge_counts(group: Counts, rest: Counts, tolerances: np.ndarray, confidence: float) -> Judgement:
    """Each gap, for counts of shape (..., groups, 2).

    Any one gap can fail the gate, so the gaps share the chance of a wrong failure (Bonferroni). A wrong pass needs
    the gap that is too large to pass, so that chance does not grow with their number.
    """
    tail = (1 - confidence) / 2
    low, high = gap_interval(group, rest, tail)
    supported = np.maximum(-low, high)
    share = (1 - confidence) / np.maximum(np.isfinite(supported).sum(axis=(-2, -1), keepdims=True), 1)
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
