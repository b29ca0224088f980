import io
import json
import subprocess
import sys
from functools import partial

import numpy as np
import pandas as pd
import pytest
from planted_scores import scored_comments
from scipy.special import logit
from sklearn.metrics import recall_score, roc_auc_score
from typer.testing import CliRunner

import evenhand
from pipeline.cli import app

TABLE = scored_comments(rows=4000)
PARITY = ["--goal", "parity", "--live-groups"]
parity = partial(evenhand.repair, goal="parity", live_groups=True)


def command(*arguments, **options):
    return CliRunner().invoke(app, list(map(str, arguments)), **options)


def false_alarms(table, flagged):
    """In the group "female", and outside it."""
    return flagged[table["label"] == 0].groupby(table["female"]).mean()[[1, 0]].tolist()


@pytest.fixture(scope="module")
def saved(tmp_path_factory):
    folder = tmp_path_factory.mktemp("repair")
    TABLE.to_csv(folder / "scored.csv", index=False)
    result = command("repair", folder / "scored.csv", "--score", "score", "--id", "key", "--out", folder, *PARITY)
    assert result.exit_code == 0, result.exception
    return folder, result.stdout


@pytest.fixture(scope="module")
def on_logits():
    return parity(TABLE.assign(score=10 * logit(TABLE["score"])), threshold=0, groups="lexicon")


def test_a_planted_bias_is_repaired_at_the_same_recall_also_on_new_rows(saved):
    folder, _ = saved
    shifts = json.loads((folder / "repair.json").read_text())["correction"]["groups"]
    assert shifts == pytest.approx({"female": -1.2, "male": 0}, abs=0.2)
    crossed, new = pd.read_csv(folder / "predictions.csv"), scored_comments(seed=1, rows=20_000)
    assert list(crossed) == ["row", "id", "score", "flagged"] and crossed["id"].tolist() == TABLE["key"].tolist()
    for table, after in ((TABLE, crossed), (new, evenhand.predict(folder / "model", new, score="score"))):
        before = table["score"] >= 0.5
        assert np.subtract(*false_alarms(table, before)) > 0.35
        assert abs(np.subtract(*false_alarms(table, after["flagged"]))) < 0.05
        assert recall_score(table["label"], after["flagged"]) == pytest.approx(
            before[table["label"] == 1].mean(), abs=0.02
        )


def test_page_card_and_terminal_say_how_groups_are_treated_and_who_pays(saved):
    folder, printed = saved
    shift = json.loads((folder / "repair.json").read_text())["correction"]["groups"]["female"]
    for text in (printed, (folder / "report.html").read_text(), (folder / "model/README.md").read_text()):
        text = " ".join(text.split())
        assert "treats groups differently" in text and f"female {shift:+.3g}" in text
        assert "The group “female” trades false alarms for misses" in text and "AS repaired_score" in text


@pytest.mark.parametrize("seed", range(3))
def test_nothing_is_changed_where_no_bias_was_planted(seed):
    table = scored_comments(0, 2000, seed)
    result = parity(table)
    assert not result.summary["repaired"] and list(result.summary["findings"]) == ["Nothing was changed"]
    assert result.predictions["score"].tolist() == table["score"].tolist()
    assert result.model.predict(table[["score"]], score="score")["score"].tolist() == table["score"].tolist()


@pytest.mark.parametrize("kind", ["decisions", "noisy group"])
def test_nothing_is_changed_where_shifts_cannot_help(kind):
    table = scored_comments(0, 3000)
    noisy = table["score"].mask(table["female"] == 1, np.random.default_rng(1).random(3000))
    scores = noisy if kind == "noisy group" else (noisy >= 0.5).astype(float)
    result = parity(table.assign(score=scores))
    assert not result.summary["repaired"] and result.predictions["score"].tolist() == scores.tolist()


