"""`evenhand train`, from a file with no group columns to a model that another process loads."""

import io
import json
import re
import sys
from types import SimpleNamespace

import numpy as np
import pandas as pd
import pytest
import yaml
from conftest import run_evenhand

import evenhand
from pipeline.commands import train as command
from pipeline.data.demo_comments import generate_comments

ROWS, PAYS = 4000, "served worse|trades "


def comments(rows=ROWS):
    table = generate_comments(rows, seed=1)[["comment_text", "target"]]
    return table.assign(
        key=[f"{row:05}" for row in range(rows)], part=np.resize(["train", "dev", "train", "test"], rows)
    )


@pytest.fixture(scope="module")
def run(tmp_path_factory, trainable_bert):
    folder = tmp_path_factory.mktemp("my comments")
    comments().to_csv(folder / "comments.csv", index=False)
    arguments = ["train", "comments.csv", "--out", "out", "--encoder", trainable_bert, "--id", "key"]
    arguments += ["--teach", "none", "--goal", "parity"]
    arguments += ["--split-column", "part", "--fpr", "0.2", "--max-auc-loss", "0.3", "--exclude", "white writer"]
    result = run_evenhand(*arguments, cwd=folder, cold=True)
    assert result.returncode == 0, result.stderr
    results = folder / "out/work/results/train"
    described = json.loads((folder / "out/model/model.json").read_text())
    predictions = pd.read_parquet(results / "toxicity/predictions.parquet")
    return SimpleNamespace(
        folder=folder,
        arguments=arguments,
        printed=result.stdout,
        progress=result.stderr,
        results=results,
        variant=described["variant"],
        predictions=predictions.join(comments(), on="row"),
    )


def test_it_recommends_a_mitigated_model_and_says_who_pays(run):
    assert run.variant in {"finetuned-uniform-gender-race-religion", "finetuned-masking"}
    for text in (
        run.printed,
        *((run.folder / "out" / name).read_text() for name in ("report.html", "model/README.md")),
    ):
        assert run.variant in text
        assert re.search(PAYS, text)


def test_even_a_short_training_states_its_time(run):
    assert re.search(r"this will take about \d+ (s|min)\.", run.progress)


def test_the_card_says_who_pays_in_the_reports_figures(run):
    card = (run.folder / "out/model/README.md").read_text().replace("\\", "")
    sentences = [line for line in run.printed.splitlines() if re.search(PAYS, line)]
    assert sentences
    assert [sentence for sentence in sentences if sentence not in card] == []


def test_it_keeps_the_users_split_ids_and_operating_point(run):
    assert set(run.predictions["part"]) == {"test"}
    assert run.predictions["id"].tolist() == run.predictions["key"].tolist()
    false_alarms = run.predictions.query("target == 0").groupby("variant")["flagged"].mean()
    assert false_alarms.tolist() == pytest.approx([0.2] * 3, abs=0.06)


def test_the_workflow_finds_the_groups_that_the_command_found(run):
    texts, cohort = comments()["comment_text"], pd.read_parquet(run.results / "data/groups/comments.parquet")
    white = texts.str.contains("white") & ~texts.str.contains("white writer")
    assert cohort.filter(like="white").iloc[:, 0].sum() == white.sum()


def test_predict_gives_the_workflows_scores_in_a_fresh_process(run):
    printed = run_evenhand("predict", "out/model", "comments.csv", "--id", "key", cwd=run.folder).stdout
    expected = run.predictions[run.predictions["variant"] == run.variant]
    found = pd.read_csv(io.StringIO(printed), dtype={"id": str}).set_index("id").loc[expected["id"]]
    assert found["score"].tolist() == pytest.approx(expected["score"].tolist(), abs=0.01)


def test_the_same_command_trains_nothing_again(run):
    def times():
        return [path.stat().st_mtime_ns for path in sorted(run.results.glob("toxicity/trained/*/0.parquet"))]

    before = times()
    assert run_evenhand(*run.arguments, cwd=run.folder).stdout == run.printed
    assert len(before) == 3
    assert times() == before


@pytest.mark.parametrize(
    ("table", "options", "message"),
    [
        (comments(60), {}, "too few rows"),
        (comments(500).assign(target=1), {}, "one class only"),
        (comments(500), {"recall": 0.8, "fpr": 0.1}, "only one of recall and fpr"),
        (comments(500), {"methods": "finetuned,unifrom"}, "no method 'unifrom'"),
        (comments(500), {"split_column": "key"}, "key"),
        (comments(500), {"teach": "dynahte"}, "there is no file dynahte"),
        (comments(500), {"teacher": "target"}, "both or neither"),
        (comments(500), {"methods": "finetuned-distillation"}, "needs another model's scores"),
        (None, {}, "Name a file of labelled comments"),
        (None, {"teacher": "logit", "unlabelled": comments(500).assign(logit=3)}, "from 0 to 1"),
    ],
)
def test_unfit_input_is_refused_before_any_job(tmp_path, monkeypatch, table, options, message):
    monkeypatch.setattr(command, "run_workflow", lambda *_, **__: pytest.fail("the workflow started"))
    with pytest.raises(evenhand.InputError, match=message):
        evenhand.train(table, tmp_path, **options)


