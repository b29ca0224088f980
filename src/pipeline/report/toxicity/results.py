"""The long tables that every view of the toxicity study starts from."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any

import pandas as pd

from pipeline.metrics.cohort import Cohort
from pipeline.metrics.evaluation import verdict
from pipeline.settings.statistics import Statistics
from pipeline.settings.toxicity import Constraints
from pipeline.toxicity.variants import Variant

POINTS = 100
FIGURE_COLUMNS = ["value", "low", "high", "diff", "diff_low", "diff_high", "floor"]


def in_points(metrics: pd.DataFrame) -> pd.DataFrame:
    """Bias totals in percentage points, as the paper gives them."""
    scaled = metrics.copy()
    columns = [column for column in FIGURE_COLUMNS if column in metrics]
    scaled.loc[scaled["metric"].isin(["eq1", "eq6"]), columns] *= POINTS
    return scaled


@dataclass(frozen=True)
class Results:
    """In `metrics`, `repeats` and `outside`, eq1 and eq6 are in points; all else is a fraction."""

    metrics: pd.DataFrame
    repeats: pd.DataFrame
    history: pd.DataFrame
    curves: pd.DataFrame
    contrasts: pd.DataFrame
    outside: dict[str, pd.DataFrame]
    cohort: Cohort
    plan: dict[str, Variant]
    constraints: Constraints
    statistics: Statistics
    pooled: bool

    @cached_property
    def _by_key(self) -> dict[tuple[str, str, str, str], Any]:
        return {(row.variant, row.scope, row.group, row.metric): row for row in self.metrics.itertuples()}

    def get(self, variant: str, metric: str, scope: str = "overall", group: str = "all") -> Any:
        return self._by_key[variant, scope, group, metric]

    @property
    def variants(self) -> list[str]:
        """The trained ones, and the threshold-only control."""
        return list(self.metrics["variant"].unique())

    def of_kind(self, kind: str) -> list[str]:
        return [name for name, variant in self.plan.items() if variant.kind == kind]

    @property
    def uniform(self) -> str:
        return self.of_kind("uniform")[0]

    @property
    def joint(self) -> str:
        """The paper's final model. With one identity there is no joint one, and the individual one stands in."""
        return (self.of_kind("joint") or self.of_kind("individual"))[-1]

    @property
    def interval(self) -> str:
        return f"{self.statistics.confidence * 100:g}% interval"

    def spillover(self) -> pd.DataFrame:
        """Debias X, measure Y: each variant's change from the baseline in each identity's totals."""
        cells = self.metrics.query("scope == 'identity' and metric in ['eq1', 'eq6'] and variant != 'baseline'")
        names = {"variant": "debiased", "group": "measured", "diff": "change"}
        names |= {"diff_low": "change_low", "diff_high": "change_high"}
        table = cells.rename(columns=names)[["metric", *names.values()]].sort_values("metric", kind="stable")
        return table.assign(verdict=list(map(verdict, table["change_low"], table["change_high"])))
