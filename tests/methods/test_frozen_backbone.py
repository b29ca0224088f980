from dataclasses import replace

import numpy as np
import pytest
import torch
from learners import killed_and_resumed, steps_without_waiting_for_cuda
from planted_bias import planted

from evenhand import Method, Objective
from pipeline.methods.backbones import frozen
from pipeline.methods.backbones.encoders import Frozen
from pipeline.methods.baseline import Baseline
from pipeline.methods.recipe import Recipe, Run, fit
from pipeline.methods.uniform import Uniform
from pipeline.models.head import Head
from pipeline.settings.toxicity import UNIFORM_TRAINING, Training

UNIFORM = Uniform(identities=("x", "y"), training=UNIFORM_TRAINING.replace(epochs=3))


class GroupGuesser(Objective):
    def __init__(self):
        self.layer = torch.nn.Linear(512, 4)
        torch.nn.init.zeros_(self.layer.weight), torch.nn.init.zeros_(self.layer.bias)

    def loss(self, output, batch):
        return output.cross_entropy + (self.layer(output.hidden) - batch.groups).square().mean(1)


class WithItsOwnLayer(Method):
    def objective(self, train, run):
        return GroupGuesser()


@pytest.mark.parametrize("members", [1, 4])
def test_the_stored_layers_are_a_plain_network_with_the_members_mean_logit(members):
    torch.manual_seed(0)
    head, features = Head(10, members), torch.randn(30, 10) + 1
    layers, values = head.layers(features.mean(0), 0.5), features.numpy()
    for name in ("first", "second", "output"):
        logits = values @ layers[f"{name}.weight"] + layers[f"{name}.bias"]
        values = logits.clip(0)
    with torch.no_grad():
        assert logits[:, 0] == pytest.approx(head((features - features.mean(0)) * 0.5)[0].mean(0), abs=1e-5)
        assert logits[:, 0] == pytest.approx(Head.of(layers)(features)[0][0], abs=1e-5)


def test_a_member_learns_nothing_from_the_rows_that_are_kept_from_it():
    task = planted(600)
    train, run = task.rows(task.split.train), frozen.Run(0, torch.device("cpu"), 0.7)
    learner = frozen.HeadLearner(Objective(), Training(), train, train, run)
    learner.loss((learner.held_out[:, 2].nonzero().ravel(), None)).backward()
    assert (learner.head.output_bias.grad.ravel() != 0).tolist() == [True, True, False, True]


def test_bf16_changes_a_models_scores_less_than_another_seed_does(monkeypatch):
    task = planted(6000)

    def scores(seed, bf16):
        monkeypatch.setattr(frozen, "has_fast_bf16", lambda device: bf16)
        return task.scores(task.fit(UNIFORM.replace(training=UNIFORM.training.replace(epochs=1)), seed)[0])

    plain = scores(0, False)
    assert 0 < np.abs(scores(0, True) - plain).mean() < np.abs(scores(1, False) - plain).mean()


def test_the_papers_checkpoint_is_the_epoch_with_the_best_validation_f1():
    task, training = replace(planted(1200), recall=None), Training(epochs=12, learning_rate=0.02)
    best, record = task.fit(Baseline(training=training))
    stopped_there, _ = task.fit(Baseline(training=training.replace(epochs=record["epoch"], checkpoint="last")))
    assert record["history"][record["epoch"] - 1]["f1"] == max(epoch["f1"] for epoch in record["history"])
    assert record["epoch"] < 12
    assert np.array_equal(task.scores(best), task.scores(stopped_there))


def test_an_objectives_own_layer_is_trained():
    task, guesser = planted(1500), GroupGuesser()
    rows, recipe = task.rows(task.split.train), Recipe(Frozen(Training(epochs=2)), objectives=(lambda *_: guesser,))
    fit(recipe, rows, rows, Run(0, torch.device("cpu"), 0.7))
    assert guesser.layer.weight.abs().max() > 0.005


@pytest.mark.parametrize(
    "method", [UNIFORM, UNIFORM.replace(training=Training(epochs=3)), WithItsOwnLayer(training=Training(epochs=3))]
)
def test_a_training_killed_inside_an_epoch_resumes_to_the_same_weights(tmp_path, device, method):
    task = planted(600)
    whole, record = task.fit(method, device=device)
    resumed, its_record = killed_and_resumed(
        lambda state: task.fit(method, 0, device, state), frozen.HeadLearner, 20, tmp_path
    )
    assert its_record["history"] == record["history"]
    assert np.array_equal(task.scores(resumed), task.scores(whole))


@pytest.mark.cuda
@pytest.mark.skipif(not torch.cuda.is_available(), reason="no GPU")
def test_no_step_waits_for_the_gpu():
    steps = steps_without_waiting_for_cuda(
        lambda: planted().fit(UNIFORM, device=torch.device("cuda")), frozen.HeadLearner
    )
    assert steps == 3 * 91
