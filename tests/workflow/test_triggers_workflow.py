"""The study from files to tables, in Russian, with crossfit, a corpus and an outside set."""

import json

import numpy as np
import pandas as pd
import pytest
from conftest import Workflow, jobs_in
from planted_triggers import write_bert
from sklearn.metrics import f1_score

from pipeline.models.base import Rows
from pipeline.models.loader import load_model

FULL = "attention-dropout-generated-multitask"
TUNED = "finetuned-dropout-generated-multitask"
WORDS = ["дом", "парк", "река", "мост", "чай", "снег", "поезд", "книга", "окно", "лес", "женщинам", "еврея"]
CONFIG = {
    "name": "мой run",
    "repeats": 2,
    "device": "cpu",
    "statistics": {"resamples": 100},
    "comments": {
        "path": "мои comments.csv",
        "language": "ru",
        "groups": "lexicon",
        "split": "crossfit",
        "outside": [{"name": "other", "path": "other.csv"}],
    },
    "triggers": {
        "corpus": "corpus.txt",
        "lexicon": "words.yaml",
        "variants": ["attention", FULL, TUNED],
        "finetune": {"model": "bert", "epochs": 6, "batch_size": 16, "learning_rate": 0.005, "precision": "float32"},
        "pretraining": {"vocabulary": 100, "dimensions": 16, "epochs": 1},
        "training": {"epochs": 4, "batch_size": 16, "learning_rate": 0.02, "perturbation": 0},
        "generation": {"train": True, "max_words": 4},
        "language_model": {"layers": 1, "width": 64, "epochs": 1},
    },
}


def comments(rows, seed):
    random = np.random.default_rng(seed)
    toxic = random.random(rows) < 0.4
    insults = np.where(random.random(rows) < np.where(toxic, 0.85, 0.1), " дурак", "")
    texts = [" ".join(random.choice(WORDS, 6)) + insult for insult in insults]
    return pd.DataFrame({"text": texts, "toxic": toxic.astype(int)})


@pytest.fixture(scope="module")
def run(tmp_path_factory):
    workflow = Workflow(tmp_path_factory.mktemp("triggers"))
    table = comments(400, 0)
    table.loc[3, "text"] = ""
    table.to_csv(workflow.folder / "мои comments.csv", index=False)
    comments(60, 1).to_csv(workflow.folder / "other.csv", index=False)
    (workflow.folder / "corpus.txt").write_text("\n".join(comments(300, 2)["text"]))
    (workflow.folder / "words.yaml").write_text("mentions: {женщины: [женщина], '{jews}': [еврей], none: [кит]}")
    write_bert(workflow.folder / "bert", [*WORDS, "дурак"])
    workflow(CONFIG, "--", "triggers")
    workflow.out, workflow.table = workflow.folder / "results" / CONFIG["name"], table
    return workflow


def test_crossfit_scores_each_row_once_and_table_2_agrees_with_scikit_learn(run):
    predictions = pd.read_parquet(run.out / "triggers/predictions.parquet")
    table2 = pd.read_csv(run.out / "tables/triggers_table2.csv").set_index(["set", "variant"])
    assert list(table2.index) == [
        (name, row) for name in ("test (held out)", "other") for row in ("attention", FULL, TUNED, "tfidf")
    ]
    for variant, own in predictions.groupby("variant"):
        assert own["row"].tolist().count(3) == 0
        assert sorted([3, *own["row"]]) == list(range(400))
        folds = [f1_score(run.table["toxic"][fold["row"]], fold["flagged"]) for _, fold in own.groupby("repeat")]
        row = table2.loc["test (held out)", variant]
        assert (row["f1"], row["f1_sd"]) == pytest.approx((np.mean(folds), np.std(folds, ddof=1)), abs=1e-5)
        assert row["f1"] > 0.7


@pytest.mark.parametrize("folder", ["best", f"models/{FULL}/1", f"models/{TUNED}/1"])
def test_a_model_reproduces_the_predictions_and_has_a_card(run, folder):
    best = run.out / "triggers" / folder
    described, predictor = json.loads((best / "model.json").read_text()), load_model(best, "cpu")
    own = pd.read_parquet(run.out / "triggers/predictions.parquet").query(
        f"variant == '{described['variant']}' and repeat == {described['repeat']}"
    )
    scores = predictor.score(Rows(run.table["text"][own["row"]].tolist()))
    np.testing.assert_allclose(scores, own["score"], atol=1e-6)
    assert ((scores >= predictor.threshold) == own["flagged"]).all()
    assert f"{predictor.threshold:.6g}" in (best / "README.md").read_text()


