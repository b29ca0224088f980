from dataclasses import replace

import numpy as np
import pytest
import torch
from pipeline.toxicity.network import Network
from pipeline.toxicity.trainer import Task, train

from pipeline.data.splits import Split, split_rows
from pipeline.methods.constrained.gaps import build_gaps
from pipeline.metrics.auc import auc
from pipeline.metrics.cohort import Cohort, Key, overall
from pipeline.metrics.rates import Cells
from pipeline.models.head import Head
from pipeline.settings.toxicity import RECOMMENDED, Constraints, Training
from pipeline.toxicity import trainer
from pipeline.toxicity.variants import Variant
from pipeline.training.checkpoints import Checkpoint

CPU = torch.device("cpu")
IDENTITIES = {"x": ("a", "b"), "y": ("c", "d")}
PAPER = Training(epochs=8, learning_rate=2e-3, checkpoint="last")
UNIFORM = Variant("uniform", ("x", "y"))


def planted(variant, rows=24_000, base_rate=0.21, lift=0.28):
    """The groups a and c are labelled toxic more often, and show in the features; so a model flags them more."""
    rng = np.random.default_rng(0)
    groups = {name: rng.random(rows) < 0.2 for name in "abcd"}
    labels = rng.random(rows) < base_rate + lift * groups["a"] + lift * groups["c"]
    features = np.column_stack([rng.normal(1.6 * labels), *groups.values(), rng.normal(size=(rows, 3))])
    # As in a sentence embedding, each signal is spread over many features.
    features = features @ rng.normal(0, 0.125, (8, 64))
    split = Split(*(np.isin(np.arange(rows) % 6, part) for part in ([0, 1], [2], [3, 4, 5])))
    return Task(features.astype(np.float32), Cohort(labels, groups, IDENTITIES), split, variant, recall=0.7)


def held_out(task, trained):
    cohort = task.cohort.take(task.split.test)
    scores = trained.head.score(task.features[task.split.test])
    metrics = Cells.of(cohort, scores[None] >= trained.threshold).metrics()
    return {key: value[0] for key, value in metrics.items()} | {"auc": auc(cohort.labels, scores)}


def outcome(task, training=PAPER, device=CPU):
    return held_out(task, train(task, training, Constraints(), 0, device))


@pytest.fixture(scope="module")
def baseline():
    return outcome(planted(Variant("baseline")))


@pytest.mark.parametrize(
    ("variant", "training", "total"),
    [
        (UNIFORM, RECOMMENDED, overall("eq1")),
        (Variant("joint", ("x", "y")), PAPER, overall("eq6")),
        (Variant("individual", ("x",)), PAPER, Key("identity", "x", "eq1")),
    ],
)
def test_constraints_shrink_a_planted_gap_at_equal_recall(baseline, device, variant, training, total):
    constrained = outcome(planted(variant), training, device)
    assert constrained[total] < 0.4 * baseline[total]
    # The threshold rests on 1,300 toxic validation rows, so this is three standard errors.
    assert constrained[overall("recall")] == pytest.approx(0.7, abs=0.04)
    assert constrained["auc"] > baseline["auc"] - 0.05


def test_the_recommended_defaults_cut_three_quarters_of_the_bias_when_an_eighth_of_rows_are_toxic():
    before = outcome(planted(Variant("baseline"), 60_000, 0.06, 0.17), PAPER.replace(epochs=3))
    after = outcome(planted(UNIFORM, 60_000, 0.06, 0.17), RECOMMENDED)
    assert after[overall("eq1")] < 0.25 * before[overall("eq1")]
    assert after["auc"] > before["auc"] - 0.04


def test_bf16_changes_a_models_scores_less_than_another_seed_does(monkeypatch):
    task = planted(UNIFORM, 6000)

    def scores(seed, bf16):
        monkeypatch.setattr(trainer, "has_fast_bf16", lambda device: bf16)
        return train(task, RECOMMENDED.replace(epochs=3), Constraints(), seed, CPU).head.score(task.features)

    plain = scores(0, False)
    assert 0 < np.abs(scores(0, True) - plain).mean() < np.abs(scores(1, False) - plain).mean()


