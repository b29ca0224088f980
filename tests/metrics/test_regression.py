import numpy as np
import pytest
from planted_scores import draw, failure_rate, regressions
from scipy.stats import binomtest
from sklearn.metrics import f1_score, roc_auc_score

from pipeline.metrics.changes import auc_loss, equal_recall, f1_loss, rate_rise
from pipeline.metrics.cohort import Decisions


@pytest.fixture
def models():
    return draw(np.random.default_rng(0))


def found(*arguments):
    return set(regressions(*arguments)[["group", "metric"]].itertuples(index=False, name=None))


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


@pytest.mark.parametrize(("groups", "draws"), [(7, 100), (64, 40)])
def test_equally_good_models_seldom_fail(groups, draws):
    assert failure_rate("equally good", groups, draws, rows=2000) <= 0.05


@pytest.mark.parametrize("groups", [7, 64])
def test_a_planted_regression_fails(groups):
    assert failure_rate("equally good, then one group's up by 0.5", groups, 10) >= 0.9


def test_each_kind_of_regression_is_named(models):
    cohort, old, twin = models
    group, noise = cohort.groups["g1"], np.random.default_rng(1).normal(size=len(old))
    assert found(cohort, old, old) == set()
    assert found(cohort, old + 0.6 * group, old) == {("g1", "fpr")}
    assert found(cohort, old - 0.6 * group, old) == {("g1", "fnr")}
    assert ("g1", "subgroup_auc") in found(cohort, old + noise * group, old)
    assert ("all", "auc") in found(cohort, twin + noise, old)
    assert found(cohort, old - 1.5, old) == {("all", "f1")}
    assert {("all", "auc"), ("all", "f1")} <= found(cohort, np.full(len(old), -1.0), old)


def test_closing_a_gap_or_moving_the_threshold_a_little_is_no_regression(models):
    cohort, fair, _ = models
    biased = fair + cohort.groups["g0"]
    assert found(cohort, fair, biased) == found(cohort, biased - 0.2, biased) == set()


def test_trading_a_large_gap_for_a_small_one_is_no_regression(models):
    cohort, fair, _ = models
    group = cohort.groups["g0"]
    over_flagged = fair + 1.2 * (group & ~cohort.labels)
    assert found(cohort, over_flagged - 0.4 * group, over_flagged) == set()
    assert ("g0", "fnr") in found(cohort, over_flagged - 0.4 * (group & cohort.labels), over_flagged)
