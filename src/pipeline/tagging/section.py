"""The taggers' share of the report: what debiasing changes in their scores, by a paired t-test over repeats."""

from dataclasses import replace
from pathlib import Path

import pandas as pd

from pipeline.data.store import read_frame
from pipeline.data.tagged import TASKS
from pipeline.metrics.changes import paired_change
from pipeline.report.charts import Chart, Mark, change_panels
from pipeline.report.performance import with_interval
from pipeline.report.section import Section, Verdict

KEYS = ["paradigm", "variant", "sentences", "task", "metric"]
MAIN_METRICS = ("f1", "accuracy")
NAMES = {"ner": "NER span F1", "pos": "POS accuracy", "chunk": "chunk span F1"}
PARADIGMS = {
    "replacement": "the taggers trained on biased vectors are given the debiased ones",
    "retraining": "new taggers are trained on the debiased vectors",
}
HEADERS = {"change": "Δ score", "precision": "Δ precision", "recall": "Δ recall", "moved_change": "Δ score on those"}


def publish(scores: list[Path], confidence: float, margin: float, synthetic: bool, out: Path) -> None:
    """Write the taggers' tables, figure and share of the report."""
    section = Section("taggers", "Taggers on debiased vectors", out.parents[1], synthetic)
    report_taggers(section, pd.concat(map(read_frame, scores), ignore_index=True), confidence, margin)
    section.save()


def changes(scores: pd.DataFrame, confidence: float) -> pd.DataFrame:
    """`scores` has KEYS, count, repeat, value and biased: the biased tagger's value on the same sentences."""
    rows = []
    for key, repeats in scores.groupby(KEYS, sort=False):
        row = dict(zip(KEYS, key, strict=True)) | {"count": repeats["count"].iloc[0]}
        for name, column in (("biased", "biased"), ("debiased", "value")):
            row |= {name: repeats[column].mean(), f"{name}_sd": repeats[column].std()}
        rows.append(row | paired_change(repeats["value"] - repeats["biased"], confidence)._asdict())
    table = pd.DataFrame(rows)
    # With two or three repeats, Student's interval can reach past any change that a score could make.
    return table.assign(change_low=table["change_low"].clip(-1), change_high=table["change_high"].clip(upper=1))


def report_taggers(section: Section, scores: pd.DataFrame, confidence: float, margin: float) -> None:
    table, repeats = changes(scores, confidence), scores["repeat"].nunique()
    main = scores[(scores["sentences"] == "all") & scores["metric"].isin(MAIN_METRICS)]
    # Bonferroni's correction, so that the claim's intervals hold all at once.
    _add_findings(section, changes(main, 1 - (1 - confidence) / main.groupby(KEYS).ngroups), margin)
    caption = (
        f"Span F1 for NER and chunks and accuracy for POS, as mean ± deviation over {repeats} repeats, with the "
        f"{confidence:.0%} interval and p of a paired t-test. The last two columns are for the test sentences that "
        "hold a word which debiasing moved."
    )
    for number, (paradigm, how) in enumerate(PARADIGMS.items(), 6):
        view = _papers_table(table[table["paradigm"] == paradigm])
        title = f"Table {number}: {paradigm}, in which {how}"
        section.table(f"taggers_table{number}", view, title, caption, "papers", headers=HEADERS)
    caption = (
        f"The change from the biased vectors over {repeats} repeats, with {confidence:.0%} intervals; a very wide one "
        "ends at the panel's edge. A loss between the dashed lines is negligible. "
    ) + " ".join(f"In {paradigm}, {how}." for paradigm, how in PARADIGMS.items())
    chart = _chart(changes(main, confidence), margin)
    section.figure("taggers_changes", chart, "What debiasing costs the taggers", caption, "tradeoff")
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
        change = table[everything & (table["metric"] == metric)].set_index(keys)["change"]
        view[metric] = change.reindex(view.index).where(view.index.isin(change.index), view["change"])
    moved = table[~everything & is_main].set_index(keys)
    view = view.assign(moved_sentences=moved["count"], moved_change=moved["change"]).reset_index()
    return view.sort_values("task", key=lambda tasks: tasks.map(TASKS.index), kind="stable")


def _add_findings(section: Section, main: pd.DataFrame, margin: float) -> None:
    biased = main.groupby("task", sort=False)["biased"].first()
    before = ", ".join(f"{NAMES[task]} {value:.3f}" for task, value in biased.items())
    ranges = "; ".join(
        f"{rows['change'].min():+z.3f} to {rows['change'].max():+z.3f} under {paradigm}"
        for paradigm, rows in main.groupby("paradigm")
    )
    sentence = f"On the biased vectors the taggers reach {before}. Debiased vectors change these by {ranges}."
    # One interval decides: the highest end of a clear loss, or else the lowest end of all.
    if (main["change_high"] < -margin).any():
        verdict: Verdict = "does not hold"
        end, role = "change_high", "the clearest loss"
    else:
        verdict = "holds" if (main["change_low"] >= -margin).all() else "too little data"
        end, role = "change_low", "the lowest bound"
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
