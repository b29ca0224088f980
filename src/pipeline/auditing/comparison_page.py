"""The sentences and the page of a comparison."""

from typing import Any

import numpy as np
import pandas as pd

from pipeline.auditing.comparison import CHANGES, EQUAL, OLD, OWN, Comparison
from pipeline.metrics.gate import FAIL, PASS
from pipeline.metrics.regression import CHANCE, MAX_F1_LOSS, MAX_WIDENING
from pipeline.report.charts import group_rates
from pipeline.report.decision import (
    AGAINST_WHOM,
    COST,
    IS_THERE,
    WHAT_TO_DO,
    WHO_PAYS,
    Decision,
    bias_total,
    in_a_thousand,
)
from pipeline.report.page import Item, Page, Part, chart_item, table_item
from pipeline.report.sentences import listing, total_is_solid, worst_gaps
from pipeline.report.views import HEADERS, PLAIN_HEADERS, in_percent
from pipeline.report.who_pays import ERRORS, WHO_PAYS_HEADERS, balance, who_pays_sentences, who_pays_table

EXAMPLES, EXAMPLE_CHARACTERS = 10, 400
FIGURES = ["old", "new", "change", "change_low", "change_high"]
SIDES = {"old": "before", "new": "after"}


def comparison_page(comparison: Comparison, title: str, subtitle: str, gate: str | None = None) -> Page:
    """`gate` is the audit's, which may withhold the comparison's own pass."""
    findings = {
        "What changed": change_sentences(comparison),
        "Who pays": who_pays_sentences(comparison.results, OWN, OLD),
        "Regressions": gate_sentences(comparison),
    }
    parts = [Part("Before and after", _evidence(comparison), findings), changed_decisions(comparison)]
    return Page(title, subtitle, _decision(comparison, gate or comparison.summary["gate"]), parts)


def _decision(comparison: Comparison, gate: str) -> Decision:
    summary, results = comparison.summary, comparison.results
    new, old, found = summary["new"]["name"], summary["old"]["name"], summary["regressions"]
    moves = balance(results, OWN, OLD)
    rule = (
        f"Gate: {gate}. It fails on a regression: a clear loss of over {summary['max_auc_loss']:g} AUC or "
        f"{MAX_F1_LOSS:g} F1, or a group's gap that clearly widens by over {MAX_WIDENING * 100:g} point."
    )
    if gate == FAIL:
        headline = f"Do not release “{new}”: it is clearly worse than “{old}”."
        advice = [f"Keep “{old}” until this is mended.", *map(_regression, found[:2])]
        advice += [f"{len(found) - 2} more are listed below."] * (len(found) > 2)
    elif gate == PASS:
        headline = f"“{new}” can replace “{old}”: it shows no clear regression{moves.clause}"
        advice = [
            f"None of the {summary['checks']} checks stands in the way of a release. That does not make the new model "
            "fair: a bias that both models share is no regression."
        ]
    else:
        headline, advice = f"This comparison cannot clear “{new}” for release.", ["Mend that cause, and compare again."]
    answers = {
        WHAT_TO_DO: [*advice, rule],
        IS_THERE: [*bias_total(results, OWN, "The new model's"), *_old_total(comparison)],
        AGAINST_WHOM: worst_gaps(results[results["variant"] == OWN], "The new model"),
        COST: in_a_thousand(results, OWN, OLD),
        WHO_PAYS: moves.losses,
    }
    return Decision(headline, "bad" if gate == FAIL else "good" if gate == PASS else "unsure", answers)


def _old_total(comparison: Comparison) -> list[str]:
    results, old = comparison.results, comparison.summary["overall"][OWN]["eq1"]["old"]
    return [f"The old one has {old * 100:.0f}."] if total_is_solid(results[results["variant"] == OWN]) else []


def change_sentences(comparison: Comparison) -> list[str]:
    summary, results = comparison.summary, comparison.results
    own, equal = summary["overall"][OWN], summary["overall"].get(EQUAL)
    sentences = []
    is_solid = total_is_solid(results[results["variant"] == OWN])
    if is_solid:
        floor = results.query("variant == @OWN and scope == 'overall' and metric == 'eq1'")["floor"].item()
        sentences.append(
            f"The bias total, which adds up the gaps between groups in points, went {_moved(own['eq1'], 1, 100)}. "
            f"A perfectly fair model would score about {floor * 100:.0f} on this many rows."
        )
    named = {"auc": "AUC", "f1": "F1", "recall": "Recall"}
    sentences += [
        f"{name} went {_moved(own[key], 3)}." for key, name in named.items() if own[key]["change"] is not None
    ]
    if equal is None:
        sentences.append("No threshold gives the new scores the old recall, so there is no comparison at equal recall.")
    elif abs(own["recall"]["change"]) >= 0.001 and is_solid:
        sentences.append(
            f"At equal recall, which the new scores reach at a threshold of {summary['equal_recall_threshold']:.4g}, "
            f"the gaps went {_moved(equal['eq1'], 1, 100)}, and F1 {_moved(equal['f1'], 3)}."
        )
    if not is_solid:
        sentences.append("Much of the bias total comes from groups of few rows, so read each group's rates.")
    counts = summary["changed"]
    kinds = ", ".join(f"{change} {count:,}" for change, count in counts.items())
    total = sum(counts.values())
    return [*sentences, f"Decisions that changed: {total:,} ({kinds})." if total else "No decision changed."]


