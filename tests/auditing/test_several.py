"""Several labels and thresholds in one audit, and a change of vendor."""

import json

import numpy as np
import pandas as pd
import pytest
from typer.testing import CliRunner

from pipeline import InputError, audit
from pipeline.auditing.flags import equal_flags_threshold
from pipeline.cli import app
from pipeline.metrics.binomial import Counts
from pipeline.metrics.gate import judge_counts
from pipeline.models.scorer import ModelInfo

EACH = {"label": "hate,threat", "each_label": True}


def table(rows=2000):
    """The scores `h` and `t` are right but for noise, and `biased` is `t` raised for women."""
    rng = np.random.default_rng(0)
    frame = pd.DataFrame(rng.random((rows, 3)) < 0.4, columns=["hate", "threat", "female"])
    frame[["h", "t"]] = 0.4 * frame[["hate", "threat"]].to_numpy() + 0.5 * rng.random((rows, 2))
    return frame.assign(biased=frame["t"] + 0.1 * frame["female"])


def test_each_label_and_threshold_has_its_rows_and_the_worst_verdict_counts(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (frame := table()).to_csv("in.csv", index=False)
    options = "--label hate,threat --each-label --score h,biased --threshold 0.45 --threshold 0.7 --gate --out out"
    result = CliRunner().invoke(app, ["audit", "in.csv", *options.split()])
    assert result.exit_code == 1 and "For “threat” at 0.45: Beyond the tolerances: female." in result.stdout
    groups = pd.read_csv("out/groups.csv").set_index(["label", "threshold"])
    assert (groups["gate"] == "fail").tolist() == [False, False, True, True]
    for (label, threshold), row in groups.iterrows():
        scores = frame.loc[frame["female"] & frame[label], {"hate": "h", "threat": "biased"}[label]]
        assert row["fnr"] == pytest.approx((scores < threshold).mean(), abs=1e-5)
    queue = frame[["h", "biased"]].max(axis=1).between(0.45, 0.7, inclusive="left").sum()
    assert f"review queue holds {queue:,} of 2,000 comments" in (tmp_path / "out/audit.html").read_text()
    assert len(json.loads((tmp_path / "out/summary.json").read_text())["audits"]) == 4
    assert {"threshold", "audit_threshold", "label"} <= set(pd.read_csv("out/thresholds.csv"))


def test_a_row_counts_for_the_labels_that_it_has():
    frame = table(400).astype({"threat": "boolean"})
    frame.loc[:99, "threat"] = None
    parts = audit(frame, score="h,t", **EACH).summary["audits"]
    assert [(part["rows"], part["dropped"]) for part in parts] == [(400, {}), (300, {"no label": 100})]


def test_old_scores_are_paired_with_their_labels_and_thresholds(tmp_path):
    frame = table().assign(old_h=lambda rows: 100 * rows["h"], old_t=lambda rows: 100 * rows["t"])
    options = {"against": "old_h,old_t", "threshold": [0.45, 0.7], "against_threshold": [45, 70], **EACH}
    assert audit(frame, score="h,t", **options).summary["gate"] == "pass"
    result = audit(frame, tmp_path, score="h,biased", **options)
    assert [part["gate"] for part in result.summary["audits"]][:3] == ["pass", "pass", "fail"]
    assert set(result.changed["audit_label"]) == {"threat"} and result.exit_code() == 1


class TwoLabels:
    info = ModelInfo("two", labels=("Threat", "hate"), thresholds=(0.7, 0.3))

    def score(self, texts):
        return np.array([[0.8 * ("kill" in text), 0.4 * ("vermin" in text)] for text in texts])


def test_a_models_labels_are_matched_by_name_or_in_order(tmp_path):
    frame = table(200)[["hate", "threat", "female"]]
    frame["text"] = [f"{'vermin' * row.hate} {'kill' * row.threat} {row.Index}" for row in frame.itertuples()]
    result = audit(frame, tmp_path, model=TwoLabels(), **EACH)
    assert result.groups[["label", "threshold", "fpr", "fnr"]].to_numpy().tolist() == [
        ["hate", 0.3, 0, 0],
        ["threat", 0.7, 0, 0],
    ]
    assert {"label_hate", "score_hate", "score_threat"} <= set(result.model_scores)
    renamed = frame.rename(columns={"hate": "a", "threat": "b"})
    with pytest.raises(InputError, match="none is 'a'"):
        audit(renamed, model=TwoLabels(), label="a,b", each_label=True)
    ordered = audit(renamed, model=TwoLabels(), label="a,b", each_label=True, toxic_class="hate,Threat")
    assert not ordered.groups[["fpr", "fnr"]].any(axis=None)


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"score": "h,t,biased", **EACH}, "--score takes one name for each of hate, threat"),
        ({"score": "h", "each_label": True}, "needs the labels' columns"),
        ({"threshold": [0.5, np.inf]}, "finite"),
        ({"against": "t", "threshold": [0.3, 0.6], "against_threshold": 0.5}, "one --against-threshold for each"),
        ({"match_flag_rate": True}, "Name their column with --against"),
        ({"against": "t", "match_flag_rate": True, "threshold": 0.4}, "finds the new threshold"),
    ],
)
def test_options_that_do_not_fit_together(options, message):
    with pytest.raises(InputError, match=message):
        audit(table(50), **options)


