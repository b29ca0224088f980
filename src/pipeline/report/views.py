"""Wide views of the long table that `metrics.evaluation.evaluate` returns."""

from collections.abc import Sequence

import pandas as pd

_NAMES = {
    "auc": "AUC",
    "f1": "F1",
    "fpr": "FPR",
    "fnr": "FNR",
    "eq1": "Eq. 1",
    "eq6": "Eq. 6",
    "subgroup_auc": "subgroup AUC",
    "bpsn_auc": "BPSN AUC",
    "bnsp_auc": "BNSP AUC",
    "kaggle_score": "Kaggle-style score",
}
HEADERS = _NAMES | {
    f"{metric}_{part}": f"{name} {part}"
    for metric, name in _NAMES.items()
    for part in ("gap", "change", "floor", "verdict")
}


def group_table(
    results: pd.DataFrame, metrics: Sequence[str], scopes: Sequence[str] = ("group",), changes: Sequence[str] = ()
) -> pd.DataFrame:
    """One row a variant and group: its sizes, then each metric with X_low and X_high.

    The metrics in `changes` are followed by X_change, their paired difference from the reference.
    """
    keys = ["variant", "scope", "group"]
    chosen = results[results["scope"].isin(scopes)]
    table = chosen[[*keys, "rows", "toxic"]].drop_duplicates(keys)
    for metric in metrics:
        names = {"value": metric, "low": f"{metric}_low", "high": f"{metric}_high"}
        if metric in changes:
            names |= {f"diff{end}": f"{metric}_change{end}" for end in ("", "_low", "_high")}
        figures = chosen.loc[chosen["metric"] == metric, [*keys, *names]]
        table = table.merge(figures.rename(columns=names), on=keys, how="left")
    return table.drop(columns="scope")
