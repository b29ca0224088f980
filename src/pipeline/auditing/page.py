"""The page of an audit."""

import tempfile
from collections.abc import Mapping, Sequence
from pathlib import Path

import pandas as pd

from pipeline.auditing.analysis import Analysis
from pipeline.auditing.comparison_page import comparison_page
from pipeline.auditing.examples import Marker
from pipeline.auditing.findings import causes, cautions, description, headlines, needs, outcomes, rounded_up, withheld
from pipeline.auditing.result import Audit
from pipeline.auditing.threshold_plot import threshold_figure
from pipeline.auditing.verdict import NEEDS
from pipeline.metrics.auc import BIAS_AUCS
from pipeline.metrics.gate import TOO_LITTLE_DATA
from pipeline.report.page import Item, Page, with_image
from pipeline.report.rate_plots import group_rates_figure
from pipeline.report.section import Section
from pipeline.report.sentences import thin_groups
from pipeline.report.tables import displayed
from pipeline.report.views import HEADERS, group_table

CURVES_SHOWN, INTERSECTIONS_SHOWN, TERMS_SHOWN, NEEDS_SHOWN = 16, 20, 8, 8
NAMES = HEADERS | {f"supported_{rate}_tolerance": f"supported {rate.upper()} tolerance" for rate in ("fpr", "fnr")}


def audit_page(analysis: Analysis) -> Page:
    audit, results, summary = analysis.audit, analysis.results, analysis.audit.summary
    title, subtitle = f"Audit of {summary['file']}", description(summary)
    wanted = needs(audit)
    if len(wanted) > NEEDS_SHOWN:
        wanted = [f"The table of rows needed, below, says what each of {len(wanted)} groups lacks."]
    sentences = {
        "Findings": [*headlines(audit, results), *outcomes(summary), *thin_groups(results)],
        "Why": causes(audit),
        "Groups with too little data": wanted,
    }
    findings: Mapping[str, Sequence[tuple[str, str]]] = {
        heading: [("", sentence) for sentence in own] for heading, own in sentences.items() if own
    }
    with tempfile.TemporaryDirectory() as scratch:
        figures = _figures(Section("audit", "Audit", Path(scratch), synthetic=False), analysis)
    examples = _examples(audit.examples, analysis.marker)
    parts: Mapping[str, Sequence[Item]] = {
        "Group rates": [figures["rates"], *_rates(audit, results)],
        "Words": _words(audit),
        "Probes": _probes(audit),
        "All thresholds": [figures["thresholds"]] if "thresholds" in figures else [],
        "Intersections": _intersections(audit.intersections),
        "Worst errors": [] if analysis.marker else examples,
    }
    folded = examples if analysis.marker else []
    if analysis.comparison:
        first = comparison_page(analysis.comparison, title, subtitle)
        findings = {**first.findings, **{f"The new model alone: {name.lower()}": own for name, own in findings.items()}}
        parts, folded = {**first.parts, **parts}, [*first.examples, *folded]
        subtitle += f" The gate asks only whether anything got clearly worse since “{summary['against']}”."
    return Page(
        title=title,
        subtitle=subtitle,
        verdict=summary["gate"],
        warnings=[*withheld(summary), *cautions(summary)],
        findings=findings,
        parts={heading: items for heading, items in parts.items() if items},
        examples=folded,
    )


def _table(frame: pd.DataFrame, caption: str, folded: bool = False) -> Item:
    shown = displayed(frame, NAMES)
    content = {"header": list(shown.columns), "rows": shown.to_numpy().tolist()}
    return {"kind": "table", "caption": caption, "part": "detail" if folded else "rates", **content}


def _figures(section: Section, analysis: Analysis) -> dict[str, Item]:
    audit = analysis.audit
    caption = "Error rates of each group. Bars are 95% intervals; dotted lines are the overall rates."
    section.figure("rates", group_rates_figure(analysis.results, ["model"]), caption, "rates")
    if len(groups := audit.groups[audit.groups["rows"] > 0]):
        surest = groups[["fpr_gap_low", "fnr_gap_low"]].max(axis=1).fillna(-1).nlargest(CURVES_SHOWN)
        figure = threshold_figure(
            audit.thresholds, groups["group"][surest.index.sort_values()].tolist(), audit.summary["threshold"]
        )
        caption = (
            "Error rates over all thresholds. Bands are 95% intervals, and the grey line is the threshold in use. "
            "Where a group's line stays apart from the dotted one, no threshold closes its gap."
        )
        rest = f" These are the {CURVES_SHOWN} groups with the clearest gaps; thresholds.csv has all."
        section.figure("thresholds", figure, caption + rest * (len(groups) > CURVES_SHOWN), "rates")
    return {item["name"]: with_image(item, section.run_folder) for item in section.items}


def _rates(audit: Audit, results: pd.DataFrame) -> list[Item]:
    groups, tolerances = audit.groups, audit.summary["tolerances"]
    caption = (
        f"Rates and gaps. Fractions, with 95% intervals. A group passes if its gaps from the overall rates are surely "
        f"within {tolerances['fpr']:g} (FPR) and {tolerances['fnr']:g} (FNR). It fails if one is surely beyond, even "
        "allowing for the number of groups."
    )
    items = [_table(groups.filter(regex="^(group|rows|toxic|fpr|fnr|gate)"), caption)]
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
    caption = (
        "Threshold-free metrics. A low BPSN AUC means that the group's harmless comments score high; a low BNSP AUC, "
        "that its toxic ones score low."
    )
    items.append(_table(group_table(results, BIAS_AUCS).drop(columns="variant"), caption))
    metrics = ["auc", "f1", "precision", "recall", "fpr", "kaggle_score", "worst_group_accuracy"]
    return [*items, _table(group_table(results, metrics, ["overall"]).drop(columns=["variant", "group"]), "All rows.")]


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
        items.append(_table(audit.terms.groupby("group").head(TERMS_SHOWN), caption, folded=True))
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
        {"worse_than_both": {"fpr and fnr": "both"} | HEADERS}
    )
    return [_table(shown, caption + rest * (len(table) > INTERSECTIONS_SHOWN))]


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
