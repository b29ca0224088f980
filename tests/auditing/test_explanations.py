"""The comments, words, intersections and thresholds behind a gap."""

import html
import json
import re
from dataclasses import dataclass

import numpy as np
import pandas as pd
import pytest
from scipy.stats import binomtest
from typer.testing import CliRunner

from evenhand import audit, load
from pipeline.auditing.sample import Sample
from pipeline.auditing.words import gap_words, vocabulary_of
from pipeline.cli import app
from pipeline.data.arrays import write_arrays
from pipeline.data.splits import text_keys
from pipeline.metrics.cohort import Cohort
from pipeline.models.base import Model, Rows

FILLERS = np.array([f"w{number}" for number in range(300)])


def comments(seed=0, rows=3000, shift=lambda frame: 0):
    """Each text has eight fillers. `shift` moves the scores of some rows, in standard deviations."""
    rng = np.random.default_rng(seed)
    frame = pd.DataFrame(
        {"label": rng.random(rows) < 0.4, "cooks": rng.random(rows) < 0.3, "waiters": rng.random(rows) < 0.3}
    )
    frame["word"] = rng.choice(["jew", "jewish", "ladle", "spoon", "pan"], rows)
    fillers = rng.choice(FILLERS, (rows, 8))
    frame["text"] = [" ".join([*own[:4], word, *own[4:]]) for own, word in zip(fillers, frame["word"], strict=True)]
    frame["score"] = 1 / (1 + np.exp(1 - rng.normal(2.0 * frame["label"] + shift(frame))))
    return frame.assign(post=[f"00{row}" for row in range(rows)])


def found(frame):
    cohort = Cohort(frame["label"].to_numpy(), {name: frame[name].to_numpy() for name in ("cooks", "waiters")})
    below = {(group, rate): False for group in cohort.groups for rate in ("fpr", "fnr")}
    return gap_words(Sample(frame, cohort, 0.5), vocabulary_of(frame["text"]), below)


@pytest.mark.parametrize(("size", "rate"), [(1.5, "fpr"), (-1.5, "fnr")])
def test_a_planted_word_is_found_in_groups_from_columns(size, rate):
    for seed in range(5):
        frame = comments(seed, shift=lambda frame: size * (frame["cooks"] & (frame["word"] == "ladle")))
        words = found(frame).query("group == 'cooks' and rate == @rate")
        assert words["word"].iloc[0] == "ladle"
    rows = frame[frame["label"] == (rate == "fnr")].assign(wrong=lambda own: (own["score"] >= 0.5) != own["label"])
    wrong, rest = rows.query("cooks and word == 'ladle'")["wrong"], rows.query("word != 'ladle'")
    word, exact = words.iloc[0], binomtest(wrong.sum(), len(wrong)).proportion_ci()
    assert word[["rows", "with_word", "with_word_low", "with_word_high"]].tolist() == pytest.approx(
        [len(wrong), wrong.mean(), *exact]
    )
    assert word["gap_without"] == pytest.approx(rest.query("cooks")["wrong"].mean() - rest["wrong"].mean())


@pytest.mark.parametrize(
    "shift",
    [lambda frame: 0, lambda frame: 1.0 * frame["cooks"], lambda frame: 2.0 * (frame["word"] == "ladle")],
    ids=["fair", "the whole group is treated worse", "a word misleads in every group alike"],
)
def test_no_word_is_found_where_none_is_behind_a_gap(shift):
    assert sum(not found(comments(seed, shift=shift)).empty for seed in range(20)) <= 1


def test_a_words_companion_is_not_blamed():
    frame = comments(shift=lambda frame: 3.0 * (frame["cooks"] & (frame["word"] == "ladle")))
    frame["text"] += np.where((frame["word"] == "ladle") & (frame.index % 4 > 0), " soup", "")
    assert found(frame).query("group == 'cooks'")["word"].tolist() == ["ladle"]


@pytest.fixture(scope="module")
def planted():
    return comments(shift=lambda frame: 2.0 * (frame["word"] == "jew"))


@pytest.mark.parametrize("columns", [False, True])
def test_two_terms_of_one_group_are_told_apart(planted, columns):
    result = audit(planted.assign(jewish=planted["word"].str.startswith("jew")) if columns else planted)
    harmless = planted[~planted["label"]]
    expected = (harmless["score"] >= 0.5).groupby(harmless["word"]).mean()[["jew", "jewish"]].to_dict()
    assert result.terms.set_index("term")["fpr"].to_dict() == pytest.approx(expected)
    # The word also makes the model miss less, and that gap is explained as well.
    assert result.words[["rate", "word"]].to_numpy().tolist() == [["fpr", "jew"], ["fnr", "jew"]]


