"""The taggers' share of the report."""

from pathlib import Path

import numpy as np
import pandas as pd
import yaml
from matplotlib.figure import Figure

from pipeline.data.tagged import TASKS
from pipeline.report.charts import Mark, change_dots
from pipeline.report.figures import COLOURS, MARKERS, legend_below, new_figure
from pipeline.report.section import Section, Verdict
from pipeline.report.short_names import short_name
from pipeline.tagging.comparisons import MAIN_METRICS, PARADIGMS, changes, main_changes

NAMES = {"ner": "NER span F1", "pos": "POS accuracy", "chunk": "chunk span F1"}
HOW = {
    "replacement": "the taggers trained on biased vectors are given the debiased ones",
    "retraining": "new taggers are trained on the debiased vectors",
}


def report_taggers(section: Section, scores: pd.DataFrame, published: Path, confidence: float, margin: float) -> None:
    table, repeats = changes(scores, confidence), scores["repeat"].nunique()
    main = main_changes(scores, confidence)
    _add_findings(section, main, margin)
    _add_claim(section, main, published, margin)
    for number, paradigm in enumerate(PARADIGMS, 6):
        section.table(
            f"taggers_table{number}",
            _papers_table(table[table["paradigm"] == paradigm]),
            f"Table {number}: {paradigm}, in which {HOW[paradigm]}. Span F1 for NER and chunks and accuracy "
            f"for POS, as mean ± deviation over {repeats} repeats, with the {confidence:.0%} interval and p "
            "of a paired t-test. The last two columns are for the test sentences that hold a word which "
            "debiasing moved.",
            "papers",
            {"change": "Δ score", "precision": "Δ precision", "recall": "Δ recall", "moved_change": "Δ score on those"},
        )
    section.figure(
        "taggers_changes",
        _changes_figure(table[(table["sentences"] == "all") & table["metric"].isin(MAIN_METRICS)], margin),
        f"What debiasing costs the taggers. The change from the biased vectors over {repeats} repeats, with "
        f"{confidence:.0%} intervals; a very wide one runs off the panel. A loss inside the grey band "
        "counts as negligible.",
        "tradeoff",
    )
    shown = table[(table["sentences"] == "all") & table["metric"].isin(MAIN_METRICS)]
    shown = shown.assign(task=shown["task"].map(NAMES), series=shown["paradigm"])
    marks = [Mark("no change", 0), Mark("largest negligible loss", -margin)]
    section.chart(
        "taggers_changes",
        change_dots(shown, "variant", "task", "Change in {}", digits=3, marks=marks),
        f"What debiasing costs the taggers. The change from the biased vectors, with {confidence:.0%} intervals. A "
        "loss between the dashed lines is negligible. "
        + " ".join(f"In {paradigm}, {how}." for paradigm, how in HOW.items()),
        "tradeoff",
    )
    section.table("taggers_changes", table, "Every score's change from the biased taggers'.", None, digits=4)
    section.table("taggers_scores", scores, "Every repeat's scores, beside the biased taggers'.", None, digits=4)


def _papers_table(table: pd.DataFrame) -> pd.DataFrame:
    keys = ["task", "variant"]
    everything, is_main = table["sentences"] == "all", table["metric"].isin(MAIN_METRICS)
    view = table[everything & is_main].set_index(keys).drop(columns=["paradigm", "sentences", "metric", "count"])
    for metric in ("precision", "recall"):
        # Each word gets one part of speech, so there precision and recall are the accuracy.
        changes = table[everything & (table["metric"] == metric)].set_index(keys)["change"]
        view[metric] = changes.reindex(view.index).where(view.index.isin(changes.index), view["change"])
    moved = table[~everything & is_main].set_index(keys)
    view = view.assign(moved_sentences=moved["count"], moved_change=moved["change"]).reset_index()
    return view.sort_values("task", key=lambda tasks: tasks.map(TASKS.index), kind="stable")


def cost_verdict(main: pd.DataFrame, margin: float) -> Verdict:
    """Whether no score loses as much as the margin."""
    if (main["change_high"] < -margin).any():
        return "does not hold"
    return "holds" if (main["change_low"] >= -margin).all() else "too little data"


def _worst(main: pd.DataFrame) -> tuple[pd.Series, str]:
    row = main.sort_values("change", kind="stable").iloc[0]
    return row, f"{NAMES[row['task']]} of {row['variant']} under {row['paradigm']}"


def _add_claim(section: Section, main: pd.DataFrame, published: Path, margin: float) -> None:
    paper = [
        value for tasks in yaml.safe_load(published.read_bytes()).values() for row in tasks.values() for value in row
    ]
    worst, name = _worst(main)
    section.claim(
        "RQ3: debiasing vectors costs taggers nothing of note",
        f"{min(paper):+.3f} to {max(paper):+.3f}, in an F1 that counts padding",
        f"the worst change: {name}",
        (worst["change"], worst["change_low"], worst["change_high"]),
        f"holds if all {len(main)} simultaneous intervals are above −{margin:g}, does not if any is below",
        cost_verdict(main, margin),
    )


def _add_findings(section: Section, main: pd.DataFrame, margin: float) -> None:
    before = ", ".join(
        f"{NAMES[task]} {value:.3f}" for task, value in main.groupby("task", sort=False)["biased"].first().items()
    )
    ranges = "; ".join(
        f"{found['change'].min():+z.3f} to {found['change'].max():+z.3f} under {paradigm}"
        for paradigm, found in main.groupby("paradigm")
    )
    section.finding(
        "cost", f"On the biased vectors the taggers reach {before}. Debiased vectors change these by {ranges}."
    )
    if cost_verdict(main, margin) == "too little data":
        section.finding("uncertain", f"More repeats are needed to tell whether a tagger loses as much as {margin:g}.")
    if skipped := [task for task in TASKS if task not in set(main["task"])]:
        section.finding(
            "uncertain", f"The tagged files have no {' or '.join(skipped)} column, so no such tagger was trained."
        )


def _changes_figure(main: pd.DataFrame, margin: float) -> Figure:
    tasks, variants = list(main["task"].unique()), list(main["variant"].unique())
    height = 0.25 + len(tasks) * (0.5 + 0.2 * len(variants))
    figure, panels = new_figure(len(tasks), 1, height, sharey=True, squeeze=False)
    for axes, task in zip(panels[:, 0], tasks, strict=True):
        axes.axvspan(-margin, 0, color="#EEEEEE")
        axes.axvline(0, color="#999999", linewidth=0.8)
        for at, paradigm in enumerate(PARADIGMS):
            rows = main[(main["task"] == task) & (main["paradigm"] == paradigm)]
            places = np.array([variants.index(variant) for variant in rows["variant"]]) + 0.3 * at - 0.15
            axes.hlines(places, rows["change_low"], rows["change_high"], color=COLOURS[at])
            axes.plot(rows["change"], places, MARKERS[at], color=COLOURS[at], label=paradigm, markersize=4)
        reach = 2 * max(margin, main.loc[main["task"] == task, "change"].abs().max())
        axes.set_xlim(np.clip(axes.get_xlim(), -reach, reach))
        axes.set_xlabel(f"change in {NAMES[task]}")
        axes.locator_params(axis="x", nbins=4)
        axes.set_yticks(range(len(variants)), list(map(short_name, variants)))
        axes.set_ylim(len(variants) - 0.5, -0.5)
    legend_below(figure, panels[0, 0])
    return figure
