"""Tables and figures go into a paper as they are."""

import re
import shutil
import subprocess
from xml.etree import ElementTree

import numpy as np
import pandas as pd
import pytest

from pipeline.report.charts import Chart, Mark, Panel
from pipeline.report.drawing import COLOURS, for_page
from pipeline.report.latex import latex
from pipeline.report.section import Section
from pipeline.report.tables import formatted

CELLS = np.arange(90 * 30).reshape(90, 30) + 10_000
LARGE = formatted(
    pd.DataFrame(CELLS, columns=[f"a long header {column}" for column in range(30)])
    .assign(variant=[f"finetuned-uniform-gender-race@{row}" for row in range(90)])
    .iloc[:, ::-1]
)


def test_a_large_table_is_cut_into_parts_that_hold_each_cell_once_beside_its_short_name():
    source = latex(LARGE, "Title", "More.", "large")
    rows = re.findall(r"^FT-uniform-G-Ra@(\d+) & (.*) \\\\$", source, re.MULTILINE)
    found = [(int(row), int(cell)) for row, cells in rows for cell in cells.split(" & ")]
    assert sorted(found) == [(row, cell) for row in range(90) for cell in CELLS[row]]
    labels = re.findall(r"\\label\{(.*)\}", source)
    assert len(set(labels)) == len(labels) == source.count(r"\caption") > 3
    assert "FT: finetuned; G: gender; Ra: race." in source


@pytest.mark.skipif(not shutil.which("pdflatex"), reason="pdflatex is not installed")
@pytest.mark.parametrize("layout", ["onecolumn", "twocolumn"])
def test_tables_compile_and_fit_the_page(tmp_path, layout):
    odd = pd.DataFrame({"Δ F1 ≥ 0": ["[1]", "*", r"50% $\input{a}_b$ #1 ~^<>|"], "why": ["a long sentence " * 9] * 3})
    tables = latex(LARGE, "Title", "Caption.", "large") + latex(odd, "Title", "−1 ± 2 → 3×", "odd")
    preamble = rf"\documentclass[{layout}]{{article}}\usepackage{{booktabs,graphicx}}"
    (tmp_path / "paper.tex").write_text(f"{preamble}\\begin{{document}}Text.\n{tables}\\end{{document}}")
    result = subprocess.run(["pdflatex", "-halt-on-error", "paper"], cwd=tmp_path, capture_output=True, text=True)
    assert result.returncode == 0, result.stdout[-2000:]
    assert not re.search("Overfull|Float too large", result.stdout)


def drawn(tmp_path, chart):
    Section("study", "Study", tmp_path, synthetic=True).figure("f", chart, "Title", "Caption.", "rates")
    return ElementTree.parse(tmp_path / "figures/f.svg").getroot()


def dots(svg):
    return [dot.attrib for dot in svg.iter() if dot.get("aria-roledescription") == "point"]


@pytest.mark.parametrize(("columns", "width"), [(1, 234), (2, 486)])
def test_a_figure_is_a_pdf_an_svg_and_a_png_of_a_papers_width_and_names_stay_text(tmp_path, columns, width):
    names = [r"$\nosuchcommand$", "</text><b>&\"'", "datum.value", "женщины", "a very long name " * 5]
    points = pd.DataFrame({"row": names, "value": [0.1, 0.2, 0.4, np.nan, 0.3]})
    svg = drawn(tmp_path, Chart([Panel("<A title>", points, scale=100, marks=[Mark("mean", 0.25)])] * 2, columns))
    assert {*map(str.strip, names), "<A title>", "undefined", "synthetic demo data"} <= set(svg.itertext())
    x = [float(dot["transform"].removeprefix("translate(").split(",")[0]) for dot in dots(svg)]
    assert x[2] - x[0] == pytest.approx(3 * (x[1] - x[0]))
    assert svg.get("width") == f"{width}pt"
    pdf = (tmp_path / "figures/f.pdf").read_bytes()
    assert f"/MediaBox [0 0 {width} ".encode() in pdf and b"/Type3" not in pdf and b"/FontFile2" in pdf
    assert (tmp_path / "figures/f.png").read_bytes().startswith(b"\x89PNG")


def test_a_variant_keeps_its_colour_in_a_chart_of_fewer_variants_and_none_of_forty_look_alike(tmp_path):
    variants = [f"v{index}" for index in range(40)]
    points = pd.DataFrame({"row": variants, "series": variants, "value": 1.0})
    looks = [(dot["fill"], dot["d"]) for dot in dots(drawn(tmp_path, Chart([Panel("", points)], order=variants)))]
    assert len(set(looks)) == 40
    fewer = Chart([Panel("", points.iloc[[5, 2]])], order=variants)
    assert [(dot["fill"], dot["d"]) for dot in dots(drawn(tmp_path, fewer))] == [looks[5], looks[2]]
    assert [COLOURS[style] for _, style in for_page(fewer)["legend"]] == [looks[5][0], looks[2][0]]


def test_the_axis_of_a_single_value_does_not_round_it_away(tmp_path):
    chart = Chart([Panel("F1", pd.DataFrame({"x": [1], "value": [0.838]}), 3, x="Epoch")])
    assert "0.838" in set(drawn(tmp_path, chart).itertext())
