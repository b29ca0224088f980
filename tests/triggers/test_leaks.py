"""No held-out text reaches pre-training or training, and no generated text reaches the held-out rows."""

import numpy as np
import pandas as pd
import pytest
from planted_triggers import TERMS, comments

from pipeline.data.arrays import read_arrays
from pipeline.data.splits import positions, split_table
from pipeline.data.store import write_frame
from pipeline.errors import InputError
from pipeline.files import write_json
from pipeline.methods.backbones import piece_training
from pipeline.models.pieces.pretraining import pretrain, read_lines
from pipeline.settings.config import Config
from pipeline.settings.triggers import Pretraining
from pipeline.triggers.plan import TriggerPlan
from pipeline.triggers.restyling import write_generated_rows
from pipeline.triggers.texts import write_classes, write_pretraining_text, write_spans
from pipeline.triggers.training import train

HOLDOUT = TriggerPlan(Config(), "").fold("holdout")
SMALL = Pretraining(vocabulary=100, dimensions=8, epochs=2)
SPLITS = pytest.mark.parametrize("fold", [HOLDOUT, HOLDOUT._replace(number=2, folds=3)])


@pytest.fixture
def table(tmp_path):
    texts, labels = comments(300, 0)
    texts, labels = [*texts, *(text.upper() for text in texts[:40])], np.append(labels, labels[:40])
    frame = pd.DataFrame({"text": texts, "label": labels, "position": positions(texts, labels, 0)}).reset_index(
        names="row"
    )
    write_frame(tmp_path / "comments", frame)
    write_json(tmp_path / "lexicon", {"language": "en", "terms": TERMS})
    return frame


def test_holdout_is_8_1_1(table):
    assert [mask.mean() for mask in vars(split_table(table, *HOLDOUT)).values()] == pytest.approx(
        [0.8, 0.1, 0.1], abs=0.01
    )


@SPLITS
def test_without_a_corpus_pretraining_reads_only_training_rows(table, tmp_path, fold):
    write_pretraining_text(tmp_path / "comments", None, fold, tmp_path / "text")
    lines, train = list(read_lines(tmp_path / "text")), split_table(table, *fold).train
    assert lines == table["text"][train].tolist()
    assert set(map(str.lower, lines)).isdisjoint(table["text"][~train].str.lower())


def test_a_corpus_loses_its_copies_of_labelled_comments(table, tmp_path):
    corpus, copies = tmp_path / "corpus.txt", [f" {text.title()}" for text in table["text"]]
    corpus.write_text("\r\n".join(["First line", "", *copies, "last  line"]))
    write_pretraining_text(tmp_path / "comments", corpus, HOLDOUT, tmp_path / "text")
    assert list(read_lines(tmp_path / "text")) == ["First line", "last line"]
    corpus.write_text("\n".join(copies))
    with pytest.raises(InputError, match="no text to pre-train on"):
        write_pretraining_text(tmp_path / "comments", corpus, HOLDOUT, tmp_path / "nothing")
    assert not (tmp_path / "nothing").exists()


@SPLITS
def test_generated_text_joins_only_the_training_rows(table, tmp_path, monkeypatch, fold):
    split, at = split_table(table, *fold), tmp_path.joinpath
    copies = table["text"][~split.train].str.title().tolist()
    write_frame(at("texts"), pd.DataFrame({"text": ["woman bus", *copies, "man park"]}))
    triggers = {"variants": ["attention", "attention-dropout-generated"], "training": {"epochs": 1}}
    config = Config(repeats=3, comments={"split": "crossfit" if fold.folds else "holdout"}, triggers=triggers)
    job = TriggerPlan(config, str(tmp_path)).job("attention-dropout-generated", fold.number)
    job.files["lexicon"] = at("lexicon")
    write_pretraining_text(at("comments"), None, fold, at("text"))
    pretrain(at("text"), SMALL, 0, job.files["tokenizer"], job.files["vectors"])
    write_generated_rows(at("comments"), at("texts"), at("lexicon"), fold, True, 0, job.files["generated"])
    write_classes(at("comments"), at("lexicon"), at("classes"))
    write_spans(at("comments"), at("lexicon"), fold, job.files["spans"])
    given, fit = [], piece_training.fit_pieces
    monkeypatch.setattr(piece_training, "fit_pieces", lambda *arguments: given.extend(arguments) or fit(*arguments))
    train(job, at("comments"), at("classes"), "", at("model/model.json"), at("scores"))

    training, validation = given[3:5]
    assert training.cohort.labels.tolist() == [*table["label"][split.train], False, False]
    classes = np.column_stack(list(training.cohort.groups.values()))
    assert sorted(classes[-2:].tolist()) == [[False, True], [True, False]]
    dropped = [training.texts[row][start:end].lower() for row, start, end in training.dropout.spans]
    assert (set(dropped), len(dropped)) == ({"woman", "man"}, classes.sum())
    assert validation.cohort.labels.tolist() == table["label"][split.validation].tolist()
    assert read_arrays(at("scores"))["test_rows"].tolist() == np.flatnonzero(split.test).tolist()


def test_pretraining_repeats_exactly(table, tmp_path):
    at = tmp_path.joinpath
    for run in ("a", "b"):
        write_pretraining_text(at("comments"), None, HOLDOUT, at(run, "text"))
        pretrain(at(run, "text"), SMALL, 0, at(run, "tokenizer"), at(run, "vectors"))
    for name in ("text", "tokenizer", "vectors"):
        assert at("a", name).read_bytes() == at("b", name).read_bytes()
    assert read_arrays(at("a", "vectors"))["vectors"].any()
