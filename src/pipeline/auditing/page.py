"""The page of an audit."""

from dataclasses import replace

import pandas as pd

from pipeline.auditing.analysis import Analysis
from pipeline.auditing.comparison_page import comparison_page
from pipeline.auditing.decision import audit_decision
from pipeline.auditing.examples import Marker
from pipeline.auditing.findings import causes, cautions, description, needs, outcomes, rounded_up, withheld
from pipeline.auditing.result import Audit
from pipeline.auditing.verdict import NEEDS
from pipeline.metrics.auc import BIAS_AUCS
from pipeline.metrics.gate import TOO_LITTLE_DATA
from pipeline.report.charts import SLIDER_CAPTION, group_rates, threshold_slider
from pipeline.report.page import Item, Page, Part, chart_item, table_item
from pipeline.report.sentences import thin_groups
from pipeline.report.views import HEADERS, group_table, in_percent

INTERSECTIONS_SHOWN, TERMS_SHOWN, NEEDS_SHOWN = 20, 8, 8
NAMES = HEADERS | {f"supported_{rate}_tolerance": f"supported {rate.upper()} tolerance" for rate in ("fpr", "fnr")}
IN_PERCENT = {
    "gate": "verdict",
    "fpr": "false alarms, %",
    "fnr": "misses, %",
    "fpr_gap": "gap in false alarms",
    "fnr_gap": "gap in misses",
}


def audit_page(analysis: Analysis) -> Page:
    audit, summary = analysis.audit, analysis.audit.summary
    title, subtitle, parts = f"Audit of {summary['file']}", description(summary), _parts(analysis)
    if analysis.comparison:
        page = comparison_page(analysis.comparison, title, subtitle, summary["gate"])
        alone = [replace(part, heading=f"The new model: {part.heading.lower()}") for part in parts]
        page = replace(page, parts=[*page.parts, *alone])
    else:
        page = Page(title, subtitle, audit_decision(audit, analysis.results), parts)
    return replace(page, warnings=[*withheld(summary), *cautions(summary)])


def _parts(analysis: Analysis) -> list[Part]:
    audit, results, summary = analysis.audit, analysis.results, analysis.audit.summary
    wanted = needs(audit)
    if len(wanted) > NEEDS_SHOWN:
        wanted = [f"The table of rows needed, below, says what each of {len(wanted)} groups lacks."]
    caption = "Error rates of each group. Bars are 95% intervals, and dashed lines the rates of all comments."
    rates = [chart_item(group_rates(results, {"model": ""}), caption), *_rates(audit, results)]
    slider = threshold_slider(audit.thresholds, summary["threshold"], summary["toxic"] / summary["rows"])
    verdicts = {"Verdicts": [*outcomes(summary), *thin_groups(results)], "Groups with too little data": wanted}
    explanations = [*_intersections(audit.intersections), *_probes(audit), *_words(audit)]
    return [
        Part("Group rates", rates, verdicts),
        Part("Other thresholds", [chart_item(slider, SLIDER_CAPTION)]),
        Part("Causes", explanations, {"What stands out": causes(audit)}),
        Part("Worst errors", _examples(audit.examples, analysis.marker), offensive=bool(analysis.marker)),
    ]


def _table(frame: pd.DataFrame, caption: str, folded: bool = False) -> Item:
    return table_item(frame, caption, NAMES, folded=folded)


def _percent_table(frame: pd.DataFrame, caption: str, folded: bool = False) -> Item:
    return table_item(in_percent(frame), caption, IN_PERCENT, 1, folded)


