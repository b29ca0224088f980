"""Every metric of every variant, with its interval and its paired difference from a reference."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from statistics import NormalDist

import numpy as np
import pandas as pd

from pipeline.metrics.auc import auc_values, with_summaries
from pipeline.metrics.auc_intervals import auc_figures
from pipeline.metrics.binomial import gap_interval, rate_interval
from pipeline.metrics.cohort import NO_GROUP, Cohort, Decisions, Key, overall
from pipeline.metrics.confusion import Confusion
from pipeline.metrics.rates import BIAS_TOTALS, RATES, Cells, noise_floor
from pipeline.metrics.resampling import Estimate, change_interval, interval, rate_estimates
from pipeline.settings.statistics import Statistics

COLUMNS = ("value", "low", "high", "diff", "diff_low", "diff_high", "floor", "rows", "toxic")


def evaluate(
    cohort: Cohort, variants: Mapping[str, Decisions], settings: Statistics, reference: str | None = None
) -> pd.DataFrame:
    """One row a variant, scope, group and metric. All values are fractions, and NaN where undefined.

    Metrics: fpr, fnr and toxic_share everywhere; fpr_gap and fnr_gap (from the overall rate) for groups and
    intersections; subgroup_auc, bpsn_auc and bnsp_auc for groups and, as power means, overall; eq1 and
    eq6 for identities and overall; and overall auc, f1, accuracy, precision, recall,
    worst_group_accuracy, gmb_auc and kaggle_score (Kaggle's formula, over the cohort's groups).

    Columns: `value` (mean over layers), `low`, `high`; `diff`, `diff_low`, `diff_high` (less the
    reference's); `floor` (for eq1 and eq6); and the subset's `rows` and `toxic` rows.
    """
    aucs = {reference: auc_values(cohort, variants[reference].scores)} if reference else {}
    floors = _floors(cohort, variants, settings)
    records = []
    for name, decisions in variants.items():
        rng = np.random.default_rng(settings.seed)
        pair = [name] if reference is None or reference == name else [name, reference]
        estimates, sizes = rate_estimates(cohort, [variants[one].flagged for one in pair], settings, rng)
        figures: dict[Key, tuple[float, ...]] = {}
        exact = _exact_ends(cohort, decisions.flagged[0], settings) if len(decisions.flagged) == 1 else {}
        for key, (values, draws) in estimates.items():
            diff, noise = values[0] - values[-1], floors[name].get(key, 0) - floors[pair[-1]].get(key, 0)
            ends = exact.get(key) or _ends(key, estimates, sizes, len(decisions.flagged), settings.confidence)
            change = change_interval(diff, draws[0] - draws[-1], settings.confidence, noise)
            figures[key] = (values[0], *ends, diff, *change)
        figures |= auc_figures(
            cohort, [aucs.get(one) or auc_values(cohort, variants[one].scores) for one in pair], settings, rng
        )
        for key, numbers in figures.items():
            harmless, toxic = (sizes[key._replace(metric=rate)] for rate in RATES)
            records.append((name, *key, *numbers, floors[name].get(key, np.nan), harmless + toxic, toxic))
    return pd.DataFrame(records, columns=["variant", *Key._fields, *COLUMNS])


def evaluate_with_rest(
    cohort: Cohort, variants: Mapping[str, Decisions], settings: Statistics, reference: str | None = None
) -> pd.DataFrame:
    """Also the error rates of the comments in no group, under the scope "rest", since they can pay for a gain too."""
    results = evaluate(cohort, variants, settings, reference)
    if not cohort.ungrouped.any():
        return results
    rest = evaluate(replace(cohort, groups={NO_GROUP: cohort.ungrouped}, identities={}), variants, settings, reference)
    rest = rest[(rest["scope"] == "group") & rest["metric"].isin(RATES)]
    return pd.concat([results, rest.assign(scope="rest")], ignore_index=True)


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
    estimates, _ = rate_estimates(cohort, flagged, settings, np.random.default_rng(settings.seed))
    floors = _floors(cohort, variants, settings)
    values, draws = (
        {name: {key: both[part][index] for key, both in estimates.items()} for index, name in enumerate(variants)}
        for part in (0, 1)
    )
    above_floors = figures(
        {
            name: {key: value - floors[name].get(key, 0) for key, value in metrics.items()}
            for name, metrics in values.items()
        }
    )
    drawn = figures(draws)
    return {
        name: (
            float(value),
            *change_interval(float(value), drawn[name], settings.confidence, float(value - above_floors[name])),
        )
        for name, value in figures(values).items()
    }


def verdict(low: float, high: float) -> str:
    """For the interval of a change in bias, of which less is better."""
    if np.isnan(low) or np.isnan(high):
        return "undefined"
    return "helps" if high < 0 else "harms" if low > 0 else "unclear"


def _floors(cohort: Cohort, variants: Mapping[str, Decisions], settings: Statistics) -> dict[str, dict[Key, float]]:
    """All start from one seed, so that models with the same rates get the same floors."""
    return {
        name: noise_floor(cohort, decisions.flagged, settings.resamples, np.random.default_rng(settings.seed))
        for name, decisions in variants.items()
    }


def _exact_ends(cohort: Cohort, flagged: np.ndarray, settings: Statistics) -> dict[Key, tuple[float, float]]:
    """The gate's own intervals, so that a verdict agrees with the figures beside it: of gaps, and of weighted rates."""
    names = [name for name, _ in cohort.each_subset(settings.min_rows)]
    subsets = Confusion.of(
        cohort, flagged != cohort.labels, (rows for _, rows in cohort.each_subset(settings.min_rows))
    )
    tail, ends = (1 - settings.confidence) / 2, {}
    intervals = {"_gap": gap_interval(subsets.errors, (subsets[0] - subsets).errors, tail)}
    if cohort.weights is not None:
        intervals[""] = rate_interval(subsets.errors, tail)
    for suffix, (low, high) in intervals.items():
        for at, label in np.argwhere((subsets.rows > 0) & ~np.isnan(low)):
            scope, name = names[at]
            ends[Key(scope, name, RATES[label] + suffix)] = float(low[at, label]), float(high[at, label])
    if misses := ends.get(overall("fnr")):
        ends[overall("recall")] = 1 - misses[1], 1 - misses[0]
    return ends


def _ends(
    key: Key, estimates: Mapping[Key, Estimate], sizes: Mapping[Key, int], layers: int, confidence: float
) -> tuple[float, float]:
    """The interval of the first model's own value."""
    value, is_gap = estimates[key].values[0], key.metric.endswith("_gap")
    rate = key._replace(metric=key.metric.removesuffix("_gap"))
    low, high = interval(value, estimates[key].draws[0], confidence)
    if rate.metric in RATES and sizes[rate]:
        share = estimates[rate].values[0]
        below, above = _wilson_margins(share, sizes[rate], confidence)
        if layers == 1 and not is_gap:
            low, high = value - below, value + above
        elif min(share, 1 - share) * sizes[rate] < 5:
            # Near 0 or 1, resampling a few rows shows too little doubt.
            low, high = np.minimum(low, value - below), np.maximum(high, value + above)
    return (low, high) if is_gap else (np.maximum(low, 0), high if key.metric in BIAS_TOTALS else np.minimum(high, 1))


def _wilson_margins(rate: float, rows: int, confidence: float) -> tuple[float, float]:
    shrinkage = NormalDist().inv_cdf((1 + confidence) / 2) ** 2 / rows
    centre = (rate + shrinkage / 2) / (1 + shrinkage)
    half_width = np.sqrt(shrinkage * rate * (1 - rate) + shrinkage**2 / 4) / (1 + shrinkage)
    return max(rate - centre + half_width, 0), max(centre + half_width - rate, 0)
