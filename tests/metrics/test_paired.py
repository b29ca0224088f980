import numpy as np
import pytest
from scipy import stats

from pipeline.metrics.changes import paired_change


@pytest.mark.parametrize("count", [2, 5, 40])
def test_it_is_scipys_t_test(count):
    differences = np.random.default_rng(count).normal(0.3, size=count)
    expected = stats.ttest_1samp(differences, 0)
    assert paired_change(differences, 0.9) == pytest.approx(
        (differences.mean(), *expected.confidence_interval(0.9), expected.pvalue)
    )


def test_weighted_intervals_cover_the_truth_as_often_as_they_say():
    weights = np.repeat([1 / 12, 1 / 6], [12, 6])
    changes = [paired_change(row, 0.95, weights) for row in np.random.default_rng(0).normal(size=(2000, 18))]
    assert np.mean([low < 0 < high for _, low, high, _ in changes]) == pytest.approx(0.95, abs=0.02)


def test_no_change_and_too_few_differences():
    assert paired_change([0, 0, 0], 0.95) == (0, 0, 0, 1)
    change, *rest = paired_change([0.5], 0.95)
    assert change == 0.5 and np.isnan(rest).all()
    assert np.isnan(paired_change([], 0.95)).all()
