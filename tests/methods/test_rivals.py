"""Each rival method keeps the promise of its paper, on data whose bias is known."""

from dataclasses import replace

import numpy as np
import pytest
import torch
from learners import killed_and_resumed
from planted_bias import CPU, planted
from scipy.special import logit
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import roc_auc_score
from sklearn.pipeline import make_pipeline

from pipeline.data.demo_comments import generate_comments
from pipeline.data.mentions import Matcher
from pipeline.errors import InputError
from pipeline.methods.adversarial import Adversarial
from pipeline.methods.backbones.frozen import HeadLearner
from pipeline.methods.baseline import Baseline
from pipeline.methods.counterfactual import Counterfactual
from pipeline.methods.groupdro import GroupDRO
from pipeline.methods.inlp import INLP
from pipeline.methods.jtt import JTT
from pipeline.methods.leace import LEACE
from pipeline.methods.offsets import Offsets
from pipeline.methods.recipe import Recipe, Run, fit
from pipeline.methods.registry import Variant
from pipeline.methods.reweighting import Reweighting, raked_weights
from pipeline.methods.tfidf import Tfidf, count_ngrams
from pipeline.metrics.cohort import Cohort, overall
from pipeline.metrics.rates import Cells
from pipeline.metrics.thresholds import OperatingPoint, threshold_at_recall
from pipeline.models.base import Rows
from pipeline.models.loader import load_model
from pipeline.settings.toxicity import UNIFORM_TRAINING, Finetuning
from pipeline.toxicity.training import run_trials

SHORT = UNIFORM_TRAINING.replace(epochs=3)
GENDER_AND_RACE = {"gender": ("male", "female"), "race": ("black", "white")}
TASK = planted(18_000)
TRAIN, TEST = TASK.rows(TASK.split.train), TASK.rows(TASK.split.test)


@pytest.fixture(scope="module")
def plain():
    return TASK.fit(Baseline(training=SHORT))[0]


@pytest.mark.parametrize(
    "method",
    [
        Reweighting(training=SHORT, strength=1),
        Adversarial(training=SHORT),
        LEACE(given_label=True, head="linear"),
        LEACE(given_label=True, head="network", training=SHORT),
    ],
    ids=lambda method: type(method).__name__,
)
def test_a_planted_gap_is_halved_at_equal_recall(plain, method):
    before, after = TASK.held_out(plain), TASK.outcome(method)
    assert after[overall("eq1")] < 0.5 * before[overall("eq1")]
    assert after["auc"] > before["auc"] - 0.06


def test_inlp_narrows_a_planted_gap_in_features_of_full_rank():
    noise = np.random.default_rng(0).normal(0, 0.1, TASK.features.shape).astype(np.float32)
    task = replace(TASK, features=TASK.features + noise)
    before, after = task.outcome(Baseline(training=SHORT)), task.outcome(INLP(rounds=2))
    assert after[overall("eq1")] < 0.6 * before[overall("eq1")]
    assert after["auc"] > before["auc"] - 0.06


def test_reweighting_gives_the_papers_weights_for_disjoint_groups():
    # The worked example of Kamiran and Calders: four of five men are hired, and two of five women.
    male, hired = np.arange(10) < 5, np.array([1, 1, 1, 1, 0, 0, 0, 1, 0, 1], bool)
    expected = [0.75] * 4 + [2, 2 / 3, 2 / 3, 1.5, 2 / 3, 1.5]
    assert raked_weights(Cohort(hired, {"male": male, "female": ~male})) == pytest.approx(expected)
    assert raked_weights(Cohort(hired, {"male": male, "nobody": male & False})) == pytest.approx(expected)


def test_reweighting_gives_overlapping_groups_and_the_rest_the_overall_toxic_share():
    cohort, weights = TRAIN.cohort, raked_weights(TRAIN.cohort)
    for members in (*cohort.groups.values(), ~np.any(list(cohort.groups.values()), axis=0)):
        assert np.average(cohort.labels[members], weights=weights[members]) == pytest.approx(cohort.labels.mean(), 1e-3)


def worst_accuracy(model):
    right, labels = (model.score(TEST) >= 0.5) == TEST.cohort.labels, TEST.cohort.labels
    groups = [*TEST.cohort.groups.values(), ~np.any(list(TEST.cohort.groups.values()), axis=0)]
    return min(right[members & (labels == label)].mean() for members in groups for label in (0, 1))


def test_groupdro_lifts_the_worst_group_beyond_what_even_weights_do(plain):
    moving, fixed = (worst_accuracy(TASK.fit(GroupDRO(training=SHORT, step=step))[0]) for step in (0.1, 0))
    assert moving > fixed > worst_accuracy(plain) + 0.15


