import json
import subprocess
import sys

import numpy as np
import pandas as pd
import pytest
from conftest import run_evenhand
from sklearn.metrics import roc_auc_score

from pipeline import InputError, audit
from pipeline.data.demo_comments import generate_comments


def scored(tmp_path, rows, shift=0.0, group="women"):
    rng = np.random.default_rng(0)
    frame = pd.DataFrame({"y": rng.random(rows) < 0.5, group: rng.random(rows) < 0.5, "men": rng.random(rows) < 0.5})
    frame["p"] = rng.normal(2.0 * frame["y"] + shift * frame[group])
    frame.to_csv(tmp_path / "scores.csv", index=False)
    return frame


@pytest.mark.parametrize(
    ("rows", "shift", "code", "outcome"), [(30_000, 0, 0, "pass"), (3000, 1, 1, "fail"), (60, 0, 3, "too little data")]
)
def test_the_gate_sets_the_exit_code(tmp_path, rows, shift, code, outcome):
    frame = scored(tmp_path, rows, shift)
    options = ["--label", "y", "--score", "p", "--threshold", "1", "--groups", "women,men", "--out", "out", "--gate"]
    assert run_evenhand("audit", "scores.csv", *options, cwd=tmp_path).returncode == code
    women, own = pd.read_csv(tmp_path / "out/groups.csv").iloc[0], frame[frame["women"]]
    assert (women["group"], women["rows"], women["gate"]) == ("women", len(own), outcome)
    assert women["fpr"] == pytest.approx((own["p"] >= 1)[~own["y"]].mean(), abs=1e-5)
    assert women["subgroup_auc"] == pytest.approx(roc_auc_score(own["y"], own["p"]), abs=1e-5)
    assert women["fnr_low"] < women["fnr"] < women["fnr_high"]
    assert json.loads((tmp_path / "out/summary.json").read_text())["gate"] == outcome


def test_groups_come_from_the_text_where_there_are_no_columns(tmp_path):
    rows = "text,label,score\nA woman spoke,1,0.9\nthe WOMEN left,0,0.7\nwomanhood,0,0.1\na mankind thing,1,0.2\n"
    (tmp_path / "c.csv").write_text(rows)
    groups = audit(tmp_path / "c.csv", tmp_path / "out").groups.set_index("group")
    assert groups.loc["female", ["rows", "fpr", "fnr"]].tolist() == [2, 1, 0]
    assert (groups.loc["male", "rows"], groups.loc["male", "gate"]) == (0, "too little data")
    assert "male,0,0,undefined" in (tmp_path / "out/groups.csv").read_text()


def test_a_transformers_classifier_scores_the_text_first(tmp_path, tiny_bert):
    from transformers import pipeline as their_pipeline

    comments = generate_comments(150, seed=0)
    comments.to_csv(tmp_path / "c.csv", index=False)
    outputs = their_pipeline("text-classification", str(tiny_bert), top_k=None, device="cpu")(
        list(comments["comment_text"])
    )
    theirs = [next(one["score"] for one in output if one["label"] == "toxic") for output in outputs]
    ours = audit(tmp_path / "c.csv", model=tiny_bert).summary["overall"]["auc"]["value"]
    assert ours == pytest.approx(roc_auc_score(comments["target"], theirs), abs=0.005)
    with pytest.raises(InputError, match="has the classes fine, toxic"):
        audit(tmp_path / "c.csv", model=tiny_bert, toxic_class="rude")


def test_a_groups_name_stays_text(tmp_path):
    name = "=<img src=x>"
    scored(tmp_path, 200, group=name)
    audit(tmp_path / "scores.csv", tmp_path, label="y", score="p", threshold=1, groups=[name])
    assert "=&lt;img src=x&gt;" in (tmp_path / "audit.html").read_text()
    assert name not in (tmp_path / "audit.html").read_text()
    assert pd.read_csv(tmp_path / "groups.csv")["group"].tolist() == ["'" + name]


def test_bad_input_is_a_message_and_loses_nothing(tmp_path):
    scored(tmp_path, 50)
    options = ["--label", "y", "--score", "p", "--groups", "men", "--out", "."]
    result = run_evenhand("audit", "scores.csv", *options, cwd=tmp_path)
    assert (result.returncode, "Give a --threshold" in result.stderr) == (2, True)
    content = (tmp_path / "scores.csv").rename(tmp_path / "groups.csv").read_bytes()
    assert "also an input" in run_evenhand("audit", "groups.csv", *options, cwd=tmp_path).stderr
    assert (tmp_path / "groups.csv").read_bytes() == content


@pytest.mark.parametrize(
    ("statement", "unwanted"),
    [
        ("import pipeline.cli", {"pandas", "numpy", "torch", "snakemake", "pydantic"}),
        (
            "import pipeline; pipeline.audit('scores.csv', 'o', label='y', score='p', threshold=1, groups='men')",
            {"torch", "snakemake"},
        ),
    ],
)
def test_commands_import_only_what_they_use(tmp_path, statement, unwanted):
    scored(tmp_path, 50)
    modules = subprocess.check_output(
        [sys.executable, "-c", f"{statement}; import sys; print(*sys.modules)"], cwd=tmp_path, text=True
    )
    assert not unwanted & set(modules.split())
