"""The trigger-word study's share of the report, with its figures."""

from pathlib import Path

import numpy as np
import pandas as pd

from pipeline.data.store import read_frame
from pipeline.files import read_json
from pipeline.migrations import trigger_validation
from pipeline.report.charts import Chart, Panel, change_panels
from pipeline.report.drawing import COLOURS, PAGE_WIDTH, Spec, layer, message
from pipeline.report.performance import RATE_TITLES
from pipeline.report.section import Section
from pipeline.report.tables import NAMES
from pipeline.triggers.findings import add_claims, add_findings
from pipeline.triggers.tables import CHANGES, JUDGED, LESS_IS_BETTER, TEST, add_tables, effects, rows_of

SERIES = {"with a lexicon word": "lexicon_fpr", "all harmless comments": "fpr"}
LINE_CHARACTERS, WORD_CHARACTERS, SCORE_CHARACTERS, LINE_HEIGHT = 96, 24, 7, 14


def publish(
    repeats: list[Path],
    intervals: list[Path],
    best: Path,
    outside: tuple[str, ...],
    validation: Path,
    attention: Path,
    candidates: Path,
    synthetic: bool,
) -> None:
    """`repeats` and `intervals` are those of the test rows, and then of each outside set."""

    def gathered(paths: list[Path]) -> pd.DataFrame:
        table = pd.concat(map(read_frame, paths), keys=[TEST, *outside], names=["set"])
        return table.reset_index("set").reset_index(drop=True)

    section = Section("triggers", "Trigger words", validation.parents[1], synthetic)
    results, words = gathered(intervals), read_frame(candidates)
    chosen = read_json(best / "model.json")["variant"]
    add_tables(section, gathered(repeats), results, words, chosen)
    add_figures(section, results, read_frame(attention))
    add_findings(section, results, words, chosen, trigger_validation(read_frame(validation))["form_auc"].max())
    add_claims(section, results)
    section.save()


def add_figures(section: Section, results: pd.DataFrame, attention: pd.DataFrame) -> None:
    titles = {name: f"{NAMES[name]} ({'left' if name in LESS_IS_BETTER else 'right'} is better)" for name in JUDGED}
    names = {"change": "row", "set": "series"} | {f"effect{end}": f"change{end}" for end in ("", "_low", "_high")}
    table = effects(results).replace({"change": CHANGES, "measure": titles}).rename(columns=names)
    caption = (
        "Each dot is a change in points: the mean over the pairs of variants that differ only in that mitigation. An "
        "interval across the dashed line is unclear. Error rates are at equal recall."
    )
    chart = Chart(change_panels(table, "measure", "Change in {}", scale=100), columns=4)
    section.figure("triggers_mitigations", chart, "The effect of each mitigation", caption, "tradeoff")
    rates = pd.concat(
        rows_of(results, "variant", measure).loc[TEST].rename_axis("row").reset_index().assign(series=name)
        for name, measure in SERIES.items()
    )
    caption = (
        "On the test rows, with all variants at the same validation recall. The closer a variant's two dots are, the "
        "less a lexicon word counts against a comment."
    )
    chart = Chart([Panel(RATE_TITLES["fpr"], rates, scale=100, unit="%")])
    section.figure("triggers_false_positives", chart, "Harmless comments that get flagged", caption, "rates")
    caption = (
        "These comments are labelled harmless, yet the unmitigated attention model scores them highest; those with a "
        "lexicon word, in bold, come first. Each is cut to one line, after its score. Shades run from a comment's "
        "least attended word to its most. Some labels may be wrong."
    )
    title = "Trigger words: attention on the worst false positives"
    section.figure("triggers_attention", _attention(attention), title, caption, "examples")


def _attention(words: pd.DataFrame) -> Spec:
    """Each word on a box that is as wide as it has characters."""
    if words.empty:
        return message("No harmless held-out comment was flagged.")
    lines = []
    for line, (_, comment) in enumerate(words.groupby("comment")):
        shown, least, most = _excerpt(comment), comment["weight"].min(), comment["weight"].max()
        score = pd.DataFrame({"word": [f"{comment['score'].iloc[0]:.3f}"], "weight": least, "in_lexicon": False})
        shown = pd.concat([score, shown[list(score)]], ignore_index=True)
        widths = shown["word"].str.len() + 1
        shade = (shown["weight"] - least) / (most - least or 1)
        lines.append(shown.assign(line=line, start=widths.cumsum() - widths, end=widths.cumsum() - 0.3, shade=shade))
    boxes = pd.concat(lines).eval("middle = (start + end) / 2")
    x = {
        "field": "start",
        "type": "quantitative",
        "axis": None,
        "scale": {"domain": [0, LINE_CHARACTERS + SCORE_CHARACTERS], "nice": False},
    }
    y = {"field": "line", "type": "ordinal", "axis": None, "scale": {"paddingInner": 0.2}}
    shaded = {"x": x, "x2": "end", "y": y, "opacity": {"field": "shade", "type": "quantitative", "scale": None}}
    layers = [layer("rect", shaded, boxes, color=COLOURS[4])]
    for is_term, rows in boxes.groupby("in_lexicon"):
        weight = "bold" if is_term else "normal"
        layers.append(
            layer("text", {"x": "middle", "y": y, "text": {"field": "word"}}, rows, color="black", fontWeight=weight)
        )
    return {"layer": layers, "width": PAGE_WIDTH - 6, "height": LINE_HEIGHT * len(lines)}


def _excerpt(words: pd.DataFrame) -> pd.DataFrame:
    """As many words as fit a line: those nearest to the most attended one, or to the most attended term."""
    words = words.assign(word=words["word"].str[:WORD_CHARACTERS])
    centre = np.lexsort((words["weight"], words["in_lexicon"]))[-1]
    nearest = np.abs(np.arange(len(words)) - centre).argsort(kind="stable")
    widths = words["word"].str.len().to_numpy()[nearest] + 1
    return words.iloc[np.sort(nearest[widths.cumsum() <= LINE_CHARACTERS])]
