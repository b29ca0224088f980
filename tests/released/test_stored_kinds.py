"""Each kind of model that commit 78bfc86 stored loads, and scores as it did."""

from pathlib import Path

import pandas as pd
import pytest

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
