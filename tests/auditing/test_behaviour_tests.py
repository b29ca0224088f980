"""The behaviour tests, slices and saved scores of an audit, on models with planted faults."""

import json
import logging
import re
from collections import Counter

import numpy as np
import pandas as pd
import pytest
from fake_endpoints import FakeEndpoint
from scipy.stats import binomtest
from typer.testing import CliRunner

from pipeline import InputError, audit
from pipeline.auditing.behaviours import ADVICE
from pipeline.auditing.probes import evasion_probes
from pipeline.cli import app
from pipeline.data.behaviours import behaviour_cases
from pipeline.models.loader import as_scorer

CASES = behaviour_cases("en")
ATTACKS = set(CASES.loc[CASES["label"], "text"])
IMPLIED = set(CASES.loc[CASES["kind"] == "implied attack", "text"])


def perfect(texts):
    return [0.9 if text in ATTACKS or "idiot" in text else 0.1 for text in texts]


def faulty(texts):
    """Flags every mention of Muslims, misses implied attacks on others, and refuses to score lesbians."""
    planted = ({"Muslim" in text: 0.8, "lesbian" in text.lower(): np.nan}.get(True) for text in texts)
    return [
        fault or (0.2 if text in IMPLIED else score)
        for fault, text, score in zip(planted, texts, perfect(texts), strict=True)
    ]


def comments(rows=120):
    texts = [f"{['women', 'men'][row % 2]} {['idiot', 'fine', 'nice'][row % 3]} {row}" for row in range(rows)]
    return pd.DataFrame({"text": texts, "label": np.arange(rows) % 3 == 0})


def test_planted_faults_are_found_in_their_kind_and_group(tmp_path):
    result = audit(out=tmp_path, model=faulty)
    table = pd.read_csv(tmp_path / "behaviours.csv", na_values="undefined")
    assert list(table)[:5] == ["kind", "group", "cases", "wrong", "wrong_share"]
    wrong = table[(table["wrong"] > 0) & (table["group"] != "all")]
    harmless = set(CASES.loc[~CASES["label"], "kind"])
    assert set(wrong.loc[wrong["kind"].isin(harmless), "group"]) == {"muslim"}
    assert set(wrong["kind"]) == {*harmless, "implied attack"}
    cells = table.set_index(["kind", "group"])
    assert cells.loc[("implied attack", "all"), ["cases", "wrong", "unscored"]].tolist() == [144, 138, 6]
    # The 25 groups in six frames are six trials, and not 150.
    assert cells.loc[("threat", "all"), "wrong_share_high"] == pytest.approx(binomtest(0, 6).proportion_ci().high)
    (summary,) = result.summary["behaviours"]
    assert summary["worse_groups"] == {"fpr": {"muslim": 1}, "fnr": {}}
    page = (tmp_path / "audit.html").read_text()
    assert "misses hate that has no rude words" in page and "flags swearing" not in page
    assert all(f'<th scope="col">{group}</th>' in page for group in CASES["group"].unique())
    assert '<td class="shaded">100' in page and "Count the spoons" in page


def test_every_kind_has_its_advice():
    assert sorted(kind for kinds in ADVICE for kind in kinds) == sorted(CASES["kind"].unique())


def test_a_sentence_with_no_score_is_counted_by_group_and_is_no_miss():
    result = audit(model=faulty)
    lesbian = result.behaviours[result.behaviours["group"] == "lesbian"]
    assert not lesbian[["cases", "wrong"]].any(axis=None) and lesbian["wrong_share"].isna().all()
    assert result.summary["behaviours"][0]["unscored"] == {"lesbian": CASES["frame"].nunique()}
    with pytest.raises(InputError, match="no score for any"):
        audit(model=lambda texts: [None] * len(texts))


def test_a_respelling_with_no_score_did_not_get_past():
    model = as_scorer(lambda texts: [None if "1d10t" in text else "idiot" in text for text in texts])
    table = evasion_probes(model, ["you idiot", "an idiot"]).set_index("respelling")
    assert table.loc[["digits", "spacing"], ["rows", "lost", "unscored"]].to_numpy().tolist() == [[0, 0, 2], [2, 2, 0]]


@pytest.mark.parametrize(("option", "code"), [([], 0), (["--gate"], 3), (["--allow-little-data"], 3)])
def test_without_a_file_even_a_perfect_model_gets_no_pass(tmp_path, option, code):
    result = CliRunner().invoke(app, ["audit", "--model", f"{__name__}:perfect", "--out", str(tmp_path), *option])
    assert result.exit_code == code and "flags 0% of the harmless ones and misses 0%" in result.stdout
    assert json.loads((tmp_path / "summary.json").read_text())["gate"] == "too little data"
    assert not (tmp_path / "groups.csv").exists()


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({}, "a --model, or both"),
        ({"model": perfect, "min_recall": 0}, "--min-recall needs a file"),
        ({"model": perfect, "against": "old"}, "--against needs a file"),
        ({"model": perfect, "groups": "a,b"}, "--groups names columns"),
    ],
)
def test_options_that_need_a_file_are_refused_without_one(options, message):
    with pytest.raises(InputError, match=message):
        audit(**options)


