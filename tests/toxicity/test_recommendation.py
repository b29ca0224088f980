"""The rule, on scores whose accuracy and bias are planted."""

import numpy as np
import pandas as pd
import pytest
from sklearn.metrics import roc_auc_score

from pipeline.metrics.cohort import Cohort, Decisions
from pipeline.metrics.evaluation import evaluate
from pipeline.metrics.thresholds import threshold_at_recall
from pipeline.report.performance import Change
from pipeline.settings.statistics import Statistics
from pipeline.toxicity.behaviour import Behaviour
from pipeline.toxicity.recommendation import recommend

ROWS, STATISTICS = 12_000, Statistics(resamples=200)
RNG = np.random.default_rng(0)
COHORT = Cohort(RNG.random(ROWS) < 0.4, {name: RNG.random(ROWS) < 0.2 for name in "ab"})
NOISE = RNG.normal(size=ROWS)


def model(bias, signal=2.0, jitter=0):
    scores = signal * COHORT.labels + NOISE + bias * COHORT.groups["a"]
    scores = scores + 0.05 * np.random.default_rng(jitter).normal(size=ROWS)
    return Decisions.at(scores[None], threshold_at_recall(COHORT.labels, scores, 0.8))


def choice(others, swap_gaps=None, max_auc_loss=0.02):
    found = recommend(COHORT, {"plain": model(1), **others}, swap_gaps or {}, ["plain"], max_auc_loss, STATISTICS)
    return found.variant, found.reason, found.table.set_index("variant")["outcome"]


def test_the_least_biased_wins_even_with_a_larger_swap_gap():
    variant, _, outcomes = choice({"half": model(0.5), "fair": model(0)}, {"half": 0.0, "fair": 0.3})
    assert (variant, outcomes["half"]) == ("fair", "more biased")


@pytest.mark.parametrize("steadier", ["one", "other"])
def test_the_swap_gap_decides_between_those_that_cannot_be_told_apart(steadier):
    gaps = {"plain": 0.0, "one": 0.2, "other": 0.2} | {steadier: 0.1}
    variant, reason, _ = choice({"one": model(0, jitter=1), "other": model(0, jitter=2)}, gaps)
    assert variant == steadier
    assert "smallest swap gap" in reason


def test_a_fair_model_that_loses_too_much_auc_is_chosen_only_if_the_user_allows_it():
    weak = {"weak": model(0, signal=1.5)}
    variant, reason, outcomes = choice(weak)
    assert (variant, outcomes["weak"]) == ("plain", "loses too much AUC")
    assert "max_auc_loss is 0.02" in reason
    assert choice(weak, max_auc_loss=0.1)[0] == "weak"


def test_without_a_clear_gain_the_unmitigated_model_stays():
    variant, reason, _ = choice({f"same{seed}": model(1, jitter=seed) for seed in (1, 2)})
    assert variant == "plain"
    assert "no other is clearly less biased" in reason


def test_who_pays_names_the_group_whose_gap_closed_by_a_trade():
    before, after = model(1), model(0)
    results = evaluate(COHORT, {"plain": before, "fair": after, "same": before}, STATISTICS, "plain")
    toxic = COHORT.labels & COHORT.groups["a"]
    missed = [(~one.flagged[0][toxic]).mean() for one in (before, after)]
    row = Change(results, "fair", "plain").rates().set_index("group").loc["a"]
    assert [row["fnr_before"], row["fnr_after"]] == pytest.approx(missed)
    assert 0 < row["fnr_change_low"] < missed[1] - missed[0] < row["fnr_change_high"]
    sentence = Change(results, "fair", "plain").who_pays()[0]
    assert sentence.startswith("The group “a” trades false alarms for misses")
    assert f"misses rose from {missed[0]:.1%}" in sentence
    assert Change(results, "same", "plain").who_pays() == ["No group is clearly served worse."]


def behaviour(**wrong):
    """For each variant, its shares of harmless mentions flagged and of attacks missed."""
    rows = [
        (variant, kind, group, label, frame < 20 * share)
        for variant, shares in wrong.items()
        for (kind, label), share in zip([("neutral mention", False), ("threat", True)], shares, strict=True)
        for group in ("muslim", "gay")
        for frame in range(20)
    ]
    return Behaviour(pd.DataFrame(rows, columns=["variant", "kind", "group", "label", "wrong"]))


def judged(models, tests, **options):
    return recommend(COHORT, models, {}, ["plain"], 0.02, STATISTICS, tests, **options)


def test_no_model_that_flags_harmless_mentions_wins_against_an_equally_accurate_one_that_does_not():
    models = {"plain": model(1), "fair": model(0), "taught": model(1, jitter=1)}
    chosen = judged(models, behaviour(plain=(0.7, 0.2), fair=(0.4, 0.2), taught=(0.05, 0.2)))
    assert (chosen.variant, chosen.faults) == ("taught", [])
    assert set(chosen.table["outcome"]) == {"recommended", "worse in the behaviour tests"}
    assert judged(models, behaviour(plain=(0.1, 0.2), fair=(0.1, 0.2), taught=(0.05, 0.2))).variant == "fair"


def test_a_model_that_passes_attacks_loses_to_one_that_catches_them():
    models = {"plain": model(1), "taught": model(1, jitter=1)}
    assert judged(models, behaviour(plain=(0, 0.9), taught=(0.05, 0.2))).variant == "taught"


def test_it_says_not_to_ship_the_best_of_bad_models():
    models = {"plain": model(1), "taught": model(0, signal=1)}
    chosen = judged(models, behaviour(plain=(0.7, 0.2), taught=(0, 0)))
    assert chosen.choice["warning"].startswith("Do not ship plain")
    assert "70.0% of the test sentences" in chosen.choice["warning"]
    assert "a coin gets 0.5" in judged({"plain": model(0, signal=0.3)}, behaviour(plain=(0, 0))).choice["warning"]


@pytest.mark.parametrize(
    ("flagged", "over_the_limit", "expected"), [(0.4, 0.002, "taught"), (0.4, 0.015, "plain"), (0.2, 0.002, "plain")]
)
def test_a_sound_model_just_over_the_limit_beats_only_one_that_must_not_be_shipped(flagged, over_the_limit, expected):
    scores = 1.7 * COHORT.labels + np.random.default_rng(1).normal(size=ROWS) + COHORT.groups["a"]
    models = {"plain": model(1), "taught": Decisions.at(scores[None], threshold_at_recall(COHORT.labels, scores, 0.8))}
    best, other = (roc_auc_score(COHORT.labels, decisions.scores[0]) for decisions in models.values())
    tests = behaviour(plain=(flagged, 0.2), taught=(0, 0.2))
    chosen = recommend(COHORT, models, {}, ["plain"], best - other - over_the_limit, STATISTICS, tests)
    assert chosen.variant == expected


def test_under_no_harm_smaller_gaps_do_not_make_up_for_more_misses():
    models, tests = {"plain": model(1), "fair": model(0)}, behaviour(plain=(0, 0), fair=(0, 0))
    kept = judged(models, tests, goal="no-harm")
    assert (kept.variant, judged(models, tests, goal="parity").variant) == ("plain", "fair")
    assert "serve a group worse" in kept.reason
