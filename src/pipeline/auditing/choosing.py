"""Choose the rows whose labels would say most about every group's error rates."""

import numpy as np
import pandas as pd
from scipy.special import expit

from pipeline.auditing.sample import KINDS, TAIL
from pipeline.metrics.binomial import rate_interval
from pipeline.metrics.cohort import Cohort
from pipeline.metrics.confusion import Confusion
from pipeline.metrics.tallies import number_patterns

OVERALL_PRIORITY = 0.3
"""How much the rates of all comments count, as a multiple of those of all groups together."""
EVEN_SHARE = 0.1
"""This share of the budget is spread evenly, and this share of each chance of being toxic is the mean one: the scores
may be badly calibrated."""
ROUNDS = 3


def toxic_chances(scores: np.ndarray, threshold: float) -> np.ndarray:
    """What the scores say of each label. A row with no score gets the mean."""
    if np.nanmin(scores) < 0 or np.nanmax(scores) > 1:
        scores = expit(2 * (scores - threshold) / (np.nanstd(scores) or 1))
    mean = np.clip(np.nanmean(scores), 0.01, 0.99)
    return np.nan_to_num((1 - EVEN_SHARE) * scores + EVEN_SHARE * mean, nan=mean)


def label_chances(cohort: Cohort, toxic: np.ndarray, flagged: np.ndarray, free: np.ndarray, rows: int) -> np.ndarray:
    """Each row's chance of being among the `rows` that are chosen from the `free` ones. The others have 1.

    It grows with the root of the row's expected squared influence on the rates. Rounds of reweighting minimise the sum
    of their standard errors, where the sum of their variances would let the smallest group take the whole budget.
    """
    subsets = [np.arange(len(toxic)), *map(np.flatnonzero, cohort.groups.values())]
    weights, chances = cohort.row_weights, np.where(free, min(rows / free.sum(), 1), 1)
    for _ in range(ROUNDS):
        need = np.zeros(len(toxic))
        for place, members in enumerate(subsets):
            priority = OVERALL_PRIORITY * max(len(cohort.groups), 1) if place == 0 else 1
            for share in (1 - toxic[members], toxic[members]):
                if size := weights[members] @ share:
                    # Drawn towards one half, so that a rate of 0 by the scores still gets checked.
                    rate = (weights[members] * share @ flagged[members] + 0.5) / (size + 1)
                    squares = share * ((flagged[members] - rate) * weights[members] / size) ** 2
                    need[members] += priority * squares / np.sqrt(squares @ (1 / chances[members]))
        need = np.sqrt(need[free])
        chances[free] = _capped((1 - EVEN_SHARE) * need / need.sum() + EVEN_SHARE / len(need), rows)
    return chances


def _capped(sizes: np.ndarray, rows: int) -> np.ndarray:
    """In proportion to the `sizes` but at most 1, and adding up to `rows`."""
    if rows >= len(sizes):
        return np.ones(len(sizes))
    largest = -np.sort(np.partition(-sizes, rows)[:rows])
    factors = (rows - np.arange(rows)) / (sizes.sum() - largest.cumsum() + largest)
    return np.minimum(sizes * factors[np.argmax(factors * largest <= 1)], 1)


def draw(cohort: Cohort, scores: np.ndarray, chances: np.ndarray, free: np.ndarray, seed: int) -> np.ndarray:
    """The chosen rows, in random order. Even steps through the groups and scores give each its due share."""
    rng, pattern = np.random.default_rng(seed), number_patterns([free, *cohort.groups.values()])
    shuffled = rng.permutation(np.flatnonzero(free))
    ordered = shuffled[np.lexsort((scores[shuffled], pattern[shuffled]))]
    ends = chances[ordered].cumsum()
    steps = np.searchsorted(ends, rng.random() + np.arange(round(ends[-1])), side="right")
    return rng.permutation(np.unique(ordered[steps.clip(max=len(ordered) - 1)]))


def expected_margins(cohort: Cohort, toxic: np.ndarray, flagged: np.ndarray) -> pd.DataFrame:
    """One row a group, after one for all: half the width of each rate's interval, if the `toxic` chances hold."""
    powers = cohort.row_weights[:, None] ** np.arange(3)
    cells = np.array([[~flagged * (1 - toxic), flagged * toxic], [flagged * (1 - toxic), ~flagged * toxic]])
    subsets = [np.ones(len(toxic), bool), *cohort.groups.values()]
    counts = Confusion(np.array([cells[..., rows] @ powers[rows] for rows in subsets])).errors
    low, high = rate_interval(counts, TAIL)
    margins = np.where(counts.rows > 0, (high - low) / 2, np.nan)
    return pd.DataFrame(margins, columns=[f"{rate}_margin" for rate in KINDS])
