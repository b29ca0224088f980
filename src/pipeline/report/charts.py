"""Charts as data, which a section stores. drawing.py draws them on a page and for a paper."""

import json
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Annotated, Any, NamedTuple

import pandas as pd
from pydantic import PlainSerializer, PlainValidator

FIELDS = ["row", "series", "note", "path", "faint", "x", "x_low", "x_high", "value", "low", "high"]


def records(frame: pd.DataFrame) -> list[dict[str, Any]]:
    """The rows as JSON has them, with None for NaN."""
    return json.loads(frame.to_json(orient="records", double_precision=6))


Points = Annotated[
    pd.DataFrame,
    PlainValidator(lambda rows: pd.DataFrame(rows)),
    PlainSerializer(lambda frame: records(frame.filter(FIELDS))),
]


class Mark(NamedTuple):
    """A dashed line to compare with, in the colour of a series if it names one."""

    label: str
    value: float | None
    series: str = ""
    along_x: bool = False
    """In a plane, whether the value is one of x."""


@dataclass(frozen=True)
class Panel:
    """Dots with their intervals, in named rows. If `x` names a horizontal axis, they lie in a plane instead."""

    title: str
    """What the values are."""
    points: Points
    """The columns value, and row or x. Optional ones are series, low, high, x_low, x_high and a note for the margin."""
    digits: int = 1
    scale: float = 1
    """What the values and their marks are multiplied by."""
    unit: str = ""
    marks: Sequence[Mark] = ()
    domain: tuple[float, float] | None = None
    """Of the values. In a plane it is that of x too, and the plane is square."""
    x: str = ""
    lines: Points = field(default_factory=pd.DataFrame)
    """In a plane, the columns x and value. A line joins the rows of one series and path, and may be faint."""


@dataclass(frozen=True)
class Chart:
    panels: Sequence[Panel]
    columns: int = 1
    """In a paper. With one, the figure is as wide as the paper's column, and with more as its page."""
    order: Sequence[str] = ()
    """Series in the order that gives each its colour and shape, so that it looks the same in every chart."""

    @property
    def series(self) -> list[str]:
        return list(dict.fromkeys(name for panel in self.panels for name in panel.points.get("series", ()) if name))

    @property
    def styles(self) -> list[str]:
        return list(self.order) if set(self.series) <= set(self.order) else self.series


@dataclass(frozen=True)
class Slider:
    """Each row's error rates at the threshold that the reader of a page chooses. The first row is all comments."""

    thresholds: list[float]
    start: int
    rows: list[str]
    panels: list[dict[str, Any]]
    """Each has a `title`, `curves` of value, low and high by row and threshold, and the errors `in_a_thousand`."""


def change_panels(table: pd.DataFrame, by: str, title: str = "{}", **style: Any) -> list[Panel]:
    """A panel for each value of the column `by`, with the columns change, change_low and change_high beside zero."""
    points = table.rename(columns={"change": "value", "change_low": "low", "change_high": "high"})
    style = {"marks": [Mark("no change", 0)], **style}
    return [Panel(title.format(name), rows, **style) for name, rows in points.groupby(by, sort=False)]
