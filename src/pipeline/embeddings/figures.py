"""The embedding study's figures."""

from collections.abc import Mapping
from itertools import cycle
from typing import Any

import numpy as np
import pandas as pd
from matplotlib.figure import Figure

from pipeline.embeddings.subspaces import orthonormal
from pipeline.report.figures import COLOURS, MARKERS, PAGE_INCHES, new_figure, spillover_map


def spillover_figure(cells: pd.DataFrame, confidence: float) -> Figure:
    unproven = cells["stereotype_p_before"] > 1 - confidence
    cells = cells.assign(measured=cells["measured"].mask(unproven, cells["measured"] + "\n(no stereotype found)"))
    width = max(PAGE_INCHES, 1.5 + 1.2 * cells["measured"].nunique())
    figure, axes = new_figure(height=1 + 0.3 * cells["debiased"].nunique(), width=width)
    spillover_map(axes, cells, digits=3)
    axes.set_title("Change in the held-out gap (cosine)")
    return figure


def subspace_figure(subspaces: Mapping[str, np.ndarray], angles: pd.DataFrame) -> Figure:
    """Each subspace's unit circle, seen along the directions that they share most; and the true angles."""
    view = orthonormal(np.concatenate(list(subspaces.values())))[:3]
    view = np.pad(view, ((0, 3 - len(view)), (0, 0)))
    figure = Figure(figsize=(PAGE_INCHES, max(2.6, 0.16 * len(angles))), layout="constrained")
    space = figure.add_subplot(1, 3, 1, projection="3d")
    plane, degrees = figure.add_subplot(1, 3, 2), figure.add_subplot(1, 3, 3)
    turn = np.linspace(0, 2 * np.pi, 121)
    for (identity, basis), colour, marker in zip(subspaces.items(), cycle(COLOURS), cycle(MARKERS)):
        circle = np.column_stack([np.cos(turn), np.sin(turn)])[:, : len(basis)] @ basis[:2] @ view.T
        style: dict[str, Any] = {"color": colour, "marker": marker, "markevery": 15, "markersize": 4}
        space.plot(*circle.T, **style)
        plane.plot(*circle.T[:2], label=identity, **style)
        plane.fill(*circle.T[:2], color=colour, alpha=0.12)
    ticks = (-1, 0, 1)
    shared = {"xlim": (-1, 1), "ylim": (-1, 1), "xticks": ticks, "yticks": ticks}
    shared_labels = {"xlabel": "direction 1", "ylabel": "direction 2"}
    space.set(title="(a) in three dimensions", zlim=(-1, 1), zticks=ticks, **shared, **shared_labels)
    space.set_box_aspect(None, zoom=0.8)
    plane.set(title="(b) in two dimensions", aspect="equal", **shared, **shared_labels)
    figure.legend(plane.lines, list(subspaces), loc="outside lower center", ncols=min(6, len(subspaces)))
    places = range(len(angles))
    degrees.hlines(places, angles["smallest"], angles["largest"], color="black")
    degrees.plot(angles["smallest"], places, "o", angles["largest"], places, "|", color="black")
    degrees.set_yticks(places, [f"{pair.first}, {pair.second}" for pair in angles.itertuples()])
    degrees.set(
        title="(c) principal angles", xlabel="degrees, smallest to largest", xlim=(0, 92), xticks=(0, 30, 60, 90)
    )
    degrees.set_ylim(max(1, len(angles)) - 0.5, -0.5)
    return figure
