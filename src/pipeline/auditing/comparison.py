"""Compare two models' scores on the same labelled rows."""

from collections.abc import Mapping
from dataclasses import dataclass
from statistics import NormalDist
from typing import Any, NamedTuple

import numpy as np
import pandas as pd

from pipeline.metrics.binomial import rise_interval
from pipeline.metrics.changes import EqualRecall, equal_recall
from pipeline.metrics.cohort import NO_GROUP, Cohort, Decisions
from pipeline.metrics.confusion import changed_errors
from pipeline.metrics.evaluation import evaluate_with_rest
from pipeline.metrics.gate import FAIL, TOO_LITTLE_DATA, worst_of
from pipeline.metrics.rates import RATES
from pipeline.metrics.regression import find_regressions, max_quality_loss
from pipeline.report.performance import Change
from pipeline.settings.statistics import Limits, Statistics

OLD, OWN, EQUAL = "old", "own thresholds", "equal recall"
"""The variants of the long table: the old model, and the new one at each of two thresholds."""
METRICS = (*RATES, "auc", "subgroup_auc", "bpsn_auc", "bnsp_auc", "f1", "precision", "recall", "eq1")
CHANGES = ("new false alarm", "new miss", "false alarm mended", "miss mended")


class Scored(NamedTuple):
    """One model's side of a comparison."""

    name: str
    scores: np.ndarray
    threshold: float

    @property
    def decisions(self) -> Decisions:
        """A row with no score is not flagged, and ranks lowest."""
        lowest = np.nextafter(np.nanmin(self.scores, initial=self.threshold), -np.inf)
        return Decisions.at(np.where(np.isnan(self.scores), lowest, self.scores), self.threshold)


@dataclass(frozen=True)
class Comparison:
    table: pd.DataFrame
    """The content of comparison.csv: one row for each `at`, `scope`, `group` and `metric`."""
    changed: pd.DataFrame
    """The content of changed.csv: the rows whose decision changed, at each model's own threshold."""
    checks: pd.DataFrame
    """The content of checks.csv: the table of `find_regressions`."""
    summary: dict[str, Any]
    """Fit for JSON. Its "gate" is "pass", "fail" or "too little data"."""
    results: pd.DataFrame
    """The long table of `evaluate`."""

    def change(self, variant: str = OWN) -> Change:
        return Change(self.results, variant, OLD)


def compare(
    rows: pd.DataFrame,
    cohort: Cohort,
    new: Scored,
    old: Scored,
    texts: bool = True,
    max_auc_loss: float | None = None,
    limits: Limits | None = None,
) -> Comparison:
    """`rows` has the column `row`, and may have `id` and `text`. Without `texts`, no output holds a comment.

    Each row counts as evidence, so merge repeated comments first.
    """
    limits = limits or Limits()
    matched = equal_recall(cohort.labels, new.decisions.scores, new.threshold, old.decisions, cohort.weights)
    results = _results(cohort, new, old, matched)
    table, changed = _differences(results), _changed(rows, cohort, new, old, texts)
    levels = limits.confidence, limits.verdicts
    checks = find_regressions(cohort, new.decisions, old.decisions, limits.tolerances, max_auc_loss, *levels)

    def with_gate(gate: str) -> pd.DataFrame:
        return checks[checks["gate"] == gate].drop(columns="gate")

    summary = {
        "new": {"name": new.name, "threshold": float(new.threshold)},
        "old": {"name": old.name, "threshold": float(old.threshold)},
        "equal_recall_threshold": matched.threshold if matched else None,
        "gate": worst_of(checks["gate"]),
        "tolerances": limits.tolerances,
        "max_auc_loss": max_quality_loss(limits.tolerances) if max_auc_loss is None else max_auc_loss,
        "checks": len(checks),
        "regressions": records(with_gate(FAIL).sort_values("loss", ascending=False)),
        "undecided": records(with_gate(TOO_LITTLE_DATA).sort_values("supported", ascending=False)),
        "unchecked_groups": [group for group, members in cohort.groups.items() if not members.any()],
        "changed": {change: int((changed["change"] == change).sum()) for change in CHANGES},
        "overall": _overall(table),
    }
    return Comparison(table, changed, checks, summary, results)


