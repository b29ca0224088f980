from dataclasses import replace

import numpy as np
import pytest
import torch
from planted_bias import CPU, Task, planted

from pipeline.data.splits import Split, split_rows
from pipeline.methods.baseline import Baseline
from pipeline.methods.constrained.lagrangian import Lagrangian, build_gaps
from pipeline.methods.individual import Individual
from pipeline.methods.joint import Joint
from pipeline.methods.uniform import Uniform
from pipeline.metrics.auc import auc
from pipeline.metrics.cohort import Cohort, Key, overall
from pipeline.metrics.rates import Cells
from pipeline.settings.toxicity import Constraints, Training
from pipeline.training.objective import Batch, Output

PAPER = Training(epochs=8, learning_rate=2e-3, checkpoint="last")
UNIFORM = Uniform(identities=("x", "y"))


@pytest.fixture(scope="module")
def baseline():
    return planted().outcome(Baseline(training=PAPER))


@pytest.mark.parametrize(
    ("method", "total"),
    [
        (UNIFORM, overall("eq1")),
        (Joint(identities=("x", "y"), training=PAPER), overall("eq6")),
        (Individual(identities=("x",), training=PAPER), Key("identity", "x", "eq1")),
    ],
)
def test_constraints_shrink_a_planted_gap_at_equal_recall(baseline, device, method, total):
    constrained = planted().outcome(method, device)
    assert constrained[total] < 0.4 * baseline[total]
    # The threshold rests on 1,300 toxic validation rows, so this is three standard errors.
    assert constrained[overall("recall")] == pytest.approx(0.7, abs=0.04)
    assert constrained["auc"] > baseline["auc"] - 0.05


def test_the_uniform_defaults_cut_three_quarters_of_the_bias_when_an_eighth_of_rows_are_toxic():
    task = planted(60_000, 0.06, 0.17)
    before, after = task.outcome(Baseline(training=PAPER.replace(epochs=3))), task.outcome(UNIFORM)
    assert after[overall("eq1")] < 0.25 * before[overall("eq1")]
    assert after["auc"] > before["auc"] - 0.04


def test_constraints_work_on_little_data():
    rows = np.arange(24_000)
    small = Split(rows < 1300, (rows >= 1300) & (rows < 3000), rows >= 3000)
    task = replace(planted(base_rate=0.12, lift=0.4), split=small)
    before, after = task.outcome(Baseline(training=PAPER)), task.outcome(UNIFORM)
    assert after[overall("eq1")] < 0.4 * before[overall("eq1")]
    assert after["auc"] > before["auc"] - 0.08


def test_with_shuffled_groups_the_constraints_lose_their_effect(baseline):
    task = planted()
    order = np.random.default_rng(1).permutation(len(task.features))
    shuffled = replace(task.cohort, groups={name: members[order] for name, members in task.cohort.groups.items()})
    model, _ = replace(task, cohort=shuffled).fit(UNIFORM.replace(training=PAPER))
    assert task.held_out(model)[overall("eq1")] > 0.8 * baseline[overall("eq1")]


@pytest.mark.parametrize(("within_identity", "total"), [(False, "eq1"), (True, "eq6")])
def test_the_constrained_quantities_are_the_metrics_gaps(within_identity, total):
    cohort = planted(2000).cohort
    flagged = np.random.default_rng(2).random(2000) < 0.3 + 0.3 * cohort.groups["a"]
    gaps = build_gaps(cohort, ("x", "y"), within_identity, Constraints(), 0)
    measured = Cells.of(cohort, flagged[None]).metrics()[overall(total)]
    assert np.abs(flagged @ gaps.weights / gaps.sizes).sum() == pytest.approx(measured[0], rel=1e-4)


def test_a_group_without_toxic_rows_loses_that_constraint_with_a_warning(caplog):
    task = planted(1200)
    task.cohort.groups["d"] &= ~task.cohort.labels
    model, _ = task.fit(UNIFORM.replace(training=UNIFORM.training.replace(epochs=2)))
    assert "'d' has no toxic training rows" in caplog.text
    assert np.isfinite(task.scores(model)).all()


