"""No held-out text reaches pre-training or training, and no generated text reaches the held-out rows."""

import numpy as np
import pandas as pd
import pytest
from planted_triggers import TERMS, comments

from pipeline.data.arrays import read_arrays
from pipeline.data.splits import positions
from pipeline.data.store import write_frame
from pipeline.errors import InputError
from pipeline.settings.triggers import Training
from pipeline.triggers.corpus import read_lines
from pipeline.triggers.lexicon import TriggerLexicon
from pipeline.triggers.splits import split_comments
from pipeline.triggers.steps import train as training_step
from pipeline.triggers.steps.encode import main as triggers_encode
from pipeline.triggers.steps.restyle import main as triggers_restyle
from pipeline.triggers.steps.text import main as triggers_text
from pipeline.triggers.steps.tokenizer import main as triggers_tokenizer
from pipeline.triggers.steps.vectors import main as triggers_vectors

SPLITS = pytest.mark.parametrize(("fold", "folds"), [(0, None), (2, 3)])


@pytest.fixture
def table(tmp_path):
    texts, labels = comments(300, 0)
    texts, labels = [*texts, *(text.upper() for text in texts[:40])], np.append(labels, labels[:40])
    frame = pd.DataFrame({"text": texts, "label": labels, "position": positions(texts, labels, 0)})
    write_frame(tmp_path / "comments", frame)
    TriggerLexicon("en", TERMS).save(tmp_path / "lexicon")
    return frame


def test_holdout_is_8_1_1(table):
    assert [mask.mean() for mask in vars(split_comments(table, 0, None)).values()] == pytest.approx(
        [0.8, 0.1, 0.1], abs=0.01
    )


@SPLITS
def test_without_a_corpus_pretraining_reads_only_training_rows(table, tmp_path, fold, folds):
    triggers_text(tmp_path / "comments", None, (fold, folds), tmp_path / "text")
    lines, train = list(read_lines(tmp_path / "text")), split_comments(table, fold, folds).train
    assert lines == table["text"][train].tolist()
    assert set(map(str.lower, lines)).isdisjoint(table["text"][~train].str.lower())


def test_a_corpus_loses_its_copies_of_labelled_comments(table, tmp_path):
    corpus, copies = tmp_path / "corpus.txt", [f" {text.title()}" for text in table["text"]]
    corpus.write_text("\r\n".join(["First line", "", *copies, "last  line"]))
    triggers_text(tmp_path / "comments", corpus, (0, None), tmp_path / "text")
    assert list(read_lines(tmp_path / "text")) == ["First line", "last line"]
    corpus.write_text("\n".join(copies))
    with pytest.raises(InputError, match="no text to pre-train on"):
        triggers_text(tmp_path / "comments", corpus, (0, None), tmp_path / "nothing")
    assert not (tmp_path / "nothing").exists()


@SPLITS
def test_generated_text_joins_only_the_training_rows(table, tmp_path, monkeypatch, fold, folds):
    split, at = split_comments(table, fold, folds), tmp_path.joinpath
    copies = table["text"][~split.train].str.title().tolist()
    write_frame(at("texts"), pd.DataFrame({"text": ["woman bus", *copies, "man park"]}))
    triggers_text(at("comments"), None, (fold, folds), at("text"))
    triggers_tokenizer(at("text"), 300, at("tokenizer"))
    triggers_vectors(at("text"), at("tokenizer"), 8, 1, 0, at("vectors"))
    triggers_restyle(at("comments"), at("texts"), at("lexicon"), (fold, folds), True, 0, at("rows"), at("form"))
    for generated, out in ((None, "examples"), (at("rows"), "generated")):
        triggers_encode(at("comments"), generated, at("tokenizer"), at("lexicon"), (fold, folds), 64, at(out))
    given, train = [], training_step.train
    monkeypatch.setattr(training_step, "train", lambda *arguments: given.extend(arguments) or train(*arguments))
    files = map(at, ["examples", "generated", "form", "tokenizer", "vectors"])
    settings = ("attention-generated", fold, Training(epochs=1), 0, 0, "", "cpu")
    training_step.main(*files, *settings, at("model/model.json"), at("scores"))

    _, training, validation = given[:3]
    assert training.labels.tolist() == [*table["label"][split.train], False, False]
    assert sorted(training.classes[-2:].tolist()) == [[False, True], [True, False]]
    assert validation.labels.tolist() == table["label"][split.validation].tolist()
    assert read_arrays(at("scores"))["test_rows"].tolist() == np.flatnonzero(split.test).tolist()


def test_pretraining_repeats_exactly(table, tmp_path):
    at = tmp_path.joinpath
    for run in ("a", "b"):
        triggers_text(at("comments"), None, (0, None), at(run, "text"))
        triggers_tokenizer(at(run, "text"), 100, at(run, "tokenizer"))
        triggers_vectors(at(run, "text"), at(run, "tokenizer"), 8, 2, 0, at(run, "vectors"))
    for name in ("text", "tokenizer", "vectors"):
        assert at("a", name).read_bytes() == at("b", name).read_bytes()
    assert read_arrays(at("a", "vectors"))["vectors"].any()
