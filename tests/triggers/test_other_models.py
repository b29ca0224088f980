"""The mitigations on a fine-tuned encoder. tests/methods/test_recipes.py has their effect on every backbone."""

import numpy as np
import pytest
import torch
from learners import killed_and_resumed
from planted_triggers import FILLER, INSULTS, PLANTED, TERMS, comments, rows_of, write_bert
from pydantic import ValidationError
from sklearn.metrics import roc_auc_score

from pipeline.methods.backbones.finetuned import EncoderLearner
from pipeline.methods.dropout import Dropout
from pipeline.methods.multitask import SecondHead
from pipeline.methods.recipe import Run
from pipeline.settings.toxicity import Finetuning
from pipeline.settings.triggers import Triggers
from pipeline.training import loop
from pipeline.triggers.scores import control_jobs

SETTINGS = Finetuning(epochs=6, learning_rate=0.005, precision="float32")
ROWS = rows_of(*comments(400, 0))


@pytest.fixture(scope="module")
def bert(tmp_path_factory):
    write_bert(folder := tmp_path_factory.mktemp("bert"), [*FILLER, *INSULTS, PLANTED, "woman", "man"])
    return folder


def learner_of(bert, checkpoint=None):
    run = Run(0, torch.device("cpu"), None, encoder_folder=str(bert), terms=TERMS)
    learner = EncoderLearner(SecondHead(32, 2, 0.5), SETTINGS, Dropout().transform(ROWS, run), ROWS, run)
    loop.train(learner, 0, checkpoint)
    return learner


def test_the_second_head_learns_the_classes_and_each_epoch_drops_other_terms_in_training_only(bert):
    learner = learner_of(bert)
    with torch.no_grad():
        logits = learner.objective.head(learner.network(learner.network.tokenize(learner.validation_texts).ids)[1])
    assert roc_auc_score(learner.groups, logits) > 0.9
    unknown, last = learner.network.tokenizer.unk_token_id, learner.tokens.ids
    assert unknown not in learner.network.tokenize(learner.validation_texts).ids
    assert (last == unknown).sum() / learner.groups.sum() == pytest.approx(0.5, abs=0.1)
    learner.batches(0)
    assert not last.equal(learner.tokens.ids)


def test_a_killed_fine_tuning_resumes_to_the_same_model(bert, tmp_path):
    resumed = killed_and_resumed(lambda state: learner_of(bert, state), EncoderLearner, 20, tmp_path)
    np.testing.assert_array_equal(resumed.validation_scores, learner_of(bert).validation_scores)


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
