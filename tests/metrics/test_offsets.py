import numpy as np
import pytest
from scipy.optimize import check_grad
from scipy.special import expit

from pipeline.metrics.cohort import Cohort
from pipeline.metrics.offsets import _SmoothBias, fit_offsets


def planted(bias, shares=(0.3, 0.2, 0.2), rows=12_000):
    rng = np.random.default_rng(0)
    cohort = Cohort(rng.random(rows) < 0.3, {str(n): rng.random(rows) < share for n, share in enumerate(shares)})
    return rng.normal(2.0 * cohort.labels) + np.dot(bias, list(cohort.groups.values())), cohort


def fitted(logits, cohort):
    """Each group's offset, at a recall of 0.8."""
    offsets = fit_offsets(logits, cohort, np.quantile(logits[cohort.labels], 0.2), probabilities=False)
    return np.array([offsets.groups.get(group, 0) for group in cohort.groups])


@pytest.mark.parametrize("bias", [(1.0, -0.5, 0.0), (0.0, 0.0, 0.0)])
def test_offsets_undo_the_planted_shifts_of_overlapping_groups(bias):
    assert fitted(*planted(bias)) == pytest.approx(-np.array(bias), abs=0.12)


def test_offsets_are_in_the_units_of_the_scores():
    logits, cohort = planted((1.0, -0.5, 0.0))
    assert fitted(50 * logits + 7, cohort) == pytest.approx(50 * fitted(logits, cohort), abs=0.05)


def test_a_small_group_is_shrunk():
    large, small = fitted(*planted((1.5, 1.5), shares=(0.3, 0.001)))
    assert large < -1.3 and -1.0 < small <= 0


def test_groups_and_scores_that_give_nothing_to_fit_get_zero():
    logits, cohort = planted((1.0, 0.0, 0.0), rows=2000)
    logits[:20], logits[20:40] = np.inf, -np.inf
    groups = {"empty": np.zeros(2000, bool), "harmless": ~cohort.labels, "0": cohort.groups["0"]}
    empty, harmless, biased = fitted(logits, Cohort(cohort.labels, groups))
    assert (empty, harmless) == (0, 0) and biased < -0.7
    assert not fitted(np.ones(2000), cohort).any()
    assert fitted(logits, Cohort(cohort.labels, {})).shape == (0,)


def test_the_gradient_agrees_with_finite_differences():
    logits, cohort = planted((1.0, -0.5, 0.0), rows=1000)
    weighted = Cohort(cohort.labels, {}, weights=1.0 + np.arange(len(logits)) % 5)
    bias = _SmoothBias(logits, weighted, np.array(list(cohort.groups.values())), 0.7)
    assert check_grad(lambda at: bias(at)[0], lambda at: bias(at)[1], np.array([-0.3, 0.2, 0.1])) < 1e-4


def test_the_result_corrects_probabilities_and_keeps_the_recall_at_the_threshold():
    logits, cohort = planted((1.0, -0.5, 0.0), rows=4000)
    scores = expit(logits)
    corrected = fit_offsets(scores, cohort, 0.7)(scores, cohort.groups)
    assert (corrected[cohort.labels] >= 0.7).sum() == (scores[cohort.labels] >= 0.7).sum()
    assert ((corrected >= 0.7) != (scores >= 0.7)).sum() > 100
