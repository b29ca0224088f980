"""One tiny network learns two planted labels: each follows from one word, and some of its cells are soft or empty."""

import json
import re
import shutil

import numpy as np
import openai
import pandas as pd
import pytest
from fake_endpoints import served
from scipy.special import expit, logit
from scipy.stats import binomtest
from sklearn.metrics import precision_score, recall_score, roc_auc_score

import evenhand
from pipeline.data.demo_comments import generate_comments
from pipeline.data.store import read_frame, write_frame
from pipeline.exporting.onnx_format import OnnxFormat
from pipeline.files import write_json
from pipeline.methods.recipe import Augmenter, Backbone, Fitted, Recipe, Run, fit
from pipeline.metrics.cohort import Cohort
from pipeline.models.base import Rows
from pipeline.models.loader import as_scorer
from pipeline.report.section import Section
from pipeline.settings.comments import Layout
from pipeline.settings.config import resolve
from pipeline.settings.statistics import Statistics
from pipeline.toxicity.plan import ToxicityPlan
from pipeline.toxicity.saving import save_model
from pipeline.toxicity.section import _add_labels
from pipeline.toxicity.training import train
from pipeline.workflow.steps.comments import assign_groups, keep_usable_rows

pytestmark = pytest.mark.usefixtures("shared_graphs")
CUES, RECALL, VARIANT = {"insult": "clown", "threat": "rent"}, 0.9, "finetuned-masking-teaching"
OUTPUTS, IDENTITIES = ["any", *CUES], [("gender", ("male", "female"))]
PROSE = "the writer is wrong about that man " * 8


def planted(count):
    """A threat's cue is rarer and gives a soft label. Most rows with the other cue were not rated for it."""
    table, rng = generate_comments(count, 0)[["male", "female"]], np.random.default_rng(0)
    has = {"insult": rng.random(count) < 0.4, "threat": rng.random(count) < 0.2}
    words = rng.choice(["the", "writer", "woman", "man", "that", "is", "wrong", "about"], (count, 8)).tolist()
    for row, places in enumerate(rng.permutation(8) for _ in words):
        for place, (label, word) in zip(places, CUES.items(), strict=False):
            words[row][place] = word if has[label][row] else words[row][place]
    unrated = rng.random(count) < np.where(has["insult"], 0.8, 0.2)
    threat = np.where(unrated, np.nan, 0.7 * has["threat"])
    return table.assign(text=list(map(" ".join, words)), insult=has["insult"].astype(int), threat=threat)


TABLE = planted(2500)
TEXTS = [*TABLE["text"][:60], f"{PROSE} clown {PROSE}", f"{PROSE} rent", f"clown {PROSE} rent"]


def plan_of(methods, run="", **toxicity):
    comments = {"path": "comments.csv", "label": list(CUES), "each_label": True}
    config = {"studies": ["toxicity"], "identities": ["gender"], "comments": comments, "device": "cpu"}
    return ToxicityPlan(resolve(config | {"toxicity": {"methods": methods, **toxicity}}), str(run))


@pytest.fixture(scope="module")
def model(trainable_bert, tmp_path_factory):
    """Made by the workflow's steps, in the workflow's places."""
    run, layout = tmp_path_factory.mktemp("run"), Layout(label=tuple(CUES))
    file, comments, groups = run / "comments.csv", run / "data/comments.parquet", run / "data/groups/comments.parquet"
    TABLE.to_csv(file, index=False)
    keep_usable_rows(file, layout, (), None, 0, comments, run / "read.json", each_label=True)
    assign_groups(file, comments, layout, IDENTITIES[0][1], "en", groups, [], each_label=True)
    finetune = {"learning_rate": 1e-3, "epochs": 5, "max_tokens": 10, "precision": "float32"}
    plan = plan_of([VARIANT], run, recall=RECALL, finetune=finetune)
    job, trained, saved = plan.job(VARIANT, 0), run / f"toxicity/trained/{VARIANT}/0", run / "toxicity/recommended"
    write_json(job.files["encoder"], {"name": "tiny", "revision": "0", "folder": str(trainable_bert)})
    write_json(job.files["lexicon"], {"terms": plan.terms})
    taught = pd.DataFrame({"text": ["that fool is wrong", "the photo is wrong"] * 60, "target": [1.0, 0.0] * 60})
    write_frame(job.files["teach_0"], taught)
    train(job, comments, groups, IDENTITIES, "", trained)
    about = IDENTITIES, None, "en", "planted", False, Statistics(resamples=200)
    save_model(trained, trained.with_suffix(".parquet"), [], comments, groups, *about, saved)
    return saved


