"""What a repair's figures will be on as many new comments."""

from dataclasses import replace
from statistics import NormalDist

import numpy as np
import pandas as pd

from pipeline.auditing.comparison import OLD, OWN, Comparison
from pipeline.metrics.rates import RATES, total
from pipeline.metrics.resampling import interval

CONFIDENCE, DRAWS = 0.95, 4000
WIDENING = np.sqrt(2)
"""The new comments have as much luck in them as those at hand."""
KEYS = ["scope", "group", "metric"]


def without_shared_luck(comparison: Comparison) -> Comparison:
    """With the bias total that offsets will show on as many new comments, in place of that of the pooled folds.

    Offsets cancel the luck of the sample, so over all folds their gaps come out near zero whatever they truly are.
    """
    results, table, overall = comparison.results.copy(), comparison.table.copy(), dict(comparison.summary["overall"])
    for variant, figures in overall.items():
        if figures["eq1"]["new"] is None:
            continue
        luck = float(_new_totals(results, variant).mean() - figures["eq1"]["new"])
        columns = ["value", "low", "high", "diff", "diff_low", "diff_high"]
        results.loc[_is_total(results) & (results["variant"] == variant), columns] += luck
        columns = ["new", "change", "change_low", "change_high"]
        table.loc[_is_total(table) & (table["at"] == variant), columns] += luck
        overall[variant] = figures | {"eq1": figures["eq1"] | {name: figures["eq1"][name] + luck for name in columns}}
    return replace(comparison, results=results, table=table, summary=comparison.summary | {"overall": overall})


def forecast(comparison: Comparison) -> pd.DataFrame:
    """Each error rate, the AUC, the F1 and the bias total, with intervals for what a new sample will show.

    Columns: `scope`, `group`, `metric`, `before`, `expected`, `change`, the last two with X_low and X_high; and
    `floor`, which a perfectly fair model's bias total would be.
    """
    results = comparison.results
    is_rate = results["scope"].isin(["overall", "group", "rest"]) & results["metric"].isin(RATES)
    is_quality = (results["scope"] == "overall") & results["metric"].isin(["auc", "f1", "eq1"])
    old, new = (results[(is_rate | is_quality) & (results["variant"] == variant)] for variant in (OLD, OWN))
    table = new[KEYS].assign(before=new[KEYS].merge(old, how="left")["value"].to_numpy())
    for name, (value, *ends) in {
        "expected": ("value", "low", "high"),
        "change": ("diff", "diff_low", "diff_high"),
    }.items():
        table[name] = new[value]
        for side, end in zip(("low", "high"), ends, strict=True):
            table[f"{name}_{side}"] = new[value] + WIDENING * (new[end] - new[value])
    limited = ["expected_low", "expected_high"]
    table[limited] = table[limited].clip(0, 1)
    for row in new[_is_total(new)].dropna(subset="value").itertuples():
        expected = max(row.value, row.floor)
        low, high = interval(expected, _new_totals(results, OWN), CONFIDENCE)
        table.loc[row.Index, ["expected", *limited]] = expected, max(low, 0), high
    return table.assign(floor=new["floor"]).dropna(subset="expected").reset_index(drop=True)


def _is_total(table: pd.DataFrame) -> pd.Series:
    return (table["scope"] == "overall") & (table["metric"] == "eq1")


def _new_totals(results: pd.DataFrame, variant: str) -> np.ndarray:
    """Draws of the bias total. Each gap is its estimate, plus the error of that, plus the luck of the new comments."""
    rows = results[(results["variant"] == variant) & (results["scope"] == "group")]
    # A gap's exact interval is too wide for few rows, and its rate's for a group that holds most rows.
    rates, gaps = (rows[rows["metric"].isin([f"{rate}{end}" for rate in RATES])] for end in ("", "_gap"))
    errors = np.fmin(*((part["high"] - part["low"]).to_numpy() for part in (rates, gaps)))
    errors /= 2 * NormalDist().inv_cdf((1 + CONFIDENCE) / 2)
    noise = np.random.default_rng(0).normal(size=(len(gaps), DRAWS))
    return total(gaps["value"].to_numpy()[:, None] + WIDENING * errors[:, None] * noise)
