"""A team's own scores beside frozen models that are masked, shifted, or both."""

from types import SimpleNamespace

import numpy as np
import pandas as pd
import pytest
from conftest import Workflow
from sklearn.metrics import roc_auc_score
from small_study import COMMENTS, small_study

import evenhand

BOTH = "masking-uniform-пол-skin_colour"


@pytest.fixture(scope="module")
def run(tmp_path_factory, tiny_encoder):
    folder = tmp_path_factory.mktemp("given")
    config = small_study(folder, tiny_encoder) | {"repeats": 1}
    table = pd.read_csv(folder / COMMENTS)
    table["production"] = 40 * table["target"] + np.random.default_rng(0).normal(0, 30, len(table))
    table.to_csv(folder / COMMENTS, index=False)
    (folder / "words.yaml").write_text("mentions: {male: [man], female: [woman], black: [black], white: [white]}")
    config["identities"] = [identity | {"lexicon": "words.yaml"} for identity in config["identities"]]
    config["comments"]["scores"] = ["production"]
    config["toxicity"] |= {"methods": ["baseline", "masking", {"name": "masking-uniform", "solver": "offsets"}]}
    config["toxicity"]["recall"] = 0.8
    Workflow(folder)(config)
    out = folder / "results/my run"
    predictions = pd.read_parquet(out / "toxicity/predictions.parquet").join(table, on="row")
    return SimpleNamespace(out=out, predictions=predictions, models=out / "toxicity/models")


def test_given_scores_stand_in_the_tables_at_the_same_recall(run):
    given = run.predictions.query("variant == 'given-production'")
    assert given["score"].tolist() == pytest.approx(given["production"].tolist())
    assert given.query("target == 1")["flagged"].mean() == pytest.approx(0.8, abs=0.12)
    bias = pd.read_csv(run.out / "tables/toxicity_bias.csv").set_index("variant")
    assert bias.loc["given-production", "auc"] == pytest.approx(roc_auc_score(given["target"], given["score"]), 1e-3)
    for table in ("models", "groups", "aucs", "repeats"):
        assert "given-production" in set(pd.read_csv(run.out / f"tables/toxicity_{table}.csv")["variant"])


@pytest.mark.parametrize(("variant", "is_blind"), [("baseline", False), ("masking", True), (BOTH, True)])
def test_a_saved_model_scores_as_in_the_workflow_and_is_blind_if_masked(run, variant, is_blind):
    model, tested = evenhand.load(run.models / variant / "0"), run.predictions.query("variant == @variant")
    scores = model.predict(tested["comment_text"].tolist())["score"]
    assert scores.tolist() == pytest.approx(tested["score"].tolist(), abs=0.01)
    swapped = [model.predict([f"the {word} writer"])["score"][0] for word in ("black", "white")]
    assert (swapped[0] == swapped[1]) == is_blind