def gate_sentences(comparison: Comparison) -> list[str]:
    summary = comparison.summary
    sentences = [_regression(found) for found in summary["regressions"][:12]]
    if len(summary["regressions"]) > len(sentences):
        sentences.append(f"There are {len(summary['regressions']) - len(sentences)} smaller regressions.")
    sentences = sentences or [f"None of the {summary['checks']} checks finds a clear regression."]
    if summary["unchecked_groups"]:
        sentences.append(
            f"These groups have no rows, and were not checked: {listing(summary['unchecked_groups'], 12)}."
        )
    return sentences


def _moved(figures: dict[str, Any], digits: int, unit: float = 1) -> str:
    old, new, change, low, high = (np.nan if figures[name] is None else figures[name] * unit for name in FIGURES)
    interval = "" if np.isnan(low) else f" [{low:+z.{digits}f}, {high:+z.{digits}f}]"
    return f"from {old:.{digits}f} to {new:.{digits}f} ({change:+z.{digits}f}{interval})"


def _regression(found: dict[str, Any]) -> str:
    where = "over all comments" if found["scope"] == "overall" else f"in the group “{found['group']}”"
    if found["metric"] in ERRORS:
        return f"Regression {where}: {ERRORS[found['metric']]} rose by {found['loss'] * 100:.1f} points."
    return f"Regression {where}: {HEADERS[found['metric']]} fell by {found['loss']:.3f}."


def _evidence(comparison: Comparison) -> list[Item]:
    results, table, summary = comparison.results, comparison.table, comparison.summary

    def rates(variant: str, caption: str, folded: bool = False) -> Item:
        return table_item(in_percent(who_pays_table(results, variant, OLD)), caption, WHO_PAYS_HEADERS, 1, folded)

    caption = "Error rates before and after. Bars are 95% intervals, and dashed lines the rates of all comments."
    items = [chart_item(group_rates(results, {OLD: "before", OWN: "after"}), caption)]
    caption = (
        "Each group's change. False alarms are in % of its harmless comments, and misses in % of its toxic ones. A "
        "change above zero means worse service. Each model is at its own threshold."
    )
    items.append(rates(OWN, caption))
    named = table.replace({"metric": PLAIN_HEADERS})
    overall = named[(table["scope"] == "overall") & table["metric"].isin(["auc", "f1", "precision", "recall", "eq1"])]
    caption = "All comments. These are fractions, so a bias total of 0.5 is 50 points."
    items.append(table_item(overall[["metric", "at", *FIGURES]], caption, SIDES))
    if EQUAL in summary["overall"]:
        caption = (
            f"Each group's change at equal recall. The new scores are flagged from "
            f"{summary['equal_recall_threshold']:.4g}, so what differs here is not due to a stricter threshold."
        )
        items.append(rates(EQUAL, caption, folded=True))
    aucs = named[(table["scope"] == "group") & (table["at"] == OWN) & table["metric"].str.endswith("auc")]
    caption = "Each group's subgroup AUC, BPSN AUC and BNSP AUC. Higher is better."
    items.append(table_item(aucs[["group", "metric", *FIGURES]], caption, SIDES, folded=True))
    caption = (
        f"What counts as a regression. Each loss must also be beyond chance: two equally good models fail any of the "
        f"{summary['checks']} checks in at most {CHANCE:.0%} of samples."
    )
    return [*items, table_item(_rules(summary["max_auc_loss"]), caption, folded=True)]


def changed_decisions(comparison: Comparison) -> Part:
    items = []
    for change in CHANGES:
        if len(rows := comparison.changed[comparison.changed["change"] == change]):
            caption = f"{change.capitalize()}. Of the {len(rows):,} in changed.csv, those furthest past the threshold."
            items.append(table_item(_examples(rows), caption))
    return Part("Changed decisions", items, offensive="text" in comparison.changed)


def _rules(max_auc_loss: float) -> pd.DataFrame:
    rules = {
        "AUC": f"It fell by more than {max_auc_loss:g}, over all comments or within a group.",
        "F1": f"It fell by more than {MAX_F1_LOSS:g}, with each model at its own threshold.",
        "a group's false alarms or misses": "Their rate rose both at the models' own thresholds and at equal recall, "
        f"and it is now above the overall rate by more than {MAX_WIDENING:g} beyond the size of its old gap, and the "
        "group's two gaps together grew.",
    }
    return pd.DataFrame(rules.items(), columns=["measure", "a regression if"])


def _examples(rows: pd.DataFrame) -> pd.DataFrame:
    now_flagged = rows["change"].iloc[0] in ("new false alarm", "miss mended")
    shown = rows.sort_values("new_score", ascending=not now_flagged)[:EXAMPLES].drop(columns=["change", "label"])
    if "text" in shown:
        shown["text"] = [text[:EXAMPLE_CHARACTERS] + "…" * (len(text) > EXAMPLE_CHARACTERS) for text in shown["text"]]
    return shown
