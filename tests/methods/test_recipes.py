"""Parts combine freely, by name and in Python, and added rows stay in training."""

from dataclasses import replace

import numpy as np
import pytest
import torch
from learners import killed_and_resumed
from planted_bias import CPU, planted
from planted_triggers import FILLER, INSULTS, PLANTED, TERMS, Adding, comments, rise, rows_of, write_bert

from pipeline.errors import InputError
from pipeline.methods.adversarial import Adversarial
from pipeline.methods.backbones.frozen import HeadLearner
from pipeline.methods.base import Method
from pipeline.methods.constrained.lagrangian import Lagrangian
from pipeline.methods.groupdro import GroupDRO
from pipeline.methods.masking import Masking
from pipeline.methods.offsets import Offsets
from pipeline.methods.recipe import Backbone, Fitted, Fitter, Recipe, Run, fit
from pipeline.methods.registry import Variant, configured
from pipeline.methods.tfidf import Tfidf
from pipeline.methods.uniform import Uniform
from pipeline.metrics.cohort import Cohort
from pipeline.models.base import Model, Rows
from pipeline.settings.config import Config
from pipeline.settings.toxicity import Training
from pipeline.toxicity.plan import ToxicityPlan
from pipeline.training.objective import Batch, Objective, Output, Sum

WORDS = [*FILLER, *INSULTS, PLANTED, "woman", "man"]
BACKBONES = {
    "baseline": {"training": {"epochs": 4, "learning_rate": 0.003, "checkpoint": "last"}},
    "leace": {},
    "finetuned": {"finetune": {"epochs": 4, "learning_rate": 0.005, "precision": "float32"}},
    "tfidf": {},
    "cnn": {"network": {"epochs": 4, "batch_size": 32, "learning_rate": 0.01, "perturbation": 0}},
}


TRAIN, VALIDATION = rows_of(*comments(600, 0, skew=0.5)), rows_of(*comments(200, 1, skew=0.5))


def embed(texts):
    return np.array([[word in text.split() for word in WORDS] for text in texts], np.float32)


def harmless(word, count=300, **more):
    random = np.random.default_rng(1)
    texts = [" ".join(random.permutation([word, *words])) for words in random.choice(FILLER, (count, 6))]
    return Rows(texts, Cohort(np.zeros(count, bool), {}), **more)


@pytest.fixture(scope="module")
def run(tmp_path_factory):
    write_bert(folder := tmp_path_factory.mktemp("bert"), WORDS)
    return Run(0, CPU, None, {"name": "tiny", "revision": "0"}, encoder_folder=str(folder), terms=TERMS, embed=embed)


class Embedding(Model):
    def __init__(self, model):
        self.model = model

    def score(self, rows):
        return self.model.score(replace(rows, features=embed(rows.texts)))


def trained(name, run, *augmenters, **given):
    recipe = configured(name, BACKBONES[name.split("-")[0]] | given, Config()).recipe
    return Embedding(fit(replace(recipe, augment=(*recipe.augment, *augmenters)), TRAIN, VALIDATION, run).model)


@pytest.mark.parametrize("backbone", BACKBONES)
def test_every_backbone_learns_from_added_rows_by_their_targets_and_weights(backbone, run):
    def with_rows(**more):
        return trained(backbone, run, Adding(harmless(PLANTED, 900, **more)))

    plain = rise(trained(backbone, run), PLANTED)
    assert plain > 0.1
    assert rise(with_rows(), PLANTED) < plain / 2
    assert rise(with_rows(weights=np.full(900, 1e-6)), PLANTED) > plain / 2
    soft = with_rows(targets=np.full(900, 0.7), weights=np.full(900, 5)).score(harmless(PLANTED))
    assert soft.mean() == pytest.approx(0.7, abs=0.1)


@pytest.mark.parametrize("backbone", [name for name in BACKBONES if name != "leace"])
def test_dropout_undoes_a_planted_bias_on_every_backbone_and_keeps_the_rest(backbone, run):
    model = trained(f"{backbone}-dropout", run, chance=1)
    assert rise(model, "woman") < rise(trained(backbone, run), "woman") / 2
    assert rise(model, "idiot") > 0.3


@pytest.mark.parametrize("name", ["cnn-counterfactual", "cnn-uniform", "cnn-adversarial-multitask", "cnn-masking-jtt"])
def test_the_other_papers_methods_weaken_a_planted_bias_in_a_piece_network(name, run):
    aimed = replace(run, recall=0.8)
    network = BACKBONES["cnn"]["network"] | {"perturbation": 0.5 if "counterfactual" in name else 0}
    model = trained(name, aimed, network=network, **({"identities": ["gender"]} if "uniform" in name else {}))
    gaps = [rise(fitted, "woman") - rise(fitted, "man") for fitted in (model, trained("cnn", aimed))]
    assert gaps[0] < 0.8 * gaps[1]
    assert rise(model, "idiot") > 0.3


class Spy(Backbone, Fitter, Model):
    def train(self, objective, train, validation, run):
        self.trained, self.validated = train, validation
        return Fitted(self, unseen_scores=np.linspace(0, 1, len(train.texts)))

    def correct(self, model, train, validation, run):
        self.corrected = train, validation
        return Fitted(model)

    def score(self, rows):
        return np.zeros(len(rows.texts))


