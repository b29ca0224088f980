import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from sklearn.metrics import precision_recall_curve, roc_curve

from pipeline.errors import InputError
from pipeline.metrics.thresholds import OperatingPoint, recall_at, threshold_at


def scored(seed):
    rng = np.random.default_rng(seed)
    labels = rng.random(600) < 0.3
    return labels, rng.normal(2.5 * labels).round(1)


@given(st.integers(0, 1000), st.floats(0.4, 0.9))
def test_at_a_precision_it_catches_as_much_as_scikit_learns_curve_allows(seed, target):
    (labels, scores), point = scored(seed), OperatingPoint("precision", target)
    precision, recall, _ = precision_recall_curve(labels, scores)
    flagged = scores >= threshold_at(labels, scores, point)
    assert labels[flagged].mean() >= target - 1e-9
    assert flagged[labels].mean() == recall_at(labels, scores, point) == recall[precision >= target - 1e-12].max()


@given(st.integers(0, 1000), st.floats(0.02, 0.5))
def test_at_a_false_positive_rate_it_catches_as_much_as_scikit_learns_curve_allows(seed, target):
    labels, scores = scored(seed)
    fpr, recall, _ = roc_curve(labels, scores, drop_intermediate=False)
    flagged = scores >= threshold_at(labels, scores, OperatingPoint("fpr", target))
    assert flagged[~labels].mean() <= target + 1e-9
    assert flagged[labels].mean() == recall[fpr <= target + 1e-12].max()


@pytest.mark.parametrize(("measure", "target", "best"), [("precision", 0.9, 0.6666), ("fpr", 0.01, 0.1)])
def test_an_unreachable_point_names_the_best_one_and_that_is_reachable(measure, target, best):
    # 20 toxic and 10 harmless rows share the top score.
    labels, scores = np.arange(130) < 30, np.r_[np.ones(20), np.zeros(10), np.ones(10), np.zeros(90)]
    with pytest.raises(InputError, match=f"best reachable is {best}, at recall 0.667"):
        threshold_at(labels, scores, OperatingPoint(measure, target))
    assert threshold_at(labels, scores, OperatingPoint(measure, best)) == 0.5