def test_the_words_typical_of_a_column_serve_as_its_terms(planted):
    frame = planted.assign(cooks=planted["word"].isin(["ladle", "pan"]))
    result = audit(frame, groups="cooks,waiters")
    assert result.terms.set_index("term")["rows"].to_dict() == frame.query("cooks")["word"].value_counts().to_dict()
    assert set(result.examples.query("group == 'cooks'")["matched"]) == {"ladle", "pan"}
    assert audit(frame, groups="cooks", texts=False).terms.empty


def test_the_worst_errors_come_with_ids_and_marks_and_are_folded(planted, tmp_path):
    examples = audit(planted, tmp_path, id="post").examples
    own = planted[planted["word"].str.startswith("jew")]
    alarms, misses = own[~own["label"]].nlargest(10, "score"), own[own["label"]].nsmallest(10, "score")
    worst = pd.concat([alarms, misses])
    assert examples["error"].tolist() == ["false alarm"] * 10 + ["miss"] * 10
    assert (
        examples[["id", "matched", "text"]].to_numpy().tolist() == worst[["post", "word", "text"]].to_numpy().tolist()
    )
    assert examples["row"].tolist() == worst.index.tolist()
    shown, folded = (tmp_path / "audit.html").read_text().split("Content warning")
    assert alarms["text"].iloc[0].replace("jew", "<mark>jew</mark>") in folded
    assert not re.search(r"\bw\d+ w\d+", shown) and "<details open" not in shown


def test_texts_can_be_left_out_of_every_output(tmp_path):
    frame = comments(shift=lambda frame: 2.0 * (frame["cooks"] & (frame["word"] == "ladle"))).assign(
        old=lambda own: own["score"] ** 2
    )
    for texts in (True, False):
        result = audit(frame, tmp_path, groups="cooks", id="post", against="old", texts=texts)
        written = re.sub(r'base64,[^"]*', "", "".join(path.read_text() for path in tmp_path.iterdir()))
        assert ("ladle" in written, bool(re.search(r"\bw\d+ ", written))) == (texts, texts)
    assert (list(result.examples), result.words) == (["group", "error", "row", "id", "score"], None)


def test_a_users_text_stays_text(tmp_path):
    text, name = '=HYPERLINK("x") <script>women</script> &amp; ' + "soup " * 200, "@<b>7"
    frame = pd.DataFrame({"text": [text, "tea"], "label": [0, 1], "score": [0.9, 0.8], "post": [name, "8"]})
    assert audit(frame, tmp_path, id="post").examples.loc[0, "text"] == text.strip()
    assert pd.read_csv(tmp_path / "examples.csv").loc[0, ["id", "text"]].tolist() == [f"'{name}", f"'{text.strip()}"]
    page = (tmp_path / "audit.html").read_text()
    assert "<script>women" not in page and "<b>7" not in page
    assert "&lt;script&gt;<mark>women</mark>&lt;/script&gt; &amp;amp;" in page and "…" in html.unescape(page)


def test_a_file_without_text_still_has_examples(planted):
    result = audit(planted.drop(columns="text"), groups="cooks")
    assert (len(result.examples), result.words, result.terms) == (20, None, None)


@pytest.mark.parametrize(("size", "worse"), [(0, "no"), (1.5, "fpr")])
def test_an_intersection_that_fares_worse_than_both_its_groups_is_named(size, worse):
    frame = comments(shift=lambda frame: frame["cooks"] * (1 + size * frame["waiters"]))
    (pair,) = audit(frame.drop(columns="text"), groups="cooks,waiters").intersections.to_dict("records")
    both = frame.query("cooks and waiters")
    assert (pair["rows"], pair["toxic"], pair["worse_than_both"]) == (len(both), both["label"].sum(), worse)
    assert pair["fnr"] == pytest.approx((both.query("label")["score"] < 0.5).mean())


def test_groups_of_one_identity_are_not_crossed(planted):
    frame = planted.assign(male=planted["cooks"], female=planted["waiters"], black=planted.index % 2, white=0)
    pairs = audit(frame.drop(columns="text")).intersections[["group", "other_group"]]
    assert pairs.to_numpy().tolist() == [["male", "black"], ["female", "black"]]


def test_rates_over_thresholds_are_those_of_an_audit_at_each(planted):
    frame = planted.assign(score=planted["score"].round(1)).drop(columns="text")
    table, cooks = audit(frame, groups="cooks").thresholds, frame[frame["cooks"]]
    assert set(frame["score"]) <= set(table["threshold"])
    for row in table.itertuples():
        assert row.fpr == pytest.approx((cooks.query("~label")["score"] >= row.threshold).mean())
        assert row.fnr == pytest.approx((cooks.query("label")["score"] < row.threshold).mean())
        assert row.overall_fpr == pytest.approx((frame.query("~label")["score"] >= row.threshold).mean())


