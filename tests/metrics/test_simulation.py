"""A quick, seeded part of `python -m benchmarks.simulation`."""

import numpy as np
import pytest

from benchmarks.simulation import aucs, gate, releases, rows_needed, totals


@pytest.fixture
def rng():
    return np.random.default_rng(0)


@pytest.mark.parametrize("groups", [7, 64])
@pytest.mark.parametrize("case", ["fair, groups of 1 to 30 rows", "all gaps at the tolerance, 1,500 rows"])
def test_a_scorer_within_the_tolerances_rarely_fails(rng, case, groups):
    assert gate.fails(rng, gate.FAIR[case], groups, 300).mean() <= 0.05


def test_a_gap_of_ten_points_among_a_thousand_rows_fails(rng):
    assert gate.finds_planted(rng, 0.2, 0.1, 7, 300).mean() >= 0.9


@pytest.mark.parametrize(("rows", "fpr"), [(30, 0.001), (1000, 0.1)])
def test_a_gap_at_the_tolerance_rarely_passes(rng, rows, fpr):
    assert gate.passes_at_tolerance(rng, rows, fpr, 2000).mean() <= 0.035


@pytest.mark.parametrize("rows", [20, 200, 2000])
def test_a_worse_release_seldom_passes_and_an_equal_one_seldom_fails(rng, rows):
    for wrong, models in (("pass", releases.WORSE), ("fail", releases.EQUAL)):
        for name, model in models.items():
            assert np.mean(releases.verdicts(rng, model, rows, 20, releases.WIDE) == wrong) <= 0.05, name
    assert np.mean(releases.verdicts(rng, releases.EQUAL["equal, 11% of decisions differ"], rows, 40) == "fail") <= 0.05


def test_an_equal_release_passes_with_rows_enough(rng):
    assert np.mean(releases.verdicts(rng, releases.EQUAL["equal, 1% of decisions differ"], 5000, 20) == "pass") >= 0.9


def test_the_rows_asked_for_suffice_and_a_quarter_of_them_would_not(rng):
    case = rows_needed.CASES["fair, 150 and 40"]
    assert rows_needed.follow(rng, case, 200)[1].mean() >= 0.9
    assert rows_needed.follow(rng, case, 200, 0.25)[1].mean() < 0.5


@pytest.mark.parametrize("scores", [aucs.normal, aucs.some_missed, aucs.five_levels])
@pytest.mark.parametrize("rows", [1, 3, 20])
def test_a_small_groups_auc_intervals_cover(rng, scores, rows):
    assert aucs.intervals(rng, scores, 0.9, rows, 200)[1].mean(axis=0).min() >= 0.92


def test_an_ordinary_groups_auc_intervals_are_no_wider_than_they_must_be(rng):
    values, _, widths = aucs.intervals(rng, aucs.normal, 0.8, 200, 300)
    assert widths.mean(axis=0) == pytest.approx(3.92 * values.std(axis=0), rel=0.2)


def test_a_lower_noise_floor_is_not_called_less_bias(rng):
    assert (totals.verdicts(rng, totals.NO_CHANGE["the same, rare groups"], 50) != "unclear").mean() <= 0.07


def test_a_real_fall_in_bias_stays_clear(rng):
    case = totals.CHANGE["three gaps of 25 points removed, 2,400 rows"]
    assert (totals.verdicts(rng, case, 10)[:, :2] == "helps").all()
