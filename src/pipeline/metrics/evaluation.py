"""Every metric of every variant, with its interval and its paired difference from a reference."""

from collections.abc import Callable, Mapping
from statistics import NormalDist

import numpy as np
import pandas as pd

from pipeline.metrics.auc import auc_values, sampling_errors, with_summaries
from pipeline.metrics.cohort import Cohort, Decisions, Key, overall
from pipeline.metrics.rates import RATES, Cells, noise_floor
from pipeline.settings.statistics import Statistics

CELLS_PER_CHUNK = 4_000_000


def evaluate(
    cohort: Cohort, variants: Mapping[str, Decisions], settings: Statistics, reference: str | None = None
) -> pd.DataFrame:
    """One row a variant, scope, group and metric. All values are fractions, and NaN where undefined.

    Metrics: fpr, fnr and toxic_share everywhere; fpr_gap and fnr_gap (from the overall rate) for groups and
    intersections; subgroup_auc, bpsn_auc and bnsp_auc for groups and, as power means, overall; eq1 and
    eq6 for identities and overall; and overall auc, f1, accuracy, precision, recall,
    worst_group_accuracy, gmb_auc and kaggle_score.

    Columns: `value` (mean over layers), `low`, `high`; `diff`, `diff_low`, `diff_high` (less the
    reference's); `floor` (for eq1 and eq6); and the subset's `rows` and `toxic` rows.
    """
    aucs = {reference: auc_values(cohort, variants[reference].scores)} if reference else {}
    sizes = {
        subset: (int(rows.sum()), int(cohort.labels[rows].sum()))
        for subset, rows in cohort.subsets(settings.min_rows).items()
    }
    records = []
    for name, decisions in variants.items():
        rng = np.random.default_rng(settings.seed)
        pair = [name] if reference is None or reference == name else [name, reference]
        estimates = _rate_estimates(cohort, [variants[one].flagged for one in pair], settings, rng)
        estimates |= _auc_estimates(
            [aucs.get(one) or auc_values(cohort, variants[one].scores) for one in pair], settings, rng
        )
        floors = noise_floor(cohort, decisions.flagged, settings.resamples, rng)
        for key, (values, draws) in estimates.items():
            rows, toxic = sizes[key.scope, key.group]
            low, high = _interval(values[0], draws[0], settings.confidence)
            if key.metric.removesuffix("_gap") in RATES:
                rate = key.metric.removesuffix("_gap")
                behind = toxic if rate == "fnr" else rows - toxic
                below, above = _wilson_margins(estimates[key._replace(metric=rate)][0][0], behind, settings)
                low, high = np.minimum(low, values[0] - below), np.maximum(high, values[0] + above)
            if not key.metric.endswith("_gap"):
                low, high = np.maximum(low, 0), high if key in floors else np.minimum(high, 1)
            difference = values[0] - values[-1]
            difference_interval = _interval(difference, draws[0] - draws[-1], settings.confidence)
            floor = floors.get(key, np.nan)
            records.append((name, *key, values[0], low, high, difference, *difference_interval, floor, rows, toxic))
    columns = ["value", "low", "high", "diff", "diff_low", "diff_high", "floor", "rows", "toxic"]
    return pd.DataFrame(records, columns=["variant", *Key._fields, *columns])


def measure(cohort: Cohort, scores: np.ndarray, flagged: np.ndarray, min_rows: int | None = None) -> pd.DataFrame:
    """The same metrics for one repeat, without intervals: scope, group, metric and value."""
    metrics = Cells.of(cohort, flagged[None], min_rows).metrics() | with_summaries(auc_values(cohort, scores[None])[0])
    return pd.DataFrame([(*key, value[0]) for key, value in metrics.items()], columns=[*Key._fields, "value"])


