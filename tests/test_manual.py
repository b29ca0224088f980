"""Follow the tutorials and the page on deployment, block by block, with a tiny encoder in place of each download."""

import json
import re
import runpy
import shutil

import pandas as pd
import pytest
from conftest import ROOT
from manual import PAGES, follow
from pretrained_like import spread_weights
from transformers import AutoModel


@pytest.fixture(scope="module")
def engineers_folder(tmp_path_factory, trainable_bert):
    folder = tmp_path_factory.mktemp("engineer")
    encoder = shutil.copytree(trainable_bert, tmp_path_factory.mktemp("spread") / "encoder")
    spread_weights(AutoModel.from_pretrained(trainable_bert)).save_pretrained(encoder)
    follow("tutorials/engineer.md", folder, encoder)
    return folder


def test_the_engineer_finds_the_planted_bias_in_unlabelled_traffic_and_ends_with_a_page_to_sign(engineers_folder):
    rates = pd.read_csv(engineers_folder / "audit/groups.csv").set_index("group")["fpr"]
    assert set(rates.nlargest(3).index) == {"female", "black", "muslim"}
    assert json.loads((engineers_folder / "parity/repair.json").read_text())["repaired"]
    export = json.loads((engineers_folder / "fair-onnx/export.json").read_text())
    assert export["checked_on"] == "the model's held-out rows"
    assert export["groups"][0]["changed"] < 0.01 * export["groups"][0]["rows"]
    flags = pd.read_csv(engineers_folder / "flags/flags.csv").set_index("group")["flagged_share"]
    assert set(flags.nlargest(3).index) == {"female", "black", "muslim"}
    summary = json.loads((engineers_folder / "release/summary.json").read_text())
    assert (summary["title"], summary["weight"], summary["against"]) == ("Release 2", "weight", "production")
    assert summary["revision"] in (engineers_folder / "release/audit.html").read_text()


def test_each_way_of_serving_gives_a_decision(engineers_folder, tiny_bert):
    printed = follow("deployment.md", engineers_folder, tiny_bert)
    assert sum(one in ("True\n", "False\n") for one in printed) == 2
    assert pd.read_csv(engineers_folder / "scores.csv")["id"].tolist() == list(range(1, 40, 2))


def test_the_researchers_method_is_searched_and_lowers_the_bias(tmp_path, tiny_encoder):
    follow("tutorials/researcher.md", tmp_path, tiny_encoder)
    table = pd.read_csv(tmp_path / "results/compare/tables/toxicity_methods.csv", na_values="undefined")
    assert table.set_index("variant").loc["meangap", "eq1_change"] < 0
    assert pd.read_csv(tmp_path / "results/compare/tables/toxicity_search.csv")["variant"].tolist() == ["meangap"] * 3


def test_the_python_reference_is_that_of_the_code():
    page = runpy.run_path(str(ROOT / "docs/reference.py"))["page"]()
    assert (ROOT / "docs/python.md").read_text() == page, "Run `python docs/reference.py`."


def anchors(page):
    headings = re.findall(r"^#+ (.*)", page.read_text(), re.M)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def test_every_link_leads_to_a_file_and_a_heading():
    links = [
        (page, *found) for page in PAGES for found in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text())
    ]
    targets = [(page.name, page.parent / path if path else page, anchor) for page, path, anchor in links]
    assert len(targets) > 100
    assert [one for one in targets if not one[1].exists() or (one[2] and one[2] not in anchors(one[1]))] == []
