"""The figure of each group's error rates over all thresholds."""

from collections.abc import Sequence

import pandas as pd
from matplotlib.figure import Figure

from pipeline.report.figures import COLOURS, new_figure
from pipeline.report.rate_plots import RATE_LABELS

PANELS_PER_ROW = 4
LINES = {"fpr": (COLOURS[0], "-"), "fnr": (COLOURS[5], "--")}


def threshold_figure(table: pd.DataFrame, groups: Sequence[str], threshold: float) -> Figure:
    rows, columns = -(-len(groups) // PANELS_PER_ROW), min(len(groups), PANELS_PER_ROW)
    size = (max(5.5, 2.3 * columns), 0.8 + 1.8 * rows)
    figure, panels = new_figure(rows, columns, size, sharey=True, squeeze=False)
    for axes, group in zip(panels.flat, groups, strict=False):
        own = table[table["group"] == group]
        for rate, (colour, line) in LINES.items():
            value, low, high, overall = (
                100 * own[name.format(rate)] for name in ("{}", "{}_low", "{}_high", "overall_{}")
            )
            # A rate holds from the threshold before it, which matters where the scores take few values.
            axes.fill_between(own["threshold"], low, high, color=colour, alpha=0.2, lw=0, step="pre")
            axes.step(own["threshold"], value, line, color=colour, lw=1.3, label=RATE_LABELS[rate])
            axes.step(own["threshold"], overall, ":", color=colour, lw=1, label=f"{rate.upper()} of all rows")
        axes.axvline(threshold, color=COLOURS[-1], lw=0.8)
        axes.set(title=group[:30], ylim=(0, 100), xlabel="threshold")
    for axes in panels.flat[len(groups) :]:
        axes.remove()
    figure.legend(*panels[0, 0].get_legend_handles_labels(), loc="outside lower center", ncols=2)
    return figure
