import numpy as np
import pytest
from scipy.optimize import check_grad

from pipeline.metrics.cohort import Cohort
from pipeline.metrics.offsets import _SmoothBias, fit_offsets, shifts


def planted(bias, shares=(0.3, 0.2, 0.2), rows=12_000):
    rng = np.random.default_rng(0)
    cohort = Cohort(rng.random(rows) < 0.3, {str(n): rng.random(rows) < share for n, share in enumerate(shares)})
    return rng.normal(2.0 * cohort.labels) + shifts(cohort, np.array(bias)), cohort


@pytest.mark.parametrize("bias", [(1.0, -0.5, 0.0), (0.0, 0.0, 0.0)])
def test_offsets_undo_the_planted_shifts_of_overlapping_groups(bias):
    assert fit_offsets(*planted(bias), 0.8) == pytest.approx(-np.array(bias), abs=0.12)


def test_offsets_are_in_the_units_of_the_scores():
    logits, cohort = planted((1.0, -0.5, 0.0))
    assert fit_offsets(50 * logits + 7, cohort, 0.8) == pytest.approx(50 * fit_offsets(logits, cohort, 0.8), abs=0.05)


def test_a_small_group_is_shrunk():
    large, small = fit_offsets(*planted((1.5, 1.5), shares=(0.3, 0.001)), 0.8)
    assert large < -1.3 and -1.0 < small <= 0


def test_groups_and_scores_that_give_nothing_to_fit_get_zero():
    logits, cohort = planted((1.0, 0.0, 0.0), rows=2000)
    logits[:20], logits[20:40] = np.inf, -np.inf
    groups = {"empty": np.zeros(2000, bool), "harmless": ~cohort.labels, "0": cohort.groups["0"]}
    empty, harmless, biased = fit_offsets(logits, Cohort(cohort.labels, groups), 0.8)
    assert (empty, harmless) == (0, 0) and biased < -0.7
    assert not fit_offsets(np.ones(2000), cohort, 0.8).any()
    assert fit_offsets(logits, Cohort(cohort.labels, {}), 0.8).shape == (0,)


def test_the_gradient_agrees_with_finite_differences():
    logits, cohort = planted((1.0, -0.5, 0.0), rows=1000)
    bias = _SmoothBias(logits, cohort.labels, np.array(list(cohort.groups.values())), 0.7, 1.0)
    assert check_grad(lambda at: bias(at)[0], lambda at: bias(at)[1], np.array([-0.3, 0.2, 0.1])) < 1e-4
