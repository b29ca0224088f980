"""What sets methods apart besides their test rows: the swap gap, the cost of training, and what was searched."""

from collections.abc import Mapping, Sequence
from typing import Any

import pandas as pd

from pipeline.metrics.changes import paired_change

Records = Sequence[Mapping[str, Any]]
"""One for each variant and repeat, as the training step writes it. Those of version 1 hold no costs and no search."""


def swap_gaps(gaps: pd.DataFrame, reference: str, confidence: float) -> pd.DataFrame:
    """Means over repeats. The change from the reference is paired by template, with Student's interval."""
    by_template = gaps.pivot_table("gap", "template", "variant")
    rows = [
        (name, own.mean(), *paired_change(own - by_template[reference], confidence)[:3])
        for name, own in by_template.items()
    ]
    figures = ["swap_gap", *(f"swap_gap_change{end}" for end in ("", "_low", "_high"))]
    return pd.DataFrame(rows, columns=["variant", *figures]).astype({"variant": str} | dict.fromkeys(figures, float))


def training_costs(records: Records) -> pd.DataFrame:
    """The mean seconds of one repeat include those of the model that a variant builds on."""
    frame = pd.DataFrame(records, columns=["variant", "base", "seconds", "groups_in_use"])
    own = frame.groupby("variant", sort=False)["seconds"].mean()
    table = frame.drop_duplicates("variant")
    seconds = table["variant"].map(own) + table["base"].map(own).fillna(0)
    return table.assign(seconds=seconds).drop(columns="base")


def searches(records: Records) -> pd.DataFrame:
    """One row a variant and candidate: its mean validation figures, and in how many repeats it was chosen."""
    rows = [
        (record["variant"], _spelt(tried["settings"]) or "defaults", tried["auc"], tried["eq1"], tried["chosen"])
        for record in records
        for tried in record.get("search", ())
    ]
    frame = pd.DataFrame(rows, columns=["variant", "settings", "auc", "eq1", "chosen"])
    by_candidate = frame.astype({"auc": float, "eq1": float, "chosen": int}).groupby(
        ["variant", "settings"], sort=False
    )
    return by_candidate.agg({"auc": "mean", "eq1": "mean", "chosen": "sum"}).reset_index()


def _spelt(settings: Mapping[str, Any]) -> str:
    return ", ".join(_spelt(value) if isinstance(value, dict) else f"{key} {value}" for key, value in settings.items())