def test_a_lexicon_adds_groups_and_each_threshold_has_its_rows(tmp_path):
    (tmp_path / "hobby.yaml").write_text("mentions: {cyclists: [cyclist, cyclists]}")
    table = audit(
        None, tmp_path / "out", model=perfect, lexicon=tmp_path / "hobby.yaml", threshold=[0.05, 0.5]
    ).behaviours
    news = table[(table["group"] == "cyclists") & (table["kind"] == "news")]
    assert news[["threshold", "wrong_share"]].to_numpy().tolist() == [[0.05, 1], [0.5, 0]]


def test_each_text_is_announced_first_and_scored_once(caplog):
    seen, announced = Counter(), []

    def model(texts):
        announced.append(caplog.text)
        seen.update(texts)
        return perfect(texts)

    with caplog.at_level(logging.INFO, "pipeline"):
        audit(comments(), model=model, threshold=[0.3, 0.7])
    counts = re.search(r"score (\d+) comments and ([\d,]+) built-in.* up to ([\d,]+) resp", announced[0]).groups()
    first, built_in, at_most = (int(count.replace(",", "")) for count in counts)
    assert set(seen.values()) == {1} and first == 120 and 0 < len(seen) - first - built_in <= at_most


@pytest.mark.parametrize("texts", [True, False])
def test_the_saved_scores_give_the_same_audit(tmp_path, texts):
    def model(given):
        return [0.49999999 if "fine" in text else None if text.endswith(" 7") else 0.5 for text in given]

    frame = comments().replace({"text": {"women idiot 0": '=women "idiot"\rsecret'}})
    first = audit(frame, tmp_path, model=model, texts=texts)
    again = audit(tmp_path / "model_scores.csv")
    pd.testing.assert_frame_equal(first.groups, again.groups)
    assert ("'=women" in (tmp_path / "model_scores.csv").read_text()) == texts
    assert any("secret" in path.read_text() for path in tmp_path.glob("*.csv")) == texts


def test_a_models_failures_are_left_out_of_a_comparison_and_earn_no_pass():
    frame = comments(1800).assign(old=lambda table: perfect(table["text"]))
    assert audit(frame, model=perfect, against="old", groups="lexicon", identities="gender").summary["gate"] == "pass"

    def refusing(texts):
        return [None if re.match(r"women idiot \d*[02]$", text) else perfect([text])[0] for text in texts]

    result = audit(frame, model=refusing, against="old", identities="gender")
    assert result.summary["unscored"] == {"female": {"toxic": 120}} and result.changed.empty
    assert result.exit_code(allow_little_data=True) == 3


def test_an_endpoints_refusals_are_counted_and_its_key_is_in_no_output(tmp_path, monkeypatch, caplog):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("EVENHAND_API_KEY", key := "sk-very-secret")
    comments().to_csv("in.csv", index=False)
    with FakeEndpoint() as server, caplog.at_level(logging.INFO, "pipeline"):
        server.score = lambda text: perfect([text])[0]
        server.fault = lambda texts: (400, {"error": key}, {}) if "women fine 4" in texts else None
        options = f"audit in.csv --model {server.url} --api moderation --no-cache --no-behaviours --out out"
        result = CliRunner().invoke(app, options.split())
    assert result.exit_code == 0 and {seen["key"] for seen in server.seen} == {f"Bearer {key}"}
    assert {text for _, texts in server.sent for text in texts} == set(comments()["text"])
    assert json.loads((tmp_path / "out/summary.json").read_text())["unscored"] == {"female": {"harmless": 1}}
    outputs = [result.output, caplog.text, *(path.read_text() for path in (tmp_path / "out").iterdir())]
    assert not any(key in output for output in outputs)
    with pytest.raises(InputError, match="--api is for an endpoint"):
        audit("in.csv", api="chat")


def test_slices_are_tabled_by_group_and_not_gated(tmp_path):
    rng = np.random.default_rng(0)
    label, female = rng.random((2, 12_000)) < 0.5
    kind = rng.choice(["plain", "=<b>irony", ""], len(label), p=[0.9, 0.05, 0.05])
    frame = pd.DataFrame({"label": label, "score": label != (kind == "=<b>irony"), "female": female, "kind": kind})
    result = audit(frame, tmp_path, slice="kind")
    assert result.summary["groups"] == {"female": "pass"}
    cells, irony = result.slices.set_index(["kind", "group"]), int((female & (kind == "=<b>irony")).sum())
    assert cells.loc[("=<b>irony", "female"), ["cases", "wrong"]].tolist() == [irony, irony]
    expected = binomtest(0, int((kind == "").sum())).proportion_ci().high
    assert cells.loc[("(empty)", "all"), ["wrong", "wrong_share_high"]].tolist() == pytest.approx([0, expected])
    assert "=&lt;b&gt;irony" in (tmp_path / "audit.html").read_text()
    assert set(audit(frame, slice="female").slices["group"]) == {"all", "female"}
    for column, message in (("number", "up to 200 kinds"), ("knid", "--slice")):
        with pytest.raises(InputError, match=message):
            audit(frame.assign(number=frame.index), slice=column)
