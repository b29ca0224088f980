import numpy as np
import pytest
from fairlearn.metrics import MetricFrame, false_negative_rate, false_positive_rate
from hypothesis import given
from hypothesis import strategies as st
from sklearn import metrics as sk

from pipeline.metrics.cohort import Cohort, Key, overall
from pipeline.metrics.rates import Cells, noise_floor, sweep
from pipeline.metrics.thresholds import best_f1_threshold, threshold_at_recall


def random_case(seed, rows=300):
    rng = np.random.default_rng(seed)
    labels = rng.random(rows) < 0.4
    groups = {name: rng.random(rows) < 0.35 for name in "abcd"}
    return Cohort(labels, groups, {"x": ("a", "b"), "y": ("c", "d")}), np.round(rng.normal(labels), 1)


def metrics_of(cohort, flagged, min_rows=None):
    return {key: value[0] for key, value in Cells.of(cohort, flagged[None], min_rows).metrics().items()}


@pytest.mark.parametrize("seed", range(3))
def test_group_rates_equal_fairlearns(seed):
    cohort, scores = random_case(seed)
    ours = metrics_of(cohort, scores > 0.5, min_rows=1)
    for subset, members in list(cohort.subsets(1).items())[1:]:
        rates = {"fpr": false_positive_rate, "fnr": false_negative_rate}
        theirs = MetricFrame(metrics=rates, y_true=cohort.labels, y_pred=scores > 0.5, sensitive_features=members)
        for rate in rates:
            assert ours[Key(*subset, rate)] == pytest.approx(theirs.by_group.loc[True, rate])
            assert ours[overall(rate)] == pytest.approx(theirs.overall[rate])


@given(st.integers(0, 10**6))
def test_quality_equals_scikit_learns_in_any_row_order(seed):
    cohort, scores = random_case(seed)
    order = np.random.default_rng(seed).permutation(len(scores))
    ours = metrics_of(cohort.take(order), scores[order] > 0.5)
    for name in ("f1", "accuracy", "precision", "recall"):
        assert ours[overall(name)] == pytest.approx(getattr(sk, f"{name}_score")(cohort.labels, scores > 0.5))


def test_both_bias_totals_in_a_worked_example():
    # Four harmless and two toxic rows each for a, b and neither.
    labels = np.tile([False] * 4 + [True] * 2, 3)
    flagged = np.array([[1, 1, 1, 0, 1, 1], [1, 0, 0, 0, 1, 0], [0, 0, 0, 0, 0, 0]], dtype=bool).ravel()
    groups = {"a": np.arange(18) // 6 == 0, "b": np.arange(18) // 6 == 1}
    ours = metrics_of(Cohort(labels, groups, {"x": ("a", "b")}), flagged)
    # FPRs 3/4 and 1/4 against 1/3 overall and 1/2 pooled; FNRs 0 and 1/2 against 1/2 and 1/4.
    assert ours[overall("eq1")] == pytest.approx(5 / 12 + 1 / 12 + 1 / 2 + 0)
    assert ours[overall("eq6")] == pytest.approx(4 * 1 / 4)
    assert ours[overall("worst_group_accuracy")] == pytest.approx(1 / 4)


def test_a_rate_without_rows_is_undefined():
    labels = np.array([True, False, False, True])
    groups = {"harmless only": ~labels, "absent": np.zeros(4, bool)}
    ours = metrics_of(Cohort(labels, groups, {"x": ("harmless only",), "y": ("absent",)}), labels)
    assert np.isnan(ours[Key("group", "harmless only", "fnr")])
    assert ours[Key("group", "harmless only", "fpr")] == 0
    assert np.isnan(ours[Key("identity", "y", "eq1")])


def test_the_noise_floor_equals_that_of_permuting_rows():
    cohort, scores = random_case(0, rows=600)
    flagged, rng, totals = scores > 0.5, np.random.default_rng(1), []
    for _ in range(400):
        for label in (False, True):
            flagged[cohort.labels == label] = rng.permutation(flagged[cohort.labels == label])
        totals.append(metrics_of(cohort, flagged)[overall("eq1")])
    assert noise_floor(cohort, flagged[None], 2000, rng)[overall("eq1")] == pytest.approx(np.mean(totals), rel=0.05)


@given(st.integers(0, 10**6))
def test_a_sweep_equals_thresholding_one_at_a_time(seed):
    cohort, scores = random_case(seed)
    thresholds = np.array([-0.5, 0.0, 0.0, 0.7])
    expected = [metrics_of(cohort, scores >= threshold)[overall("eq1")] for threshold in thresholds]
    assert sweep(cohort, scores, thresholds)[overall("eq1")] == pytest.approx(expected)


@given(st.integers(0, 10**6), st.floats(0.05, 1))
def test_thresholds_are_the_best_that_there_are(seed, recall):
    cohort, scores = random_case(seed)
    precisions, recalls, cuts = sk.precision_recall_curve(cohort.labels, scores)
    best = np.max(2 * precisions * recalls / np.maximum(precisions + recalls, 1e-9))
    assert sk.f1_score(cohort.labels, scores >= best_f1_threshold(cohort.labels, scores)) == pytest.approx(best)
    highest = cuts[recalls[:-1] >= recall - 1e-12].max()
    assert ((scores >= threshold_at_recall(cohort.labels, scores, recall)) == (scores >= highest)).all()
