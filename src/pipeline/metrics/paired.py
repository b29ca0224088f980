"""Student's t for paired differences."""

from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike
from scipy.special import stdtr, stdtrit


class Change(NamedTuple):
    change: float
    change_low: float
    change_high: float
    p: float
    """Two-sided."""


def paired_change(differences: ArrayLike, confidence: float, weights: ArrayLike | None = None) -> Change:
    """The mean difference and its interval. A single difference has no interval."""
    values = np.asarray(differences, float)
    if not len(values):
        return Change(np.nan, np.nan, np.nan, np.nan)
    shares = np.ones(len(values)) if weights is None else np.asarray(weights, float)
    shares = shares / shares.sum()
    mean, freedom = float(shares @ values), len(values) - 1
    if not freedom or np.isnan(mean):
        return Change(mean, np.nan, np.nan, np.nan)
    error = float(np.sqrt(((shares * (values - mean)) ** 2).sum() * len(values) / freedom))
    reach = error * float(stdtrit(freedom, (1 + confidence) / 2))
    p = 2 * stdtr(freedom, -abs(mean) / error) if error else mean == 0
    return Change(mean, mean - reach, mean + reach, float(p))
