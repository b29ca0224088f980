"""A comparison in sentences and tables, for an audit against old scores and for a repair."""

import math
from collections.abc import Mapping
from typing import Any

import pandas as pd

from pipeline.auditing.comparison import EQUAL, OWN, Comparison
from pipeline.metrics.regression import max_quality_loss
from pipeline.report.document import Block, Bullets, Part, Table
from pipeline.report.performance import LABELS, SCOPES, listing
from pipeline.report.tables import ERRORS, NAMES

EXAMPLES, EXAMPLES_A_GROUP, EXAMPLE_CHARACTERS, MOST_CHECKS_NAMED = 10, 3, 400, 12


def change_findings(comparison: Comparison) -> dict[str, list[str]]:
    """Sentences under their headings."""
    return {
        "What changed": _what_changed(comparison),
        "Who pays": comparison.change().who_pays(),
        "Regressions": regressions(comparison) or [f"None of the {len(comparison.checks)} checks finds a clear one."],
    }


def _what_changed(comparison: Comparison) -> list[str]:
    summary, change = comparison.summary, comparison.change()
    overall, is_solid = summary["overall"][OWN], change.after.total_is_solid
    named = {"fpr": "False alarms", "fnr": "Misses", "auc": "AUC", "f1": "F1"}
    sentences = [
        f"{name} of all comments went {change.moved(metric)}."
        for metric, name in named.items()
        if overall[metric]["change"] is not None
    ]
    if is_solid:
        sentences.append(
            f"The bias total, which adds up the gaps between groups in points, went {change.moved('eq1')}. A perfectly "
            f"fair model would score about {change.after.overall('eq1').floor * 100:.0f} on this many rows."
        )
    else:
        sentences.append("Much of the bias total comes from groups of few rows, so read each group's rates.")
    if EQUAL not in summary["overall"]:
        sentences.append("No threshold gives the new scores the old recall, so there is no comparison at equal recall.")
    elif abs(overall["recall"]["change"]) >= 0.001 and is_solid:
        equal = comparison.change(EQUAL)
        sentences.append(
            f"At equal recall, which the new scores reach at a threshold of {summary['equal_recall_threshold']:.4g}, "
            f"the gaps went {equal.moved('eq1')}, and F1 {equal.moved('f1')}."
        )
    kinds = ", ".join(f"{kind} {count:,}" for kind, count in summary["changed"].items())
    total = len(comparison.changed)
    return [*sentences, f"Decisions that changed: {total:,} ({kinds})." if total else "No decision changed."]


def regressions(comparison: Comparison, most: int = MOST_CHECKS_NAMED) -> list[str]:
    checks, sentences = comparison.summary["regressions"], []
    for check in checks[:most]:
        if check["metric"] in ERRORS:
            loss = "rose from {old:.1%} to {new:.1%}".format(**check)
            loss += f", and the tolerance is {check['limit'] * 100:g} points"
        else:
            loss = f"fell by {check['loss']:.3f}"
        sentences.append(f"Regression {_where(check)}: {NAMES[check['metric']]} {loss}.")
    return [*sentences, f"Smaller regressions: {len(checks) - most}."] if len(checks) > most else sentences


def undecided(comparison: Comparison, most: int = 3) -> list[str]:
    """The rates in which a regression could hide, and the tolerances that they would pass."""
    summary = comparison.summary
    if summary["regressions"]:
        return []
    checks = [check for check in summary["undecided"] if check["rows"]]
    sentences = [
        f"{ERRORS[check['metric']].capitalize()} {_where(check)} may have risen by up to "
        f"{check['supported'] * 100:.1f} points ({LABELS[check['metric']]} comments: {check['rows']:,.0f})."
        for check in checks[:most]
    ]
    if checks:
        least = pd.DataFrame(checks).groupby("metric")["supported"].max()
        flags = (f"--{rate}-tolerance {rounded_up(tolerance):g}" for rate, tolerance in least.items())
        sentences.append(f"Undecided rates: {len(checks)}. Their rows support {listing(flags)}.")
    if empty := [f"{ERRORS[check['metric']]} {_where(check)}" for check in summary["undecided"] if not check["rows"]]:
        sentences.append(f"These have no rows, and were not checked: {listing(empty, MOST_CHECKS_NAMED)}.")
    return sentences


