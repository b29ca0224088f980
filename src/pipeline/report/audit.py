"""The files of an audit."""

import tempfile
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import pandas as pd

from pipeline.data.comments import describe_dropped
from pipeline.files import write_json, write_text
from pipeline.metrics.auc import BIAS_AUCS
from pipeline.metrics.gate import FAIL, PASS, TOO_LITTLE_DATA
from pipeline.report.page import Page, with_image
from pipeline.report.rate_plots import group_rates_figure
from pipeline.report.section import Section
from pipeline.report.sentences import listing, thin_groups, worst_gaps
from pipeline.report.tables import write_csv
from pipeline.report.views import HEADERS, group_table

GROUP_SOURCES = {"columns": "their columns", "lexicon": "words in the text"}


def write_audit(out: Path, results: pd.DataFrame, groups: pd.DataFrame, summary: Mapping[str, Any]) -> None:
    write_csv(out / "groups.csv", groups)
    write_json(out / "summary.json", summary)
    with tempfile.TemporaryDirectory() as scratch:
        section = Section("audit", "Audit", Path(scratch), synthetic=False)
        _fill(section, results, groups, summary)
        items = [with_image(item, section.run_folder) for item in section.items]
    findings = [*worst_gaps(results, "The classifier"), *_total(summary), *_gate(summary), *thin_groups(results)]
    page = Page(
        title=f"Audit of {summary['file']}",
        subtitle=f"{summary['rows']:,} comments, {summary['toxic']:,} of them toxic. Flagged from a score of "
        f"{summary['threshold']:.4g}. Groups come from {GROUP_SOURCES[summary['groups_from']]}. "
        f"Rows dropped: {describe_dropped(summary['dropped'])}.",
        findings={"Findings": [("", sentence) for sentence in findings]},
        parts={"Group rates": items},
    )
    write_text(out / "audit.html", page.html())


def _fill(section: Section, results: pd.DataFrame, groups: pd.DataFrame, summary: Mapping[str, Any]) -> None:
    caption = "Error rates of each group. Bars are 95% intervals; dotted lines are the overall rates."
    section.figure("rates", group_rates_figure(results, ["model"]), caption, "rates")
    tolerances = summary["tolerances"]
    section.table(
        "gate",
        groups.filter(regex="^(group|rows|toxic|fpr|fnr|gate)"),
        f"Rates and gaps. Fractions, with 95% intervals. A group passes if its gaps from the overall rates are "
        f"surely within {tolerances['fpr']:g} (FPR) and {tolerances['fnr']:g} (FNR), and fails if surely beyond.",
        "rates",
        HEADERS,
    )
    section.table(
        "aucs",
        group_table(results, BIAS_AUCS).drop(columns="variant"),
        "Threshold-free metrics. A low BPSN AUC means that the group's harmless comments score high; a low BNSP AUC, "
        "that its toxic ones score low.",
        "rates",
        HEADERS,
    )
    overall = group_table(
        results, ["auc", "f1", "precision", "recall", "fpr", "kaggle_score", "worst_group_accuracy"], ["overall"]
    )
    section.table("overall", overall.drop(columns=["variant", "group"]), "All rows.", "rates", HEADERS)
    if len(crossed := group_table(results, ["fpr", "fnr"], ["intersection"])):
        section.table(
            "intersections", crossed.drop(columns="variant"), "Intersections with enough rows.", "rates", HEADERS
        )


def _total(summary: Mapping[str, Any]) -> list[str]:
    total = summary["overall"]["eq1"]
    if total["value"] is None:
        return []
    return [
        f"The gaps between groups add up to {total['value'] * 100:.0f} points. A perfectly fair classifier would score "
        f"about {total['floor'] * 100:.0f} on this many rows."
    ]


def _gate(summary: Mapping[str, Any]) -> list[str]:
    openings = {
        FAIL: "Beyond the tolerances",
        TOO_LITTLE_DATA: "Too little data to pass or fail",
        PASS: "Within the tolerances",
    }
    named = {outcome: [group for group, own in summary["groups"].items() if own == outcome] for outcome in openings}
    return [f"{openings[outcome]}: {listing(groups, 12)}." for outcome, groups in named.items() if groups]
