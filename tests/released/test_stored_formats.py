"""What version 1 stored opens whole, and scores as it did."""

import re
import shutil
from pathlib import Path

import pandas as pd
import pytest
import yaml
from conftest import run_evenhand
from gensim.models import KeyedVectors
from safetensors.numpy import load_file

import pipeline
from pipeline.settings.config import resolve

MODELS = {"toxicity": "toxicity/models/uniform-gender/0", "triggers": "triggers/best"}


def run(v1, *arguments):
    result = run_evenhand("run", "--configfile", v1 / "config.yaml", "--cores", "2", *arguments)
    assert result.returncode == 0, result.stderr[-4000:]
    return result


def leaves(section, path=()):
    if not isinstance(section, dict | list) or path[-1:] == ("labels",):
        return {path: section}
    entries = section.items() if isinstance(section, dict) else enumerate(section)
    return {place: leaf for key, value in entries for place, leaf in leaves(value, (*path, key)).items()}


@pytest.mark.parametrize("kind", MODELS)
def test_a_stored_model_scores_as_it_did(v1, stored, kind):
    scored = pipeline.predict(stored / MODELS[kind], pd.read_csv("other.csv")["comment_text"], device="cpu")
    expected = pd.read_csv(v1 / f"{kind}.csv")
    assert 0 < expected["flagged"].mean() < 1
    pd.testing.assert_frame_equal(scored, expected, atol=1e-5)


def test_every_key_of_the_config_keeps_its_value(v1):
    given = yaml.safe_load((v1 / "config.yaml").read_text())
    kept = leaves(resolve(given).model_dump(mode="json"))
    wanted = {place: value for place, value in leaves(given).items() if place[-1] != "labels"}
    assert len(wanted) > 130
    assert {place: kept[place] for place in wanted} == wanted
    assert kept["comments", "labels"] == {"1": True, "0": False}


def test_every_output_is_still_a_target(v1, stored):
    shutil.rmtree(stored)
    names = (v1 / "outputs.txt").read_text().split()
    planned = run(v1, "-n", "--", "all", "toxicity", "embeddings", "taggers", "triggers", "report", *names).stdout
    assert [name for name in names if name not in planned] == []


def test_an_earlier_cache_is_rebuilt_to_the_same_features(v1, stored):
    features = stored / "toxicity/features/comments/0.safetensors"
    before = load_file(features)["features"]
    features.unlink()
    run(v1, "--rerun-triggers", "mtime", "--", features)
    assert "500 texts, 500 of them new" in (stored / "logs/embed/comments-0.log").read_text()
    assert load_file(features)["features"][: len(before)] == pytest.approx(before, abs=1e-5)


def test_stored_results_give_the_same_figures_again_without_training(v1, stored):
    before = {path.name: pd.read_csv(path, na_values="undefined") for path in (stored / "tables").glob("*.csv")}
    views = ["evaluate_toxicity", "score_outside", "score_taggers", "triggers_predictions", "triggers_outside"]
    log = run(v1, "--show-snakemake", "--rerun-triggers", "mtime", "--forcerun", *views).stderr
    assert "rule evaluate_toxicity" in log
    assert not [rule for rule in ("train_toxicity", "train_taggers", "triggers_train") if f"rule {rule}:" in log]
    assert len(before) > 30
    # The rules behind intervals and verdicts may be corrected; what was measured may not move.
    measured = "^(value|recall|f1|auc|eq1|eq6|fpr|fnr|mac|biased|debiased|rows|toxic)$"
    for name, table in before.items():
        again = pd.read_csv(stored / "tables" / name, na_values="undefined")
        assert set(table) <= set(again), name
        if "metric" in table and "repeat" in table:
            keys = [key for key in table if not re.match(measured, key)]
            table, again = (one.sort_values(keys, ignore_index=True) for one in (table, again))
        old = table.filter(regex=measured)
        pd.testing.assert_frame_equal(again[old.columns], old, atol=1e-3, obj=name)
    assert "Evenhand report: released" in (stored / "report.html").read_text()


def test_stored_vectors_open_in_gensim_and_in_debias(stored):
    path = stored / "embeddings/vectors/sequential-gender.bin"
    pipeline.debias(path, "again.bin", identities=["gender"])
    before, after = (KeyedVectors.load_word2vec_format(Path(one), binary=True) for one in (path, "again.bin"))
    assert before.index_to_key == after.index_to_key
    assert before.vector_size == 8
