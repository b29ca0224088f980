"""The long tables that every view of the toxicity study starts from."""

from dataclasses import dataclass
from typing import Any

import pandas as pd

from pipeline.metrics.cohort import Cohort
from pipeline.metrics.evaluation import verdict
from pipeline.report.performance import Change, Performance
from pipeline.settings.statistics import Statistics
from pipeline.toxicity.behaviour import Behaviour
from pipeline.toxicity.variants import Roles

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
    """All figures are fractions, but the bias totals of the `candidates`."""

    metrics: pd.DataFrame
    repeats: pd.DataFrame
    history: pd.DataFrame
    curves: pd.DataFrame
    contrasts: pd.DataFrame
    methods: pd.DataFrame
    """One row a trained variant: its swap gap, its training seconds, and what it must know of groups in use."""
    search: pd.DataFrame
    against_recommended: pd.DataFrame
    """The overall rows of `metrics`, with their changes from the recommended variant."""
    outside: dict[str, pd.DataFrame]
    cohort: Cohort
    roles: Roles
    choice: dict[str, str]
    """The recommended `variant`, the `reason` and the `rule`; and any `warning` not to ship it, or `caution`."""
    behaviour: Behaviour
    candidates: pd.DataFrame
    statistics: Statistics
    pooled: bool

    def get(self, variant: str, metric: str) -> Any:
        """The row of a metric over all comments."""
        return Performance(self.metrics, variant).overall(metric)

    def change(self, variant: str) -> Change:
        return Change(self.metrics, variant, self.reference, self.statistics.confidence)

    @property
    def variants(self) -> list[str]:
        """The trained ones, the threshold-only control, and given scores."""
        return list(self.metrics["variant"].unique())

    @property
    def reference(self) -> str:
        return self.roles.reference

    @property
    def recommended(self) -> str:
        return self.choice["variant"]

    @property
    def equal(self) -> str:
        return f"equal {'FPR' if self.roles.equal == 'fpr' else self.roles.equal}"

    @property
    def final(self) -> str:
        """The model that the paper's figures show: its joint one, if that was trained."""
        return self.roles.joint or self.recommended

    @property
    def featured(self) -> list[str]:
        return list(dict.fromkeys([self.reference, self.final, self.recommended]))

    @property
    def interval(self) -> str:
        return f"{self.statistics.confidence * 100:g}% interval"

    def spillover(self) -> pd.DataFrame:
        """Debias X, measure Y: each variant's change from the reference in each identity's totals, in points."""
        cells = in_points(self.metrics).query(
            "scope == 'identity' and metric in ['eq1', 'eq6'] and variant != @self.reference"
        )
        names = {"variant": "debiased", "group": "measured", "diff": "change"}
        names |= {"diff_low": "change_low", "diff_high": "change_high"}
        table = cells.rename(columns=names)[["metric", *names.values()]].sort_values("metric", kind="stable")
        return table.assign(verdict=list(map(verdict, table["change_low"], table["change_high"])))
