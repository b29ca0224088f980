"""A chart as Vega-Lite, which a page draws in the browser and vl-convert draws for a paper."""

import textwrap
from pathlib import Path
from typing import Any
from xml.etree import ElementTree

import pandas as pd
import vl_convert

from pipeline.files import atomic
from pipeline.report.charts import FIELDS, Chart, Mark, Panel, Slider, records
from pipeline.report.latex import short_name
from pipeline.report.tables import UNDEFINED

# Okabe and Ito's palette, which colour-blind readers can tell apart. Shapes differ as well.
COLOURS = ("#0072B2", "#D55E00", "#009E73", "#CC79A7", "#E69F00", "#000000", "#56B4E9", "#999999")
SHAPES = ("circle", "square", "triangle-up", "diamond", "cross", "triangle-down", "triangle-right")
# A two-column paper, in points.
COLUMN_WIDTH, PAGE_WIDTH, FONT_SIZE, CHARACTER_WIDTH, PLANE_HEIGHT = 234, 486, 7.5, 3.8, 110
PAPER_STYLE = {
    "font": "Liberation Sans, Arial, sans-serif",
    "range": {"category": COLOURS, "symbol": SHAPES},
    "view": {"stroke": None},
    "axis": {"labelFontSize": FONT_SIZE, "titleFontSize": 8, "titleFontWeight": "normal", "gridColor": "#EEEEEE"},
    "legend": {"orient": "bottom", "labelFontSize": FONT_SIZE, "labelLimit": 0, "symbolSize": 30, "offset": 6},
    "title": {"anchor": "end", "color": "#B00020", "fontSize": FONT_SIZE, "fontWeight": "normal"},
    "mark": {"color": COLOURS[0]},
    "rule": {"color": COLOURS[0]},
    "text": {"fontSize": FONT_SIZE},
    "point": {"size": 26},
    "line": {"strokeWidth": 1.3},
}
TICKS = {"tickCount": 4, "format": ".4~r", "labelFlush": False}
INK: dict[str, Any] = {"color": "currentColor"}
DASHED: dict[str, Any] = {"strokeDash": [3, 3], "color": "gray", "aria": True}
DOTS: dict[str, Any] = {"filled": True, "opacity": 1, "aria": True}
Spec = dict[str, Any]


def for_page(chart: Chart | Slider) -> Spec:
    """What assets/charts.js reads. It gives each panel its size and its colours."""
    if isinstance(chart, Slider):
        points, marks = pd.DataFrame({"row": chart.rows, "value": 100.0}), [Mark(chart.rows[0], 0)]
        panels = [Panel(panel["title"], points, unit="%", marks=marks, domain=(0, 100)) for panel in chart.panels]
        return for_page(Chart(panels)) | {"slider": vars(chart)}
    legend = [(name, chart.styles.index(name)) for name in chart.series] if len(chart.series) > 1 else []
    by_series = {"field": "series", "scale": {"domain": chart.styles}, "legend": None}
    return {"legend": legend, "shapes": SHAPES, "panels": [_panel(panel, by_series, False) for panel in chart.panels]}


def for_paper(chart: Chart) -> Spec:
    """The panels in a grid, with short names, the titles on their axes and a legend if no rows name the series."""
    width, columns = COLUMN_WIDTH if chart.columns == 1 else PAGE_WIDTH, min(chart.columns, len(chart.panels)) or 1
    names = list(map(short_name, chart.series))
    across = int((width - 10) / (CHARACTER_WIDTH * max(map(len, names), default=0) + 18)) or 1
    legend: Spec | None = {"title": None, "values": names, "columns": across, "symbolOpacity": 1}
    if len(names) < 2 or any(set(chart.series) == set(panel.points.get("row", ())) for panel in chart.panels):
        legend = None
    by_series = {"field": "series", "scale": {"domain": list(map(short_name, chart.styles))}, "legend": legend}
    specs = [_panel(panel, by_series, True) for panel in chart.panels]
    margins, previous_rows = [], None
    for index, spec in enumerate(specs):
        rows, right = spec["usermeta"]["rows"], spec["usermeta"]["note_length"]
        left = max(map(len, rows), default=8)
        if index % columns and rows and rows == previous_rows:
            # Panels side by side name their rows once.
            spec["layer"], left = spec["layer"][:-1], 0
        margins.append(14 + CHARACTER_WIDTH * (left + right))
        previous_rows = rows
    side = max(50, (width - sum(max(margins[column::columns], default=0) for column in range(columns))) / columns)
    for spec, panel in zip(specs, chart.panels, strict=True):
        layout = spec["usermeta"]
        step = 5 + layout["slots"] * 8
        height = side if layout["square"] else len(layout["rows"]) * step or PLANE_HEIGHT
        spec |= {"width": side, "height": height}
        axis, room = ("y", height) if panel.x else ("x", side)
        title = textwrap.wrap(panel.title, int((room + 20) / CHARACTER_WIDTH))
        spec["layer"][0]["encoding"][axis]["axis"]["title"] = title
    grid = {"concat": specs, "columns": columns, "spacing": 10, "align": "each"}
    return grid | {"usermeta": {"width": width}} if specs else message("There is nothing to compare.")


