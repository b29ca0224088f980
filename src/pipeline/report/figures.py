"""The style that all figures share."""

from pathlib import Path
from typing import Any

import matplotlib
import numpy as np
import pandas as pd
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.rcsetup import cycler

from pipeline.files import atomic

# Okabe and Ito's palette, which colour-blind readers can tell apart. Markers differ as well.
COLOURS = ("#0072B2", "#E69F00", "#009E73", "#CC79A7", "#56B4E9", "#D55E00", "#000000", "#999999")
MARKERS = ("o", "s", "^", "D", "v", "P", "X", "*", "<", ">", "p", "d", "h", "1", "2")
VERDICT_COLOURS = {"helps": "#8EC6E8", "harms": "#F2B279"}

matplotlib.rcParams.update(
    {
        "axes.prop_cycle": cycler(color=COLOURS),
        "axes.spines.top": False,
        "axes.spines.right": False,
        "font.size": 9,
        "legend.frameon": False,
        # Users' names are text, never mathematics.
        "text.parse_math": False,
    }
)


def new_figure(
    rows: int = 1, columns: int = 1, size: tuple[float, float] = (8, 4), **options: Any
) -> tuple[Figure, Any]:
    """A figure and its axes, as from `subplots`. `size` is in inches."""
    figure = Figure(figsize=size, layout="constrained")
    return figure, figure.subplots(rows, columns, **options)


def save_figure(figure: Figure, path: Path, synthetic: bool) -> None:
    if synthetic:
        figure.text(1, 1, "synthetic demo data", ha="right", va="bottom", color="#B00020", fontsize=8)
    with atomic(path) as scratch:
        figure.savefig(scratch, dpi=130, bbox_inches="tight", metadata={"Software": None})


def spillover_map(axes: Axes, cells: pd.DataFrame, digits: int) -> None:
    """`cells` has the columns debiased, measured, change, change_low, change_high and verdict."""
    rows, columns = list(cells["debiased"].unique()), list(cells["measured"].unique())
    largest = np.nan_to_num(cells["change"].abs().max()) or 1.0
    for cell in cells.itertuples():
        x, y = columns.index(cell.measured), rows.index(cell.debiased)
        colour = VERDICT_COLOURS.get(cell.verdict)
        strength = 0.35 + 0.65 * abs(cell.change) / largest if colour else 1
        axes.fill_between([x - 0.48, x + 0.48], y - 0.47, y + 0.47, color=colour or "#EEEEEE", alpha=strength, lw=0)
        interval = f"[{cell.change_low:+z.{digits}f}, {cell.change_high:+z.{digits}f}]"
        text = "undefined" if pd.isna(cell.change) else f"{cell.change:+z.{digits}f} {cell.verdict}\n{interval}"
        axes.text(x, y, text, ha="center", va="center", fontsize=8)
    axes.set_xticks(range(len(columns)), columns)
    axes.set_yticks(range(len(rows)), rows)
    axes.set(xlim=(-0.5, len(columns) - 0.5), ylim=(len(rows) - 0.5, -0.5))
    axes.set(xlabel="bias measured", ylabel="variant")
    axes.tick_params(length=0)
    axes.spines[:].set_visible(False)
