"""Tables and figures go into a paper as they are."""

import re
import shutil
import subprocess
from xml.etree import ElementTree

import numpy as np
import pandas as pd
import pytest

from pipeline.report.figures import COLOURS, new_figure, variant_style
from pipeline.report.latex import latex
from pipeline.report.section import Section
from pipeline.report.tables import displayed

CELLS = np.arange(90 * 30).reshape(90, 30) + 10_000
LARGE = displayed(
    pd.DataFrame(CELLS, columns=[f"a long header {column}" for column in range(30)])
    .assign(variant=[f"finetuned-uniform-gender-race@{row}" for row in range(90)])
    .iloc[:, ::-1]
)


def test_a_large_table_is_cut_into_parts_that_hold_each_cell_once_beside_its_short_name():
    source = latex(LARGE, "Caption. More.", "large")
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
    tables = latex(LARGE, "Caption.", "large") + latex(odd, "−1 ± 2 → 3×", "odd")
    preamble = rf"\documentclass[{layout}]{{article}}\usepackage{{booktabs,graphicx}}"
    (tmp_path / "paper.tex").write_text(f"{preamble}\\begin{{document}}Text.\n{tables}\\end{{document}}")
    result = subprocess.run(["pdflatex", "-halt-on-error", "paper"], cwd=tmp_path, capture_output=True, text=True)
    assert result.returncode == 0, result.stdout[-2000:]
    assert not re.search("Overfull|Float too large", result.stdout)


def test_a_figure_is_also_a_pdf_and_an_svg_of_a_columns_width(tmp_path):
    Section("study", "Study", tmp_path, synthetic=False).figure("f", new_figure()[0], "Caption.", "rates")
    assert ElementTree.parse(tmp_path / "figures/f.svg").getroot().get("width") == "234pt"
    pdf = (tmp_path / "figures/f.pdf").read_bytes()
    assert b"/MediaBox [ 0 0 234 " in pdf and b"/Type3" not in pdf


def test_a_variant_keeps_its_colour_in_a_chart_of_fewer_variants_and_none_of_forty_look_alike(tmp_path):
    variants = [f"v{index}" for index in range(40)]
    styles = [variant_style(name, variants) for name in variants]
    assert len({(style["color"], style["marker"]) for style in styles}) == 40
    section = Section("study", "Study", tmp_path, synthetic=False, variants=variants)
    section.chart("c", {"series": ["v5", "v2"]}, "Caption.", "rates")
    assert [COLOURS[index] for index in section.items[0]["chart"]["styles"]] == [styles[5]["color"], styles[2]["color"]]
