"""Wide views of the long table that `metrics.evaluation.evaluate` returns."""

import re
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
PLAIN_NAMES = {"Eq. 1": "bias total", "Eq. 6": "within-identity total"}
"""A page uses the paper's names only where it replicates the paper."""


def plainly(text: str) -> str:
    text = re.sub(r"(Eq\. [16])( total)?", lambda found: PLAIN_NAMES[found[1]], text)
    return re.sub(r"(?<=[a-z]\. )(bias|within-identity) total", lambda found: f"The {found[0]}", text)


PLAIN_HEADERS = {column: plainly(header) for column, header in HEADERS.items()}


def in_percent(table: pd.DataFrame) -> pd.DataFrame:
    """Error rates, with their gaps, changes and intervals, times 100."""
    return table.assign(**(table.filter(regex="^f[pn]r") * 100))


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
