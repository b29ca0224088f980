"""What sets methods apart besides their test rows: the swap gap, the cost of training, and what was searched."""

from collections.abc import Mapping, Sequence
from typing import Any

import pandas as pd

from pipeline.metrics.changes import paired_change
from pipeline.migrations import training_record

Records = Sequence[Mapping[str, Any]]
"""One for each variant and repeat, as the training step writes it."""


def swap_gaps(gaps: pd.DataFrame, reference: str, confidence: float) -> pd.DataFrame:
    """Means over repeats. The change from the reference is paired by template, with Student's interval."""
    by_template = gaps.pivot_table("gap", "template", "variant")
    rows = [
        (name, column.mean(), *paired_change(column - by_template[reference], confidence)[:3])
        for name, column in by_template.items()
    ]
    figures = ["swap_gap", *(f"swap_gap_change{end}" for end in ("", "_low", "_high"))]
    return pd.DataFrame(rows, columns=["variant", *figures]).astype({"variant": str} | dict.fromkeys(figures, float))


def training_costs(records: Records) -> pd.DataFrame:
    """The mean seconds of one repeat include those of the model that a variant builds on."""
    frame = pd.DataFrame(records, columns=["variant", "base", "seconds", "groups_in_use"])
    means = frame.groupby("variant", sort=False)["seconds"].mean()
    table = frame.drop_duplicates("variant")
    seconds = table["variant"].map(means) + table["base"].map(means).fillna(0)
    return table.assign(seconds=seconds).drop(columns="base")


def searches(records: Records) -> pd.DataFrame:
    """One row a variant and candidate: its mean validation figures, and in how many repeats it was chosen."""
    rows = [
        (record["variant"], _as_text(tried["settings"]) or "defaults", tried["auc"], tried["eq1"], tried["chosen"])
        for record in map(training_record, records)
        for tried in record["search"]
    ]
    frame = pd.DataFrame(rows, columns=["variant", "settings", "auc", "eq1", "chosen"])
    by_candidate = frame.astype({"auc": float, "eq1": float, "chosen": int}).groupby(
        ["variant", "settings"], sort=False
    )
    return by_candidate.agg({"auc": "mean", "eq1": "mean", "chosen": "sum"}).reset_index()


def _as_text(settings: Mapping[str, Any]) -> str:
    return ", ".join(
        _as_text(value) if isinstance(value, dict) else f"{key} {value}" for key, value in settings.items()
    )