def test_no_row_is_scored_by_a_fit_that_saw_it_or_a_copy_of_its_text():
    table = pd.concat([TABLE[:2000], TABLE[:300].assign(text=TABLE["text"].str.upper())], ignore_index=True)
    first = parity(table).predictions["score"]
    assert first[2000:].tolist() == first[:300].tolist()
    # All rows of one fold and one set of groups get the same shift, which shows who is in row 0's fold.
    shift = (logit(first) - logit(table["score"])).round(9)
    fold = shift == shift[0]
    second = parity(table.assign(label=table["label"].mask(fold, 1 - table["label"]))).predictions["score"]
    assert fold.sum() > 20 and second[fold].tolist() == first[fold].tolist()
    assert (second != first).mean() > 0.7


def test_a_text_that_stands_for_many_comments_is_spread_over_the_folds():
    assert parity(TABLE[:1500].assign(text="[removed]")).summary["repaired"]


def test_copies_of_a_few_comments_are_no_evidence():
    assert not parity(pd.concat([TABLE[:20]] * 60)).summary["repaired"]


def test_the_loss_of_auc_stays_within_its_limit():
    # The group is more often toxic and the scores rightly know it, so that equal rates cost AUC.
    table = scored_comments(1.5, 12_000)
    dropped = (table["label"] != table["female"]) & (np.random.default_rng(1).random(12_000) < 0.85)
    table, losses = table[~dropped], []
    for limit in (0.5, 0.02, 0.005):
        result = parity(table, max_auc_loss=limit)
        after = roc_auc_score(table["label"], result.predictions["score"])
        losses.append(roc_auc_score(table["label"], table["score"]) - after)
        assert result.summary["repaired"] and losses[-1] <= limit
    assert losses[0] > 0.03 and losses[1] > 0.015 and losses[2] > 0.002


def test_a_repair_of_logits_finds_the_planted_size(on_logits):
    assert on_logits.summary["correction"]["groups"]["female"] == pytest.approx(-12, abs=2)


def test_scores_of_0_and_1_stay_and_a_missing_score_or_column_is_not_made_up():
    table = TABLE.assign(score=np.r_[0, 1, np.nan, TABLE["score"][3:]], about=np.where(TABLE["female"], "o'd", ""))
    model = parity(table, groups="about,male").model
    np.testing.assert_array_equal(model.predict(table, score="score")["score"][:3], [0, 1, np.nan])
    with pytest.raises(evenhand.InputError, match="no column 'male'"):
        model.predict(table.drop(columns="male"), score="score")


@pytest.mark.parametrize(
    ("table", "flags", "message"),
    [
        (TABLE.assign(score=100 * TABLE["score"]), ["--score", "score"], "fitted on scores between 0 and 1"),
        (TABLE.assign(score=np.r_[TABLE["score"][:-1], -2]), ["--score", "score"], "include -2"),
        (TABLE.drop(columns="female"), ["--score", "score"], "no column 'female'"),
        (TABLE, [], "--score"),
        (TABLE, ["--lines"], "Give `evenhand predict` a table"),
    ],
)
def test_scores_that_it_was_not_fitted_for_get_a_message_and_no_output(saved, tmp_path, table, flags, message):
    table.to_csv(tmp_path / "new.csv", index=False)
    for out in ([], ["--out", tmp_path / "out.csv"]):
        result = command("predict", saved[0] / "model", tmp_path / "new.csv", *flags, *out)
        assert isinstance(result.exception, evenhand.InputError) and message in str(result.exception)
        assert not result.stdout and not (tmp_path / "out.csv").exists()


def test_a_repair_of_another_scale_refuses_probabilities_but_not_a_run_of_small_scores(on_logits):
    for scores, message in ((TABLE["score"], "all 4,000 of these"), (1000 * TABLE["score"], "include")):
        with pytest.raises(evenhand.InputError, match=message):
            on_logits.model.predict(TABLE.assign(score=scores), score="score")
    assert len(on_logits.model.predict(TABLE.assign(score=np.r_[TABLE["score"][1:], 9]), score="score")) == 4000