def message(text: str) -> Spec:
    """A figure that only says why it is empty."""
    return {"data": {"values": [{}]}, "mark": {"type": "text", "text": text, "color": "black"}}


def save_figure(spec: Spec, stem: Path, synthetic: bool) -> bytes:
    """Write STEM.svg, .pdf and .png, as wide as the spec's `usermeta.width` in points. Returns the SVG."""
    title = {"title": "synthetic demo data"} if synthetic else {}
    drawn = vl_convert.vegalite_to_svg(spec | title | {"config": PAPER_STYLE, "padding": 2}, allowed_base_urls=[])
    ElementTree.register_namespace("", "http://www.w3.org/2000/svg")
    root, width = ElementTree.fromstring(drawn), spec.get("usermeta", {}).get("width", PAGE_WIDTH)
    # Only drawing shows how much room the labels take. What is too wide shrinks, and what is narrow gets a margin.
    natural, height = float(root.attrib["width"]), float(root.attrib["height"])
    span = max(natural, width)
    background, left = root[0], (natural - span) / 2
    background.attrib |= {"x": f"{left - 1:g}", "width": f"{span + 2:g}", "height": f"{height + 2:g}"}
    root.attrib["viewBox"] = f"{left:g} 0 {span:g} {height:g}"
    root.attrib |= {"width": f"{width}", "height": f"{height * width / span:.1f}"}
    unitless = ElementTree.tostring(root, "unicode")
    root.attrib |= {side: f"{root.attrib[side]}pt" for side in ("width", "height")}
    svg = ElementTree.tostring(root, "utf-8")
    files = {"svg": svg, "pdf": vl_convert.svg_to_pdf(unitless), "png": vl_convert.svg_to_png(unitless, ppi=250)}
    for suffix, content in files.items():
        with atomic(Path(f"{stem}.{suffix}")) as scratch:
            scratch.write_bytes(content)
    return svg


def layer(mark: str, encoding: Spec, data: pd.DataFrame | None = None, **style: Any) -> Spec:
    """A channel that is given as a string shows the quantity in the column of that name."""
    channels = {
        channel: {"field": shown} | ({} if channel.endswith("2") else {"type": "quantitative"})
        if isinstance(shown, str)
        else shown
        for channel, shown in encoding.items()
    }
    described = {"description": {"field": "text"}} if style.get("aria") else {}
    spec = {"mark": {"type": mark, "aria": False, **style}, "encoding": channels | described}
    return spec if data is None else spec | {"data": {"values": records(data.dropna(axis=1, how="all"))}}


def _panel(panel: Panel, by_series: Spec, on_paper: bool) -> Spec:
    """Without its size. The first layer has the axes, the second the dashed lines, and the last any rows' names."""
    marks = pd.DataFrame(panel.marks, columns=Mark._fields).dropna(subset="value")
    along_x = marks["along_x"].astype(bool)
    marks = marks.assign(row=marks["label"], x=marks["value"].where(along_x), value=marks["value"].mask(along_x))
    points, lines, marks = (_prepared(frame, panel, on_paper) for frame in (panel.points, panel.lines, marks))
    layout = {"title": panel.title, "rows": [], "slots": 1, "note_length": 0, "square": bool(panel.x and panel.domain)}
    series = by_series if points["series"].any() else None
    if panel.x:
        layers = _in_plane(panel, points, marks, lines, series, on_paper)
    else:
        rows, slots = list(points["row"].unique()), points.groupby("row").cumcount()
        count = int(slots.max() + 1) if rows else 1
        points["y"] = points["row"].map(rows.index) + 0.5 + (slots - (count - 1) / 2) / (count + 0.9)
        # A value stands in the margin if it has a note, or if a page has room for it.
        is_written = points["note"].notna() | (count == 1 and not on_paper)
        points["note"] = [
            UNDEFINED if pd.isna(value) else f"{value:z.{panel.digits}f}{panel.unit} {note}".strip() if written else ""
            for value, note, written in zip(points["value"], points["note"].fillna(""), is_written, strict=True)
        ]
        layout |= {"rows": rows, "slots": count, "note_length": max(map(len, points["note"]), default=0)}
        layers = _in_rows(panel, rows, marks, series)
    return {"data": {"values": records(points.dropna(axis=1, how="all"))}, "layer": layers, "usermeta": layout}


