"""The style that all figures share. They are drawn at the size that they have in a two-column paper."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

import matplotlib
import numpy as np
import pandas as pd
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.rcsetup import cycler

from pipeline.files import atomic
from pipeline.report.short_names import short_name

# Okabe and Ito's palette, which colour-blind readers can tell apart. Markers differ as well.
COLOURS = ("#0072B2", "#D55E00", "#009E73", "#CC79A7", "#E69F00", "#000000", "#56B4E9", "#999999")
MARKERS = ("o", "s", "^", "D", "v", "P", "X", "*", "<", ">", "p", "d", "h", "1", "2")
COLUMN_INCHES, PAGE_INCHES = 3.25, 6.75
SMALL_TYPE = 7
# Without a date or a version, equal results give equal files.
METADATA = {"png": {"Software": None}, "pdf": {"CreationDate": None}, "svg": {"Date": None}}
VERDICT_COLOURS = {"helps": "#8EC6E8", "harms": "#F2B279"}

matplotlib.rcParams.update(
    {
        "axes.prop_cycle": cycler(color=COLOURS),
        "axes.spines.top": False,
        "axes.spines.right": False,
        "axes.titlesize": 8,
        "font.size": 8,
        "legend.columnspacing": 0.8,
        "legend.fontsize": SMALL_TYPE,
        "legend.frameon": False,
        "legend.handletextpad": 0.3,
        "lines.markersize": 4,
        # Publishers refuse matplotlib's default, Type 3.
        "pdf.fonttype": 42,
        "svg.hashsalt": "evenhand",
        # Users' names are text, never mathematics.
        "text.parse_math": False,
    }
)


def new_figure(
    rows: int = 1, columns: int = 1, height: float = 2.4, width: float = COLUMN_INCHES, **options: Any
) -> tuple[Figure, Any]:
    """A figure and its axes, as from `subplots`. The size is in inches."""
    figure = Figure(figsize=(width, height), layout="constrained")
    return figure, figure.subplots(rows, columns, **options)


def style_of(index: int) -> dict[str, Any]:
    return {"color": COLOURS[index % len(COLOURS)], "marker": MARKERS[index % len(MARKERS)]}


def variant_style(variant: str, variants: Sequence[str]) -> dict[str, Any]:
    """By its place among all variants of the study, so that it looks the same in every figure."""
    return style_of(variants.index(variant)) | {"label": short_name(variant)}


def legend_below(figure: Figure, axes: Axes) -> None:
    """The figure grows by the legend's height."""
    handles, labels = axes.get_legend_handles_labels()
    columns = 1 if max(map(len, labels), default=0) > 24 else 2
    figure.legend(handles, labels, loc="outside lower center", ncols=columns)
    figure.set_figheight(figure.get_figheight() + 0.15 * -(-len(labels) // columns))


def save_figure(figure: Figure, stem: Path, synthetic: bool) -> None:
    if synthetic:
        figure.suptitle("synthetic demo data", x=0.99, y=None, ha="right", color="#B00020", fontsize=SMALL_TYPE)
    for suffix, metadata in METADATA.items():
        with atomic(Path(f"{stem}.{suffix}")) as scratch:
            figure.savefig(scratch, dpi=250, metadata=metadata)
        # The first file has fixed the layout, which takes most of the time.
        figure.set_layout_engine("none")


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
        axes.text(x, y, text, ha="center", va="center", fontsize=SMALL_TYPE)
    axes.set_xticks(range(len(columns)), columns)
    axes.set_yticks(range(len(rows)), list(map(short_name, rows)), fontsize=SMALL_TYPE)
    axes.set(xlim=(-0.5, len(columns) - 0.5), ylim=(len(rows) - 0.5, -0.5))
    axes.set(xlabel="bias measured")
    axes.tick_params(length=0)
    axes.spines[:].set_visible(False)