def test_added_rows_get_their_groups_and_the_mask_and_reach_nothing_but_training(run):
    texts = ["a woman sings", VALIDATION.texts[0].upper(), "a test  row", "a man sings"]
    added, spy = Rows(texts, Cohort(np.array([0, 0, 0, 1], bool), {"male": np.zeros(4, bool)})), Spy()
    recipe = Recipe(spy, (Masking(), Adding(added)), post=(spy,))
    fitted = fit(recipe, TRAIN, VALIDATION, replace(run, test_texts=["A test row"]))
    assert spy.trained.texts[600:] == ["a [MASK] sings"] * 2
    assert spy.trained.cohort.labels[600:].tolist() == [False, True]
    assert [spy.trained.cohort.groups[name][600:].tolist() for name in TERMS] == [[True, False], [False, False]]
    assert fitted.record["added_rows"] == spy.trained.added == 2
    assert [(len(part.texts), len(part.base_scores)) for part in spy.corrected] == [(600, 600), (200, 200)]
    assert (len(spy.validated.texts), len(fitted.validation_scores), len(fitted.unseen_scores)) == (200, 200, 600)


def test_added_rows_move_neither_the_constraints_nor_their_threshold(run):
    spy = Spy()
    fit(Recipe(spy, (Adding(replace(harmless("woman"), targets=np.full(300, 0.5))),)), TRAIN, VALIDATION, run)
    game = Uniform(identities=("gender",)).objective(spy.trained, replace(run, recall=0.7))
    assert isinstance(game, Lagrangian)
    game.start_epoch()
    game.update(Output(None, None, None, torch.ones(300)), Batch(torch.arange(600, 900), torch.full((300,), 0.5), None))
    assert (game.multipliers.abs().sum(), game.threshold, game.false_alarms) == (0, 0, 0)


def test_a_sum_counts_the_cross_entropy_once():
    class Doubled(Objective):
        def loss(self, output, batch):
            return 2 * output.cross_entropy

    assert Sum([Doubled(), Objective(), Doubled()]).loss(Output(None, torch.tensor(1.5), None, None), None) == 4.5


def test_a_killed_training_resumes_with_the_state_of_each_of_its_objectives(tmp_path):
    task, training = planted(600), Training(epochs=3)
    recipe = Variant("both", (GroupDRO(training=training), Adversarial(training=training))).recipe
    train = task.rows(task.split.train)

    def scores(checkpoint):
        return fit(recipe, train, train, Run(0, CPU, 0.7, checkpoint=checkpoint)).validation_scores

    assert np.array_equal(killed_and_resumed(scores, HeadLearner, 20, tmp_path), scores(None))


def test_a_methods_own_fit_gets_augmented_rows_and_may_call_the_default(run):
    class Counting(Method):
        def fit(self, train, validation, run):
            model = super().fit(train, validation, run)
            model.rows = len(train.texts)
            return model

    recipe = replace(Counting(training=Training(epochs=1)).recipe(), augment=(Adding(harmless("man")),))
    assert fit(recipe, TRAIN, VALIDATION, run).model.rows == 900


def plan(*methods):
    return ToxicityPlan(Config(identities=Config().identities[:1], toxicity={"methods": methods}))


@pytest.mark.parametrize(
    ("methods", "bases"),
    [
        (["finetuned", "finetuned-masking-uniform"], {"finetuned-masking-uniform-gender": "finetuned-masking"}),
        (["baseline", {"name": "uniform", "solver": "offsets"}], {"uniform-gender": "baseline"}),
        (["finetuned", {"name": "finetuned-uniform", "solver": "lagrangian"}], {}),
        (["tfidf", "offsets"], {"offsets": "tfidf"}),
        (["baseline", {"name": "offsets", "base": "tfidf"}], {"offsets-tfidf": "tfidf"}),
        (["baseline", "finetuned-leace", "leace"], {"finetuned-leace": "finetuned"}),
        (["baseline", "uniform-dropout-offsets"], {"uniform-dropout-offsets-gender": "uniform-dropout-gender"}),
    ],
)
def test_a_variant_with_a_post_processor_builds_on_the_one_without(methods, bases):
    assert plan(*methods).bases == bases


def test_a_name_is_the_sum_of_its_methods_and_each_setting_finds_its_own():
    given = {"chance": 0.2, "step": 0.5, "strength": 0.7}
    recipe = configured("finetuned-dropout-groupdro-multitask-offsets", given, Config()).recipe
    assert (recipe.augment[0].chance, recipe.objectives[0].__self__.step, len(recipe.objectives)) == (0.2, 0.5, 2)
    assert [(type(part), part.strength) for part in recipe.post] == [(Offsets, 0.7)]
    assert type(configured("reweighting-tfidf", {}, Config()).recipe.backbone) is Tfidf


@pytest.mark.parametrize(
    ("entry", "message"),
    [
        ("finetuned-tfidf", "tfidf has no encoder"),
        ("tfidf-multitask", "takes no further loss"),
        ("attention-leace", "two kinds of model"),
        ("finetuned-cnn", "cnn has no encoder"),
        ("masking-dropout", "Leave out masking-"),
        ("masking-counterfactual", "Leave out masking-"),
        ({"name": "uniform", "solver": "newton"}, "lagrangian or offsets"),
        ({"name": "groupdro-dropout", "chanse": 1}, "nearest valid one is 'chance'"),
        ({"name": "offsets", "training": {"epochs": 1}}, "builds on baseline, so give both the same"),
    ],
)
def test_an_impossible_combination_is_refused_with_its_cause(entry, message):
    with pytest.raises(InputError, match=message):
        plan("baseline", entry)