def _where(check: Mapping[str, Any]) -> str:
    return f"{'in' if check['scope'] == 'group' else 'for'} {SCOPES[check['scope']].format(check['group'])}"


def rounded_up(tolerance: float) -> float:
    """So that the tolerance passes as it is shown."""
    return tolerance if math.isnan(tolerance) else math.ceil(tolerance * 1000) / 1000


def release_rule(summary: Mapping[str, Any]) -> str:
    """`summary` is that of a comparison."""
    tolerances = summary["tolerances"]
    return (
        f"False alarms may rise by {tolerances['fpr'] * 100:g} points and misses by {tolerances['fnr'] * 100:g}: over "
        f"all comments, in each group and in no group. AUC may fall by {summary['max_auc_loss']:g}, and F1 "
        f"by {max_quality_loss(tolerances):g}."
    )


def checks_table(checks: pd.DataFrame, title: str = "", caption: str = "", folded: bool = False) -> Table:
    rates = checks[checks["metric"].isin(list(ERRORS))].replace({"metric": ERRORS}).astype({"rows": int})
    headers = {"metric": "error", "old": "old, %", "new": "new, %", "supported": "rise at most, points"}
    shown = rates[["group", "metric", "rows", "old", "new", "supported", "gate"]]
    return Table.of(shown, title, caption, headers, percent=["old", "new", "supported"], folded=folded)


def before_and_after(comparison: Comparison, findings: Mapping[str, list[str]]) -> Part:
    change, table, summary = comparison.change(), comparison.table, comparison.summary
    blocks: list[Block] = [Bullets(*finding) for finding in findings.items()]
    blocks += [change.figure(), change.table(note="Each model is at its own threshold."), change.overall_table()]
    if EQUAL in summary["overall"]:
        note = (
            f"The new scores are flagged from {summary['equal_recall_threshold']:.4g}, so what differs here is not "
            "due to a stricter threshold."
        )
        equal = comparison.change(EQUAL)
        blocks.append(equal.table("Each group's change at equal recall", note, folded=True))
        blocks.append(equal.overall_table(title="All comments at equal recall", folded=True))
    aucs = table[(table["scope"] == "group") & (table["at"] == OWN) & table["metric"].str.endswith("auc")]
    aucs = aucs.replace({"metric": NAMES}).drop(columns=["at", "scope", "rows", "toxic"])
    blocks.append(Table.of(aucs, "Each group's AUCs", "Higher is better.", folded=True))
    caption = (
        f"{release_rule(summary)} A rate passes if its rise is surely within its tolerance, and fails if it is surely "
        "beyond. Where a group's other rate was too high and fell, it may rise as far as that of all comments."
    )
    return Part("Before and after", [*blocks, checks_table(comparison.checks, "The checks", caption, folded=True)])


def changed_decisions(changed: pd.DataFrame) -> Part:
    tables = []
    for change, rows in changed.groupby("change"):
        now_flagged = change in ("new false alarm", "miss mended", "newly flagged")
        rows = rows.sort_values("new_score", ascending=not now_flagged).drop(
            columns=["change", "label"], errors="ignore"
        )
        caption = f"Of the {len(rows):,}, those furthest past the threshold, overall and in each group."
        tables.append(examples_table(rows, str(change).capitalize(), caption, "changed.csv"))
    return Part("Changed decisions", tables, offensive="text" in changed)


def examples_table(rows: pd.DataFrame, title: str, caption: str, file: str) -> Table:
    """The first rows of a `listed_rows`, and the first of each group, so that filtering by it finds some."""
    rows = rows.reset_index(drop=True)
    groups = rows["groups"].str.split(", ").explode()
    shown = rows[(rows.index < EXAMPLES) | rows.index.isin(groups.groupby(groups).head(EXAMPLES_A_GROUP).index)]
    if "text" in shown:
        texts = shown["text"]
        shown = shown.assign(
            text=texts.where(texts.str.len() <= EXAMPLE_CHARACTERS, texts.str[:EXAMPLE_CHARACTERS] + "…")
        )
    return Table.of(shown, title, caption, file=file, filter_by="groups")