def _rates(audit: Audit, results: pd.DataFrame) -> list[Item]:
    groups, tolerances = audit.groups, audit.summary["tolerances"]
    caption = (
        f"Each group's verdict. Gaps are in points. A group passes if its gaps are surely within "
        f"{tolerances['fpr'] * 100:g} (false alarms) and {tolerances['fnr'] * 100:g} (misses), above or below. It "
        "fails if one is surely beyond, even allowing for the number of groups."
    )
    figures = [name + end for name in ("fpr", "fpr_gap", "fnr", "fnr_gap") for end in ("", "_low", "_high")]
    items = [_percent_table(groups[["group", "gate", *figures, "rows", "toxic"]], caption)]
    undecided = groups.loc[groups["gate"] == TOO_LITTLE_DATA, ["group", *NEEDS]].dropna(subset=NEEDS, how="all")
    if len(undecided):
        caption = (
            "Rows needed. With so many more of its own rows, a group is likely to get a verdict. The supported "
            "tolerances are the least that it would pass with the rows that it has."
        )
        items.append(_table(undecided.assign(**undecided[NEEDS[2:]].map(rounded_up)), caption))
    if audit.unscored is not None:
        caption = "Comments without a score. They are left out of all other figures."
        items.append(_table(audit.unscored[audit.unscored["unscored"] > 0], caption))
    caption = "How well each group's comments are ranked, whatever the threshold. Higher is better."
    items.append(_table(group_table(results, BIAS_AUCS).drop(columns="variant"), caption, folded=True))
    metrics = ["auc", "f1", "precision", "recall", "fpr", "kaggle_score", "worst_group_accuracy"]
    overall = group_table(results, metrics, ["overall"]).drop(columns=["variant", "group"])
    return [*items, _table(overall, "Accuracy over all comments.", folded=True)]


def _words(audit: Audit) -> list[Item]:
    items = []
    if audit.words is not None and len(audit.words):
        caption = (
            "Words behind the gaps (may include slurs). Each row gives a group's error rate in its comments with the "
            "word and without it. The last column is the group's gap if all comments with the word are left out. "
            "A word may only go along with the cause, so read its examples."
        )
        items.append(_table(audit.words.assign(rate=audit.words["rate"].str.upper()), caption, folded=True))
    if audit.terms is not None and len(audit.terms):
        caption = (
            f"Error rates by the term that names the group (may include slurs). Each group's {TERMS_SHOWN} commonest "
            "terms, with 95% intervals; terms.csv has all."
        )
        items.append(_percent_table(audit.terms.groupby("group").head(TERMS_SHOWN), caption, folded=True))
    return items


def _probes(audit: Audit) -> list[Item]:
    items = []
    if audit.swaps is not None and len(audit.swaps):
        caption = (
            "Swap probes. Harmless sentences that differ only in the group's word. The gap is how much higher they "
            "score than the same sentences about a person. Its interval is taken over the sentences and holds for "
            "all words together; a clear gap is also above 0.02."
        )
        swaps = audit.swaps.drop(columns="identity").assign(clear=audit.swaps["clear"].map({True: "yes", False: "no"}))
        items.append(_table(swaps, caption))
    if audit.evasions is not None and audit.evasions["rows"].any():
        caption = (
            "Evasion probes. Up to 200 toxic comments that the model flags, with each word of three or more letters "
            "respelt. A lost comment is no longer flagged."
        )
        items.append(_table(audit.evasions, caption))
    return items


def _intersections(table: pd.DataFrame) -> list[Item]:
    if table.empty:
        return []
    order = table.assign(usual=table["worse_than_both"] == "no").sort_values(["usual", "rows"], ascending=[True, False])
    caption = (
        "Comments in two groups at once. The last column names the rates that are clearly above those of the rest of "
        "either group."
    )
    rest = f" These are {INTERSECTIONS_SHOWN} of the {len(table):,} pairs in intersections.csv."
    shown = order.drop(columns="usual")[:INTERSECTIONS_SHOWN].replace(
        {"worse_than_both": {"fpr and fnr": "both", "fpr": "false alarms", "fnr": "misses"}}
    )
    return [_percent_table(shown, caption + rest * (len(table) > INTERSECTIONS_SHOWN), folded=True)]


def _examples(examples: pd.DataFrame, marker: Marker | None) -> list[Item]:
    items: list[Item] = []
    for group, own in examples.groupby("group", sort=False):
        caption = "The harmless comments that score highest and the toxic ones that score lowest, or wrong labels."
        if marker:
            caption += " The group's terms, and the words behind its gaps, are marked."
        item = dict(_table(own.filter(["error", "row", "id", "score"]), caption, folded=True))
        if marker:
            item["header"].append("text")
            for cells, text in zip(item["rows"], own["text"], strict=True):
                cells.append(marker.excerpt(text, str(group)))
        items.append(item | {"title": f"Worst errors in “{group}”"})
    return items
