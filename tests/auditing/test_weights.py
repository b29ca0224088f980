"""Weighted figures against peers that take sample weights, and against the traffic that a sample stands for."""

import json
from dataclasses import replace

import numpy as np
import pandas as pd
import pytest
from fairlearn.metrics import false_negative_rate, false_positive_rate
from planted_scores import scored_comments
from sklearn.metrics import f1_score, roc_auc_score

import evenhand
from pipeline.metrics.binomial import rate_interval
from pipeline.metrics.cohort import Cohort, Decisions
from pipeline.metrics.confusion import EVERY_ROW, Confusion
from pipeline.metrics.evaluation import evaluate
from pipeline.settings.statistics import Statistics

RATES = {"fpr": false_positive_rate, "fnr": false_negative_rate}


def thinned(traffic, seed=0):
    """Flagged comments, and those about women, are far likelier to be kept."""
    chance = np.where(traffic["score"] >= 0.5, 0.5, 0.1) * np.where(traffic["female"], 1, 0.4)
    return traffic.assign(w=1 / chance)[np.random.default_rng(100 + seed).random(len(traffic)) < chance]


TRAFFIC = scored_comments(rows=12_000).assign(old=scored_comments(0, 12_000)["score"], kind=np.arange(12_000) % 2)
ROWS = thinned(TRAFFIC)


def peer(rate, rows, score="score", threshold=0.5):
    return pytest.approx(RATES[rate](rows["label"], rows[score] >= threshold, sample_weight=rows["w"]), abs=1e-6)


def test_every_table_of_an_audit_is_weighted(tmp_path):
    result = evenhand.audit(
        ROWS.assign(cooks=ROWS.index % 3 == 0), tmp_path, groups="female,cooks", weight="w", slice="kind", against="old"
    )
    women, overall = ROWS[ROWS["female"] == 1], result.summary["overall"]
    group, curves = result.groups.iloc[0], result.thresholds.query("group == 'female'").iloc[70]
    for rate in RATES:
        assert (overall[rate]["value"], group[rate]) == (peer(rate, ROWS), peer(rate, women))
        assert group[f"{rate}_gap"] == pytest.approx(group[rate] - overall[rate]["value"])
        assert curves[rate] == peer(rate, women, threshold=curves["threshold"])
        assert result.intersections[rate][0] == peer(rate, women[women.index % 3 == 0])
        assert result.terms.query("term == 'women' or term == 'woman'")[rate].iloc[0] == peer(rate, women)
        check = result.checks.query("group == 'female' and metric == @rate").iloc[0]
        assert (check["old"], check["new"]) == (peer(rate, women, "old"), peer(rate, women))
    assert (group["rows"], group["toxic"]) == (len(women), women["label"].sum())
    sides = ROWS[ROWS["label"] != ROWS["female"]]
    for ours, rows in ((overall["auc"]["value"], ROWS), (group["subgroup_auc"], women), (group["bpsn_auc"], sides)):
        assert ours == pytest.approx(roc_auc_score(rows["label"], rows["score"], sample_weight=rows["w"]))
    flagged, odd = ROWS["score"] >= 0.5, ROWS["kind"] == 1
    assert overall["f1"]["value"] == pytest.approx(f1_score(ROWS["label"], flagged, sample_weight=ROWS["w"]))
    assert result.flags["flagged_share"][0] == pytest.approx(np.average(flagged, weights=ROWS["w"]))
    wrong = np.average((flagged != ROWS["label"])[odd], weights=ROWS["w"][odd])
    assert result.slices.query("kind == '1' and group == 'all'")["wrong_share"].item() == pytest.approx(wrong)
    toxic = round(1000 * np.average(ROWS["label"], weights=ROWS["w"]))
    assert f"are harmless and {toxic} toxic" in (tmp_path / "audit.html").read_text()
    json.dumps(result.summary, allow_nan=False)


def test_only_the_ratios_of_weights_count_and_nearly_equal_ones_change_nearly_nothing():
    def figures(**weights):
        return evenhand.audit(ROWS.assign(**weights), weight="w" if weights else None).groups.filter(regex="f[pn]r|auc")

    pd.testing.assert_frame_equal(figures(w=ROWS["w"]), figures(w=ROWS["w"] / 1000), atol=1e-6)
    pd.testing.assert_frame_equal(figures(w=7), figures())
    pd.testing.assert_frame_equal(figures(w=1 + 1e-6 * ROWS["kind"]), figures(), atol=0.004)