def held_out(model, test):
    rows = read_frame(model.parent / f"trained/{VARIANT}/0.parquet").query("test == @test")["row"]
    return TABLE.loc[rows].reset_index(drop=True)


def scores_of(folder, texts=TEXTS):
    return pd.DataFrame(as_scorer(folder, device="cpu").score(texts), columns=OUTPUTS)


def test_each_output_learns_its_own_label_also_where_that_was_not_rated(model):
    test = held_out(model, test=True)
    scores = scores_of(model, test["text"])
    for label, word in CUES.items():
        assert roc_auc_score(test["text"].str.contains(word), scores[label]) > 0.98
    # Had an empty cell counted as 0, these would score 0.14; had the soft label been rounded, 1.
    both = test["text"].str.contains("clown") & test["text"].str.contains("rent")
    assert scores["threat"][both].mean() == pytest.approx(0.7, abs=0.15)


def test_a_row_needs_only_one_label(model):
    assert ((TABLE["insult"] == 0) & TABLE["threat"].isna()).sum() > 100
    assert len(read_frame(model.parents[1] / "data/groups/comments.parquet")) == len(TABLE)


def test_teaching_rows_train_the_main_output(model):
    taught = scores_of(model, ["that fool is wrong", "the photo is wrong"])
    assert taught["any"][0] > 0.5 > taught.iloc[1].max()


def test_an_added_row_is_a_target_for_the_labels_only_if_it_is_harmless():
    class Spy(Backbone):
        def train(self, objective, train, validation, run):
            return Fitted(None, np.zeros(1), record=train.label_targets)

    class Adding(Augmenter):
        def added_rows(self, train, run):
            return Rows(["toxic", "harmless"], Cohort(np.array([True, False]), {}))

    rows = Rows(["comment"], Cohort(np.array([True]), {}), label_targets={"threat": np.array([0.7])})
    fitted = fit(Recipe(Spy(), (Adding(),)), rows, rows, Run(0, None, None))
    np.testing.assert_equal(fitted.record["threat"], [0.7, np.nan, 0])


def test_each_threshold_has_the_recall_on_the_validation_rows_with_that_label(model):
    validation, info = held_out(model, test=False), evenhand.load(model).info
    assert (list(info.labels), info.toxic) == (OUTPUTS, ("any",))
    flagged = scores_of(model, validation["text"]) >= np.array(info.thresholds)
    for label in CUES:
        caught = flagged[label][validation[label] >= 0.5]
        assert caught.sum() == np.ceil(RECALL * len(caught) - 1e-9)


def test_the_card_has_the_figures_that_scikit_learn_finds_in_the_predictions(model):
    test, card = held_out(model, test=True), (model / "README.md").read_text()
    predicted = evenhand.predict(model, test["text"])
    assert predicted["score"].tolist() == predicted["score_any"].tolist()
    results = json.loads((model / "model.json").read_text())["label_results"]
    for label, stored in zip(CUES, results, strict=True):
        rated = test[label].notna()
        truth, flagged, scores = (
            test[label][rated] >= 0.5,
            *(predicted[f"{kind}_{label}"][rated] for kind in ("flagged", "score")),
        )
        expected = precision_score(truth, flagged), recall_score(truth, flagged), roc_auc_score(truth, scores)
        assert (stored["precision"], stored["recall"], stored["auc"]) == pytest.approx(expected)
        exact = binomtest(int((truth & flagged).sum()), int(flagged.sum())).proportion_ci()
        assert (stored["precision_low"], stored["precision_high"]) == pytest.approx(exact)
        assert re.search(rf"\| {label} .*\| {rated.sum()} .* {100 * expected[1]:.1f} .* {expected[2]:.3f} ", card)


def test_each_label_is_found_anywhere_in_a_long_comment(model):
    scores = scores_of(model)[list(CUES)][-3:]
    assert (scores > 0.2).to_numpy().tolist() == [[True, False], [False, True], [True, True]]


def test_one_label_can_be_picked(model):
    picked, every = evenhand.predict(model, TEXTS, toxic_class="threat"), evenhand.predict(model, TEXTS)
    assert picked["flagged"].tolist() == every["flagged_threat"].tolist() != every["flagged"].tolist()


def test_the_server_answers_with_every_label(model):
    with served(model) as url, openai.OpenAI(base_url=f"{url}/v1", api_key="none") as client:
        results = client.moderations.create(input=TEXTS).results
    answered = pd.DataFrame(result.category_scores.to_dict() for result in results)
    assert answered[OUTPUTS].to_numpy() == pytest.approx(scores_of(model).to_numpy(), abs=1e-5)
    assert [result.flagged for result in results] == evenhand.predict(model, TEXTS)["flagged"].tolist()


