"""Intervals of AUCs that hold for small groups too, where DeLong's variance alone is too small or even zero."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

import numpy as np
from scipy.special import ndtri, stdtrit

from pipeline.metrics.auc import sampling_errors, with_summaries
from pipeline.metrics.binomial import Counts, Interval, rate_interval, ratio
from pipeline.metrics.cohort import Cohort, Key, effective_rows, overall
from pipeline.metrics.resampling import Estimate, change_interval, interval, layer_weights
from pipeline.settings.statistics import Statistics

PRIOR_SPREAD, PRIOR_WEIGHT = 2 / 3, 1 / 2
"""For `_effective_rows`. The spread is 2/3 if the few rows that rank wrong do so like those of the other label."""

Aucs = tuple[Mapping[Key, np.ndarray], np.ndarray]
"""What `auc_values` returns."""


class AucFigures(NamedTuple):
    value: float
    low: float
    high: float
    diff: float
    diff_low: float
    diff_high: float


def auc_figures(
    cohort: Cohort, models: list[Aucs], settings: Statistics, rng: np.random.Generator
) -> dict[Key, AucFigures]:
    """Each AUC and summary of the first model, and its difference from the last model's."""
    aucs, tail = models[0][0], (1 - settings.confidence) / 2
    errors = sampling_errors([influence for _, influence in models], settings.resamples, rng)
    exact = exact_intervals(cohort, models[0], tail)
    ends = _summary_ends(aucs, exact, errors[0], tail, rng)
    ends |= dict(zip(aucs, zip(*exact, strict=True), strict=True))
    changes = _change_ends(cohort, models, errors, settings, rng) if len(models) > 1 else {}
    has_repeats = len(aucs[overall("auc")]) > 1
    figures = {}
    for key, (values, draws) in _estimates(models, errors, settings, rng).items():
        low, high = ends[key]
        if has_repeats or key not in aucs or np.isnan(values[0]):
            resampled = interval(values[0], draws[0], settings.confidence)
            low, high = np.minimum(low, resampled[0]), np.maximum(high, resampled[1])
        diff = values[0] - values[-1]
        figures[key] = AucFigures(
            values[0], np.maximum(low, 0), np.minimum(high, 1), diff, *changes.get(key, (diff, diff))
        )
    return figures


def exact_intervals(cohort: Cohort, aucs: Aucs, tail: float) -> Interval:
    """Each AUC is taken as a rate among its effective number of rows. The ends have the shape (AUCs,)."""
    values = np.array(list(aucs[0].values())).mean(axis=1)
    sides = np.maximum(_sides(cohort), 1)
    rows = _effective_rows(values, aucs[1], cohort.labels, sides)
    if cohort.weights is None:
        # No AUC varies more than a rate among the rows of its smaller side.
        rows = np.maximum(rows, sides.min(axis=1))
    else:
        rows = np.maximum(1 / (1 / rows + _unseen_variance(cohort, values)), 1)
    return rate_interval(Counts(values * rows, rows), tail)


def _subsets(cohort: Cohort) -> Iterator[tuple[np.ndarray, np.ndarray]]:
    """For each AUC, the rows whose toxic ones it takes, and those whose harmless ones it takes."""
    yield (every_row := np.ones_like(cohort.labels)), every_row
    for members in cohort.groups.values():
        yield from ((members, members), (~members, members), (members, ~members))


def _sides(cohort: Cohort) -> np.ndarray:
    """The toxic and the harmless rows that each AUC compares, shape (AUCs, 2)."""
    sides = ((first & cohort.labels, second & ~cohort.labels) for first, second in _subsets(cohort))
    return np.array([[effective_rows(rows, cohort.weights) for rows in pair] for pair in sides])


