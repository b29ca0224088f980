"""Compare two models' scores on the same labelled rows."""

from dataclasses import dataclass
from statistics import NormalDist
from typing import Any, NamedTuple

import numpy as np
import pandas as pd

from pipeline.metrics.changes import EqualRecall, equal_recall
from pipeline.metrics.cohort import Cohort, Decisions
from pipeline.metrics.evaluation import evaluate
from pipeline.metrics.gate import FAIL, PASS
from pipeline.metrics.rates import RATES
from pipeline.metrics.regression import MAX_AUC_LOSS, find_regressions
from pipeline.settings.statistics import Statistics

OLD, OWN, EQUAL = "old", "own thresholds", "equal recall"
"""The variants of the long table: the old model, and the new one at each of two thresholds."""
METRICS = (*RATES, "auc", "subgroup_auc", "bpsn_auc", "bnsp_auc", "f1", "precision", "recall", "eq1")
CHANGES = ("new false alarm", "new miss", "false alarm mended", "miss mended")


class Scored(NamedTuple):
    name: str
    scores: np.ndarray
    threshold: float

    @property
    def decisions(self) -> Decisions:
        return Decisions.at(self.scores, self.threshold)


@dataclass(frozen=True)
class Comparison:
    table: pd.DataFrame
    """The content of comparison.csv: one row for each `at`, `scope`, `group` and `metric`."""
    changed: pd.DataFrame
    """The content of changed.csv: the rows whose decision changed, at each model's own threshold."""
    summary: dict[str, Any]
    """Fit for JSON. Its "gate" is "pass" or "fail"."""
    results: pd.DataFrame
    """The long table of `evaluate`."""


def compare(
    rows: pd.DataFrame, cohort: Cohort, new: Scored, old: Scored, texts: bool = True, max_auc_loss: float = MAX_AUC_LOSS
) -> Comparison:
    """`rows` has the column `row`, and may have `id` and `text`. Without `texts`, no output holds a comment.

    Each row counts as evidence, so merge repeated comments first.
    """
    matched = equal_recall(cohort.labels, new.scores, new.threshold, old.decisions)
    results = _results(cohort, new, old, matched)
    table, changed = _differences(results), _changed(rows, cohort, new, old, texts)
    checks = find_regressions(cohort, new.decisions, old.decisions, matched, max_auc_loss)
    regressions = checks[checks["regression"]].drop(columns="regression").sort_values("loss", ascending=False)
    checked = set(checks.loc[checks["scope"] == "group", "group"])
    summary = {
        "new": {"name": new.name, "threshold": float(new.threshold)},
        "old": {"name": old.name, "threshold": float(old.threshold)},
        "equal_recall_threshold": matched.threshold if matched else None,
        "gate": FAIL if len(regressions) else PASS,
        "max_auc_loss": max_auc_loss,
        "checks": len(checks),
        "regressions": regressions.to_dict("records"),
        "unchecked_groups": [group for group in cohort.groups if group not in checked],
        "changed": {change: int((changed["change"] == change).sum()) for change in CHANGES},
        "overall": _overall(table),
    }
    return Comparison(table, changed, summary, results)


def _results(cohort: Cohort, new: Scored, old: Scored, matched: EqualRecall | None) -> pd.DataFrame:
    models = {OLD: old, OWN: new} | ({EQUAL: new._replace(threshold=matched.threshold)} if matched else {})
    variants = {name: Decisions.stacked([model.decisions]) for name, model in models.items()}
    settings, subsets = Statistics(), cohort.subsets()
    results = evaluate(cohort, variants, settings, OLD)
    if (rest := ~np.any(list(cohort.groups.values()), axis=0)).any():
        subsets["rest", "no group"] = rest
        apart = evaluate(Cohort(cohort.labels, {"no group": rest}), variants, settings, OLD)
        apart = apart[(apart["scope"] == "group") & apart["metric"].isin(RATES)]
        results = pd.concat([results, apart.assign(scope="rest")], ignore_index=True)
    if matched:
        # The threshold of equal recall is itself estimated, and its noise moves every FPR.
        quantile = NormalDist().inv_cdf((1 + settings.confidence) / 2)
        for row in (
            results[(results["variant"] == EQUAL) & (results["metric"] == "fpr")].dropna(subset="diff").itertuples()
        ):
            if (row.scope, row.group) in subsets:
                noise = quantile * matched.blur[subsets[row.scope, row.group] & ~cohort.labels].mean()
                results.loc[row.Index, "diff_low"] = row.diff - np.hypot(row.diff - row.diff_low, noise)
                results.loc[row.Index, "diff_high"] = row.diff + np.hypot(row.diff_high - row.diff, noise)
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
    labels, names = cohort.labels[at], np.array(list(cohort.groups), dtype=object)
    members = np.array([group[at] for group in cohort.groups.values()]).T
    changed = rows.iloc[at].filter(["row", "id"]).reset_index(drop=True)
    changed = changed.assign(
        change=np.array(CHANGES)[2 * (flagged[at] == labels) + labels],
        label=labels.astype(int),
        old_score=old.scores[at],
        new_score=new.scores[at],
        groups=[", ".join(names[own]) for own in members],
    )
    return changed.assign(text=rows["text"].iloc[at].to_numpy()) if texts and "text" in rows else changed