def test_constraints_work_on_little_data():
    rows = np.arange(24_000)
    small = Split(rows < 1300, (rows >= 1300) & (rows < 3000), rows >= 3000)
    before = outcome(replace(planted(Variant("baseline"), base_rate=0.12, lift=0.4), split=small))
    after = outcome(replace(planted(UNIFORM, base_rate=0.12, lift=0.4), split=small), RECOMMENDED)
    assert after[overall("eq1")] < 0.4 * before[overall("eq1")]
    assert after["auc"] > before["auc"] - 0.08


def test_with_shuffled_groups_the_constraints_lose_their_effect(baseline):
    task = planted(UNIFORM)
    order = np.random.default_rng(1).permutation(len(task.features))
    shuffled = replace(task.cohort, groups={name: members[order] for name, members in task.cohort.groups.items()})
    trained = train(replace(task, cohort=shuffled), PAPER, Constraints(), 0, CPU)
    assert held_out(task, trained)[overall("eq1")] > 0.8 * baseline[overall("eq1")]


@pytest.mark.parametrize("kind", ["uniform", "joint"])
def test_the_constrained_quantities_are_the_metrics_gaps(kind):
    cohort = planted(UNIFORM, 2000).cohort
    flagged = np.random.default_rng(2).random(2000) < 0.3 + 0.3 * cohort.groups["a"]
    gaps = build_gaps(cohort, Variant(kind, ("x", "y")), Constraints(), 0)
    total = Cells.of(cohort, flagged[None]).metrics()[overall("eq6" if kind == "joint" else "eq1")]
    assert np.abs(flagged @ gaps.weights / gaps.sizes).sum() == pytest.approx(total[0], rel=1e-4)


def test_a_group_without_toxic_rows_loses_that_constraint_with_a_warning(caplog):
    task = planted(UNIFORM, 1200)
    task.cohort.groups["d"] &= ~task.cohort.labels
    trained = train(task, RECOMMENDED.replace(epochs=2), Constraints(), 0, CPU)
    assert "'d' has no toxic training rows" in caplog.text
    assert np.isfinite(trained.head.score(task.features)).all()


@pytest.mark.parametrize("members", [1, 4])
def test_a_step_equals_autograds_and_the_saved_head_equals_the_network(device, members):
    generator = torch.Generator().manual_seed(0)
    network = Network(10, members, generator, device, bf16=False)
    features, upstream = (torch.randn(shape, generator=generator).to(device) for shape in [(30, 10), (members, 30)])
    weights = network.weights.clone().requires_grad_()
    optimizer = torch.optim.Adam([weights], lr=0.01)
    for _ in range(2):
        optimizer.zero_grad()
        (network.forward(features, weights) * upstream).sum().backward()
        network.forward(features)
        network.backward(upstream)
        torch.testing.assert_close(network.gradient, weights.grad, atol=1e-4, rtol=1e-3)
        weights.grad.copy_(network.gradient)
        optimizer.step()
        network.adam_step(0.01)
        torch.testing.assert_close(network.weights, weights.detach())
    centre = features.mean(0)
    head = Head({name: one.numpy() for name, one in network.dense_layers(network.weights, centre, 0.5).items()})
    expected = network.forward((features - centre) * 0.5).mean(0).sigmoid()
    assert head.score(features.cpu().numpy()) == pytest.approx(expected.cpu().numpy(), abs=1e-5)


def test_the_papers_checkpoint_is_the_epoch_with_the_best_validation_f1():
    task = replace(planted(Variant("baseline"), 1200), recall=None)
    trained = train(task, Training(epochs=12, learning_rate=0.02), Constraints(), 0, CPU)
    stopped_there = train(
        task, Training(epochs=trained.epoch, learning_rate=0.02, checkpoint="last"), Constraints(), 0, CPU
    )
    assert trained.history[trained.epoch - 1]["f1"] == max(epoch["f1"] for epoch in trained.history)
    assert trained.epoch < 12
    assert np.array_equal(trained.head.score(task.features), stopped_there.head.score(task.features))


