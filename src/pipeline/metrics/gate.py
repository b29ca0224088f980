"""A release check: does each group's gap lie within the tolerance?"""

from collections.abc import Iterable

PASS, FAIL, TOO_LITTLE_DATA = "pass", "fail", "too little data"


def judge_gap(low: float, high: float, tolerance: float) -> str:
    """By the gap's whole interval. An undefined gap, whose ends are NaN, never passes."""
    if -tolerance <= low and high <= tolerance:
        return PASS
    return FAIL if low > tolerance or high < -tolerance else TOO_LITTLE_DATA


def worst_of(outcomes: Iterable[str]) -> str:
    return max(outcomes, key=(PASS, TOO_LITTLE_DATA, FAIL).index)