def test_jtt_lifts_the_rows_that_a_shortcut_gets_wrong_without_seeing_the_groups():
    # As in the paper's Waterbirds: a loud feature agrees with the label in 19 of 20 rows, and a quiet one always does.
    rng, count = np.random.default_rng(0), len(TASK.features)
    labels, misled = rng.random(count) < 0.5, rng.random(count) < 0.05
    signals = np.column_stack([rng.normal(2.0 * labels), 6.0 * (labels ^ misled)])
    features = (signals @ rng.normal(0, 0.125, (2, 64))).astype(np.float32)
    task = replace(TASK, features=features, cohort=replace(TASK.cohort, labels=labels))

    def worst(model):
        right, minority = (task.scores(model) >= 0.5) == labels[task.split.test], misled[task.split.test]
        return min(right[minority].mean(), right[~minority].mean())

    method = JTT(training=SHORT, weight=15)
    model, _ = task.fit(method)
    assert worst(model) > worst(task.fit(Baseline(training=SHORT))[0]) + 0.25
    weights = method.transform(task.rows(task.split.train), Run(0, CPU, 0.7, backbone=method.recipe().backbone)).weights
    assert (weights > 1).mean() == pytest.approx(0.05, abs=0.015)


@pytest.mark.parametrize("method", [LEACE(given_label=False), INLP(given_label=False, rounds=6)], ids=["leace", "inlp"])
def test_after_erasure_no_linear_probe_beats_chance(method):
    rng = np.random.default_rng(0)
    seen, unseen = (rows.features + rng.normal(0, 0.05, rows.features.shape) for rows in (TRAIN, TEST))

    def probed(change):
        probes = {name: LogisticRegression().fit(change(seen), one) for name, one in TRAIN.cohort.groups.items()}
        scores = {name: probe.decision_function(change(unseen)) for name, probe in probes.items()}
        return [roc_auc_score(TEST.cohort.groups[name], scores[name]) for name in probes]

    assert min(probed(lambda features: features)) > 0.99
    assert max(probed(method.eraser(seen, TRAIN.cohort))) < 0.53


def test_leace_given_the_label_leaves_all_groups_the_same_mean_logit_within_each_label(plain):
    before = logit(plain.score(TRAIN))
    logits = logit(TASK.fit(LEACE(given_label=True, head="linear"))[0].score(TRAIN))
    for rows in (TRAIN.cohort.labels, ~TRAIN.cohort.labels):
        means = [logits[rows & members].mean() for members in TRAIN.cohort.groups.values()]
        # concept-erasure leaves covariances that are too weak to tell from noise.
        assert means == pytest.approx([logits[rows].mean()] * 4, abs=0.03)
        assert np.ptp([before[rows & members].mean() for members in TRAIN.cohort.groups.values()]) > 0.3
    assert logits[TRAIN.cohort.labels].mean() > logits[~TRAIN.cohort.labels].mean() + 1


def test_inlp_refuses_to_remove_every_feature():
    with pytest.raises(InputError, match="8 rounds of inlp for 4 groups would remove all 64"):
        TASK.fit(INLP(rounds=8, given_label=True))


def test_a_counterfactual_names_other_groups_of_the_same_identities_in_the_same_form():
    terms = {"male": ["man", "men"], "female": ["woman", "women"], "jewish": ["jews"], "muslim": ["muslim", "muslims"]}
    identities = {"gender": ["male", "female"], "religion": ["jewish", "muslim"]}
    texts = ["Women and JEWS, said the man to a man.", "no one", "muslims"]
    assert Counterfactual().rewrite(texts, Matcher(terms), identities) == [
        "Men and MUSLIMS, said the woman to a woman.",
        "no one",
        "jews",
    ]
    alone = Counterfactual().rewrite(["men"], Matcher({"male": ["men"], "jewish": ["jews"]}), {"gender": ["male"]})
    assert alone == ["jews"]


def test_augmentation_and_pairing_each_shrink_the_gap_between_a_row_and_its_counterfactual(plain):
    # The features of the planted task are linear in the groups, so this direction turns a into b.
    design = np.column_stack([*TRAIN.cohort.groups.values(), TRAIN.cohort.labels, np.ones(len(TRAIN.texts))])
    effects = np.linalg.lstsq(design, TRAIN.features)[0]

    def swapped(rows):
        moves = rows.cohort.groups["a"].astype(int) - rows.cohort.groups["b"]
        return Rows(rows.texts, rows.cohort, rows.features + np.outer(moves, effects[1] - effects[0]).astype("float32"))

    def gap(model):
        return np.abs(model.score(TEST) - model.score(swapped(TEST))).mean()

    for settings in ({"augment": True, "pairing": 0}, {"augment": False, "pairing": 1}):
        method = Counterfactual(training=SHORT, **settings)
        model = method.fit(replace(TRAIN, rewritten=swapped(TRAIN)), TRAIN, Run(0, CPU, 0.7))
        assert gap(model) < 0.3 * gap(plain)
        assert TASK.held_out(model)["auc"] > TASK.held_out(plain)["auc"] - 0.03


