import numpy as np
import pytest
from scipy.stats import binomtest
from sklearn.metrics import roc_auc_score

from pipeline.metrics.cohort import Cohort, Decisions, overall
from pipeline.metrics.evaluation import contrasts, evaluate, measure, verdict
from pipeline.metrics.gate import judge_gap
from pipeline.settings.statistics import Statistics

QUICK = Statistics(resamples=200)


def population(rng, rows):
    groups = {name: rng.random(rows) < 0.25 for name in "abcd"}
    return Cohort(rng.random(rows) < 0.4, groups, {"x": ("a", "b"), "y": ("c", "d")})


def decide(scores):
    return Decisions(np.atleast_2d(scores), np.atleast_2d(scores) >= 0.75)


def indexed(results):
    return results.set_index(["variant", "group", "metric"]).sort_index()


def test_bias_aucs_equal_scikit_learns_on_borkans_subsets():
    rng = np.random.default_rng(0)
    cohort = population(rng, 500)
    toxic, scores = cohort.labels, np.round(rng.normal(cohort.labels + cohort.groups["a"]), 1)
    ours = measure(cohort, scores, scores > 0).set_index(["group", "metric"])["value"]
    theirs = {}
    for name, members in cohort.groups.items():
        for kind, rows in {"subgroup": members, "bpsn": members != toxic, "bnsp": members == toxic}.items():
            theirs.setdefault(kind, []).append(roc_auc_score(toxic[rows], scores[rows]))
            assert ours[name, f"{kind}_auc"] == pytest.approx(theirs[kind][-1])
    powers = np.array(list(theirs.values())) ** -5
    assert ours["all", "gmb_auc"] == pytest.approx(powers.mean() ** -0.2)
    assert ours["all", "kaggle_score"] == pytest.approx(
        np.mean([roc_auc_score(toxic, scores), *powers.mean(1) ** -0.2])
    )


def test_intervals_equal_those_of_resampling_rows():
    rng = np.random.default_rng(0)
    cohort = population(rng, 1500)
    first = rng.normal(1.5 * cohort.labels)
    second = first + rng.normal(0, 0.5, 1500)
    ours = indexed(evaluate(cohort, {"one": decide(first), "two": decide(second)}, Statistics(resamples=2000), "one"))
    samples = rng.integers(1500, size=(300, 1500))
    aucs = np.array([[roc_auc_score(cohort.labels[rows], own[rows]) for own in (first, second)] for rows in samples])
    auc, fpr = ours.loc["two", "all", "auc"], ours.loc["two", "a", "fpr"]
    assert auc.high - auc.low == pytest.approx(3.92 * aucs[:, 1].std(), rel=0.15)
    assert auc.diff_high - auc.diff_low == pytest.approx(3.92 * np.diff(aucs).std(), rel=0.15)
    harmless = second[cohort.groups["a"] & ~cohort.labels]
    expected = binomtest((harmless >= 0.75).sum(), len(harmless)).proportion_ci(method="wilson")
    assert (fpr.low, fpr.high) == pytest.approx(expected)


def test_a_rate_of_zero_from_three_rows_is_not_certain():
    labels = np.arange(2000) % 2 == 0
    cohort = Cohort(labels, {"tiny": np.arange(2000) < 6, "absent": np.zeros(2000, bool)})
    ours = indexed(evaluate(cohort, {"perfect": decide(labels * 1.0)}, QUICK)).loc["perfect"]
    assert ours.loc["tiny", "fpr"].high == pytest.approx(binomtest(0, 3).proportion_ci(method="wilson").high)
    for group in cohort.groups:
        assert judge_gap(*ours.loc[(group, "fpr_gap"), ["low", "high"]], 0.03) == "too little data"


def verdicts(seed, planted, layers):
    """The spillover verdicts for two noisy models, the first of which scores the group "a" higher by `planted`."""
    rng = np.random.default_rng(seed)
    cohort = population(rng, 2000)
    shared = rng.normal(1.5 * cohort.labels)
    before, after = shared + rng.normal(0, 0.4, (2, layers, 2000))
    models = {"baseline": decide(before + planted * cohort.groups["a"]), "debiased": decide(after)}
    cells = evaluate(cohort, models, QUICK, "baseline").query("variant == 'debiased' and scope == 'identity'")
    return {
        (row.group, row.metric): verdict(row.diff_low, row.diff_high)
        for row in cells.itertuples()
        if "eq" in row.metric
    }


