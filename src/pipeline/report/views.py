"""Wide views of the long table that `metrics.evaluation.evaluate` returns."""

from collections.abc import Sequence

import pandas as pd


def group_table(results: pd.DataFrame, metrics: Sequence[str], scopes: Sequence[str] = ("group",)) -> pd.DataFrame:
    """One row a variant and group: its sizes, then each metric with X_low and X_high."""
    keys = ["variant", "scope", "group"]
    chosen = results[results["scope"].isin(scopes)]
    table = chosen[[*keys, "rows", "toxic"]].drop_duplicates(keys)
    for metric in metrics:
        figures = chosen.loc[chosen["metric"] == metric, [*keys, "value", "low", "high"]]
        names = {"value": metric, "low": f"{metric}_low", "high": f"{metric}_high"}
        table = table.merge(figures.rename(columns=names), on=keys, how="left")
    return table.drop(columns="scope")