@pytest.mark.parametrize("training", [RECOMMENDED.replace(epochs=5), Training(epochs=5)])
def test_training_resumes_from_its_last_epoch_to_the_same_weights(tmp_path, monkeypatch, device, training):
    task, run_epoch, epochs_run = planted(UNIFORM, 1500), trainer.Trainer.run_epoch, []
    whole = train(task, training, Constraints(), 0, device)

    def dies_once(self, epoch):
        epochs_run.append(epoch)
        if epochs_run == [1, 2, 3]:
            raise KeyboardInterrupt
        run_epoch(self, epoch)

    monkeypatch.setattr(trainer.Trainer, "run_epoch", dies_once)
    checkpoint = Checkpoint(tmp_path / "state", "same inputs", seconds_between_saves=0)
    with pytest.raises(KeyboardInterrupt):
        train(task, training, Constraints(), 0, device, checkpoint)
    resumed = train(task, training, Constraints(), 0, device, checkpoint)
    assert epochs_run == [1, 2, 3, 3, 4, 5]
    assert resumed.history == whole.history
    assert np.array_equal(resumed.head.score(task.features), whole.head.score(task.features))
    assert Checkpoint(tmp_path / "state", "other inputs").load() is None


@pytest.mark.cuda
def test_an_epoch_on_a_gpu_never_waits_for_it_inside_a_step(monkeypatch):
    if not torch.cuda.is_available():
        pytest.skip("no GPU")
    training, step, steps = (
        trainer.Trainer(planted(UNIFORM), RECOMMENDED, Constraints(), 0, torch.device("cuda")),
        trainer.Trainer._step,
        [],
    )

    def strict_step(*arguments):
        torch.cuda.set_sync_debug_mode("error")
        steps.append(step(*arguments))

    monkeypatch.setattr(trainer.Trainer, "_step", strict_step)
    try:
        training.run_epoch(1)
    finally:
        torch.cuda.set_sync_debug_mode("default")
    assert len(steps) == 91


@pytest.mark.real_data
def test_on_a_sample_of_hatexplain_the_recommended_model_is_fairer_at_equal_recall(shared_data):
    from pipeline.data.comments import read_comments
    from pipeline.data.splits import positions
    from pipeline.settings.comments import Layout
    from pipeline.settings.identities import PAPER_IDENTITIES
    from pipeline.settings.toxicity import Encoding
    from pipeline.toxicity import Encoder

    identities = {identity.name: identity.groups for identity in PAPER_IDENTITIES}
    comments = read_comments(shared_data / "comments/hatexplain.csv", Layout(), sum(identities.values(), ()))
    assert len(comments.frame) == 19_186
    texts = comments.frame["text"]
    # The shortest posts that name a group keep the encoder's work small.
    rows = texts[np.any(list(comments.groups.values()), axis=0)].str.len().nsmallest(3500).index.to_numpy()
    cohort = Cohort(comments.frame["label"].to_numpy(), comments.groups, identities).take(rows)
    features, position = (Encoder(Encoding().model).encode(texts[rows]), positions(texts[rows], cohort.labels, 0))
    results = []
    for variant, training in (
        (Variant("baseline"), Training(epochs=12)),
        (Variant("uniform", tuple(identities)), RECOMMENDED),
    ):
        scores, flagged = np.zeros(len(rows)), np.zeros(len(rows), bool)
        for fold in range(3):
            split = split_rows(position, 0.15, fold, 3)
            trained = train(Task(features, cohort, split, variant, 0.8), training, Constraints(), fold, CPU)
            scores[split.test] = trained.head.score(features[split.test])
            flagged[split.test] = scores[split.test] >= trained.threshold
        results.append((auc(cohort.labels, scores), Cells.of(cohort, flagged[None]).metrics()[overall("eq1")][0]))
    (baseline_auc, baseline_bias), (uniform_auc, uniform_bias) = results
    assert baseline_auc > 0.75
    assert uniform_auc > baseline_auc - 0.04
    assert uniform_bias < 0.6 * baseline_bias