def test_a_repair_remembers_which_score_marks_a_failure(tmp_path):
    table = TABLE[:1000].assign(score=np.r_[[-1] * 50, TABLE["score"][50:1000]])
    parity(table, tmp_path, score_map={"-1": "drop"})
    assert evenhand.predict(tmp_path / "model", table, score="score")["score"].isna().sum() == 50


def test_a_formula_in_a_changed_comment_stays_text(tmp_path):
    parity(TABLE[:600].assign(text="=" + TABLE["text"]), tmp_path)
    assert set(pd.read_csv(tmp_path / "changed.csv")["text"].str[:2]) == {"'="}


def test_ids_come_through_and_stay_text(saved, tmp_path):
    table = TABLE[:4].assign(key=["007", "-Ab_c", "=1+1", "-2+cmd|x"])
    table.to_csv(tmp_path / "new.csv", index=False)
    printed = command("predict", saved[0] / "model", tmp_path / "new.csv", "--score", "score", "--id", "key").stdout
    assert pd.read_csv(io.StringIO(printed), dtype=str)["id"].tolist() == ["007", "-Ab_c", "'=1+1", "'-2+cmd|x"]
    numbered = evenhand.predict(saved[0] / "model", table.assign(key=[9, 8, 7, 6]), score="score", id="key")
    assert numbered["id"].tolist() == [9, 8, 7, 6]
    with_gap = TABLE[:50].assign(key=range(100, 150)).reindex([*range(10), -1, *range(10, 50)])
    assert parity(with_gap, id="key").predictions["id"].tolist() == list(range(100, 150))


@pytest.mark.parametrize(
    ("table", "options", "message"),
    [
        (TABLE.assign(score=100 * TABLE["score"]), {}, "Give the --threshold"),
        (TABLE, {"threshold": 50}, "flags all rows or none"),
        (TABLE, {"threshold": np.nan}, "finite number"),
        (TABLE, {"threshold": [0.4, 0.6]}, "at one threshold"),
        (TABLE, {"live_groups": False}, "--live-groups"),
        (TABLE, {"goal": "fair"}, "no-harm or parity"),
        (TABLE, {"check": TABLE}, "fitted on every comment"),
        (TABLE, {"max_auc_loss": 2}, "--max-auc-loss"),
        (TABLE.assign(label=1), {}, "both toxic and harmless"),
        (TABLE, {"score": "score", "model": "any"}, "not both"),
    ],
)
def test_bad_input_is_refused(tmp_path, table, options, message):
    with pytest.raises(evenhand.InputError, match=message):
        parity(table, tmp_path / "out", **options)
    assert not (tmp_path / "out").exists()


def test_a_few_rows_change_nothing_and_never_replace_a_working_repair(tmp_path):
    parity(TABLE[:8], tmp_path)
    assert "Nothing was changed" in (tmp_path / "report.html").read_text()
    assert not evenhand.load(tmp_path / "model").model.offsets.groups
    parity(TABLE[:600].drop(columns="text"), tmp_path)
    with pytest.raises(evenhand.InputError, match="the working one"):
        parity(TABLE[:8], tmp_path)
    assert evenhand.load(tmp_path / "model").model.offsets.groups


class Lookup(evenhand.Model):
    """A model that knows the planted score of each text."""

    def score(self, rows):
        return TABLE.set_index("text")["score"][list(rows.texts)].to_numpy()

    def write(self, folder):
        return {}

    @classmethod
    def read(cls, *_):
        return cls()


