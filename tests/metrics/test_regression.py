import numpy as np
import pytest
from planted_scores import draw
from scipy.stats import binomtest, multinomial
from sklearn.metrics import f1_score, roc_auc_score

from pipeline.metrics.binomial import Counts, rise_interval
from pipeline.metrics.changes import auc_loss, equal_recall, f1_loss, rate_rise
from pipeline.metrics.cohort import Cohort, Decisions
from pipeline.metrics.regression import find_regressions


@pytest.fixture
def models():
    return draw(np.random.default_rng(0))


def checked(cohort, new, old, **options):
    return find_regressions(cohort, Decisions.at(new, 0), Decisions.at(old, 0), **options).set_index(
        ["group", "metric"]
    )


def found(*arguments, **options):
    return set(checked(*arguments, **options).query("gate == 'fail'").index)


def test_the_rise_of_a_rate_is_mcnemars_exact_test():
    new, old = np.arange(50) < 16, (np.arange(50) >= 12) & (np.arange(50) < 19)
    rise = rate_rise(new, old)
    assert (rise.size, rise.p) == pytest.approx((9 / 50, binomtest(12, 15, alternative="greater").pvalue))


@pytest.mark.parametrize(
    ("loss", "peer", "form"), [(auc_loss, roc_auc_score, np.round), (f1_loss, f1_score, np.signbit)]
)
def test_losses_agree_with_scikit_learn_and_their_errors_with_repeated_draws(loss, peer, form):
    rng, losses = np.random.default_rng(0), []
    for _ in range(300):
        cohort, old, new = draw(rng, 1, 600)
        losses.append(loss(cohort.labels, form(new), form(old)))
    assert losses[-1].size == pytest.approx(peer(cohort.labels, form(old)) - peer(cohort.labels, form(new)))
    assert np.mean([one.error for one in losses]) == pytest.approx(np.std([one.size for one in losses]), rel=0.12)


def test_the_error_of_an_fpr_at_equal_recall_counts_the_thresholds_noise():
    rng, rises = np.random.default_rng(0), []
    for _ in range(200):
        cohort, old, new = draw(rng, 1, 3000)
        keep = ~cohort.labels | (rng.random(3000) < 0.2)
        labels, before, new = cohort.labels[keep], Decisions.at(old[keep], 0), new[keep]
        matched = equal_recall(labels, new, 0, before)
        assert (new[labels] >= matched.threshold).sum() == before.flagged[labels].sum()
        wrong = new[~labels] >= matched.threshold
        rises.append(rate_rise(wrong, before.flagged[~labels], matched.blur[~labels].mean()))
    assert np.mean([one.error for one in rises]) == pytest.approx(np.std([one.size for one in rises]), rel=0.2)


@pytest.mark.parametrize("rows", [20, 150, 400])
@pytest.mark.parametrize("mended", [0, 0.01, 0.2])
def test_each_end_of_a_rises_interval_is_seldom_wrong_over_all_possible_counts(rows, mended):
    worse, better = np.array([(one, other) for one in range(rows + 1) for other in range(rows + 1 - one)]).T
    chance = multinomial.pmf(
        np.c_[worse, better, rows - worse - better], rows, [mended + 0.02, mended, 0.98 - 2 * mended]
    )
    low, high = rise_interval(Counts(worse, np.array(rows)), Counts(better, np.array(rows)), 0.05)
    assert max(chance[low > 0.02].sum(), chance[high <= 0.02].sum()) <= 0.05
    assert high[0] == pytest.approx(binomtest(0, rows).proportion_ci(0.9).high)


@pytest.mark.parametrize(("groups", "draws"), [(7, 100), (64, 40)])
def test_equally_good_models_seldom_fail(groups, draws):
    rng = np.random.default_rng(0)
    assert np.mean([bool(found(*draw(rng, groups, 2000))) for _ in range(draws)]) <= 0.05


@pytest.mark.parametrize("groups", [7, 64])
def test_a_planted_regression_fails(groups):
    cases = (draw(np.random.default_rng(seed), groups) for seed in range(10))
    assert np.mean([bool(found(cohort, twin + 0.5 * cohort.groups["g0"], old)) for cohort, old, twin in cases]) >= 0.9


def test_each_kind_of_regression_is_named(models):
    cohort, old, twin = models
    group, noise = cohort.groups["g1"], np.random.default_rng(1).normal(size=len(old))
    assert found(cohort, old, old) == set()
    assert ("g1", "fpr") in found(cohort, old + 0.6 * group, old)
    assert ("g1", "fnr") in found(cohort, old - 0.6 * group, old)
    assert ("g1", "subgroup_auc") in found(cohort, old + noise * group, old)
    assert ("all", "auc") in found(cohort, twin + noise, old)
    assert {("all", "f1"), ("all", "fnr")} <= found(cohort, old - 1.5, old)
    assert {("all", "auc"), ("all", "f1")} <= found(cohort, np.full(len(old), -1.0), old)
    assert ("no group", "fpr") in found(cohort, old + 0.3 * cohort.ungrouped, old)


def test_the_tolerances_set_what_a_regression_is(models):
    cohort, old, _ = models
    cohort, new = Cohort(cohort.labels, {"g0": cohort.groups["g0"]}), old + 0.4 * ~cohort.labels
    rise = ((new >= 0).mean(where=~cohort.labels) - (old >= 0).mean(where=~cohort.labels)).item()
    gates = [set(checked(cohort, new, old, tolerances={"fpr": fpr, "fnr": 0.02})["gate"]) for fpr in (0.03, rise, 0.2)]
    assert "fail" in gates[0] and gates[1:] == [{"pass", "too little data"}, {"pass"}]


def test_the_same_decisions_without_their_scores_are_no_regression(models):
    cohort, old, _ = models
    assert found(cohort, np.sign(old), old) == set()


def test_ending_a_bias_may_raise_the_groups_other_rate_to_that_of_all_comments_and_no_further():
    cohort, fair, _ = draw(np.random.default_rng(0), 1, 40_000)
    group = cohort.groups["g0"]
    mended = checked(cohort, fair, fair + group).loc["g0", "fnr"]
    assert mended["loss"] > 0.1 and mended["gate"] == "pass"
    assert ("g0", "fnr") in found(cohort, fair - 0.4 * group, fair + group)
    # With no gain in return, the loss of a lead is a regression.
    assert ("g0", "fnr") in found(cohort, fair, fair + group * cohort.labels)
