"""Rates with their intervals, for the study and for audits alike."""

from collections.abc import Sequence

import numpy as np
import pandas as pd
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from pipeline.report.figures import COLOURS, MARKERS, new_figure

RATE_LABELS = {
    "fpr": "harmless comments flagged (FPR, %)",
    "fnr": "toxic comments missed (FNR, %)",
    "toxic_share": "comments labelled toxic (%)",
}


def plot_rates(axes: Axes, rows: pd.DataFrame, y: np.ndarray, style: int, label: str | None = None) -> None:
    """`rows` have value, low and high as fractions."""
    colour = COLOURS[style % len(COLOURS)]
    axes.hlines(y, rows["low"] * 100, rows["high"] * 100, color=colour, lw=1.2)
    axes.plot(rows["value"] * 100, y, MARKERS[style % len(MARKERS)], color=colour, ms=4.5, label=label)
    for position in y[rows["value"].isna()]:
        axes.text(
            0.01, position, "undefined", color=colour, fontsize=7, va="center", transform=axes.get_yaxis_transform()
        )


def group_rates_figure(results: pd.DataFrame, variants: Sequence[str]) -> Figure:
    groups = list(results.loc[results["scope"] == "group", "group"].unique())
    figure, panels = new_figure(1, 2, (9, 1.3 + len(groups) * (0.2 + 0.1 * len(variants))), sharey=True)
    for axes, rate in zip(panels, ("fpr", "fnr"), strict=True):
        for style, variant in enumerate(variants):
            own = results[(results["variant"] == variant) & (results["metric"] == rate)]
            offset = (style - (len(variants) - 1) / 2) * 0.22
            plot_rates(axes, own[own["scope"] == "group"], np.arange(len(groups)) + offset, style, variant)
            axes.axvline(own.loc[own["scope"] == "overall", "value"].item() * 100, color=COLOURS[style], lw=0.8, ls=":")
        axes.set_xlabel(RATE_LABELS[rate])
    panels[0].set_yticks(range(len(groups)), groups)
    panels[0].set_ylim(len(groups) - 0.5, -0.5)
    if len(variants) > 1:
        figure.legend(*panels[0].get_legend_handles_labels(), loc="outside lower center", ncols=3)
    return figure
