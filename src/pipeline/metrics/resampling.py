"""The bootstrap of rates and bias totals, paired over models."""

from collections.abc import Mapping
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from pipeline.metrics.binomial import ratio
from pipeline.metrics.cohort import Cohort, Key
from pipeline.metrics.rates import RATES, Cells, gaps_in_totals, total
from pipeline.metrics.tallies import number_patterns
from pipeline.settings.statistics import Statistics

CELLS_PER_CHUNK = 4_000_000


class Estimate(NamedTuple):
    values: np.ndarray
    """Shape (models,): means over layers."""
    draws: np.ndarray
    """Shape (models, samples)."""


def rate_estimates(
    cohort: Cohort, flagged: list[np.ndarray], settings: Statistics, rng: np.random.Generator
) -> tuple[dict[Key, Estimate], dict[Key, int]]:
    """Each metric of the models, whose decisions have the shape (layers, rows); and the rows behind each rate."""
    decisions = np.vstack(flagged)
    cells = Cells.of(cohort, decisions, settings.min_rows)
    rates = (Key(*subset, rate) for subset in cells.subsets for rate in RATES)
    plain = cells if cohort.weights is None else Cells.of(replace(cohort, weights=None), None, settings.min_rows)
    sizes = dict(zip(rates, map(round, plain.sizes @ plain.members), strict=True))
    models, layers, count = len(flagged), len(flagged[0]), cells.sizes.sum()
    step = max(1, CELLS_PER_CHUNK // len(cells.sizes))
    chunks = [
        cells.metrics(rng.multinomial(count, cells.sizes / count, min(step, settings.resamples - start)))
        for start in range(0, settings.resamples, step)
    ]
    draws = {key: np.hstack([chunk[key] for chunk in chunks]) for key in chunks[0]}
    draws |= _totals(cohort, decisions, draws, sizes, rng)
    weights = layer_weights(layers, settings, rng)
    estimates = {
        key: Estimate(
            values.reshape(models, layers).mean(axis=1), (draws[key].reshape(models, layers, -1) * weights).sum(axis=1)
        )
        for key, values in cells.metrics().items()
    }
    return estimates, sizes


def _totals(
    cohort: Cohort,
    decisions: np.ndarray,
    draws: Mapping[Key, np.ndarray],
    sizes: Mapping[Key, int],
    rng: np.random.Generator,
) -> dict[Key, np.ndarray]:
    """Resampling n rows shows only (n - 1) / n of their variance, and none for one row.

    So each gap also gets the weight of one row, drawn from all that have its label.
    """
    by_pattern = np.argsort(number_patterns([cohort.labels, *decisions]))
    of_label = dict(zip(RATES, np.split(by_pattern, [np.count_nonzero(~cohort.labels)]), strict=True))
    centres = {rate: ratio(decisions[:, rows].sum(axis=1), np.array(len(rows))) for rate, rows in of_label.items()}
    totals = gaps_in_totals(list(cohort.groups), cohort.identities)
    gaps = {}
    for gap in dict.fromkeys(gap for summed in totals.values() for gap in summed):
        gaps[gap] = draws[gap.group] - draws[gap.reference]
        if sizes[gap.group]:
            rate, weight = gap.group.metric, 1 / sizes[gap.group] - 1 / sizes[gap.reference]
            gaps[gap] += weight * (
                decisions[:, rng.choice(of_label[rate], gaps[gap].shape[1])] - centres[rate][:, None]
            )
    return {key: total([gaps[gap] for gap in summed]) for key, summed in totals.items()}


def layer_weights(layers: int, settings: Statistics, rng: np.random.Generator) -> np.ndarray:
    """Repeats are resampled as well as rows, so that an interval covers the luck of training too."""
    return rng.multinomial(layers, np.full(layers, 1 / layers), settings.resamples).T / layers


def interval(value: float, draws: np.ndarray, confidence: float) -> tuple[float, float]:
    """Percentiles, moved to centre on the value: resampling adds noise, which inflates a sum of sizes."""
    draws = draws[~np.isnan(draws)]
    if np.isnan(value) or not len(draws):
        return np.nan, np.nan
    # What np.quantile gives, whose overhead would be a third of a small evaluation's time.
    ranks = (len(draws) - 1) * np.array([1 - confidence, 1 + confidence]) / 2
    low, high = np.interp(ranks, np.arange(len(draws)), np.sort(draws)) + value - draws.mean()
    return low, high


def change_interval(change: float, draws: np.ndarray, confidence: float, noise: float = 0) -> tuple[float, float]:
    """As long on both sides as on its longer: if models differ on a few rows, no resample shows the opposite sign.

    `noise` is the change that fair models would show. All of it or none may be in `change`, since noise adds
    nothing to a gap that is large already, so the interval allows for both.
    """
    reach = np.abs(interval(0, draws, confidence)).max()
    return change - reach - max(noise, 0), change + reach - min(noise, 0)
