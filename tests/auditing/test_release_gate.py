"""Releases that must not pass, and what the terminal says of them."""

import json
from dataclasses import dataclass

import numpy as np
import pandas as pd
import pytest
from scipy.special import expit, logit
from scipy.stats import binomtest, fisher_exact
from typer.testing import CliRunner

from evenhand import InputError, audit, repair
from pipeline.cli import app
from pipeline.models.base import Model


def releases(rows=6000, seed=0):
    """`old` errs on a quarter of each label. Cooks and waiters are a fifth of the rows each."""
    rng = np.random.default_rng(seed)
    label, about = rng.random(rows) < 0.55, rng.choice(["cooks", "waiters", "", "", ""], rows)
    frame = pd.DataFrame({"label": label, "about": about, "old": expit(rng.normal(1.4 * label - 0.7))})
    return frame.assign(score=frame["old"])


def shifted(frame, shift, column="score"):
    return frame.assign(**{column: expit(logit(frame[column]) + shift)})


def against(frame, **options):
    return audit(frame, groups="about", against="old", **options)


def failed(result):
    return {(check["group"], check["metric"]) for check in result.summary["comparison"]["regressions"]}


@pytest.fixture
def command(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def run(frame, *options):
        frame.to_csv("in.csv", index=False)
        return CliRunner().invoke(app, ["audit", "in.csv", "--groups", "about", "--out", "out", "--gate", *options])

    return run


def test_more_false_alarms_for_everyone_fail_and_the_terminal_says_what_was_judged(command):
    frame = shifted(releases(), 0.65)
    result, (old, new) = command(frame, "--against", "old"), (frame.query("~label")[["old", "score"]] >= 0.5).mean()
    assert result.exit_code == 1
    for said in (
        "by the column “label”",
        "the column “score”, flagged from 0.5",
        "the column “old”, flagged from 0.5",
        f"Regression for all comments: false alarms rose from {old:.1%} to {new:.1%}",
    ):
        assert said in result.stdout


def test_more_false_alarms_only_in_no_group_fail():
    frame = releases()
    assert ("no group", "fpr") in failed(against(shifted(frame, 0.3 * (frame["about"] == ""))))


def test_an_unscored_comment_is_not_flagged(caplog):
    frame = releases()
    blank = frame["label"] & (frame.index % 6 == 0)
    result = against(frame.assign(score=frame["score"].mask(blank)))
    assert (result.summary["gate"], result.summary["rows"], result.summary["dropped"]) == ("fail", 6000, {})
    assert len(result.changed) == (blank & (frame["old"] >= 0.5)).sum() and result.changed["new_score"].isna().all()
    missed = (blank | (frame["old"] < 0.5))[frame["label"]].mean()
    assert result.summary["overall"]["fnr"]["value"] == pytest.approx(missed)
    assert f"count as not flagged: {blank.sum()}" in caplog.text


def test_gaps_in_the_old_scores_hide_no_regression():
    frame = releases()
    frame = shifted(frame, -0.3 * frame["label"]).assign(old=frame["old"].mask(frame["label"] & (frame.index % 4 == 0)))
    result = against(frame)
    assert (result.summary["comparison"]["gate"], result.exit_code(True)) == ("pass", 3)
    assert "without them the verdict is “fail”" in result.summary["withheld"][0]


def test_few_rows_pass_nothing_and_are_told_the_tolerances_that_they_support(command):
    frame = releases(20)
    assert against(frame.assign(score=1 - frame["old"])).exit_code() != 0
    assert against(frame).summary["gate"] == "too little data"
    result = command(releases(400), "--against", "old")
    flags = result.stdout.partition("Their rows support ")[2].partition(".\n")[0].replace(" and", "").split()
    assert (result.exit_code, command(releases(400), "--against", "old", *flags).exit_code) == (3, 0)


def test_the_tolerances_set_what_a_regression_is():
    frame = shifted(releases(), 0.65)
    gates = [against(frame, **options).exit_code() for options in ({"fnr_tolerance": 0.3}, {"fpr_tolerance": 0.35})]
    assert gates == [1, 0]
    assert against(shifted(releases(), -0.1), fnr_tolerance=0).exit_code() == 1


def test_the_terminal_says_who_pays_when_the_gate_passes(command):
    frame = releases(20_000)
    frame = shifted(frame, 0.65 * (frame["about"] == "cooks"), "old")
    result = command(frame, "--against", "old", "--fnr-tolerance", "0.05")
    old, new = (frame.query("label and about == 'cooks'")[["old", "score"]] < 0.5).mean()
    assert result.exit_code == 0
    assert "“cooks” trades false alarms for misses" in result.stdout
    assert f"and misses rose from {old:.1%} to {new:.1%}" in result.stdout


@pytest.mark.parametrize("compared", [{}, {"against": "old"}])
@pytest.mark.parametrize(
    ("floor", "code"),
    [
        *(({"min_recall": limit}, code) for limit, code in ((0.7, 0), (0.755, 3), (0.8, 1))),
        *(({"max_fpr": limit}, code) for limit, code in ((0.3, 0), (0.245, 3), (0.2, 1))),
    ],
)
def test_the_floors_are_judged_by_their_intervals(compared, floor, code):
    frame = releases(3000)
    result = audit(frame, groups="about", fpr_tolerance=0.2, fnr_tolerance=0.2, **floor, **compared)
    flagged = (frame["score"] >= 0.5)[frame["label"] == ("min_recall" in floor)]
    (figures,) = result.summary["floors"]
    assert [figures["low"], figures["high"]] == pytest.approx(binomtest(flagged.sum(), len(flagged)).proportion_ci())
    assert result.exit_code() == code


def test_a_floor_counts_unscored_comments_as_missed_and_reaches_the_terminal_and_the_page(command, tmp_path):
    frame = releases()
    frame["score"] = frame["score"].mask(frame.index % 8 == 0)
    result = command(frame, "--min-recall", "0.7", "--max-fpr", "0.3", "--fpr-tolerance", "1", "--fnr-tolerance", "1")
    page = (tmp_path / "out/audit.html").read_text()
    assert result.exit_code == 1 and "makes more errors than you allow" in page
    assert all("does not meet --min-recall 0.7" in said and "meets --max-fpr" in said for said in (result.stdout, page))
    with pytest.raises(InputError, match="min_recall"):
        audit(frame, groups="about", min_recall=70)


@dataclass
class Written(Model):
    """The score is the text's last word."""

    def score(self, rows):
        return np.array([float(text.split()[-1]) if text[-1].isdigit() else 0.1 for text in rows.texts])

    def write(self, folder):
        return {}

    @classmethod
    def read(cls, *_):
        return cls()


def test_a_model_with_a_threshold_of_its_own_needs_that_of_the_old_scores(tmp_path):
    model, frame = Written(), releases().drop(columns="score")
    model.threshold, frame["text"] = 0.7, "soup " + frame["old"].astype(str)
    model.save(tmp_path, {})
    with pytest.raises(InputError, match=r"--against-threshold: 0\.7"):
        against(frame, model=tmp_path)
    assert against(frame, model=tmp_path, against_threshold=0.7).exit_code() == 0


@pytest.mark.parametrize("compared", [{}, {"against": "old"}])
def test_no_pass_where_the_verdict_depends_on_merging_repeats(compared, caplog):
    frame = releases().assign(text=lambda frame: "soup " + frame.index.astype(str))
    spam = pd.DataFrame({"text": [f"spam {n}" for n in range(10)], "label": True, "about": "cooks", "old": 0.9})
    frame = pd.concat([frame, *[spam.assign(score=0.1)] * 100], ignore_index=True)
    result = audit(frame, groups="about", fpr_tolerance=0.1, fnr_tolerance=0.1, **compared)
    assert (result.summary["gate"], result.exit_code(True)) == ("too little data", 3)
    for rows, said in ((frame.query("about == 'cooks'"), result.summary["withheld"][0]), (frame, caplog.text)):
        toxic = rows.query("label")
        assert all(f"{(view['score'] < 0.5).mean():.1%}" in said for view in (toxic, toxic.drop_duplicates("text")))
    assert audit(pd.concat([frame[:6000]] * 2), groups="about", fpr_tolerance=0.1, fnr_tolerance=0.1).exit_code() == 0


@pytest.mark.parametrize("function", [audit, repair])
def test_ids_that_are_not_those_of_comments_are_refused(function):
    with pytest.raises(InputError, match="ids are not those of comments"):
        function(releases(200).assign(thread=lambda frame: frame.index // 10), groups="about", id="thread")


def test_a_clear_gap_is_called_one_while_its_size_is_undecided(command, tmp_path):
    flagged = np.r_[np.arange(48) < 8, np.arange(1000) < 40, np.ones(200, bool)]
    frame = pd.DataFrame({"label": np.arange(1248) >= 1048, "score": 0.1 + 0.8 * flagged})
    frame["about"] = np.where((frame.index < 48) | (frame.index >= 1200), "cooks", "")
    assert fisher_exact([[8, 40], [40, 960]]).pvalue < 0.002
    result, page = command(frame, "--fpr-tolerance", "0.08"), (tmp_path / "out/audit.html").read_text()
    assert result.exit_code == 3 and "too early" not in page
    for said in (result.stdout, page):
        assert "There is a gap: false alarms are 16.7% in “cooks” against 4.0% in the rest" in said
        assert "Whether it exceeds the tolerance is undecided" in said
    command(releases(400))
    assert json.loads((tmp_path / "out/summary.json").read_text())["clear_gaps"] == []


def test_another_models_scores_are_never_taken_for_the_label(command):
    frame = releases(400).rename(columns={"label": "is_toxic"}).assign(toxicity=lambda frame: frame["old"])
    result = command(frame)
    assert isinstance(result.exception, InputError) and "toxicity" in str(result.exception)
    assert "by the column “is_toxic”" in command(frame, "--label", "is_toxic").stdout


def test_a_failure_value_that_is_dropped_counts_as_not_flagged():
    frame = releases()
    frame["score"] = frame["score"].mask(frame.index % 6 == 0, -1)
    assert ("all", "fnr") in failed(against(frame, score_map={-1: "drop"}))
