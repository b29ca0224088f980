import json

import numpy as np
import pytest
import torch
from learners import killed_and_resumed, steps_without_waiting_for_cuda
from planted_triggers import FILLER, SETTINGS, Study, comments, rise
from sklearn.metrics import log_loss, roc_auc_score

from pipeline.errors import InputError
from pipeline.methods.attention import Attention
from pipeline.methods.backbones import piece_training as training
from pipeline.methods.multitask import SecondHead
from pipeline.methods.recipe import Recipe, fit
from pipeline.models.base import Rows
from pipeline.models.loader import load_model
from pipeline.training.objective import Batch, Output

TEXTS, LABELS = comments(300, 2)


@pytest.fixture(scope="module")
def study():
    return Study()


@pytest.mark.parametrize("variant", ["cnn", "attention-dropout-multitask"])
def test_a_saved_model_has_learnt_and_scores_a_text_alike_in_any_batch(study, variant, device, tmp_path):
    trained = study.train(variant, device)
    trained.save(tmp_path, {})
    scores = load_model(tmp_path, "cpu").score(Rows(TEXTS))
    assert roc_auc_score(LABELS, scores) > 0.85
    np.testing.assert_allclose(scores, trained.score(Rows(TEXTS)), atol=1e-5)
    beside_a_long_one = trained.score(Rows([TEXTS[0], "bus " * 500, ""]))
    assert beside_a_long_one[0] == pytest.approx(scores[0], abs=1e-5)
    assert np.isfinite(beside_a_long_one).all()
    assert trained.score(Rows([])).shape == (0,)


def test_an_insult_behind_more_pieces_than_the_network_takes_is_read(study):
    prose, model = " ".join(np.random.default_rng(0).choice(FILLER, 200)), study.train("cnn")
    harmless, insulting = model.score(Rows([prose, f"{prose} idiot"]))
    assert insulting > harmless + 0.3


def test_dropout_never_acts_at_prediction(study):
    predictor = study.train("attention-dropout", chance=0.9)
    predictor.network.train()
    scores = predictor.score(Rows(["the woman park"] * 200))
    ids = torch.tensor([study.tokenizer.encode("the woman park").ids])
    whole = predictor.network(*predictor.network.embed(ids))[0][0].sigmoid().item()
    np.testing.assert_allclose(scores, whole, atol=1e-6)
    assert abs(predictor.score(Rows(["the § park"]))[0] - whole) > 1e-3


def test_a_term_that_is_always_dropped_is_never_learnt(study):
    woman = study.tokenizer.token_to_id("▁woman")

    def moved(variant):
        learnt = study.train(variant, chance=1, epochs=1).network.vectors[woman].detach().numpy()
        return np.abs(learnt - study.vectors[woman] * training.VECTOR_SCALE).max()

    assert moved("attention-dropout") < 1e-6 < 1e-2 < moved("attention")


def test_harmless_text_with_a_term_undoes_its_planted_bias(study):
    texts = ["woman " + " ".join(np.random.default_rng(seed).choice(FILLER, 6)) for seed in range(100, 250)]
    before, after = (
        rise(study.train("attention"), "woman"),
        rise(study.train("attention", extra=texts), "woman"),
    )
    assert before > 0.1
    assert after < before / 3


def test_the_second_head_learns_the_classes(study):
    second = SecondHead(128, 2, 0.5)
    recipe = Recipe(Attention(network=SETTINGS), objectives=(lambda *_: second,))
    model = fit(recipe, study.training, study.validation, study.run()).model
    ids = (torch.tensor([study.tokenizer.encode(text).ids]) for text in study.validation.texts)
    logits = torch.cat([second.head(model.network(*model.network.embed(row))[1]) for row in ids]).detach()
    assert roc_auc_score(np.column_stack(list(study.validation.cohort.groups.values())), logits) > 0.9


def test_the_two_losses_weigh_the_same_however_many_classes_there_are():
    output = Output(None, torch.full((1, 1), 3.0), torch.ones(1, 4), None)
    for classes in (1, 3):
        loss = SecondHead(4, classes, 0.5).loss(output, Batch(None, None, torch.ones(1, classes)))
        assert loss.item() == pytest.approx((3 + np.log(2)) / 2)


def test_training_stops_early_and_keeps_the_best_epoch(study):
    model = study.train("attention", epochs=50, patience=2)
    assert len(study.history) == np.argmin(study.history) + 3 < 50
    scores = model.score(study.validation)
    assert log_loss(study.validation.cohort.labels, scores) == pytest.approx(min(study.history))


@pytest.mark.parametrize("variant", ["cnn", "attention-dropout-multitask"])
def test_a_killed_training_resumes_to_the_same_model(study, variant, device, tmp_path):
    unbroken = study.train(variant, device, epochs=3).score(Rows(TEXTS))
    resumed = killed_and_resumed(
        lambda state: study.train(variant, device, epochs=3, checkpoint=state), training.PieceLearner, 40, tmp_path
    ).score(Rows(TEXTS))
    np.testing.assert_array_equal(resumed, unbroken)
    assert not np.allclose(study.train(variant, device, epochs=3, seed=1).score(Rows(TEXTS)), unbroken)


@pytest.mark.cuda
@pytest.mark.skipif(not torch.cuda.is_available(), reason="no GPU")
@pytest.mark.parametrize("variant", ["cnn", "attention-dropout-multitask"])
def test_no_step_waits_for_the_gpu(study, variant):
    assert steps_without_waiting_for_cuda(lambda: study.train(variant, "cuda", epochs=1), training.PieceLearner) > 20


@pytest.mark.parametrize("damaged", ["weights.safetensors", "tokenizer.json", "model.json", "shape"])
def test_a_damaged_model_is_named_as_such(study, tmp_path, damaged):
    study.train("attention", epochs=1).save(tmp_path, {})
    if damaged == "shape":
        description = json.loads((tmp_path / "model.json").read_text())
        description["shape"]["pieces"] += 1
        (tmp_path / "model.json").write_text(json.dumps(description))
    else:
        (tmp_path / damaged).write_bytes((tmp_path / damaged).read_bytes()[:100])
    with pytest.raises(InputError, match="again"):
        load_model(tmp_path, "cpu")
