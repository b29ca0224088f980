from pathlib import Path

import pandas as pd
import pytest
import yaml
from conftest import run_evenhand
from typer.testing import CliRunner

from pipeline.cli import app
from pipeline.data.demo_comments import generate_comments
from pipeline.data.lexicons import mention_terms
from pipeline.errors import InputError
from pipeline.settings.config import resolve


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def init(*arguments):
    CliRunner().invoke(app, ["init", *arguments], catch_exceptions=False)
    return resolve(yaml.safe_load(Path("evenhand.yaml").read_text()))


def test_the_workflow_finds_with_the_config_what_init_found():
    comments = generate_comments(300, seed=0)
    verdicts = comments["target"].map({0: "no", 1: "hate"})
    pd.DataFrame({"body: #1": comments["comment_text"], "yes": verdicts}).to_csv("my file.csv", index=False)
    config = init("my file.csv", "--text", "body: #1", "--label", "yes", "--map", "hate=1", "--map", "no=0")
    assert (config.comments.text, config.comments.label, config.comments.groups) == ("body: #1", "yes", "lexicon")
    cohort = "results/my-file/data/groups/comments.parquet"
    assert run_evenhand("run", cohort, "--configfile", "evenhand.yaml").returncode == 0
    found = pd.read_parquet(cohort)
    assert found["label"].sum() == comments["target"].sum()
    black, white = (found.filter(like=group).iloc[:, 0].sum() for group in ("black", "white"))
    assert f"rows in each group: {black}, {white}" in Path("evenhand.yaml").read_text()
    assert len(Path("evenhand.yaml").read_text().splitlines()) <= 25


def test_columns_of_ones_own_become_an_identity():
    Path("c.csv").write_text("text,label,{a}: #b,null\na,1,0,1\nb,0,1,0\n")
    config = init("c.csv", "--groups", "{a}: #b,null")
    assert (config.comments.groups, config.identities[0].groups) == ("columns", ("{a}: #b", "null"))


def test_lexicons_and_exclusions_are_kept():
    Path("c.csv").write_text("text,label\nthe chef,1\nstraight ahead,0\n")
    Path("my jobs.yaml").write_text("mentions: {cooks: [chef]}")
    config = init("c.csv", "--lexicon", "my jobs.yaml", "--identities", "orientation", "--exclude", "straight ahead")
    assert mention_terms(config.identities)["cooks"][0] == "chef"
    assert {identity.exclude for identity in config.identities} == {("straight ahead",)}


def test_terms_that_a_config_cannot_hold_are_refused():
    Path("c.csv").write_text("text,label\nthe chef,1\nwomen,0\n")
    Path("slang.yaml").write_text("mentions: {female: [chicks]}")
    with pytest.raises(InputError, match="'female' has them from several"):
        init("c.csv", "--lexicon", "slang.yaml", "--identities", "gender")


def test_vectors_and_russian_comments_get_their_own_study():
    Path("v.vec").write_text("2 3\nhe 0.1 0.2 0.3\nshe 0.3 0.1 0.2\n")
    assert init("v.vec").active_studies == ("embeddings",)
    Path("evenhand.yaml").unlink()
    Path("c.csv").write_text("text,label\nженщины правы,0\nты дурак,1\n")
    assert init("c.csv", "--language", "ru").active_studies == ("triggers",)


def test_a_config_is_never_replaced():
    Path("c.csv").write_text("text,label\nwomen,0\n")
    Path("evenhand.yaml").write_text("name: mine")
    with pytest.raises(InputError, match="exists already"):
        init("c.csv")
    assert Path("evenhand.yaml").read_text() == "name: mine"
