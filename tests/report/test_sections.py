"""A section as it is stored, by this release and by earlier ones, and the page that is made of it."""

import base64

import numpy as np
import pandas as pd

from pipeline.files import write_json
from pipeline.metrics.cohort import Cohort
from pipeline.report.charts import Chart, Mark, Panel, Slider
from pipeline.report.document import Decision, Figure
from pipeline.report.drawing import for_page
from pipeline.report.model_card import model_card
from pipeline.report.overview import run_report, training_report
from pipeline.report.section import Section
from pipeline.settings.identities import DIALECT_CAVEAT

PROVENANCE = {"synthetic": False, "config": {"statistics": {"confidence": 0.95}}}
SLIDER = {
    "thresholds": [0.5],
    "start": 0,
    "rows": ["all comments"],
    "panels": [{"title": "Misses", "curves": [[[12.5, None, None]]], "in_a_thousand": [50]}],
}


def test_a_saved_section_gives_the_same_page_and_that_of_train_has_no_replication(tmp_path):
    section = Section("toxicity", "Classifiers", tmp_path, False, decision=Decision("Use it.", "good", {}))
    points = pd.DataFrame({"row": ["a", "b"], "series": "v", "value": [0.25, np.nan], "unused": 1})
    chart = Chart([Panel("Rate", points, marks=[Mark("all", 0.5, "v"), Mark("none", np.nan)], domain=(0.0, 1.0))])
    section.blocks += [("rates", Figure("Chart", "", chart)), ("rates", Figure("Slider", "", Slider(**SLIDER)))]
    section.table("rates", pd.DataFrame({"group": ["a"], "fpr": 0.25}), "Rates")
    section.table("paper", pd.DataFrame({"group": ["a"]}), "Table 1", place="papers")
    section.claim("It rises", "+1", "its change", (2.0, 1.0, 3.0), "positive")
    section.save()
    loaded = Section.load(tmp_path / "toxicity/section.json")
    assert for_page(loaded.blocks[0][1].chart)["panels"][0]["data"]["values"][0]["text"] == "a, v, Rate: 0.2"
    page = run_report([loaded], PROVENANCE).html()
    assert page == run_report([section], PROVENANCE).html()
    write_json(tmp_path / "provenance.json", PROVENANCE)
    trained = training_report(tmp_path, "work/results/").html()
    assert 'href="./tables/rates.csv"' in page and 'href="./work/results/tables/rates.csv"' in trained
    for text in ("Replication", "Table 1", "It rises"):
        assert (text in page, text in trained) == (True, False)


def test_a_section_of_version_1_keeps_its_tables_figures_and_slider(tmp_path):
    table = {
        "kind": "table",
        "name": "t",
        "caption": "Bias by Eq. 1. Less is better.",
        "header": ["a"],
        "rows": [["1"]],
    }
    items = [
        table | {"part": "detail"},
        {"kind": "figure", "name": "f", "caption": "Rates.", "part": "rates"},
        {"kind": "chart", "name": "f", "caption": "Rates.", "part": "rates", "chart": {"type": "dots"}},
        {"kind": "chart", "name": "s", "caption": "Try. More.", "part": "rates", "chart": {"type": "slider", **SLIDER}},
    ]
    about = {"study": "toxicity", "title": "Classifiers", "synthetic": False, "findings": [], "claims": []}
    write_json(tmp_path / "toxicity/section.json", about | {"items": items})
    (tmp_path / "figures").mkdir()
    (tmp_path / "figures/f.png").write_bytes(b"picture")
    section = Section.load(tmp_path / "toxicity/section.json")
    table, figure, slider = (block for _, block in section.blocks)
    assert (table.title, table.caption, table.rows) == ("Bias by Eq.\u00a01", "Less is better.", [["1"]])
    assert figure.chart == f"data:image/png;base64,{base64.b64encode(b'picture').decode()}"
    assert slider.chart == Slider(**SLIDER)
    assert figure.chart in run_report([section], PROVENANCE).html()


def test_a_card_holds_no_absolute_path(tmp_path):
    (tmp_path / "encoder").mkdir()
    labels = np.arange(40) % 2 == 0
    card = model_card(
        "Model", {"model": tmp_path / "encoder"}, 0.5, Cohort(labels, {"a": np.arange(40) < 20}), labels * 1.0, False
    )
    assert "| model | ./encoder |" in card and "recall 100.0%" in card


def test_a_card_says_that_dialect_is_an_estimate_if_it_gives_rates_for_one():
    labels = np.arange(40) % 2 == 0
    cohorts = (Cohort(labels, {group: np.arange(40) < 20}) for group in ("aae", "male"))
    cards = [model_card("Model", {}, 0.5, cohort, labels * 1.0, False).replace("\\", "") for cohort in cohorts]
    assert [DIALECT_CAVEAT in card for card in cards] == [True, False]