def _unseen_variance(cohort: Cohort, values: np.ndarray) -> np.ndarray:
    """What one more row would add, if it weighed as much as those of the other label, and ranked at random.

    A weighted sample may hold none of the few heavy toxic rows that score low. This is over the variance of one flip.
    """

    def typical(rows: np.ndarray) -> float:
        return np.average(cohort.row_weights[rows], weights=cohort.row_weights[rows]) if rows.any() else 0.0

    def share(subset: np.ndarray, label: np.ndarray) -> float:
        excess = max(typical(subset) - typical(subset & label), 0)
        return excess and excess / (excess + cohort.row_weights[subset & label].sum())

    shares = [max(share(first, cohort.labels), share(second, ~cohort.labels)) for first, second in _subsets(cohort)]
    shift = (0.5 - values) * shares
    return np.nan_to_num(ratio(shift**2, (values + shift) * (1 - values - shift)))


def _effective_rows(values: np.ndarray, influence: np.ndarray, labels: np.ndarray, sides: np.ndarray) -> np.ndarray:
    """How many coin flips with the AUC as their chance would have the AUC's variance (Korn and Graubard's idea).

    A side's spread is the variance of its rows' shares of wins, over that of one such flip: between 0 and 1. Rows
    that all rank right say nothing of it, so it leans on a prior until some rank wrong.
    """
    toxic, harmless = np.flatnonzero(labels), np.flatnonzero(~labels)
    squares = np.array([[np.square(one[rows]).sum(dtype=float) for rows in (toxic, harmless)] for one in influence])
    flip = (values * (1 - values))[:, None]
    spreads = (squares * sides**2 + PRIOR_WEIGHT * PRIOR_SPREAD) / ((sides - 1) * flip + PRIOR_WEIGHT)
    return 1 / (spreads / sides).sum(axis=1)


def _summary_ends(
    aucs: Mapping[Key, np.ndarray], exact: Interval, errors: np.ndarray, tail: float, rng: np.random.Generator
) -> dict[Key, tuple[float, float]]:
    """Percentiles of the summaries when each AUC is drawn to span its interval, with the errors' correlations."""
    values, deviations = np.array(list(aucs.values())).mean(axis=1), errors.std(axis=1, keepdims=True)
    scores = np.divide(errors, deviations, out=rng.standard_normal(errors.shape), where=deviations > 1e-6)
    below, above = (np.abs(end - values)[:, None] / -ndtri(tail) for end in exact)
    draws = (values[:, None] + scores * np.where(scores < 0, below, above)).clip(0, 1)
    summaries = with_summaries(dict(zip(aucs, draws, strict=True)))
    return {key: tuple(np.quantile(summaries[key], [tail, 1 - tail])) for key in summaries.keys() - aucs}


def _change_ends(
    cohort: Cohort, models: list[Aucs], errors: np.ndarray, settings: Statistics, rng: np.random.Generator
) -> dict[Key, tuple[float, float]]:
    """DeLong's paired intervals, stretched to Student's. One row shows no spread, so its change could be anything."""
    rows, tail = _sides(cohort).min(axis=1), (1 - settings.confidence) / 2
    freedom = np.maximum(rows - 1, 1)
    stretch = stdtrit(freedom, tail) / ndtri(tail) * np.sqrt(rows / freedom)
    # A summary of ones and zeros is below 1 just where a zero enters it.
    has_spread = with_summaries(dict(zip(models[0][0], np.where(rows, rows > 1, np.nan), strict=True)))
    ends = {}
    for key, (values, draws) in _estimates(models, errors * stretch[:, None], settings, rng).items():
        diff = values[0] - values[1]
        low, high = np.clip(change_interval(diff, draws[0] - draws[1], settings.confidence), -1, 1)
        ends[key] = (-1.0, 1.0) if has_spread[key] < 1 and abs(diff) > 0 else (low, high)
    return ends


def _estimates(
    models: list[Aucs], errors: np.ndarray, settings: Statistics, rng: np.random.Generator
) -> dict[Key, Estimate]:
    weights = layer_weights(len(models[0][0][overall("auc")]), settings, rng)
    values = [with_summaries(aucs) for aucs, _ in models]
    draws = [
        with_summaries({key: (aucs[key] @ weights + error).clip(0, 1) for key, error in zip(aucs, noises, strict=True)})
        for (aucs, _), noises in zip(models, errors, strict=True)
    ]
    return {
        key: Estimate(np.array([one[key].mean() for one in values]), np.array([one[key] for one in draws]))
        for key in values[0]
    }