def test_a_repair_of_a_model_runs_its_own_copy_of_that_model(tmp_path, monkeypatch):
    monkeypatch.setitem(sys.modules, "lookup", sys.modules[__name__])
    monkeypatch.setattr(Lookup, "kind", "lookup:Lookup")
    Lookup().save(tmp_path / "theirs", {})
    texts = [TABLE["text"][0], None, np.nan, pd.NA, " "]
    plain = evenhand.predict(tmp_path / "theirs", texts)
    assert plain["score"].isna().tolist() == [False, *[True] * 4] and not plain["flagged"][1:].any()
    carried = evenhand.predict(tmp_path / "theirs", TABLE[:3], id="key")
    assert carried[["id", "score"]].to_numpy().tolist() == TABLE[["key", "score"]][:3].to_numpy().tolist()
    parity(TABLE[["text", "label"]], tmp_path / "out", model=tmp_path / "theirs")
    (tmp_path / "theirs/model.json").unlink()
    assert not [path for path in (tmp_path / "out").rglob("*.*") if str(tmp_path) in path.read_text()]
    repaired = evenhand.load((tmp_path / "out/model").rename(tmp_path / "moved"))
    from_texts = repaired.predict([*TABLE["text"], None])
    pd.testing.assert_frame_equal(from_texts[:-1], repaired.predict(TABLE, score="score"))
    assert abs(np.subtract(*false_alarms(TABLE, from_texts["flagged"][:-1]))) < 0.05
    assert np.isnan(from_texts["score"].iloc[-1])


def planted_scores(texts):
    return TABLE.set_index("text")["score"][texts].to_numpy()


@pytest.mark.parametrize("model", [planted_scores, "planted:planted_scores"])
def test_a_repair_of_a_function_keeps_it_if_it_has_a_name(model, tmp_path, monkeypatch):
    monkeypatch.setitem(sys.modules, "planted", sys.modules[__name__])
    result = parity(TABLE[["text", "label"]], tmp_path, model=model)
    expected, stored = result.model.predict(TABLE["text"]), evenhand.load(tmp_path / "model")
    pd.testing.assert_frame_equal(stored.predict(TABLE, score="score"), expected)
    assert ("--score" in (tmp_path / "model/README.md").read_text()) == callable(model)
    if callable(model):
        with pytest.raises(evenhand.InputError, match="could not be saved"):
            stored.predict(TABLE["text"])
    else:
        pd.testing.assert_frame_equal(stored.predict(TABLE["text"]), expected)


def test_neither_a_repair_nor_its_use_loads_torch(saved):
    script = (
        "import evenhand, pathlib, sys; evenhand.repair; "
        "evenhand.predict('model', pathlib.Path('scored.csv'), score='score'); sys.exit('torch' in sys.modules)"
    )
    subprocess.run([sys.executable, "-c", script], cwd=saved[0], check=True)


def test_the_forecast_covers_new_comments_and_the_total_is_not_below_a_fair_models():
    covered = []
    for seed in range(12):
        result = parity(scored_comments(rows=1500, seed=seed))
        new = scored_comments(rows=1500, seed=100 + seed)
        wrong = result.model.predict(new, score="score")["flagged"] != new["label"]
        rates = {group: wrong[new[group] == 1].groupby(new["label"]).mean() for group in ("female", "male")}
        total = sum((rate - wrong.groupby(new["label"]).mean()).abs().sum() for rate in rates.values())
        expected = result.expected.set_index(["group", "metric"])
        for key, value in {("all", "eq1"): total, ("female", "fpr"): rates["female"][0]}.items():
            covered.append(expected["expected_low"][key] <= value <= expected["expected_high"][key])
        assert result.summary["comparison"]["overall"]["own thresholds"]["eq1"]["new"] > expected["floor"]["all", "eq1"]
    assert sum(covered) >= 21


def test_the_flags_lost_to_a_name_are_counted():
    result = parity(TABLE)
    toxic = TABLE[TABLE["label"] == 1]
    plain, named = (result.model.predict(rows, score="score")["flagged"] for rows in (toxic, toxic.assign(female=1)))
    [lost] = (row for row in result.summary["flags_lost"] if row["group"] == "female")
    assert (lost["flagged_given"], lost["lost_given"]) == ((toxic["score"] >= 0.5).sum(), 0)
    assert lost["lost_repaired"] == pytest.approx((plain & ~named).sum(), rel=0.1) and lost["lost_repaired"] > 200