def test_weighted_intervals_cover_the_traffics_figures_and_are_not_needlessly_wide():
    cohort = Cohort(TRAFFIC["label"].to_numpy(bool), {"female": TRAFFIC["female"].to_numpy(bool)})
    scores, settings, tables = TRAFFIC["score"].to_numpy(), Statistics(resamples=100), []
    truth = evaluate(cohort, {"": Decisions.at(scores[None], 0.5)}, settings)
    for seed in range(60):
        rows = thinned(TRAFFIC.sample(3000, replace=True, random_state=seed), seed)
        part = replace(cohort.take(rows.index.to_numpy()), weights=rows["w"].to_numpy())
        tables.append(evaluate(part, {"": Decisions.at(scores[rows.index][None], 0.5)}, settings))
    checked = truth["metric"].str.match("f[pn]r|.*auc")
    values, low, high = (np.array([table[name][checked] for table in tables]) for name in ("value", "low", "high"))
    assert ((low <= truth["value"][checked].to_numpy()) & (truth["value"][checked].to_numpy() <= high)).mean() > 0.93
    assert np.median((high - low).mean(axis=0) / (3.92 * values.std(axis=0))) < 1.4


def test_heavy_rows_that_could_have_been_misses_keep_the_interval_wide():
    labels, weights = np.arange(200) < 100, np.where(np.arange(200) < 100, 1.0, 100.0)
    counts = Confusion.of(Cohort(labels, {}, weights=weights), np.zeros(200, bool), [EVERY_ROW]).errors
    # With no such row seen, 3.7 may be expected, and they would stand for 370 comments beside the 100 hits.
    assert rate_interval(counts, 0.025)[1][0, 1] == pytest.approx(370 / 470, abs=0.01)


def test_a_fair_model_that_looks_biased_in_the_sample_does_not_fail():
    fair = scored_comments(0, 12_000)
    chance = np.where(fair["female"] & (fair["score"] >= 0.5), 1, 0.2)
    rows = fair.assign(w=1 / chance)[np.random.default_rng(1).random(len(fair)) < chance]
    assert [evenhand.audit(rows, weight=weight).summary["gate"] for weight in (None, "w")] == [
        "fail",
        "too little data",
    ]


def test_a_repair_evens_the_rates_of_the_traffic_and_keeps_its_recall():
    result = evenhand.repair(ROWS, weight="w", goal="parity", live_groups=True, max_auc_loss=0.1)
    flagged, toxic = result.model.predict(TRAFFIC, score="score")["flagged"], TRAFFIC["label"] == 1
    assert result.summary["repaired"]
    assert flagged[~toxic & (TRAFFIC["female"] == 1)].mean() == pytest.approx(flagged[~toxic].mean(), abs=0.05)
    assert flagged[toxic].mean() == pytest.approx((TRAFFIC["score"] >= 0.5)[toxic].mean(), abs=0.03)
    assert result.expected.query("group == 'female' and metric == 'fpr'")["before"].item() == peer(
        "fpr", ROWS[ROWS["female"] == 1]
    )


def test_doubtful_labels_are_found_and_none_is_changed(tmp_path):
    frame = scored_comments(0, 4000).assign(score=lambda rows: 0.6 * rows["label"] + 0.4 * rows["score"])
    flipped = (frame["female"] == 1) & (frame["label"] == 1) & (frame.index % 4 == 0)
    result = evenhand.audit(frame.assign(label=frame["label"] ^ flipped), tmp_path, id="key")
    assert set(result.doubtful["id"]) == set(frame["key"][flipped]) and not result.doubtful["label"].any()
    gap = result.doubtful_gaps.query("group == 'female' and rate == 'fpr'").iloc[0]
    assert (gap["doubtful"], gap["gap"], gap["gap_without"]) == (flipped.sum(), result.groups["fpr_gap"][1], 0)
    assert gap["gap"] > 0.05 and f"from {gap['gap'] * 100:.1f} to 0.0 points" in (tmp_path / "audit.html").read_text()
    assert "text" not in evenhand.audit(frame, texts=False).doubtful