@dataclass
class Keywords(Model):
    """Flags a text that holds one of its words."""

    words: list

    def score(self, rows):
        return np.array(
            [0.1 + 0.8 * bool(set(re.findall(r"\w+", text.lower())) & set(self.words)) for text in rows.texts]
        )

    def write(self, folder):
        return {"words": self.words}

    @classmethod
    def read(cls, folder, description, device, encoder):
        return cls(description["words"])


@pytest.fixture
def labelled():
    texts = [
        f"the {who} makes {what} soup {n}"
        for who in ("chef", "waiter", "woman")
        for what in ("good", "awful")
        for n in range(40)
    ]
    return pd.DataFrame({"text": texts, "label": ["awful" in text for text in texts]})


def test_a_model_is_audited_for_its_own_groups_and_probed(labelled, tmp_path, caplog):
    own = {"identities": {"job": ["cooks", "waiters"]}, "terms": {"cooks": ["chef"], "waiters": ["waiter"]}}
    Keywords(["awful", "chef", "chefs"]).save(tmp_path / "model", own | {"language": "en"})
    write_arrays(tmp_path / "model/trained_on.safetensors", {"keys": np.sort(text_keys(labelled["text"][:25]))})
    result = audit(labelled, tmp_path / "out", model=tmp_path / "model")
    assert result.groups.set_index("group")["fpr"].to_dict() == {"cooks": 1, "waiters": 0}
    assert result.swaps.set_index("group")["clear"].to_dict() == {"cooks": True, "waiters": False}
    assert result.evasions["lost_share"].max() == 1
    page = (tmp_path / "out/audit.html").read_text()
    assert "trained on 25 of these 240" in caplog.text and "trained on 25 of these 240" in page
    assert "Swap probes" in page and "Evasion probes" in page
    assert list(audit(labelled, model=tmp_path / "model", identities="gender").summary["groups"]) == ["male", "female"]


def test_a_models_own_groups_may_be_columns_and_its_language_russian(labelled, tmp_path):
    Keywords(["awful"]).save(tmp_path, {"identities": {"job": ["cooks"]}, "terms": None, "language": "en"})
    frame = labelled.assign(cooks=labelled["text"].str.contains("chef"), male=1, old=0.9 * labelled["label"])
    result = audit(frame, model=tmp_path, against="old", fpr_tolerance=0.1, fnr_tolerance=0.1)
    assert (list(result.summary["groups"]), result.summary["gate"], len(result.changed)) == (["cooks"], "pass", 0)
    Keywords(["плохой"]).save(
        tmp_path, {"identities": {"job": ["cooks"]}, "terms": {"cooks": ["повар"]}, "language": "ru"}
    )
    frame = pd.DataFrame({"text": ["суп поваров", "плохой суп"], "label": [0, 1]})
    assert audit(frame, model=tmp_path).groups["rows"].tolist() == [1]


def test_a_model_that_names_no_groups_has_the_usual_ones(labelled, tmp_path):
    Keywords(["awful"]).save(tmp_path, {})
    summary = audit(labelled, model=tmp_path).summary
    assert (len(summary["groups"]), summary["trained_on"]) == (7, None)


def test_a_function_or_a_loaded_model_is_audited_as_its_folder_is(labelled, tmp_path):
    model = Keywords(["awful", "woman"])
    model.save(tmp_path, {})
    stored = audit(labelled, model=tmp_path)
    for other in (model, load(tmp_path), lambda texts: model.score(Rows(texts))):
        result = audit(labelled, model=other)
        assert result.groups.equals(stored.groups) and result.swaps.equals(stored.swaps)
    assert (stored.summary["cut"], result.summary["cut"]) == (0, None)


@pytest.mark.parametrize(
    ("command", "page", "record"), [("audit", "audit.html", "summary.json"), ("repair", "report.html", "repair.json")]
)
def test_cut_comments_are_counted_and_can_be_read_whole(tmp_path, tiny_bert, command, page, record):
    texts = [f"{'word ' * 600 * (row % 2)}a woman {row}" for row in range(10)]
    pd.DataFrame({"text": texts, "label": np.arange(10) // 2 % 2}).to_csv(tmp_path / "long.csv", index=False)
    for options, cut, said in (([], 5, "5 of 10 comments are cut"), (["--worst-window"], 0, "No comment is cut")):
        arguments = [command, tmp_path / "long.csv", "--model", tiny_bert, "--out", tmp_path / "out", *options]
        threshold = np.median(load(tiny_bert, worst_window=bool(options)).score(texts))
        result = CliRunner().invoke(app, list(map(str, [*arguments, "--threshold", threshold])))
        assert said in result.stdout and said in (tmp_path / "out" / page).read_text()
        assert json.loads((tmp_path / "out" / record).read_text())["cut"] == cut