@pytest.fixture
def game():
    """Four harmless rows and two toxic ones. The group holds the first of each."""
    labels = np.array([0, 0, 0, 0, 1, 1], bool)
    cohort = Cohort(labels, {"a": np.array([1, 0, 0, 0, 1, 0], bool)}, {"x": ("a",)})
    gaps = build_gaps(cohort, ("x",), False, Constraints(fpr_tolerance=0.05, fnr_tolerance=0.05), 0)
    batch = Batch(torch.arange(6), torch.tensor(labels).float(), torch.tensor(cohort.groups["a"]).float()[:, None])
    return Lagrangian(gaps, labels, recall=0.5, step=1, device=CPU), batch


def test_the_surrogates_gradient_against_a_worked_answer(game):
    objective, batch = game
    objective.multipliers[0, 0] = 2
    objective.threshold += 1
    # At the threshold the sigmoid's slope is 1/4; at 0.4 ln 3 above it, 3/16. The temperature is 0.4.
    logits = torch.tensor([[1, 1, 1 + 0.4 * np.log(3), 50, 1, 1]], dtype=torch.float32, requires_grad=True)
    objective.loss(Output(logits, torch.zeros(1, 6), None, None), batch).sum().backward()
    # The FPR gap weighs the group's row by 1 - 1/4, the other harmless rows by -1/4, and toxic rows not at all.
    expected = 2 * np.array([3 / 4 * 1 / 4, -1 / 4 * 1 / 4, -1 / 4 * 3 / 16, 0, 0, 0]) / 0.4
    assert logits.grad[0].tolist() == pytest.approx(expected, abs=1e-6)


def test_a_multiplier_rises_by_its_strict_violation_and_only_on_that_side(game):
    objective, batch = game
    objective.start_epoch()
    flags_one_harmless_and_both_toxic = torch.tensor([0.01, -9, -9, -9, 9, 9])
    objective.update(Output(None, None, None, flags_one_harmless_and_both_toxic), batch)
    assert objective.multipliers.flatten().tolist() == pytest.approx([1 - 1 / 4 - 0.05, 0, 0, 0])
    assert objective.threshold > 0


@pytest.mark.real_data
def test_on_a_sample_of_hatexplain_the_uniform_model_is_fairer_at_equal_recall(shared_data):
    from pipeline.data.comments import read_comments
    from pipeline.data.splits import positions
    from pipeline.settings.comments import Layout
    from pipeline.settings.identities import PAPER_IDENTITIES
    from pipeline.settings.languages import get_language
    from pipeline.toxicity import Encoder

    identities = {identity.name: identity.groups for identity in PAPER_IDENTITIES}
    comments = read_comments(shared_data / "comments/hatexplain.csv", Layout(), sum(identities.values(), ()))
    assert len(comments.frame) == 19_186
    texts = comments.frame["text"]
    # The shortest posts that name a group keep the encoder's work small.
    rows = texts[np.any(list(comments.groups.values()), axis=0)].str.len().nsmallest(3500).index.to_numpy()
    cohort = Cohort(comments.frame["label"].to_numpy(), comments.groups, identities).take(rows)
    features = Encoder(get_language("en").encoder).encode(texts[rows])
    position = positions(texts[rows], cohort.labels, 0)
    results = []
    for method in (Baseline(training=Training(epochs=12)), Uniform(identities=tuple(identities))):
        scores, flagged = np.zeros(len(rows)), np.zeros(len(rows), bool)
        for fold in range(3):
            task = Task(features, cohort, split_rows(position, 0.15, fold, 3), recall=0.8)
            decided = task.fit(method, seed=fold)[0].predict(task.rows(task.split.test))
            scores[task.split.test], flagged[task.split.test] = decided.scores, decided.flagged
        results.append((auc(cohort.labels, scores), Cells.of(cohort, flagged[None]).metrics()[overall("eq1")][0]))
    (baseline_auc, baseline_bias), (uniform_auc, uniform_bias) = results
    assert baseline_auc > 0.75
    assert uniform_auc > baseline_auc - 0.04
    assert uniform_bias < 0.6 * baseline_bias
