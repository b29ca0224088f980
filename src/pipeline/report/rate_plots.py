"""Rates with their intervals."""

from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np
import pandas as pd
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from pipeline.report.figures import SMALL_TYPE, legend_below, new_figure, variant_style

RATE_LABELS = {
    "fpr": "harmless comments flagged (FPR, %)",
    "fnr": "toxic comments missed (FNR, %)",
    "toxic_share": "comments labelled toxic (%)",
}


def plot_rates(axes: Axes, rows: pd.DataFrame, y: np.ndarray, style: Mapping[str, Any]) -> None:
    """`rows` have value, low and high as fractions."""
    axes.hlines(y, rows["low"] * 100, rows["high"] * 100, color=style["color"], lw=1.2)
    axes.plot(rows["value"] * 100, y, ls="", **style)
    for position in y[rows["value"].isna()]:
        place = axes.get_yaxis_transform()
        axes.text(0.01, position, "undefined", color=style["color"], fontsize=SMALL_TYPE, va="center", transform=place)


def group_rates_figure(results: pd.DataFrame, shown: Sequence[str], variants: Sequence[str]) -> Figure:
    groups = list(results.loc[results["scope"] == "group", "group"].unique())
    figure, panels = new_figure(2, 1, 1 + len(groups) * (0.2 + 0.1 * len(shown)), sharey=True)
    for axes, rate in zip(panels, ("fpr", "fnr"), strict=True):
        for index, variant in enumerate(shown):
            own = results[(results["variant"] == variant) & (results["metric"] == rate)]
            offset, style = (index - (len(shown) - 1) / 2) * 0.25, variant_style(variant, variants)
            plot_rates(axes, own[own["scope"] == "group"], np.arange(len(groups)) + offset, style)
            axes.axvline(own.loc[own["scope"] == "overall", "value"].item() * 100, color=style["color"], lw=0.8, ls=":")
        axes.set_xlabel(RATE_LABELS[rate])
    panels[0].set_yticks(range(len(groups)), groups)
    panels[0].set_ylim(len(groups) - 0.5, -0.5)
    legend_below(figure, panels[0])
    return figure