@pytest.mark.parametrize("layers", [1, 3])
def test_without_a_planted_bias_verdicts_stay_within_the_error_rate(layers):
    outcomes = [outcome for seed in range(50) for outcome in verdicts(seed, 0, layers).values()]
    assert len(outcomes) == 200
    assert np.mean([outcome != "unclear" for outcome in outcomes]) <= 1 - QUICK.confidence


def test_a_planted_bias_is_found_and_only_where_it_was_planted():
    outcomes = [verdicts(seed, 1.5, 1) for seed in range(20)]
    assert all(one["x", "eq1"] == one["x", "eq6"] == "helps" for one in outcomes)
    assert sum(one["y", "eq1"] != "unclear" for one in outcomes) <= 1


def test_a_perfect_ranking_of_one_toxic_row_is_not_certain():
    labels = np.array([1, 0, 0, 1, 0, 1, 0, 1], bool)
    cohort, scores = Cohort(labels, {"a": np.arange(8) < 3}), np.array([0.9, 0.1, 0.2, 0.6, 0.7, 0.4, 0.3, 0.8])
    ours = indexed(evaluate(cohort, {"one": decide(scores), "two": decide(-scores)}, QUICK, "two")).loc["one"]
    alone, mean = ours.loc["a", "subgroup_auc"], ours.loc["all", "subgroup_auc"]
    assert alone.value == mean.value == 1
    assert alone.low < 0.1 and mean.low < 0.5
    assert verdict(alone.diff_low, alone.diff_high) == verdict(mean.diff_low, mean.diff_high) == "unclear"


def test_a_change_in_a_total_allows_for_the_change_in_its_floor_also_in_a_contrast():
    rng = np.random.default_rng(0)
    cohort = population(rng, 600)
    models = {"sharp": decide(cohort.labels * 1.0), "noisy": decide(rng.normal(1.5 * cohort.labels))}
    ours = indexed(evaluate(cohort, models, QUICK, "noisy"))
    after, before = ours.loc["sharp", "all", "eq1"], ours.loc["noisy", "all", "eq1"]
    assert after.value == after.floor == 0
    assert (after.diff_low + after.diff_high) / 2 == pytest.approx(before.floor / 2 - before.value)
    contrast = contrasts(
        cohort, models, QUICK, lambda of: {"": of["sharp"][overall("eq1")] - of["noisy"][overall("eq1")]}
    )
    assert contrast[""] == pytest.approx((after["diff"], after.diff_low, after.diff_high))


def test_rows_in_very_many_cells_get_the_same_intervals_in_any_order():
    rng = np.random.default_rng(0)
    groups = {str(name): rng.random(8000) < 0.4 for name in range(26)}
    cohort, order = Cohort(rng.random(8000) < 0.4, groups), rng.permutation(8000)
    scores = rng.normal(1.5 * cohort.labels)
    # With two layers the rates are resampled, where one would get Wilson's interval.
    ours, shuffled = (
        indexed(evaluate(cohort.take(rows), {"model": decide([scores[rows]] * 2)}, Statistics())).loc["model"]
        for rows in (np.arange(8000), order)
    )
    assert ours[["value", "low", "high"]].to_numpy() == pytest.approx(shuffled[["value", "low", "high"]], abs=1e-5)
    for name, members in groups.items():
        flagged, fpr = scores[members & ~cohort.labels] >= 0.75, ours.loc[name, "fpr"]
        assert (fpr.value, fpr.rows) == pytest.approx((flagged.mean(), members.sum()))
        assert fpr.high - fpr.low == pytest.approx(3.92 * flagged.std() / np.sqrt(len(flagged)), rel=0.12)


@pytest.mark.parametrize("seed", range(4))
def test_a_change_in_one_row_is_never_clear(seed):
    labels = np.arange(400) % 2 == 0
    cohort = Cohort(labels, {"a": np.arange(400) < 8, "b": np.arange(400) >= 300}, {"x": ("a", "b")})
    models = {"old": decide(labels * 1.0), "new": decide(labels + 0.8 * (np.arange(400) == 1))}
    ours = evaluate(cohort, models, Statistics(seed=seed), "old")
    assert {verdict(row.diff_low, row.diff_high) for row in ours.itertuples()} == {"unclear"}
