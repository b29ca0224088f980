"""The sentences and the page of a comparison."""

import tempfile
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd

from pipeline.auditing.comparison import CHANGES, EQUAL, OLD, OWN, Comparison
from pipeline.metrics.regression import CHANCE, MAX_F1_LOSS, MAX_WIDENING
from pipeline.report.page import Page, with_image
from pipeline.report.rate_plots import group_rates_figure
from pipeline.report.section import Section
from pipeline.report.sentences import listing, total_is_solid
from pipeline.report.views import HEADERS
from pipeline.report.who_pays import ERRORS, WHO_PAYS_CAPTION, WHO_PAYS_HEADERS, who_pays_sentences, who_pays_table

EXAMPLES, EXAMPLE_CHARACTERS = 10, 400
FIGURES = ["old", "new", "change", "change_low", "change_high"]
SIDES = {"old": "before", "new": "after"}


def comparison_page(comparison: Comparison, title: str, subtitle: str) -> Page:
    with tempfile.TemporaryDirectory() as scratch:
        section = Section("comparison", "Comparison", Path(scratch), synthetic=False)
        _fill(section, comparison)
        items = [with_image(item, section.run_folder) for item in section.items]
    folded = "text" in comparison.changed
    rows = [item for item in items if item["part"] == "examples"]
    parts = {"Before and after": [item for item in items if item["part"] != "examples"]}
    findings = {
        "What changed": change_sentences(comparison),
        "Who pays": who_pays_sentences(comparison.results, OWN, OLD),
        "Regressions": gate_sentences(comparison),
    }
    return Page(
        title=title,
        subtitle=subtitle,
        findings={heading: [("", sentence) for sentence in sentences] for heading, sentences in findings.items()},
        parts=parts | ({"Changed decisions": rows} if rows and not folded else {}),
        examples=rows if folded else (),
    )


def change_sentences(comparison: Comparison) -> list[str]:
    summary, results = comparison.summary, comparison.results
    own, equal = summary["overall"][OWN], summary["overall"].get(EQUAL)
    sentences = []
    is_solid = total_is_solid(results[results["variant"] == OWN])
    if is_solid:
        floor = results.query("variant == @OWN and scope == 'overall' and metric == 'eq1'")["floor"].item()
        sentences.append(
            f"The gaps between groups (Eq. 1, in points) went {_moved(own['eq1'], 1, 100)}. "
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
        sentences.append(
            "Much of the sum of the gaps (Eq. 1) comes from groups of few rows, so read each group's rates."
        )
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


def _fill(section: Section, comparison: Comparison) -> None:
    results, table, summary = comparison.results, comparison.table, comparison.summary
    sides = results[results["variant"] != EQUAL].replace({"variant": {OLD: "before", OWN: "after"}})
    caption = "Error rates before and after. Bars are 95% intervals; dotted lines are the overall rates."
    section.figure("rates", group_rates_figure(sides, ["before", "after"]), caption, "rates")
    caption = f"{WHO_PAYS_CAPTION} Each model is at its own threshold."
    section.table("own", who_pays_table(results, OWN, OLD), caption, "rates", WHO_PAYS_HEADERS)
    if EQUAL in summary["overall"]:
        caption = (
            f"The same at equal recall. The new scores are flagged from {summary['equal_recall_threshold']:.4g}, so "
            "that both models catch as many toxic comments. What differs here is not due to a stricter threshold."
        )
        section.table("equal", who_pays_table(results, EQUAL, OLD), caption, "rates", WHO_PAYS_HEADERS)
    named = table.replace({"metric": HEADERS})
    overall = named[(table["scope"] == "overall") & table["metric"].isin(["auc", "f1", "precision", "recall", "eq1"])]
    caption = "All comments. Eq. 1 is the sum of all groups' distances from the overall FPR and FNR, as a fraction."
    section.table("overall", overall[["at", "metric", *FIGURES]], caption, "rates", SIDES)
    aucs = named[(table["scope"] == "group") & (table["at"] == OWN) & table["metric"].str.endswith("auc")]
    caption = "Threshold-free metrics of each group. Higher is better."
    section.table("aucs", aucs[["group", "metric", *FIGURES]], caption, "detail", SIDES)
    caption = (
        f"What counts as a regression. Each loss must also be beyond chance: two equally good models fail any of the "
        f"{summary['checks']} checks in at most {CHANCE:.0%} of samples."
    )
    section.table("rules", _rules(summary["max_auc_loss"]), caption, "detail")
    for change in CHANGES:
        if len(rows := comparison.changed[comparison.changed["change"] == change]):
            caption = f"{change.capitalize()}. Of the {len(rows):,} in changed.csv, those furthest past the threshold."
            section.table(change, _examples(rows), caption, "examples")


def _rules(max_auc_loss: float) -> pd.DataFrame:
    rules = {
        "AUC": f"It fell by more than {max_auc_loss:g}, over all comments or within a group.",
        "F1": f"It fell by more than {MAX_F1_LOSS:g}, with each model at its own threshold.",
        "a group's FPR or FNR": "It rose both at the models' own thresholds and at equal recall, and it is now above "
        f"the overall rate by more than {MAX_WIDENING:g} beyond the size of its old gap, and the group's two "
        "gaps together grew.",
    }
    return pd.DataFrame(rules.items(), columns=["measure", "a regression if"])


def _examples(rows: pd.DataFrame) -> pd.DataFrame:
    now_flagged = rows["change"].iloc[0] in ("new false alarm", "miss mended")
    shown = rows.sort_values("new_score", ascending=not now_flagged)[:EXAMPLES].drop(columns=["change", "label"])
    if "text" in shown:
        shown["text"] = [text[:EXAMPLE_CHARACTERS] + "…" * (len(text) > EXAMPLE_CHARACTERS) for text in shown["text"]]
    return shown
