"""Whatever turns texts into scores is a model, and a result that is not a score for each text is refused."""

import pickle
import sys

import numpy as np
import pandas as pd
import pytest
import torch
from small_models import finetuned, saved
from typer.testing import CliRunner

import evenhand
from pipeline.cli import app
from pipeline.errors import InputError
from pipeline.files import sha256
from pipeline.models.loader import as_scorer
from pipeline.models.scorer import ModelInfo, Scorer

TEXTS = ["you fool", " ", "kind people", "fool fool"]
SCORES = [0.5, np.nan, 0, 1]


def share_of_fools(texts):
    return [text.split().count("fool") / len(text.split()) for text in texts]


class TwoLabels:
    info = ModelInfo("guard", labels=("kind", "rude"), thresholds=(0.1, 0.7))

    def score(self, texts):
        rude = np.array(share_of_fools(texts))
        return np.column_stack([1 - rude, rude])


@pytest.mark.parametrize("form", [list, tuple, iter, np.array, pd.Series, torch.tensor, np.vstack])
def test_a_function_may_return_any_sequence_of_numbers(form):
    scorer = as_scorer(lambda texts: form(share_of_fools(texts)))
    assert isinstance(scorer, Scorer)
    np.testing.assert_equal(scorer.score(TEXTS), np.vstack(SCORES))
    assert scorer.score([]).shape == (0, 1)


@pytest.mark.parametrize("nothing", [None, np.nan, np.inf])
def test_a_text_without_a_score_is_not_flagged_and_is_counted(nothing, caplog):
    table = evenhand.predict(lambda texts: [0.9, nothing, 0.2], TEXTS)
    assert table["score"].isna().tolist() == [False, True, True, False]
    assert table["flagged"].tolist() == [True, False, False, False]
    assert "gave no score, and that are not flagged: 1." in caplog.text


@pytest.mark.parametrize(
    ("function", "message"),
    [
        (lambda texts: [0.5], "returned 1 scores for 3 texts"),
        (lambda texts: [[0.4, 0.6]] * 3, "returned 3 × 2 scores for 3 texts"),
        (lambda texts: np.zeros((3, 1, 1)), "returned 3 × 1 × 1 scores"),
        (lambda texts: 0.5, "returned only 0.5"),
        (lambda texts: None, "returned only None"),
        (lambda texts: ["0.5"] * 3, "'0.5', which is not a number"),
        (lambda texts: [{"label": "toxic", "score": 1}] * 3, "which is not a number"),
        (lambda texts: {"toxicity": [0, 0, 1]}, "which is not a number"),
        (lambda text: text.count("fool") / len(text.split()), "failed on 3 texts with AttributeError"),
        (3, "int is not a model"),
        ("no_such_module:score", "could not be imported"),
        ("json:no_such_function", "could not be imported"),
    ],
)
def test_any_other_result_is_refused(function, message):
    with pytest.raises(InputError, match=message):
        evenhand.predict(function, TEXTS)


def test_a_scorer_keeps_its_labels_and_one_is_chosen_by_name():
    np.testing.assert_equal(as_scorer(TwoLabels()).score(TEXTS), np.column_stack([1 - np.array(SCORES), SCORES]))
    assert evenhand.predict(TwoLabels(), TEXTS, toxic_class="rude")["flagged"].tolist() == [False, False, False, True]
    with pytest.raises(InputError, match="none is 'mean'"):
        evenhand.predict(TwoLabels(), TEXTS, toxic_class="mean")


def test_predict_gives_every_label_and_flags_a_text_that_reaches_any_threshold():
    model = evenhand.load(TwoLabels())
    table = model.predict(["fool " * 19 + "kind", "fool kind", ""])
    assert list(table) == ["row", "score", "flagged", "score_kind", "flagged_kind", "score_rude", "flagged_rude"]
    assert list(model.predict([])) == list(table)
    np.testing.assert_equal(table["score"].to_numpy(), [0.95, 0.5, np.nan])
    assert table.filter(like="flagged").to_numpy().tolist() == [[1, 0, 1], [1, 1, 0], [0, 0, 0]]
    assert model.predict(["kind " * 16 + "fool " * 8], window_tokens=8).filter(like="score_").min(axis=None) == 1
    assert (as_scorer(model, toxic_class="rude").info.threshold, model.decide(["kind"]).flagged[0]) == (0.7, True)
    with pytest.raises(InputError, match="has its own threshold"):
        _ = model.info.threshold


@pytest.mark.parametrize(
    ("name", "content", "expected"),
    [
        (
            "a.csv",
            'id,text,score,x,x\n007,"you, fool",-1,=1+1,b\n',
            'id,text,input_score,x,x (5)\n007,"you, fool",-1,\'=1+1,b',
        ),
        (
            "a.jsonl",
            '{"text": "a fool", "n": 9007199254740993, "by": {"a": 1}}',
            'text,n,by\na fool,9007199254740993,"{""a"": 1}"',
        ),
    ],
)
def test_the_files_own_columns_are_kept_as_they_were_written(tmp_path, name, content, expected):
    (tmp_path / name).write_text(content)
    header, row = expected.split("\n")
    for file in (str(tmp_path / name), "-"):
        result = CliRunner().invoke(app, ["predict", f"{__name__}:share_of_fools", file, "--keep-columns"], content)
        assert result.stdout == f"{header},row,score,flagged\n{row},0,0.5,True\n"


