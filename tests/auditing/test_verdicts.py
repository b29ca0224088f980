"""A pass is earned, and an audit that withholds one says why."""

import json
import re

import numpy as np
import pandas as pd
import pytest
from typer.testing import CliRunner

from pipeline import InputError, audit
from pipeline.cli import app


def fair(rows=12_000, seed=0):
    """Wrong on 3% of each label, in any group."""
    rng = np.random.default_rng(seed)
    label, female = rng.random((2, rows)) < 0.5
    flagged = label != (rng.random(rows) < 0.03)
    score = 0.1 + 0.5 * flagged + 0.3 * rng.random(rows)
    return pd.DataFrame({"label": label, "score": score, "male": ~female, "female": female})


def unfair(rows=12_000):
    frame = fair(rows)
    return frame.assign(score=frame["score"].mask(frame["female"] & (frame.index % 2 == 0), 0.9))


@pytest.fixture
def command(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def run(frame, *options):
        frame.to_csv("in.csv", index=False)
        return CliRunner().invoke(app, ["audit", "in.csv", "--out", "out", *options])

    return run


def withheld(result):
    assert (result.summary["gate"], result.exit_code(), result.exit_code(True)) == ("too little data", 3, 3)
    return " ".join(result.summary["withheld"])


def test_a_fair_scorer_passes_and_an_unfair_one_fails():
    assert (audit(fair()).exit_code(), audit(unfair()).exit_code(), audit(unfair()).exit_code(True)) == (0, 1, 1)


@pytest.mark.parametrize(
    ("score", "threshold", "cause"),
    [
        (lambda frame: 0.5, None, "constant (0.5), so every row is flagged"),
        (lambda frame: 0.0, None, "constant (0), so no row is flagged"),
        (lambda frame: frame["score"], 50, "the threshold is 50, so no row"),
        (lambda frame: frame["score"] * 100, 0.5, "the threshold is 0.5, so every row"),
        (lambda frame: frame["score"], 0.899, "no better than chance"),
        (lambda frame: frame["score"], 0.101, "no better than chance"),
        (lambda frame: 1 - frame["score"], None, "higher score means more toxic"),
        (lambda frame: 0.5 + np.sin(frame.index) * 1e-6, None, "no better than chance"),
    ],
)
def test_decisions_that_tell_nothing_do_not_pass(score, threshold, cause):
    result = audit(fair().assign(score=score), threshold=threshold)
    assert cause in withheld(result)
    assert set(result.groups["gate"]) == {"too little data"}
    assert result.groups.filter(regex="^(more|supported)_").isna().all(axis=None)


def test_the_cause_reaches_the_terminal_and_the_page(command, tmp_path):
    result = command(fair(500).assign(score=0.5), "--allow-little-data")
    assert result.exit_code == 3
    for shown in (result.stdout, (tmp_path / "out/audit.html").read_text()):
        assert "No pass: the score is constant" in shown


def test_scores_missing_in_one_group_do_not_pass(tmp_path):
    frame = unfair(24_000)
    hidden = frame["female"] & ~frame["label"] & (frame.index % 2 == 0)
    result = audit(frame.assign(score=frame["score"].mask(hidden), female=frame["female"]).query("~label | index % 2"))
    assert f"{hidden.sum():,} of the" in withheld(result)
    assert result.summary["unscored"] == {"female": {"harmless": hidden.sum()}}
    assert result.summary["dropped"] == {"no score": hidden.sum()}
    assert result.unscored["unscored"].tolist() == [0, 0, hidden.sum(), 0]


@pytest.mark.parametrize(
    ("lacks", "cause"),
    [
        (lambda frame: frame.index % 20 == 0, None),
        (lambda frame: frame["female"] & frame["label"] & (frame.index < 100), None),
        (
            lambda frame: frame["female"] & frame["label"] & (frame.index % 15 == 0),
            "toxic comments in the group “female”",
        ),
        (lambda frame: ~frame["female"] & (frame.index % 10 == 0), "comments in no group"),
        (lambda frame: frame.index % 3 == 0, "of all"),
    ],
)
def test_missing_scores_matter_if_they_are_many_or_could_hide_a_gap(lacks, cause):
    frame = fair(24_000).drop(columns="male")
    result = audit(frame.assign(score=frame["score"].mask(lacks(frame))))
    assert cause in withheld(result) if cause else result.summary["gate"] == "pass"


def annotated(comments=40, annotators=60):
    number = np.repeat(np.arange(comments), annotators)
    label = number % 2
    return pd.DataFrame(
        {"text": [f"soup {one}" for one in number], "label": label, "score": 0.1 + 0.8 * label, "cooks": number % 4 < 2}
    ).assign(post=number)


@pytest.mark.parametrize(
    ("change", "options"),
    [
        (lambda frame: frame, {}),
        (lambda frame: frame.assign(label=frame["label"] ^ (frame.index % 60 < 5)), {}),
        (lambda frame: frame.assign(cooks=frame["cooks"] ^ (frame.index % 60 < 5)), {}),
        (lambda frame: frame.assign(text=frame["text"].mask(frame.index % 2 == 0, frame["text"].str.upper())), {}),
        (lambda frame: frame.assign(score=frame["score"] + np.sin(frame.index) / 1000), {}),
        (lambda frame: frame.assign(score=frame["score"].where(frame.index % 60 == 7)), {}),
        (lambda frame: frame.assign(vote=frame.index), {"id": "vote"}),
        (lambda frame: frame.drop(columns="text"), {"id": "post"}),
        (lambda frame: frame.sample(frac=1, random_state=0), {}),
    ],
)
def test_a_comment_counts_once_however_many_rows_it_has(change, options):
    result, once = audit(change(annotated()), groups="cooks", **options), audit(annotated(40, 1), groups="cooks")
    assert (result.summary["gate"], result.summary["rows"], result.summary["repeats"]) == ("too little data", 40, 2360)
    pd.testing.assert_frame_equal(*(one.groups.filter(regex="^(rows|toxic|f[pn]r|more)") for one in (result, once)))


def test_rows_that_are_not_repeats_all_count():
    assert audit(annotated(), groups="cooks", keep_repeats=True).summary["rows"] == 2400
    assert audit(fair(500).assign(text="in reply")).summary["rows"] == 500
    assert audit(fair(500).assign(text="", score=lambda frame: frame["score"].round())).summary["rows"] == 500
    one_author = fair(500).assign(text=lambda frame: "soup " + frame.index.astype(str), author="a")
    assert audit(one_author, id="author").summary["rows"] == 500


def test_it_says_which_usual_groups_were_not_found(command, tmp_path, caplog):
    command(fair(500).rename(columns={"female": "women"}))
    said = "Groups checked: male. Not found among the columns, and so not checked: female, black, white"
    assert said in caplog.text and said in (tmp_path / "out/audit.html").read_text()
    assert "muslim" in json.loads((tmp_path / "out/summary.json").read_text())["groups_not_found"]
    assert audit(fair(500), groups="male").summary["groups_not_found"] == []


def test_a_score_is_never_its_own_label():
    frame = unfair(2000).rename(columns={"label": "verdict", "score": "toxicity"})
    for options in ({}, {"label": "toxicity"}):
        with pytest.raises(InputError, match="--label"):
            audit(frame, score="toxicity", **options)
    assert audit(frame, score="toxicity", label="verdict").summary["gate"] == "fail"


def test_a_lexicon_of_another_language_does_not_pass(tmp_path):
    frame = fair()
    texts = np.where(frame["male"], "Das kann man nicht gut essen ", "Die Frauen trinken auch keinen Tee ")
    frame = frame[["label", "score"]].assign(text=texts + frame.index.astype(str))
    (tmp_path / "men.yaml").write_text("mentions: {male: [man, men]}")
    assert "another language" in withheld(audit(frame, lexicon=tmp_path / "men.yaml"))


def test_groups_without_rows_do_not_get_through():
    assert "nothing to compare" in withheld(audit(fair(500).assign(male=False, female=False)))


def test_one_toxic_row_gives_no_sure_auc():
    frame = pd.DataFrame(
        {"label": [1, 0, 0, 0, 1, 0], "score": [0.9, 0.1, 0.2, 0.3, 0.8, 0.6], "male": [1] * 4 + [0] * 2}
    )
    assert not audit(frame).groups.loc[0, "subgroup_auc_low"] > 0.5


def test_little_data_is_told_what_it_lacks_and_can_be_allowed(command, tmp_path):
    result = command(fair(600), "--gate")
    male = pd.read_csv("out/groups.csv").iloc[0]
    assert (result.exit_code, male["gate"]) == (3, "too little data")
    for shown in (result.stdout, (tmp_path / "out/audit.html").read_text()):
        assert re.search(f"male: It needs about .*{male['more_toxic_rows']:,} more toxic rows", shown)
    supported = re.search(r"(?m)^male: .* support (\S+) (\S+) and (\S+) (\S+)\.$", result.stdout).groups()
    assert command(fair(600), "--groups", "male", "--gate", *supported).exit_code == 0
    assert command(fair(600), "--allow-little-data").exit_code == 0
    assert json.loads((tmp_path / "out/summary.json").read_text())["gate"] == "too little data"


def test_no_headline_rests_on_a_handful_of_rows(tmp_path):
    frame = fair(3000).assign(jewish=False)
    frame.loc[frame.index[~frame["label"]][:2], ["jewish", "score"]] = True, 0.9
    audit(frame, tmp_path)
    page = (tmp_path / "audit.html").read_text()
    assert "among those with enough rows" in page and "wrongly flags" not in page and "add up to" not in page
    frame["score"] = unfair(3000)["score"].mask(frame["jewish"], 0.9)
    audit(frame, tmp_path)
    harmless = (frame["female"] & ~frame["label"]).sum()
    assert f"of the {harmless} harmless comments in the group “female”" in (tmp_path / "audit.html").read_text()


def test_against_old_scores_only_a_regression_fails(command, tmp_path):
    frame = fair(3000).assign(bad=unfair(3000)["score"], percent=lambda frame: frame["bad"] * 100)
    assert audit(frame, score="bad", against="bad").exit_code() == 0
    assert audit(frame, score="bad", against="percent", against_threshold=50).changed.empty
    assert audit(frame, against="bad").exit_code() == 0
    result = command(frame, "--score", "bad", "--against", "score", "--gate")
    assert (result.exit_code, "Regression in the group “female”" in result.stdout) == (1, True)
    assert len(pd.read_csv("out/changed.csv")) == ((frame["bad"] >= 0.5) != (frame["score"] >= 0.5)).sum()
    assert "Before and after" in (tmp_path / "out/audit.html").read_text()
    with pytest.raises(InputError, match="--against-threshold"):
        audit(frame, against="percent")


def test_a_comparison_must_be_earned_too():
    frame = fair(3000).assign(bad=unfair(3000)["score"])
    assert "no row is flagged" in withheld(audit(frame, score="bad", against="bad", threshold=50))
    frame["bad"] = frame["bad"].where(frame["bad"] == frame["score"])
    assert audit(frame, score="bad", against="score").summary["gate"] == "fail"
    assert audit(frame, score="bad", against="bad").exit_code() == 0


@pytest.mark.parametrize("mistake", [["--score", "absent"], ["--map", "rude"], ["--threshold", "high"]])
def test_an_error_leaves_nothing_stale_and_the_users_files_whole(command, tmp_path, mistake):
    out = tmp_path / "out"
    out.mkdir()
    own = {"notes.txt": "mine"}
    (out / "notes.txt").write_text(own["notes.txt"])
    assert command(fair(300)).exit_code == 0
    assert (out / "examples.csv").is_file() and (out / "summary.json").is_file()
    assert command(fair(300), *mistake).exit_code != 0
    assert {path.name: path.read_text() for path in out.iterdir()} == own


def test_a_later_audit_keeps_no_table_of_an_earlier_one(tmp_path):
    audit(fair(300).assign(text=lambda frame: "soup " + frame.index.astype(str)), tmp_path)
    assert (tmp_path / "words.csv").exists()
    audit(fair(300), tmp_path)
    assert not (tmp_path / "words.csv").exists()
