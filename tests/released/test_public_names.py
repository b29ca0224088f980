"""Every flag and Python name of version 1, in use."""

import io
import json
from pathlib import Path

import pandas as pd
import pytest
from conftest import run_evenhand

import pipeline
from pipeline.toxicity import Encoder

MODEL = "results/released/toxicity/models/baseline/0"
READING = ["--text", "comment_text", "--encoding", "utf-8"]
LABELS = ["--label", "target", "--map", "1=1", "--map", "0=0", "--unannotated", "absent"]
ARGUMENTS = {"text": "comment_text", "encoding": "utf-8", "quoted": True, "label": "target", "unannotated": "absent"}


def output(*arguments, code=0, **options):
    result = run_evenhand(*arguments, **options)
    assert result.returncode == code, result.stderr
    return result.stdout


@pytest.fixture
def comments(stored):
    """scored.csv has a score that flags the toxic rows, and all those about women."""
    table = pd.read_csv("comments.csv")
    table.assign(p=0.8 * (table["target"] | table["female"])).to_csv("scored.csv", index=False)
    return table


def test_inspect(comments):
    flags = [*READING, *LABELS, "--quoted", "--kind", "comments", "--json"]
    facts = json.loads(output("inspect", "comments.csv", *flags, "--groups", "male,female"))
    assert (facts["rows"], facts["toxic"], facts["dropped"]) == (600, comments["target"].sum(), {})
    assert facts["groups"] == comments[["male", "female"]].sum().to_dict()
    assert "muslim:" in output("inspect", "comments.csv", "--lexicon", "words.yaml", "--language", "en", "--no-quoted")
    vectors = "results/released/embeddings/vectors/biased.bin"
    assert "kind: vectors" in output("inspect", vectors, "--kind", "vectors", "--member", "biased.bin")
    assert "kind: tagged" in output("inspect", "train.conll", "--kind", "tagged")


def test_audit_of_scores(comments):
    flags = ["--score", "p", "--threshold", "0.7", "--fpr-tolerance", "0.1", "--fnr-tolerance", "0.05", "--gate"]
    output(
        "audit", "scored.csv", "--out", "a", *READING, *LABELS, *flags, "--groups", "male,female", "--quoted", code=1
    )
    summary, groups = json.loads(Path("a/summary.json").read_text()), pd.read_csv("a/groups.csv").set_index("group")
    assert (summary["gate"], summary["threshold"], summary["tolerances"]) == ("fail", 0.7, {"fpr": 0.1, "fnr": 0.05})
    assert {"file", "model", "rows", "toxic", "dropped", "groups_from", "groups", "overall"} <= set(summary)
    figures = ["fpr", "fnr", "subgroup_auc", "bpsn_auc", "bnsp_auc", "fpr_gap", "fnr_gap"]
    assert {"rows", "toxic", "gate", *(name + end for name in figures for end in ("", "_low", "_high"))} <= set(groups)
    assert groups["fpr"].to_dict() == {"male": 0, "female": 1}
    assert Path("a/audit.html").is_file()
    options = {"threshold": 0.7, "groups": ["male", "female"], "fpr_tolerance": 0.1, "fnr_tolerance": 0.05}
    result = pipeline.audit(
        file="scored.csv", out="b", score="p", labels={"1": True, "0": False}, **options, **ARGUMENTS
    )
    assert (result.summary["gate"], result.groups["fpr"].tolist()) == ("fail", [0, 1])


def test_audit_of_models(comments, tiny_bert):
    flags = ["--model", MODEL, "--encoder", "encoder", "--device", "cpu", "--lexicon", "words.yaml", "--language", "en"]
    output("audit", "other.csv", "--out", "a", *flags, "--no-quoted")
    result = pipeline.audit(
        "other.csv", model=MODEL, encoder="encoder", device="cpu", lexicon="words.yaml", language="en"
    )
    assert result.groups["fpr"].tolist() == pytest.approx(pd.read_csv("a/groups.csv")["fpr"].tolist(), abs=1e-5)
    output("audit", "other.csv", "--out", "b", "--model", tiny_bert, "--toxic-class", "fine", "--groups", "lexicon")
    fine, toxic = (pipeline.audit("other.csv", model=tiny_bert, toxic_class=name) for name in ("fine", "toxic"))
    written = json.loads(Path("b/summary.json").read_text())["overall"]["auc"]["value"]
    assert written == pytest.approx(fine.summary["overall"]["auc"]["value"])
    assert written == pytest.approx(1 - toxic.summary["overall"]["auc"]["value"], abs=1e-3)


def test_predict(comments, tiny_bert):
    texts = comments["comment_text"].tolist()
    expected = pipeline.predict(model=MODEL, texts=texts, device="cpu", encoder="encoder")
    flags = ["--encoder", "encoder", "--device", "cpu", "--quoted"]
    output("predict", MODEL, "comments.csv", "--out", "p.csv", *READING, *flags)
    pd.testing.assert_frame_equal(pd.read_csv("p.csv"), expected, atol=1e-5)
    lines = output("predict", tiny_bert, "-", "--lines", "--no-quoted", "--toxic-class", "fine", input="\n".join(texts))
    pd.testing.assert_frame_equal(
        pd.read_csv(io.StringIO(lines)), pipeline.predict(tiny_bert, texts, toxic_class="fine"), atol=1e-5
    )


def test_debias(stored):
    vectors = stored / "embeddings/vectors/biased.bin"
    flags = ["--identities", "gender,race", "--neutralize", "lexicon", "--normalize", "late", "--member", "biased.bin"]
    output("debias", vectors, "a.vec", *flags)
    options = {"neutralize": "lexicon", "normalize": "late", "member": "biased.bin"}
    table = pipeline.debias(vectors=vectors, out="b.vec", identities=["gender", "race"], **options)
    assert list(table) == ["identity", "metric", "test", "before", "after"]
    assert Path("a.vec").read_text() == Path("b.vec").read_text()


def test_the_encoder_and_the_error(stored):
    assert Encoder(model_name="encoder", device="cpu", precision="float32").encode(texts=["a", "b"]).shape == (2, 16)
    assert issubclass(pipeline.InputError, ValueError)
    with pytest.raises(pipeline.InputError):
        pipeline.audit("absent.csv")


@pytest.mark.parametrize("option", ["-h", "--help"])
def test_help_lists_the_commands(option):
    assert {"run", "inspect", "audit", "predict", "debias"} <= set(output(option).split())