def test_kept_columns_stay_with_their_rows_and_a_dataframes_keep_their_types(tmp_path):
    frame = pd.DataFrame({"text": TEXTS * 1200, "row": np.arange(4800) * 2}, index=[5, 3] * 2400)
    frame.to_parquet(tmp_path / "a.parquet", index=False)
    for source in (tmp_path / "a.parquet", frame):
        table = evenhand.predict(share_of_fools, source, keep_columns=True)
        assert (table["input_row"].astype(int) == 2 * table["row"]).all()
        np.testing.assert_equal(table["score"].to_numpy(), SCORES * 1200)
    assert table[["text", "input_row"]].equals(frame.rename(columns={"row": "input_row"}))


def test_a_function_reads_windows_of_words_if_asked():
    text = "kind " * 96 + "fool " * 8 + "kind " * 96
    assert evenhand.predict(share_of_fools, [text])["score"][0] == 0.04
    assert evenhand.predict(share_of_fools, [text], window_tokens=8)["score"][0] == 1


def test_the_command_takes_a_function_from_the_working_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", sys.path.copy())
    (tmp_path / "my_length.py").write_text("def score(texts):\n    return [len(text) / 10 for text in texts]\n")
    (tmp_path / "new.csv").write_text("text\nab\nabcdefg\n")
    result = CliRunner().invoke(app, ["predict", "my_length:score", "new.csv", "--out", "scores.csv"])
    assert result.exit_code == 0, result.output
    assert (tmp_path / "scores.csv").read_text() == "row,score,flagged\n0,0.2,False\n1,0.7,True\n"
    assert as_scorer("my_length:score").info.source == "my_length:score"


def test_a_loaded_model_is_a_scorer_that_knows_its_folder(tiny_encoder, tmp_path):
    loaded = evenhand.load(folder := saved(finetuned(tiny_encoder), tmp_path / "model"))
    scorer = pickle.loads(pickle.dumps(as_scorer(loaded)))
    known = {"thresholds": (loaded.model.threshold,), "language": "en", "source": str(folder)}
    assert scorer.info == ModelInfo("./model", sha256(folder / "model.json"), **known)
    np.testing.assert_equal(scorer.score(TEXTS)[:, 0], loaded.predict(TEXTS)["score"].to_numpy())


def test_anothers_classifier_counts_the_comments_that_it_cuts_unless_it_reads_them_whole(tiny_bert):
    texts = ["kind " * 22, "kind " * 22 + "fool", "kind " * 22 + "fool " * 99]
    cutting, whole = as_scorer(tiny_bert), as_scorer(evenhand.load(tiny_bert, worst_window=True))
    assert (cutting.count_cut(texts), cutting.info.token_limit, np.ptp(cutting.score(texts))) == (2, 24, 0)
    assert (whole.count_cut(texts), whole.info.token_limit) == (0, None)
    assert evenhand.predict(tiny_bert, texts).attrs["truncated"] == 2
    with pytest.raises(InputError, match="reads 22 tokens of a text, so a window cannot have 23"):
        evenhand.predict(tiny_bert, texts, window_tokens=23)


@pytest.mark.parametrize("command", ["predict", "audit", "repair"])
def test_each_command_takes_a_function_and_reads_windows_if_asked(tmp_path, monkeypatch, command):
    monkeypatch.chdir(tmp_path)
    texts = [f"{'kind ' * 20}{'fool ' * 8 * (row % 2)}number {row}" for row in range(400)]
    pd.DataFrame({"text": texts, "label": [0, 1] * 200, "about": list("aabb") * 100}).to_csv("in.csv", index=False)
    model = f"{__name__}:share_of_fools"
    arguments = [model, "in.csv"] if command == "predict" else ["in.csv", "--model", model, "--groups", "about"]
    arguments += ["--goal", "parity", "--live-groups"] if command == "repair" else []
    result = CliRunner().invoke(app, [command, *arguments, "--window-tokens", "8", "--out", "out"])
    assert result.exit_code == 0, result.output
    if command == "audit":
        assert pd.read_csv("out/groups.csv")[["fpr", "fnr"]].max(axis=None) == 0
    else:
        flagged = pd.read_csv("out" if command == "predict" else "out/predictions.csv")["flagged"]
        assert flagged.tolist() == [False, True] * 200


@pytest.mark.parametrize(("whole", "cut"), [(False, 200), (True, 0)])
def test_a_repair_counts_the_comments_that_its_model_cuts(tiny_bert, whole, cut):
    texts = [f"{'kind ' * 30 * (row % 2)}{word} {row}" for row, word in enumerate(["woman", "man", "fool", "a"] * 100)]
    frame = pd.DataFrame({"text": texts, "label": [0, 0, 1, 1, 1] * 80})
    model = evenhand.load(tiny_bert, worst_window=whole)
    repaired = evenhand.repair(frame, goal="parity", model=model, threshold=np.median(model.score(texts))).model
    assert repaired.count_cut(texts) == repaired.predict(texts).attrs["truncated"] == cut