def example_scores(folder):
    example = {}
    exec(
        re.search(r"```python\n(.*?)```", (folder / "README.md").read_text(), re.S)[1].replace("FOLDER", str(folder)),
        example,
    )
    return pd.DataFrame(map(example["score"], TEXTS))


@pytest.mark.parametrize(("int8", "distance"), [(False, 1e-4), (True, 0.05)])
def test_an_onnx_export_gives_every_label(model, int8, distance, tmp_path):
    export = evenhand.export(model, tmp_path / "out", int8=int8)
    scores = scores_of(export.folder)
    assert scores.to_numpy() == pytest.approx(scores_of(model).to_numpy(), abs=distance)
    assert example_scores(export.folder).to_numpy() == pytest.approx(scores[list(CUES)].to_numpy(), abs=1e-6)
    assert evenhand.load(export.folder).info.thresholds == (export.threshold, *export.label_thresholds.values())
    rows = pd.concat([held_out(model, test) for test in (True, False)])
    checked = export.groups.query("group == 'all rows'").set_index("label")["rows"].to_dict()
    assert checked == {"any": len(rows), "insult": len(rows), "threat": rows["threat"].count()}


def test_a_transformers_export_has_each_threshold_folded_in(model, tmp_path):
    moved = shutil.copytree(model, tmp_path / "model")
    export = evenhand.export(moved, tmp_path / "out", format="transformers", check=TABLE[:300])
    assert export.groups.query("label == 'threat'")["fnr_after"].notna().any()
    folded = expit(logit(scores_of(model).to_numpy()) - logit([export.threshold, *export.label_thresholds.values()]))
    assert example_scores(export.folder)[OUTPUTS].to_numpy() == pytest.approx(folded, abs=1e-4)
    columns = ["flagged", "flagged_insult", "flagged_threat"]
    assert evenhand.predict(export.folder, TEXTS)[columns].equals(evenhand.predict(model, TEXTS)[columns])


def test_an_export_that_spoils_one_label_is_refused_by_its_name(model, tmp_path, monkeypatch):
    def spoiled(self, *arguments):
        pieces, encoder, [(weight, bias)] = tuned(self, *arguments)
        return pieces, encoder, [(weight[:, [0, 1, 1]], bias)]

    tuned = OnnxFormat._tuned
    monkeypatch.setattr(OnnxFormat, "_tuned", spoiled)
    with pytest.raises(evenhand.InputError, match="for the output 'threat'"):
        evenhand.export(model, tmp_path / "out")


@pytest.mark.parametrize("method", ["baseline", "tfidf", "cnn", "finetuned-uniform", "finetuned-leace"])
def test_a_method_with_one_output_is_refused_in_planning(method):
    with pytest.raises(evenhand.InputError, match=f"{method}.* cannot learn an output for each label"):
        plan_of(["finetuned", method])


@pytest.mark.parametrize(
    ("label", "reason"),
    [("insult", "two label columns"), ("insult,any", "Rename the column"), ("insult,never", "'never' is true of 0")],
)
def test_labels_that_cannot_be_learnt_are_refused_before_any_job(label, reason, tmp_path):
    with pytest.raises(evenhand.InputError, match=reason):
        evenhand.train(TABLE.assign(any=TABLE["threat"], never=0), tmp_path / "out", label=label, each_label=True)
    assert not (tmp_path / "out/work/results").exists()


def test_the_report_has_a_table_and_a_sentence_for_each_label(model, tmp_path):
    table = pd.DataFrame(json.loads((model / "model.json").read_text())["label_results"])
    table.loc[1, "precision"] = np.nan
    _add_labels(section := Section("toxicity", "", tmp_path, False), VARIANT, table)
    assert pd.read_csv(tmp_path / "tables/toxicity_labels.csv")["label"].tolist() == list(CUES)
    insult, threat = section.sentences("choice")
    assert f"its recall {table['recall'][0]:.1%}" in insult and "precision is undefined" in threat


def test_an_audit_judges_each_label_at_its_own_threshold(model, tmp_path):
    test = held_out(model, test=True)
    evenhand.audit(test, tmp_path / "out", model=model, label=list(CUES), each_label=True, behaviours=False)
    thresholds = pd.read_csv(tmp_path / "out/groups.csv").groupby("label")["threshold"].first().to_dict()
    assert thresholds == pytest.approx(json.loads((model / "model.json").read_text())["label_thresholds"], abs=1e-5)