def test_a_fair_model_fails_at_most_one_time_in_twenty_over_all_its_verdicts():
    rng, shape = np.random.default_rng(0), (1000, 6, 4, 2)
    group, rest = (Counts(rng.binomial(rows, 0.3, shape), np.full(shape, rows)) for rows in (1000, 9000))
    alone, shared = (judge_counts(group, rest, np.zeros(2), 0.95, count).fails.any(axis=(1, 2, 3)) for count in (1, 6))
    assert shared.mean() <= 0.05 and alone.mean() > 0.15


@pytest.mark.parametrize("options", [{}, {"against": "old"}])
def test_a_failure_that_barely_stands_alone_needs_more_evidence_among_several(options):
    frame = pd.DataFrame({"label": np.arange(2000) % 2, "female": np.arange(2000) < 400})
    frame["old"] = 0.1 + 0.8 * frame["label"]
    wrong = frame["female"] & (frame["label"] == 0) & (frame.index < (32 if options else 28))
    frame["score"] = frame["old"].mask(wrong, 0.9)
    gates = [audit(frame, threshold=given, **options).summary["gate"] for given in (0.5, [0.3, 0.4, 0.5, 0.6])]
    assert gates == ["fail", "too little data"]


def test_the_new_threshold_flags_as_much_as_the_old_and_the_groups_show_what_moves():
    frame = table().assign(new=lambda rows: rows["biased"] ** 3 * 50)
    result = audit(frame, label="threat", score="new", against="t", against_threshold=0.6, match_flag_rate=True)
    new, old = frame["new"] >= result.summary["threshold"], frame["t"] >= 0.6
    flags = result.flags.set_index("group")
    assert new.sum() == old.sum() == flags.loc["all", "flagged"] == flags.loc["all", "old_flagged"]
    assert flags.loc["female", ["newly_flagged", "no_longer_flagged"]].tolist() == [(new & ~old).sum(), 0]
    assert flags.loc["all", "no_longer_flagged"] == (old & ~new).sum() > 0


@pytest.mark.parametrize(("old", "flagged"), [(0, 5), (2.5, 4), (4.5, 1), (9, 0)])
def test_tied_and_missing_scores_give_the_nearest_count(old, flagged):
    frame = pd.DataFrame({"score": [0.1, 0.3, 0.3, 0.3, 0.8, np.nan], "old": [1, 2, 3, 4, 5, 6]})
    assert (frame["score"] >= equal_flags_threshold(frame, old)).sum() == flagged
