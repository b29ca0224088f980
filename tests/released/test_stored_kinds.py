"""Each kind of model that commit 78bfc86 stored loads, and scores as it did."""

from pathlib import Path

import pandas as pd
import pytest
from scipy.special import logit

import evenhand

SCORES = pd.read_csv(Path(__file__).parent / "78bfc86/scores.csv")


@pytest.mark.parametrize("name", SCORES["model"].unique())
def test_it_scores_as_it_did(released, name):
    expected, model = SCORES[SCORES["model"] == name], evenhand.load(released / name, device="cpu")
    if name.startswith("repair"):
        scored = model.predict(released / "scored.csv", score="score")[: len(expected)]
    else:
        scored = model.predict(pd.read_csv(released / "texts.csv")["text"])
    # Sums of int8 products round differently on CPUs with other instructions.
    distance = 2e-3 if name.endswith("int8") else 1e-5
    assert 0 < expected["flagged"].mean() < 1
    assert scored["score"].tolist() == pytest.approx(expected["score"].tolist(), abs=distance)
    assert scored["flagged"].tolist() == expected["flagged"].tolist()


@pytest.mark.parametrize(
    ("export", "original"), [("onnx", "offsets"), ("onnx-int8", "masked"), ("transformers", "masked")]
)
def test_an_export_reads_a_long_comment_to_its_end_as_its_model_does(released, export, original):
    words = pd.Series(sorted(set(" ".join(pd.read_csv(released / "texts.csv")["text"][:36]).split())))
    ranked = words[evenhand.predict(released / "finetuned", (words + " ") * 32)["score"].argsort()].tolist()
    long = [f"{ranked[0]} " * 100 + f"{word} " * 40 for word in ranked[-10:]]
    theirs, ours = (evenhand.predict(released / name, long, device="cpu") for name in (export, original))
    assert theirs.attrs["truncated"] == 0
    assert ours["score"].nunique() > 5
    assert logit(theirs["score"]).corr(logit(ours["score"])) > 0.99


def test_a_stored_model_is_still_exported(released, tmp_path):
    evenhand.export(released / "offsets", tmp_path / "out")
    scores = evenhand.predict(tmp_path / "out", pd.read_csv(released / "texts.csv")["text"])["score"]
    assert scores.tolist() == pytest.approx(SCORES.query("model == 'offsets'")["score"].tolist(), abs=1e-5)