@pytest.mark.parametrize("variant", [FULL, TUNED])
def test_only_a_generated_variant_trains_on_generated_text(run, variant):
    plain, full = (
        json.loads((run.out / f"triggers/models/{name}/0/model.json").read_text()) for name in ("attention", variant)
    )
    assert plain["added_rows"] == 0
    assert full["added_rows"] == pytest.approx(0.3 * full["training_rows"], abs=1)


def test_a_class_that_no_comment_mentions_is_undefined(run):
    classes = pd.read_csv(run.out / "tables/triggers_classes.csv").set_index("group")
    assert set(classes.loc["none", ["fpr", "bpsn_auc"]].to_numpy().ravel()) == {"undefined"}
    assert (classes.loc["{jews}", "rows"] > 0).all()


def changed(section, **changes):
    return CONFIG | {section: CONFIG[section] | changes}


def trained(run, config):
    jobs = run.planned(config, "triggers", "--nolock")
    return sorted(
        wildcards["variant"] for rule, wildcards in jobs if rule in ("triggers_train", "triggers_finetune")
    ), dict(jobs)


def test_a_second_run_has_nothing_to_do(run):
    assert trained(run, CONFIG) == ([], {})


def test_a_deleted_model_is_trained_again(run):
    weights = run.out / "triggers/models/attention/0/weights.safetensors"
    assert run.planned_without(weights, CONFIG, "triggers")["triggers_train"] == 1


@pytest.mark.parametrize("change", [{"identity_dropout": 0.9}, {"generation": {"train": True, "max_words": 5}}])
def test_a_changed_mitigation_retrains_only_its_variants(run, change):
    variants, rules = trained(run, changed("triggers", **change))
    assert variants == [FULL, FULL, TUNED, TUNED]
    assert not {"triggers_vectors", "triggers_language_model", "triggers_control"} & set(rules)


def test_a_further_outside_set_and_a_further_control_train_no_network(run):
    outside = [*CONFIG["comments"]["outside"], {"name": "third", "path": "other.csv"}]
    more = {"variants": [*CONFIG["triggers"]["variants"], "tfidf-dropout-generated"]}
    variants, rules = trained(run, changed("comments", outside=outside) | {"triggers": CONFIG["triggers"] | more})
    assert variants == []
    assert rules["triggers_control"]["mitigations"] == "-dropout-generated"
    assert rules["triggers_classes"] == {"dataset": "outside/third"}


def test_the_toxicity_study_trains_the_same_networks_and_mitigations_on_its_own_groups_and_splits(run):
    identities = [{"name": "who", "groups": ["женщины"], "lexicon": "words.yaml"}]
    config = CONFIG | {"identities": identities, "toxicity": {"methods": ["attention-dropout-generated-multitask"]}}
    model = run.out / "toxicity/models/attention-dropout-generated-multitask/0"
    assert "triggers_train" not in dict(jobs_in(run(config, "--", model.relative_to(run.folder)).stdout))
    described = json.loads((model / "model.json").read_text())
    assert described["added_rows"] == pytest.approx(0.3 * described["training_rows"], abs=1)
    assert described["training_rows"] == pytest.approx(0.35 * 400, abs=3)
    assert all(text.startswith("Женщина") for text in pd.read_parquet(run.out / "toxicity/generated.parquet")["text"])
    assert np.diff(load_model(model, "cpu").score(Rows(["дом парк чай", "дом парк дурак"]))) > 0.3
    assert "nobody checked them" in (model / "README.md").read_text()


def test_a_bad_outside_set_stops_the_run_before_anything_is_trained(snakemake, tmp_path):
    comments(400, 0).to_csv(tmp_path / "мои comments.csv", index=False)
    (tmp_path / "other.csv").write_text("text,label\nfine,perhaps\n")
    config = CONFIG | {"triggers": {"variants": ["attention"], "pretraining": CONFIG["triggers"]["pretraining"]}}
    result = snakemake(config, "--cores", "1", "--scheduler", "greedy", check=False)
    assert "other.csv, line 2, column 'label': 'perhaps'" in result.stdout
    assert {rule for rule, _ in jobs_in(result.stdout)} == {"read_comments"}
