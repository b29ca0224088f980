import csv

import numpy as np
import pandas as pd
import pytest
from markdown_it import MarkdownIt

from pipeline.report.section import Section, claim_verdict

HOSTILE = ["=1+1", "@SUM(A1)", "<b>x</b> &amp; | *y* [z](u)", r"50% $\input{a}_b$ #1"]


@pytest.fixture
def written(tmp_path):
    section = Section("study", "Study", tmp_path, synthetic=False)
    frame = pd.DataFrame(
        {"group": HOSTILE, "gap": [-0.5, np.nan, 0, 1], "gap_low": [-1, np.nan, 0, 1], "gap_high": 2.0}
    )
    section.table("t", frame, "Title", "Caption.", "rates", digits=1)
    return lambda suffix: (tmp_path / "tables" / f"t.{suffix}").read_text()


def test_csv_runs_no_formula_and_keeps_numbers_numbers(written):
    rows = list(csv.reader(written("csv").splitlines()))
    assert [row[:2] for row in rows[1:3]] == [["'=1+1", "-0.5"], ["'@SUM(A1)", "undefined"]]


def test_markdown_renders_text_as_text(written):
    tokens = MarkdownIt().enable("table").parse(written("md"))
    cells = [[child.content for child in token.children] for token in tokens if token.type == "inline"]
    assert cells[3::2] == [[text] for text in HOSTILE]
    assert cells[4] == ["-0.5 [-1.0, 2.0]"]


def test_latex_runs_no_command(written):
    assert r"50\% \$\textbackslash{}input\{a\}\_b\$ \#1 &" in written("tex")


def test_claim_rules():
    intervals = [(0.1, 0.2), (-0.2, -0.1), (-0.1, 0.1), (np.nan, np.nan)]
    assert [claim_verdict(*ends, "positive") for ends in intervals] == [
        "holds",
        "does not hold",
        *["too little data"] * 2,
    ]
    assert [claim_verdict(*ends, "negligible", 0.1) for ends in [(-0.1, 0.1), (0.2, 0.3), (0, 0.2)]] == [
        "holds",
        "does not hold",
        "too little data",
    ]
    beyond = [claim_verdict(*ends, "negative", 0.1) for ends in [(-0.3, -0.2), (-0.09, -0.05), (-0.2, -0.05)]]
    assert beyond == ["holds", "does not hold", "too little data"]
