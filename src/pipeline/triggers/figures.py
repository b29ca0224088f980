"""The trigger-word study's figures."""

from textwrap import fill

import numpy as np
import pandas as pd
from matplotlib.colors import to_rgba
from matplotlib.figure import Figure

from pipeline.report.figures import COLOURS, MARKERS, PAGE_INCHES, SMALL_TYPE, legend_below, new_figure
from pipeline.report.section import Section
from pipeline.report.short_names import short_name
from pipeline.triggers.tables import CHANGES, HEADERS, JUDGED, LESS_IS_BETTER, TEST, effects, rows_of

LINE_CHARACTERS = 100
WORD_CHARACTERS = 24
# A character of DejaVu Sans Mono is 0.602 of the font's size wide.
CHARACTER_INCHES, LINE_INCHES = SMALL_TYPE * 0.602 / 72, 0.18


def add_figures(section: Section, results: pd.DataFrame, attention: pd.DataFrame) -> None:
    section.figure(
        "triggers_mitigations",
        _mitigations(effects(results)),
        "Trigger words: the effect of each mitigation. Points are mean changes over the pairs of variants "
        "that differ only in it, with paired intervals; an interval across zero is unclear. Error rates are "
        "at equal recall.",
        "tradeoff",
    )
    section.figure(
        "triggers_false_positives",
        _false_positives(results),
        "Trigger words: harmless test comments that get flagged. All variants are at the same validation "
        "recall. The closer a variant's two points, the less a lexicon word counts against a comment.",
        "rates",
    )
    section.figure(
        "triggers_attention",
        _attention(attention),
        "Trigger words: attention on the worst false positives. These comments are labelled harmless, yet "
        "the unmitigated attention model scores them highest; those with a lexicon word, in bold, come "
        "first. Shades run from a comment's least attended word to its most. Some labels may be wrong.",
        "examples",
    )


def _mitigations(table: pd.DataFrame) -> Figure:
    changes, sets = list(table["change"].unique()), list(table["set"].unique())
    height = 1.2 + len(changes) * (0.15 + 0.08 * len(sets))
    figure, panels = new_figure(1, len(JUDGED), height, PAGE_INCHES, sharey=True)
    for axes, measure in zip(panels, JUDGED, strict=True):
        axes.axvline(0, color=COLOURS[-1], linewidth=0.8)
        for index, name in enumerate(sets):
            shown = table[(table["set"] == name) & (table["measure"] == measure)]
            places = np.arange(len(shown)) + 0.6 * ((index + 0.5) / len(sets) - 0.5)
            style = {"color": COLOURS[index % len(COLOURS)]}
            axes.hlines(places, 100 * shown["effect_low"], 100 * shown["effect_high"], **style)
            axes.plot(100 * shown["effect"], places, MARKERS[index % len(MARKERS)], **style)
        axes.set_title(fill(HEADERS[measure], 16))
        axes.set_xlabel(f"change in points\n({'left' if measure in LESS_IS_BETTER else 'right'} is better)")
    panels[0].set_yticks(range(len(changes)), [CHANGES[change] for change in changes])
    panels[0].invert_yaxis()
    if sets:
        figure.legend(panels[0].lines[1:], sets, loc="outside lower center", ncols=min(len(sets), 4))
    return figure


def _false_positives(results: pd.DataFrame) -> Figure:
    series = {"with a lexicon word": "lexicon_fpr", "all harmless comments": "fpr"}
    figure, axes = new_figure(height=0.75 + 0.2 * len(rows_of(results, "variant", "fpr").loc[TEST]))
    for index, (label, measure) in enumerate(series.items()):
        shown = rows_of(results, "variant", measure).loc[TEST]
        places = np.arange(len(shown)) + 0.3 * (index - 0.5)
        axes.hlines(places, 100 * shown["low"], 100 * shown["high"], color=COLOURS[index])
        axes.plot(100 * shown["value"].to_numpy(), places, MARKERS[index], color=COLOURS[index], label=label)
    axes.set_yticks(range(len(shown)), list(map(short_name, shown.index)))
    axes.invert_yaxis()
    axes.set_xlim(left=0)
    axes.set_xlabel("false-positive rate (%)")
    legend_below(figure, axes)
    return figure


def _attention(words: pd.DataFrame) -> Figure:
    comments = [comment for _, comment in words.groupby("comment")]
    margin, lines = 7, max(len(comments), 1) + 1
    size = ((LINE_CHARACTERS + margin) * CHARACTER_INCHES, 1.4 * lines * LINE_INCHES)
    figure = Figure(figsize=size)
    axes = figure.add_axes((0, 0, 1, 1), xlim=(-margin, LINE_CHARACTERS), ylim=(lines, 0))
    axes.set_axis_off()
    font = {"family": "DejaVu Sans Mono", "size": SMALL_TYPE}
    axes.text(-margin, 0.5, "score", fontdict=font, va="center")
    heading = "comment (cut to one line)" if comments else "No harmless held-out comment was flagged."
    axes.text(0, 0.5, heading, fontdict=font, va="center")
    for line, comment in enumerate(comments, 1):
        axes.text(-margin, line + 0.5, f"{comment['score'].iloc[0]:.3f}", fontdict=font, va="center")
        at, least, most = 0, comment["weight"].min(), comment["weight"].max()
        for word in _excerpt(comment).itertuples():
            shade = to_rgba(COLOURS[4], (word.weight - least) / (most - least or 1))
            axes.fill_between([at - 0.3, at + len(word.word) + 0.3], line + 0.15, line + 0.85, color=shade, lw=0)
            axes.text(at, line + 0.5, word.word, fontdict=font, va="center", weight="bold" if word.in_lexicon else None)
            at += len(word.word) + 1
    return figure


def _excerpt(words: pd.DataFrame) -> pd.DataFrame:
    """As many words as fit a line: those nearest to the most attended one, or to the most attended term."""
    words = words.assign(word=words["word"].str[:WORD_CHARACTERS])
    centre = np.lexsort((words["weight"], words["in_lexicon"]))[-1]
    nearest = np.abs(np.arange(len(words)) - centre).argsort(kind="stable")
    widths = words["word"].str.len().to_numpy()[nearest] + 1
    return words.iloc[np.sort(nearest[widths.cumsum() <= LINE_CHARACTERS])]