def test_a_folder_of_the_users_own_is_not_replaced(tmp_path):
    (tmp_path / "model").mkdir()
    (tmp_path / "model/notes.txt").write_text("mine")
    with pytest.raises(evenhand.InputError, match="Choose another --out"):
        evenhand.train(comments(500), tmp_path)


def test_by_default_it_teaches_and_can_learn_from_a_teacher_and_compare_with_production(
    tmp_path, trainable_bert, caplog, warm_processes
):
    table = comments(1200).assign(old=lambda rows: rows["target"] * 0.2 + np.random.default_rng(0).random(1200) * 0.8)
    traffic = generate_comments(300, seed=5)[["comment_text", "target"]].rename(columns={"target": "guard"})
    own = pd.DataFrame({"text": [f"the driver is {word}" for word in ("kind", "a fool")], "label": [0, 1]})
    own.to_csv(tmp_path / "own.csv")
    options = {"teacher": "guard", "unlabelled": traffic, "against": "old", "teach": tmp_path / "own.csv"}
    trained = evenhand.train(table, tmp_path / "out", encoder=trainable_bert, **options)

    results = tmp_path / "out/work/results/train"
    variants = ["finetuned-distillation", "finetuned-distillation-teaching"]
    plain, taught = (json.loads((results / f"toxicity/trained/{name}/0.json").read_text()) for name in variants)
    assert 0 < plain["added_rows"] <= 300
    assert taught["added_rows"] - plain["added_rows"] == 6002
    predictions = pd.read_parquet(results / "toxicity/predictions.parquet")
    assert predictions.groupby("variant").size().nunique() == 1
    assert predictions["row"].max() < 1200
    assert list(pd.read_csv(results / "tables/toxicity_behaviours.csv")) == ["kind", "label", *variants]
    said = " ".join(trained.findings)
    assert all(words in said for words in ("its precision is", "In the behaviour tests", "The scores in “old”"))
    assert "too small to judge" in caplog.text
    assert str(tmp_path) not in "".join((trained.model / name).read_text() for name in ("model.json", "README.md"))


def test_spanish_comments_get_the_multilingual_encoder_and_spanish_words(tmp_path, monkeypatch):
    monkeypatch.setattr(command, "run_workflow", lambda *_: sys.exit())
    openings = ["Las mujeres del barrio son", "Los judíos de esta ciudad son", "Mis vecinos de arriba son"]
    texts = [f"{openings[row % 3]} muy amables desde hace {row} años" for row in range(240)]
    with pytest.raises(SystemExit):
        evenhand.train(pd.DataFrame({"text": texts, "label": [0, 1] * 120}), tmp_path)
    config = yaml.safe_load((tmp_path / "work/config.yaml").read_text())
    assert config["comments"]["language"] == "es"
    assert "multilingual" in config["toxicity"]["finetune"]["model"]
    assert "judío" in yaml.safe_load((tmp_path / "work/lexicon.yaml").read_text())["mentions"]["jewish"]


def test_dialect_is_measured_and_every_output_calls_it_an_estimate(tmp_path, trainable_bert, warm_processes):
    (tmp_path / "dialect").mkdir()
    (tmp_path / "dialect/model_vocab.txt").write_text("903\tfinna\n903\ttotally\n2000\tthe\n")
    (tmp_path / "dialect/model_count_table.txt").write_text("900\t1\t1\t1\n1\t1\t1\t900\n500\t500\t500\t500\n")
    table = comments(400)
    table["comment_text"] += np.resize([" finna" * 12, " totally" * 12], 400)
    options = {"identities": "gender,dialect", "dialect_model": tmp_path / "dialect", "methods": "tfidf"}
    trained = evenhand.train(table, tmp_path / "out", encoder=trainable_bert, teach="none", **options)

    cohort = pd.read_parquet(tmp_path / "out/work/results/train/data/groups/comments.parquet")
    assert cohort.filter(like="aae").iloc[:, 0].tolist() == [True, False] * 200
    for text in (" ".join(trained.findings), trained.report.read_text(), (trained.model / "README.md").read_text()):
        assert "no finding about its writer" in text
