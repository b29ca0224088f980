"""The taggers' share of the report."""

from dataclasses import replace
from pathlib import Path

import pandas as pd

from pipeline.data.store import read_frame
from pipeline.data.tagged import TASKS
from pipeline.report.charts import Chart, Mark, change_panels
from pipeline.report.performance import with_interval
from pipeline.report.section import Section, Verdict
from pipeline.tagging.comparisons import MAIN_METRICS, PARADIGMS, changes, main_changes

NAMES = {"ner": "NER span F1", "pos": "POS accuracy", "chunk": "chunk span F1"}
HOW = {
    "replacement": "the taggers trained on biased vectors are given the debiased ones",
    "retraining": "new taggers are trained on the debiased vectors",
}
HEADERS = {"change": "Δ score", "precision": "Δ precision", "recall": "Δ recall", "moved_change": "Δ score on those"}


def publish(scores: list[Path], confidence: float, margin: float, synthetic: bool, out: Path) -> None:
    """Write the taggers' tables, figure and share of the report."""
    section = Section("taggers", "Taggers on debiased vectors", out.parents[1], synthetic)
    report_taggers(section, pd.concat(map(read_frame, scores), ignore_index=True), confidence, margin)
    section.save()


def report_taggers(section: Section, scores: pd.DataFrame, confidence: float, margin: float) -> None:
    table, repeats = changes(scores, confidence), scores["repeat"].nunique()
    _add_findings(section, main_changes(scores, confidence), margin)
    caption = (
        f"Span F1 for NER and chunks and accuracy for POS, as mean ± deviation over {repeats} repeats, with the "
        f"{confidence:.0%} interval and p of a paired t-test. The last two columns are for the test sentences that "
        "hold a word which debiasing moved."
    )
    for number, paradigm in enumerate(PARADIGMS, 6):
        view, title = (
            _papers_table(table[table["paradigm"] == paradigm]),
            f"Table {number}: {paradigm}, in which {HOW[paradigm]}",
        )
        section.table(f"taggers_table{number}", view, title, caption, "papers", headers=HEADERS)
    main = table[(table["sentences"] == "all") & table["metric"].isin(MAIN_METRICS)]
    caption = (
        f"The change from the biased vectors over {repeats} repeats, with {confidence:.0%} intervals; a very wide one "
        "ends at the panel's edge. A loss between the dashed lines is negligible. "
    ) + " ".join(f"In {paradigm}, {how}." for paradigm, how in HOW.items())
    section.figure("taggers_changes", _chart(main, margin), "What debiasing costs the taggers", caption, "tradeoff")
    section.table("taggers_changes", table, "Every score's change from the biased taggers'", place=None, digits=4)
    section.table("taggers_scores", scores, "Every repeat's scores, beside the biased taggers'", place=None, digits=4)


def _chart(main: pd.DataFrame, margin: float) -> Chart:
    points = main.assign(task=main["task"].map(NAMES), row=main["variant"], series=main["paradigm"])
    marks, panels = [Mark("no change", 0), Mark("largest negligible loss", -margin)], []
    for panel in change_panels(points, "task", "Change in {}", digits=3, marks=marks):
        figures = panel.points[["value", "low", "high"]]
        limit = 2 * max(margin, figures["value"].abs().max())
        low, high = min(figures.min(axis=None), -1.2 * margin), max(figures.max(axis=None), 0.2 * margin)
        panels.append(replace(panel, domain=(max(low, -limit), min(high, limit))))
    return Chart(panels)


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


def _add_findings(section: Section, main: pd.DataFrame, margin: float) -> None:
    biased = main.groupby("task", sort=False)["biased"].first()
    before = ", ".join(f"{NAMES[task]} {value:.3f}" for task, value in biased.items())
    ranges = "; ".join(
        f"{rows['change'].min():+z.3f} to {rows['change'].max():+z.3f} under {paradigm}"
        for paradigm, rows in main.groupby("paradigm")
    )
    sentence = f"On the biased vectors the taggers reach {before}. Debiased vectors change these by {ranges}."
    # One interval decides: the highest end of a clear loss, or else the lowest end of all.
    verdict = cost_verdict(main, margin)
    end, role = (
        ("change_high", "the clearest loss") if verdict == "does not hold" else ("change_low", "the lowest bound")
    )
    row = main.sort_values([end, "change"]).iloc[0]
    name = f"{NAMES[row['task']]} of {row['variant']} under {row['paradigm']}"
    estimate = row[["change", "change_low", "change_high"]].tolist()
    if verdict == "does not hold":
        sentence += f" The clearest loss beyond {margin:g} is in the {name}: {with_interval(*estimate)}."
    section.finding("cost", sentence)
    if verdict == "too little data":
        section.finding("uncertain", f"More repeats are needed to tell whether a tagger loses as much as {margin:g}.")
    if skipped := " or ".join(task for task in TASKS if task not in biased):
        section.finding("uncertain", f"The tagged files have no {skipped} column, so no such tagger was trained.")
    paper = [value for tasks in section.published.values() for figures in tasks.values() for value in figures]
    section.judged_claim(
        "RQ3: debiasing vectors costs taggers nothing of note",
        f"{min(paper):+.3f} to {max(paper):+.3f}, in an F1 that counts padding",
        f"{role}: {name}",
        estimate,
        verdict,
        f"holds if all {len(main)} simultaneous intervals are above −{margin:g}, does not if any is below",
    )
