import numpy as np
import pandas as pd
import pytest
from scipy.stats import binomtest

from pipeline.metrics.binomial import Counts, gap_interval, rate_interval
from pipeline.metrics.cohort import Cohort, Decisions
from pipeline.metrics.evaluation import evaluate
from pipeline.metrics.gate import judge_groups
from pipeline.settings.statistics import Statistics

TOLERANCES = {"fpr": 0.03, "fnr": 0.02}


def rows_of(harmless, toxic, other_harmless=(2000, 20_000), other_toxic=(2000, 20_000)):
    """A cohort with the group "a", and decisions on it, from four pairs of errors and rows."""
    parts = (harmless, toxic, other_harmless, other_toxic)
    part = np.repeat(range(4), [rows for _, rows in parts])
    wrong = np.concatenate([np.arange(rows) < errors for errors, rows in parts])
    labels = part % 2 == 1
    return Cohort(labels, {"a": part < 2}), labels != wrong


def judged(*counts, tolerances=TOLERANCES):
    return judge_groups(*rows_of(*counts), tolerances).iloc[0]


@pytest.mark.parametrize(("errors", "rows"), [(0, 1), (1, 1), (0, 40), (7, 40), (40, 40), (300, 9000)])
def test_a_rates_interval_is_scipys_exact_one(errors, rows):
    ours = rate_interval(Counts(np.array(errors), np.array(rows)), 0.025)
    assert ours == pytest.approx(binomtest(errors, rows).proportion_ci())


def test_with_many_rows_a_gaps_interval_is_the_normal_one():
    low, high = gap_interval(
        Counts(np.array(30_000), np.array(100_000)), Counts(np.array(60_000), np.array(300_000)), 0.025
    )
    reach = 1.96 * 0.75 * np.sqrt(0.3 * 0.7 / 100_000 + 0.2 * 0.8 / 300_000)
    assert (low, high) == pytest.approx((0.3 - 0.225 - reach, 0.3 - 0.225 + reach), abs=2e-5)


@pytest.mark.parametrize(
    ("harmless", "toxic", "outcome"),
    [
        ((500, 5000), (500, 5000), "pass"),
        ((1000, 5000), (500, 5000), "fail"),
        ((500, 5000), (50, 5000), "fail"),
        ((1000, 5000), (0, 0), "fail"),
        ((500, 5000), (0, 0), "too little data"),
        ((5, 50), (5, 50), "too little data"),
        ((1, 1), (500, 5000), "too little data"),
    ],
)
def test_verdicts(harmless, toxic, outcome):
    row = judged(harmless, toxic)
    assert row.gate == outcome
    assert (row.more_harmless_rows + row.more_toxic_rows > 0) == (outcome == "too little data")


def test_a_group_of_all_rows_has_nothing_to_be_compared_with():
    row = judged((500, 5000), (500, 5000), (0, 0), (0, 0))
    assert row.gate == "too little data"
    assert pd.isna(row.more_harmless_rows) and np.isnan(row.supported_fpr_tolerance)


def test_the_supported_tolerance_is_the_least_that_passes_and_the_end_of_the_interval_shown():
    cohort, flagged = rows_of((30, 200), (4, 90))
    row = judge_groups(cohort, flagged, TOLERANCES).iloc[0]
    supported = {"fpr": row.supported_fpr_tolerance, "fnr": row.supported_fnr_tolerance}
    assert judge_groups(cohort, flagged, supported)["gate"][0] == "pass"
    shown = evaluate(cohort, {"model": Decisions.at(flagged[None] * 1.0, 0.5)}, Statistics(resamples=100))
    for rate, least in supported.items():
        assert judge_groups(cohort, flagged, supported | {rate: least - 1e-6})["gate"][0] == "too little data"
        assert shown.loc[shown["metric"] == f"{rate}_gap", ["low", "high"]].abs().max(axis=None) == pytest.approx(least)


@pytest.mark.parametrize(("errors", "rows", "outcome"), [(10, 100, "pass"), (0, 0, "pass"), (48, 300, "fail")])
def test_the_rows_asked_for_give_a_verdict_at_the_same_rates(errors, rows, outcome):
    before = judged((errors, rows), (500, 5000))
    assert (before.gate, before.more_toxic_rows) == ("too little data", 0)
    enough = rows + before.more_harmless_rows
    assert judged((round(enough * (errors / rows if rows else 0.1)), enough), (500, 5000)).gate == outcome


def test_no_number_of_rows_decides_a_gap_that_equals_the_tolerance():
    assert pd.isna(judged((2600, 20_000), (500, 5000), (1400, 20_000)).more_harmless_rows)
