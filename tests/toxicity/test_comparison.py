"""The control, the curves and the paper's contrasts, against answers worked by hand."""

import numpy as np
import pytest

from pipeline.metrics.cohort import Cohort, Decisions, Key, overall
from pipeline.toxicity.comparison import bias_curve, control_threshold, paper_contrasts
from pipeline.toxicity.variants import Roles


def ladder(false_alarm):
    """Toxic rows score 1 to 100, in the group as outside it. Only the group's harmless row scores above 0."""
    scores = np.r_[np.arange(1, 101), np.arange(1, 101), false_alarm, 0]
    group = np.r_[np.ones(100), np.zeros(100), 1, 0].astype(bool)
    return Cohort(np.arange(202) < 200, {"a": group}, {"x": ("a",)}), scores


def test_the_control_raises_the_threshold_just_past_the_false_alarm():
    cohort, scores = ladder(false_alarm=30)
    assert 30 < control_threshold(cohort, scores, recall=0.9) <= 31


@pytest.mark.parametrize("false_alarm", [5, 45])
def test_the_control_gives_up_no_recall_in_vain_and_never_more_than_a_third(false_alarm):
    # Recall may fall from 0.9 to 0.9 × 0.49 / 0.75 = 0.588, which is a threshold of 41.8.
    cohort, scores = ladder(false_alarm)
    assert control_threshold(cohort, scores, recall=0.9) == pytest.approx(10.9, abs=0.2)


def test_the_curve_averages_repeats_at_equal_recall():
    (cohort, first), (_, second) = ladder(false_alarm=30.5), ladder(false_alarm=70.5)
    curve = bias_curve(cohort, Decisions.at(np.array([first, 1000 * second]), 0))
    at = curve.set_index(curve["recall"].round(2)).groupby(level=0).first()
    # The group's FPR is 1 and the overall one 1/2 while its harmless row is flagged.
    assert [at["eq1"].iloc[np.abs(at.index - recall).argmin()] for recall in (0.1, 0.5, 0.9)] == [0, 0.25, 0.5]
    assert curve["f1"].max() == pytest.approx(400 / 401)
    assert curve["recall"].min() <= 0.02


def test_the_papers_contrasts():
    def figures(x, y, eq1, eq6):
        totals = {Key("identity", "x", "eq1"): x, Key("identity", "y", "eq1"): y}
        return {key: np.array([value]) for key, value in (totals | {overall("eq1"): eq1, overall("eq6"): eq6}).items()}

    metrics = {"plain": figures(40, 50, 90, 60), "on-x": figures(10, 44, 54, 35), "on-y": figures(42, 5, 47, 38)}
    metrics["both"] = figures(30, 30, 60, 15)
    rates = {
        ("group", "a"): (0.3, 0.2, 0.4),
        ("group", "c"): (0.5, 0.1, 0.3),
        ("intersection", "a & c"): (0.6, 0.5, 0.1),
    }
    for subset, values in rates.items():
        for rate, value in zip(("toxic_share", "fpr", "fnr"), values, strict=True):
            metrics["both"][Key(*subset, rate)] = np.array([value])
    roles = Roles(tuple(metrics), {"on-x": "x", "on-y": "y"}, "both", ())
    assert {name: value[0] for name, value in paper_contrasts(roles, metrics).items()} == pytest.approx(
        {
            "spillover": ((44 - 50) + (42 - 40)) / 2,
            "joint_eq1": 60 - 47,
            "joint_eq6": 15 - 35,
            "intersection_toxic_share": 0.6 - 0.5,
            "intersection_fpr": 0.5 - 0.2,
            "intersection_fnr": 0.1 - 0.3,
        }
    )