def records(table: pd.DataFrame) -> list[dict[Any, Any]]:
    """Fit for JSON."""
    return table.astype(object).where(table.notna(), None).to_dict("records")


def _results(cohort: Cohort, new: Scored, old: Scored, matched: EqualRecall | None) -> pd.DataFrame:
    models = {OLD: old, OWN: new} | ({EQUAL: new._replace(threshold=matched.threshold)} if matched else {})
    variants = {name: Decisions.stacked([model.decisions]) for name, model in models.items()}
    # No table shows intersections, which take long.
    settings, subsets = Statistics(min_rows=len(cohort.labels) + 1), cohort.subsets()
    subsets["rest", NO_GROUP] = cohort.ungrouped
    results = evaluate_with_rest(cohort, variants, settings, OLD)
    # Resampling a few rows shows too little doubt, so the rates get the gate's exact intervals.
    tail, rates = (1 - settings.confidence) / 2, results[results["metric"].isin(RATES) & (results["variant"] != OLD)]
    for index, row in rates.dropna(subset="diff").iterrows():
        rows, label, noise = subsets[row["scope"], row["group"]], RATES.index(row["metric"]), 0.0
        changed = changed_errors(cohort, variants[row["variant"]].flagged[0], variants[OLD].flagged[0], [rows])
        low, high = (end[0, label] for end in rise_interval(*changed, tail))
        if matched and (row["variant"], row["metric"]) == (EQUAL, "fpr"):
            # The threshold of equal recall is itself estimated, and its noise moves every FPR.
            blur = np.average(matched.blur, weights=cohort.row_weights * (rows & ~cohort.labels))
            noise = NormalDist().inv_cdf(1 - tail) * blur
        results.at[index, "diff_low"] = row["diff"] - np.hypot(row["diff"] - low, noise)
        results.at[index, "diff_high"] = row["diff"] + np.hypot(high - row["diff"], noise)
    return results


def _differences(results: pd.DataFrame) -> pd.DataFrame:
    keys = ["scope", "group", "metric"]
    chosen = results[results["scope"].isin(["overall", "group", "rest"]) & results["metric"].isin(METRICS)]
    names = {"variant": "at", "value": "new"} | {f"diff{end}": f"change{end}" for end in ("", "_low", "_high")}
    old = chosen.loc[chosen["variant"] == OLD, [*keys, "value"]].rename(columns={"value": "old"})
    table = chosen[chosen["variant"] != OLD].rename(columns=names).merge(old, on=keys)
    table = table[["at", *keys, "old", "new", "change", "change_low", "change_high", "rows", "toxic"]]
    return table.sort_values("at", ascending=False, kind="stable", ignore_index=True)


def _overall(table: pd.DataFrame) -> dict[str, Any]:
    figures = table[table["scope"] == "overall"].set_index(["at", "metric"]).loc[:, "old":"change_high"]
    figures = figures.astype(object).where(figures.notna(), None)
    return {at: figures.loc[at].to_dict("index") for at in table["at"].unique()}


def _changed(rows: pd.DataFrame, cohort: Cohort, new: Scored, old: Scored, texts: bool) -> pd.DataFrame:
    flagged = new.decisions.flagged
    at = np.flatnonzero(flagged != old.decisions.flagged)
    labels = cohort.labels[at]
    figures = {"change": np.array(CHANGES)[2 * (flagged[at] == labels) + labels], "label": labels.astype(int)}
    return listed_rows(rows, cohort, at, figures | {"old_score": old.scores[at], "new_score": new.scores[at]}, texts)


def listed_rows(
    rows: pd.DataFrame, cohort: Cohort, at: np.ndarray, figures: Mapping[str, np.ndarray], texts: bool
) -> pd.DataFrame:
    """The rows `at` these positions: `row`, any `id`, their `figures`, `groups` and any `text`."""
    names, members = (
        np.array(list(cohort.groups), dtype=object),
        np.array([mask[at] for mask in cohort.groups.values()]),
    )
    listed = rows.iloc[at].filter(["row", "id"]).reset_index(drop=True)
    listed = listed.assign(**figures, groups=[", ".join(names[row]) for row in members.T])
    return listed.assign(text=rows["text"].iloc[at].to_numpy()) if texts and "text" in rows else listed