def contrasts(
    cohort: Cohort,
    variants: Mapping[str, Decisions],
    settings: Statistics,
    figures: Callable[[Mapping[str, Mapping[Key, np.ndarray]]], Mapping[str, np.ndarray]],
) -> dict[str, tuple[float, float, float]]:
    """Value and interval of each of the `figures` that are computed from several variants' rates."""
    flagged = [decisions.flagged for decisions in variants.values()]
    estimates = _rate_estimates(cohort, flagged, settings, np.random.default_rng(settings.seed))
    values, draws = (
        figures(
            {name: {key: both[part][index] for key, both in estimates.items()} for index, name in enumerate(variants)}
        )
        for part in (0, 1)
    )
    return {
        name: (float(value), *_interval(float(value), draws[name], settings.confidence))
        for name, value in values.items()
    }


def verdict(low: float, high: float) -> str:
    """For the interval of a change in bias, of which less is better."""
    if np.isnan(low) or np.isnan(high):
        return "undefined"
    return "helps" if high < 0 else "harms" if low > 0 else "unclear"


Estimates = dict[Key, tuple[np.ndarray, np.ndarray]]
"""For each metric, the values of one or two models and their draws: shapes (models,) and (models, samples)."""


def _rate_estimates(
    cohort: Cohort, flagged: list[np.ndarray], settings: Statistics, rng: np.random.Generator
) -> Estimates:
    cells = Cells.of(cohort, np.vstack(flagged), settings.min_rows)
    models, layers, total = len(flagged), len(flagged[0]), cells.sizes.sum()
    step = max(1, CELLS_PER_CHUNK // len(cells.sizes))
    chunks = [
        cells.metrics(rng.multinomial(total, cells.sizes / total, min(step, settings.resamples - start)))
        for start in range(0, settings.resamples, step)
    ]
    weights = _layer_weights(layers, settings, rng)
    return {
        key: (
            values.reshape(models, layers).mean(axis=1),
            (np.hstack([chunk[key] for chunk in chunks]).reshape(models, layers, -1) * weights).sum(axis=1),
        )
        for key, values in cells.metrics().items()
    }


def _auc_estimates(
    models: list[tuple[dict[Key, np.ndarray], np.ndarray]], settings: Statistics, rng: np.random.Generator
) -> Estimates:
    errors = sampling_errors([influence for _, influence in models], settings.resamples, rng)
    weights = _layer_weights(len(models[0][0][overall("auc")]), settings, rng)
    values = [with_summaries(aucs) for aucs, _ in models]
    draws = [
        with_summaries({key: (aucs[key] @ weights + error).clip(0, 1) for key, error in zip(aucs, own, strict=True)})
        for (aucs, _), own in zip(models, errors, strict=True)
    ]
    return {
        key: (np.array([one[key].mean() for one in values]), np.array([one[key] for one in draws])) for key in values[0]
    }


def _layer_weights(layers: int, settings: Statistics, rng: np.random.Generator) -> np.ndarray:
    """Repeats are resampled as well as rows, so that an interval covers the luck of training too."""
    return rng.multinomial(layers, np.full(layers, 1 / layers), settings.resamples).T / layers


def _interval(value: float, draws: np.ndarray, confidence: float) -> tuple[float, float]:
    """Percentiles, moved to centre on the value: resampling adds noise, which inflates a sum of sizes."""
    draws = draws[~np.isnan(draws)]
    if np.isnan(value) or not len(draws):
        return np.nan, np.nan
    low, high = np.quantile(draws, [(1 - confidence) / 2, (1 + confidence) / 2]) + value - draws.mean()
    return low, high


def _wilson_margins(rate: float, rows: int, settings: Statistics) -> tuple[float, float]:
    """The least margins of a rate near 0 or 1, where resampling a few rows shows too little doubt."""
    if not rows or min(rate, 1 - rate) * rows >= 5:
        return 0.0, 0.0
    shrinkage = NormalDist().inv_cdf((1 + settings.confidence) / 2) ** 2 / rows
    centre = (rate + shrinkage / 2) / (1 + shrinkage)
    half_width = np.sqrt(shrinkage * rate * (1 - rate) + shrinkage**2 / 4) / (1 + shrinkage)
    return rate - centre + half_width, centre + half_width - rate
