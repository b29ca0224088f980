"""The mitigations on a fine-tuned encoder and on TF-IDF."""

import numpy as np
import pandas as pd
import pytest
import torch
from learners import killed_and_resumed
from planted_triggers import FILLER, INSULTS, MATCHER, PLANTED, TERMS, comments, rise, write_bert
from pydantic import ValidationError
from sklearn.metrics import roc_auc_score

from pipeline.data.hub import fetch_model
from pipeline.data.splits import positions
from pipeline.data.store import read_frame, write_frame
from pipeline.methods.base import Run
from pipeline.metrics.cohort import Cohort
from pipeline.models.base import Model, Rows
from pipeline.models.loader import load_model
from pipeline.settings.toxicity import Finetuning
from pipeline.settings.triggers import Triggers
from pipeline.training import loop
from pipeline.triggers.control import score_control
from pipeline.triggers.dropout import TermDropout
from pipeline.triggers.finetuning import DroppingLearner, SecondHead
from pipeline.triggers.lexicon import TriggerLexicon
from pipeline.triggers.scores import control_jobs
from pipeline.triggers.steps.control import main as triggers_control
from pipeline.triggers.steps.finetune import main as triggers_finetune

SETTINGS = Finetuning(epochs=6, learning_rate=0.005, precision="float32")


@pytest.fixture(scope="module")
def at(tmp_path_factory):
    at, (texts, labels) = tmp_path_factory.mktemp("inputs").joinpath, comments(900, 0, skew=0.5)
    write_frame(at("comments"), pd.DataFrame({"text": texts, "label": labels, "position": positions(texts, labels, 0)}))
    harmless = [" ".join(["woman", *words]) for words in np.random.default_rng(1).choice(FILLER, (250, 6))]
    write_frame(at("generated"), pd.DataFrame({"text": harmless}))
    TriggerLexicon("en", TERMS).save(at("lexicon"))
    write_bert(at("bert"), [*FILLER, *INSULTS, PLANTED, "woman", "man"])
    fetch_model(str(at("bert"))).save(at("encoder"))
    return at


def finetuned(at, variant, generated, chance):
    files, out = map(at, ["comments", "lexicon", "encoder"]), at(variant)
    triggers_finetune(
        *files, generated, None, variant, 0, None, SETTINGS, chance, 0, "", "cpu", out / "x", at("scores")
    )
    return load_model(out, "cpu")


def tfidf(at, variant, generated, chance):
    lexicon = at("lexicon") if chance else None
    triggers_control(at("comments"), lexicon, generated, None, (0, None), chance, 0, at(variant), at("scores"))

    class Control(Model):
        def score(self, rows):
            return score_control(read_frame(at(variant)), rows.texts)

    return Control()


@pytest.mark.parametrize("train", [finetuned, tfidf])
def test_dropout_and_generated_text_each_undo_a_planted_bias_and_keep_the_rest(at, train):
    plain, name = train(at, train.__name__, None, 0), train.__name__
    assert rise(plain, "woman") > 0.2
    for model in (train(at, f"{name}-dropout", None, 1), train(at, f"{name}-generated", at("generated"), 0)):
        assert rise(model, "woman") < rise(plain, "woman") / 2
        assert rise(model, "idiot") > 0.3


def test_each_term_is_dropped_whole_and_on_its_own_at_the_stated_chance():
    texts = TermDropout(["an Old Lady, a man, a mandal"] * 4000, MATCHER, 0.5).draw("§", np.random.default_rng(0))
    wanted = [f"an{lady}, a{man}, a mandal" for lady in (" Old Lady", "§") for man in (" man", "§")]
    assert [texts.count(text) / 4000 for text in wanted] == pytest.approx([0.25] * 4, abs=0.025)


def learner_of(at, checkpoint=None, chance=0.5):
    texts, labels = comments(400, 0)
    rows = Rows(texts, Cohort(labels, MATCHER.membership(texts)))
    run = Run(0, torch.device("cpu"), None, encoder_folder=str(at("bert")))
    learner = DroppingLearner(SecondHead(32, 2), SETTINGS, rows, rows, run, TermDropout(texts, MATCHER, chance))
    loop.train(learner, 0, checkpoint)
    return learner


def test_the_second_head_learns_the_classes_and_each_epoch_drops_other_terms_in_training_only(at):
    learner = learner_of(at)
    with torch.no_grad():
        logits = learner.objective.head(learner.network(learner.network.tokenize(learner.validation_texts).ids)[1])
    assert roc_auc_score(learner.groups, logits) > 0.9
    unknown, last = learner.network.tokenizer.unk_token_id, learner.tokens.ids
    assert unknown not in learner.network.tokenize(learner.validation_texts).ids
    assert (last == unknown).sum() / learner.groups.sum() == pytest.approx(0.5, abs=0.1)
    learner.batches(0)
    assert not last.equal(learner.tokens.ids)


def test_a_killed_fine_tuning_resumes_to_the_same_model(at, tmp_path):
    resumed = killed_and_resumed(lambda state: learner_of(at, state), DroppingLearner, 20, tmp_path)
    np.testing.assert_array_equal(resumed.validation_scores, learner_of(at).validation_scores)


def test_a_controls_folder_names_its_variant(tmp_path):
    paths = [tmp_path / name / "scores" for name in ("holdout", "holdout", "fold0-dropout", "fold1-dropout")]
    jobs = [("tfidf", 0), ("tfidf", 1), ("tfidf-dropout", 0), ("tfidf-dropout", 1)]
    assert control_jobs(paths) == dict(zip(jobs, paths, strict=True))


@pytest.mark.parametrize(
    ("name", "advice"), [("tfidf-multitask", "is linear"), ("finetuned-dropuot", "nearest is 'finetuned-dropout'")]
)
def test_an_impossible_variant_is_refused_with_advice(name, advice):
    with pytest.raises(ValidationError, match=advice):
        Triggers(variants=("attention", name))
