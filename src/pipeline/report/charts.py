"""Charts as plain data, which a section stores and assets/charts.js draws."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np
import pandas as pd

from pipeline.metrics.rates import RATES

Chart = dict[str, Any]
RATE_TITLES = {"fpr": "False alarms, in % of harmless comments", "fnr": "Misses, in % of toxic comments"}
ALL_COMMENTS = "all comments"
SLIDER_CAPTION = (
    "Try another threshold. A higher one trades false alarms for misses. If a group stays away from the dashed line of "
    "all comments wherever you put it, no threshold closes its gap."
)


class Mark(NamedTuple):
    """A dashed line to compare with, in the colour of a series if it names one."""

    label: str
    value: float
    series: str | None = None


@dataclass(frozen=True)
class Panel:
    title: str
    points: pd.DataFrame
    """For `dots`, the columns row, value, low and high; for `lines`, x and value. Either may have `series`."""
    digits: int = 1
    unit: str = ""
    marks: Sequence[Mark] = ()
    scale: float = 1
    """What all values are multiplied by, those of marks too."""

    def _figure(self, value: float) -> float | None:
        return None if pd.isna(value) else round(float(value) * self.scale, self.digits) + 0.0

    def content(self, series: list[str], points: list[list[Any]], figures: Sequence[str]) -> dict[str, Any]:
        values = self.points[list(figures)].to_numpy(float, na_value=np.nan)
        marks = [
            {"label": label, "value": self._figure(value), "series": None if own is None else series.index(own)}
            for label, value, own in self.marks
            if pd.notna(value)
        ]
        filled = [[*point, *map(self._figure, own)] for point, own in zip(points, values, strict=True)]
        return {"title": self.title, "digits": self.digits, "unit": self.unit, "marks": marks, "points": filled}


def dots(panels: Sequence[Panel]) -> Chart:
    """In each panel and row, a dot with its interval for each series."""
    rows, series = _names(panels, "row"), _names(panels, "series")
    content = []
    for panel in panels:
        places = zip(_column(panel, "row"), _column(panel, "series"), strict=True)
        points = [[rows.index(row), series.index(own)] for row, own in places]
        content.append(panel.content(series, points, ["value", "low", "high"]))
    return {"type": "dots", "rows": rows, "series": series, "panels": content}


def lines(panels: Sequence[Panel], x: str) -> Chart:
    """In each panel, a line for each series. `x` names the horizontal axis."""
    series, content = _names(panels, "series"), []
    for panel in panels:
        places = zip(_column(panel, "series"), panel.points["x"], strict=True)
        own = panel.content(series, [[series.index(name), round(float(at), 3)] for name, at in places], ["value"])
        content.append(own | {"points": [point for point in own["points"] if point[-1] is not None]})
    return {"type": "lines", "x": x, "series": series, "panels": content}


def _column(panel: Panel, name: str) -> list[str]:
    return list(map(str, panel.points.get(name, [""] * len(panel.points))))


def _names(panels: Sequence[Panel], column: str) -> list[str]:
    return list(dict.fromkeys(name for panel in panels for name in _column(panel, column)))


def group_rates(results: pd.DataFrame, variants: Mapping[str, str]) -> Chart:
    """Each group's error rates. `variants` maps those of `evaluate`'s long table to the names that are shown."""
    panels = []
    for rate in RATES:
        own = pd.concat(
            results[(results["variant"] == variant) & (results["metric"] == rate)].assign(series=name)
            for variant, name in variants.items()
        )
        marks = [
            Mark(", ".join(filter(None, [ALL_COMMENTS, row.series])), row.value, row.series)
            for row in own[own["scope"] == "overall"].itertuples()
        ]
        points = own[own["scope"] == "group"].rename(columns={"group": "row"})
        panels.append(Panel(RATE_TITLES[rate], points, unit="%", marks=marks, scale=100))
    return dots(panels)


def change_dots(table: pd.DataFrame, row: str, by: str, title: str = "{}", **style: Any) -> Chart:
    """A panel for each value of the column `by`, with the columns change, change_low and change_high beside zero."""
    points = table.rename(columns={row: "row", "change": "value", "change_low": "low", "change_high": "high"})
    style = {"marks": [Mark("no change", 0)], **style}
    return dots([Panel(title.format(name), own, **style) for name, own in points.groupby(by, sort=False)])


def threshold_slider(curves: pd.DataFrame, threshold: float, toxic_share: float) -> Chart:
    """`curves` is the table of `rates_by_threshold`, and `threshold` one of its own."""
    groups = dict(list(curves.groupby("group", sort=False)))
    first = next(iter(groups.values()))
    panels = []
    for rate, share in zip(RATES, (1 - toxic_share, toxic_share), strict=True):
        overall = first[[f"overall_{rate}"]].assign(low=np.nan, high=np.nan)
        tables = [overall, *(own[[rate, f"{rate}_low", f"{rate}_high"]] for own in groups.values())]
        percent = np.round(100 * np.array([table.to_numpy(float) for table in tables]), 1)
        counts = (1000 * share * first[f"overall_{rate}"].fillna(0)).round().astype(int)
        panels.append(
            {
                "title": RATE_TITLES[rate],
                "curves": np.where(np.isnan(percent), np.array(None), percent).tolist(),
                "in_a_thousand": counts.tolist(),
            }
        )
    thresholds = first["threshold"].tolist()
    return {
        "type": "slider",
        "thresholds": [float(f"{one:.6g}") for one in thresholds],
        "start": thresholds.index(threshold),
        "rows": [ALL_COMMENTS, *groups],
        "panels": panels,
    }
