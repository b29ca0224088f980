import json

import numpy as np
import pytest
import torch
from learners import killed_and_resumed, steps_without_waiting_for_cuda
from planted_triggers import FILLER, Study, comments, rise
from sklearn.metrics import log_loss, roc_auc_score

from pipeline.errors import InputError
from pipeline.models.base import Rows
from pipeline.models.loader import load_model
from pipeline.models.pieces.batches import batches
from pipeline.models.pieces.model import score_pieces
from pipeline.triggers import training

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


def test_dropout_never_acts_at_prediction(study):
    predictor = study.train("attention-dropout", chance=0.9)
    predictor.network.train()
    scores = predictor.score(Rows(["the woman park"] * 200))
    ids = torch.tensor([study.tokenizer.encode("the woman park").ids])
    whole = predictor.network(*predictor.network.embed(ids))[0, 0].sigmoid().item()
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
    extra = study.encode(texts, [False] * len(texts))
    before, after = (
        rise(study.train("attention"), "woman"),
        rise(study.train("attention-generated", extra=extra), "woman"),
    )
    assert before > 0.1
    assert after < before / 3


def test_the_second_head_learns_the_classes(study):
    network, examples = study.train("attention-multitask").network, study.validation
    rows, ids = next(batches(examples.pieces, 1000, torch.device("cpu")))
    logits = network(*network.embed(ids)).detach().numpy()
    assert roc_auc_score(examples.classes[rows], logits[:, 1:]) > 0.9


def test_the_two_losses_weigh_the_same_however_many_classes_there_are():
    logits, targets = torch.tensor([[0.0, 50, 50, 50]]), torch.ones(1, 4)
    assert training.loss(logits, targets).item() == pytest.approx(np.log(2) / 2)
    assert training.loss(logits[:, :1], targets[:, :1]).item() == pytest.approx(np.log(2))


def test_training_stops_early_and_keeps_the_best_epoch(study):
    network = study.train("attention", epochs=50, patience=2).network
    assert len(study.history) == np.argmin(study.history) + 3 < 50
    scores = score_pieces(network, study.validation.pieces)
    assert log_loss(study.validation.labels, scores) == pytest.approx(min(study.history))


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