def comments(count, seed):
    table = generate_comments(count, seed)
    groups = {group: table[group].to_numpy(bool) for pair in GENDER_AND_RACE.values() for group in pair}
    return Rows(table["comment_text"].tolist(), Cohort(table["target"].to_numpy(bool), groups, GENDER_AND_RACE))


def test_tfidf_scores_as_scikit_learns_pipeline_does_after_saving(tmp_path):
    train, test = comments(500, 0), comments(100, 1)
    Tfidf(inverse_penalty=2).fit(train, test, Run(0, CPU, None)).save(tmp_path, {})
    vectorizer = TfidfVectorizer(analyzer="char_wb", ngram_range=(2, 5), sublinear_tf=True, min_df=2)
    peer = make_pipeline(vectorizer, LogisticRegression(C=2, solver="liblinear")).fit(train.texts, train.cohort.labels)
    assert load_model(tmp_path).score(test) == pytest.approx(peer.predict_proba(test.texts)[:, 1], abs=1e-3)


def test_a_search_of_tfidf_counts_the_ngrams_once_and_gives_the_models_that_train_alone():
    train, test = comments(500, 0), comments(100, 1)
    run = Run(0, CPU, 0.7, point=OperatingPoint("recall", 0.7))
    variant = Variant("tfidf", (Tfidf(),), Tfidf().search)
    run_trials(variant, test, test, run)
    counted = count_ngrams.cache_info().misses
    trials = run_trials(variant, train, test, run)
    assert (len(trials), count_ngrams.cache_info().misses) == (3, counted + 1)
    for trial in trials:
        count_ngrams.cache_clear()
        alone = trial.variant.methods[0].fit(train, test, run)
        assert trial.fitted.model.score(test) == pytest.approx(alone.score(test))


def test_offsets_close_the_gaps_of_their_base_in_step_with_their_strength():
    train, validation, test = (comments(3000, seed) for seed in range(3))
    base = Tfidf().fit(train, validation, Run(0, CPU, None))
    train = replace(train, base_scores=np.full(3000, np.nan))
    validation, test = (replace(rows, base_scores=base.score(rows)) for rows in (validation, test))

    def bias(strength):
        run = Run(0, CPU, 0.7, point=OperatingPoint("recall", 0.7), base=base)
        scores = fit(Recipe(Tfidf(), post=(Offsets(strength=strength),)), train, validation, run).model.score(test)
        flagged = scores >= threshold_at_recall(test.cohort.labels, scores, 0.7)
        return Cells.of(test.cohort, flagged[None]).metrics()[overall("eq1")][0]

    none, half, full = map(bias, (0, 0.5, 1))
    assert full < none / 2
    assert full < half < none


@pytest.mark.parametrize("kind", [Reweighting, GroupDRO, JTT, Adversarial, Counterfactual, LEACE, INLP])
def test_each_learns_on_a_fine_tuned_encoder_and_changes_its_scores(kind, trainable_bert, tmp_path):
    train, test = comments(960, 0), comments(400, 1)
    terms = {"male": ["man", "men"], "female": ["woman", "women"], "black": ["black"], "white": ["white"]}
    train = replace(train, rewritten=Rows(Counterfactual().rewrite(train.texts, Matcher(terms), GENDER_AND_RACE)))
    run = Run(0, CPU, 0.7, {"name": "tiny", "revision": "0"}, encoder_folder=str(trainable_bert))
    settings = Finetuning(learning_rate=1e-3, epochs=2, precision="float32")
    base = Baseline(finetune=settings).fit(replace(train, rewritten=None), test, run)
    before = base.score(test)
    kind(finetune=settings).fit(train, test, replace(run, base=base)).save(tmp_path, {})
    after = load_model(tmp_path, "cpu").score(test)
    assert roc_auc_score(test.cohort.labels, after) > 0.62
    assert np.abs(after - before).mean() > 0.01
    assert np.array_equal(base.score(test), before)


@pytest.mark.parametrize("kind", [GroupDRO, Adversarial])
def test_a_killed_training_resumes_with_its_group_weights_or_its_adversary(tmp_path, device, kind):
    task, method = planted(600), kind(training=SHORT)
    resumed, _ = killed_and_resumed(lambda state: task.fit(method, 0, device, state), HeadLearner, 20, tmp_path)
    assert np.array_equal(task.scores(resumed), task.scores(task.fit(method, device=device)[0]))


@pytest.mark.parametrize("kind", [Reweighting, GroupDRO, Adversarial, LEACE, INLP])
def test_an_empty_group_and_one_without_toxic_rows_do_no_harm(kind):
    task = planted(1800)
    odd = {"empty": task.cohort.labels & False, "harmless": ~task.cohort.labels & (np.arange(1800) < 20)}
    task = replace(task, cohort=replace(task.cohort, groups=task.cohort.groups | odd))
    settings = {"rounds": 1} if kind is INLP else {}
    assert task.outcome(kind(training=SHORT, **settings), torch.device("cpu"))["auc"] > 0.7