def _channels(panel: Panel, series: Spec | None) -> tuple[Spec, Spec, Spec, Spec]:
    """The axis of values, the colour and the shape of a series, and a colour that is grey for what has no series."""
    scale = {"domain": panel.domain, "clamp": True} if panel.domain else {"zero": False, "nice": True}
    axis = {"type": "quantitative", "scale": scale, "axis": {"title": None, **TICKS}}
    if not series:
        return axis, {}, {}, {}
    or_grey = {"condition": {"test": "datum.series", **series}, "value": "gray"}
    return axis, {"color": series}, {"shape": series}, {"color": or_grey}


def _in_plane(
    panel: Panel, points: pd.DataFrame, marks: pd.DataFrame, lines: pd.DataFrame, series: Spec | None, on_paper: bool
) -> list[Spec]:
    axis, colour, shape, colour_or_grey = _channels(panel, series)
    whole = {"tickMinStep": 1, "format": "d"} if (points["x"] % 1 == 0).all() and not panel.domain else {}
    x = axis | {"field": "x", "axis": {"title": panel.x, **TICKS, **whole}}
    faint = {"condition": {"test": "datum.faint", "value": 0.3}, "value": 1}
    path = {"x": "x", "y": "value", "detail": {"field": "path"}, "order": "index", "opacity": faint}
    across, upright, label = marks[marks["x"].isna()], marks[marks["x"].notna()], {"text": {"field": "row"}}
    # A page also gives the values along its lines, by dots that cannot be seen.
    readable = lines[lines["faint"].ne(True) & (not on_paper)]
    return [
        layer("rule", {"x": x, "y": axis | {"field": "low"}, "y2": "high"} | colour, opacity=0.5),
        layer("rule", {"y": "value"}, across, **DASHED),
        layer("rule", {"x": "x"}, upright, **DASHED),
        layer("rule", {"x": "x_low", "x2": "x_high", "y": "value"} | colour, opacity=0.5),
        layer("line", path | colour_or_grey, lines.drop(columns="text").reset_index()),
        layer("point", {"x": "x", "y": "value"} | colour | shape, **DOTS),
        layer("point", {"x": "x", "y": "value"}, readable[["x", "value", "text"]], opacity=0, aria=True),
        layer("text", {"y": "value"} | label, across, x="width", dx=-8, dy=8, align="right", **INK),
        layer("text", {"x": "x"} | label, upright, y=6, dx=3, align="left", **INK),
    ]


def _in_rows(panel: Panel, rows: list[str], marks: pd.DataFrame, series: Spec | None) -> list[Spec]:
    axis, colour, shape, colour_or_grey = _channels(panel, series)
    y = {"field": "y", "type": "quantitative", "scale": {"domain": [len(rows), 0], "nice": False}, "axis": None}
    names = pd.DataFrame([{"row": row, "y": at + 0.5, "end": at + 1} for at, row in enumerate(rows)])
    notes = layer("text", {"y": "y", "text": {"field": "note"}}, x="width", dx=7, align="left", **INK)
    return [
        layer("rule", {"x": axis | {"field": "low"}, "x2": "high", "y": y} | colour, strokeWidth=1.5),
        layer("rule", {"x": "value"} | colour_or_grey, marks, **DASHED),
        layer("rule", {"y": "end"}, names, opacity=0.12, **INK),
        layer("point", {"x": "value", "y": "y"} | colour | shape, **DOTS),
        notes | {"transform": [{"filter": "datum.note"}]},
        layer("text", {"y": "y", "text": {"field": "row"}}, names, x=0, dx=-7, align="right", **INK),
    ]


def _prepared(frame: pd.DataFrame, panel: Panel, on_paper: bool) -> pd.DataFrame:
    """All the fields, scaled and named, with the `text` that a page shows for each row when it is pointed at."""
    frame = frame.reindex(columns=FIELDS).reset_index(drop=True).astype({"note": object, "x": float})
    frame[["value", "low", "high"]] = frame[["value", "low", "high"]].astype(float) * panel.scale
    for column in ("row", "series"):
        names = [str(name) if pd.notna(name) else "" for name in frame[column]]
        frame[column] = list(map(short_name, names)) if on_paper else names

    def text(row: Any) -> str:
        value, low, high = (f"{number:z.{panel.digits}f}" for number in (row.value, row.low, row.high))
        place = ", ".join(filter(None, [row.row, row.series, f"{panel.x} {row.x:.3g}" if pd.notna(row.x) else ""]))
        if pd.isna(row.value):
            return place
        return f"{place}, {panel.title}: {value}{panel.unit}" + (f" [{low}, {high}]" if pd.notna(row.low) else "")

    return frame.assign(text=[text(row) for row in frame.itertuples()])
