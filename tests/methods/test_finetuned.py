"""A tiny encoder, trained end to end on comments with a planted bias."""

from dataclasses import replace

import numpy as np
import pytest
import torch
from learners import killed_and_resumed

from pipeline.data.demo_comments import demo_parts, generate_comments
from pipeline.data.masks import Mask
from pipeline.methods.backbones.finetuned import EncoderLearner, rows_of_epochs
from pipeline.methods.baseline import Baseline
from pipeline.methods.offsets import Offsets
from pipeline.methods.recipe import Run, fit
from pipeline.metrics.auc import auc
from pipeline.metrics.cohort import Cohort, overall
from pipeline.metrics.rates import Cells
from pipeline.metrics.thresholds import OperatingPoint, threshold_at_recall
from pipeline.models import transformer
from pipeline.models.base import Rows
from pipeline.models.loader import load_model
from pipeline.models.masked import MaskedModel
from pipeline.settings.toxicity import Finetuning

CPU, RECALL = torch.device("cpu"), 0.7
IDENTITIES = {"gender": ("male", "female"), "race": ("black", "white")}
SETTINGS = Finetuning(learning_rate=1e-3, epochs=1)


def rows(count, seed):
    table = generate_comments(count, seed)
    groups = {group: table[group].to_numpy(bool) for pair in IDENTITIES.values() for group in pair}
    return Rows(table["comment_text"].tolist(), Cohort(table["target"].to_numpy(bool), groups, IDENTITIES))


TRAIN, VALIDATION, TEST = rows(6000, 0), rows(2000, 1), rows(6000, 2)
FEW = rows(320, 3)


def bias_of(scores):
    flagged = scores >= threshold_at_recall(TEST.cohort.labels, scores, RECALL)
    return Cells.of(TEST.cohort, flagged[None]).metrics()[overall("eq1")][0]


@pytest.fixture(scope="module")
def start(trainable_bert):
    def run(seed=0, device=CPU, checkpoint=None):
        source, point = {"name": "tiny", "revision": "0"}, OperatingPoint("recall", RECALL)
        return Run(seed, device, RECALL, source, checkpoint, point, encoder_folder=str(trainable_bert))

    return run


@pytest.fixture(scope="module")
def plain(start):
    fitted = fit(Baseline(finetune=SETTINGS).recipe(), TRAIN, VALIDATION, start())
    return fitted.model, {"train": fitted.unseen_scores, "validation": fitted.validation_scores}


@pytest.fixture(scope="module")
def fair(start, plain):
    model, unseen = plain
    train, validation = (
        replace(part, base_scores=unseen[name]) for name, part in {"train": TRAIN, "validation": VALIDATION}.items()
    )
    method = Offsets(finetune=SETTINGS)
    return method.fit(train, validation, replace(start(), base=model))


@pytest.mark.parametrize(
    ("epochs", "comments", "passes"),
    [(None, 4500, (3, 1)), (None, 900, (5, 2)), (None, 13_000, (1, 1)), (2, 900, (2, 2))],
)
def test_added_rows_take_no_epoch_from_the_comments(epochs, comments, passes):
    rows = rows_of_epochs(Finetuning(epochs=epochs), comments, 6000, seed=0)
    assert len(rows) == len(rows_of_epochs(Finetuning(epochs=epochs), comments, 0, seed=0))
    assert np.bincount(rows.ravel()).tolist() == [passes[0]] * comments + [passes[1]] * 6000
    assert all(len(set(epoch)) == len(epoch) for epoch in rows)


def test_it_learns_both_of_the_generators_cues(plain):
    parts = demo_parts()
    tone = {phrase: one["toxic_share"] for one in parts["tones"] for phrase in one["phrases"]}
    table = generate_comments(6000, 2)
    chances = [next(share for phrase, share in tone.items() if phrase in text) for text in TEST.texts]
    cues = np.array(chances), table[parts["disfavoured"]].max(axis=1).to_numpy(float)
    best_of_one = max(auc(TEST.cohort.labels, cue) for cue in cues)
    assert auc(TEST.cohort.labels, plain[0].score(TEST)) > best_of_one + 0.03


def test_the_fair_model_closes_the_planted_gaps_from_text_alone(plain, fair):
    assert bias_of(fair.score(Rows(TEST.texts))) < bias_of(plain[0].score(TEST)) / 3


def test_a_score_does_not_depend_on_the_other_rows_of_its_batch(plain):
    texts = ["fool", *TEST.texts[:5], "a clown " * 500]
    alone = [plain[0].score(Rows([text]))[0] for text in texts]
    assert plain[0].score(Rows(texts)) == pytest.approx(alone, abs=0.01)


def test_a_masked_model_cannot_tell_group_words_apart(plain):
    swapped = Rows([f"That {word} is wrong about rent" for word in ("man", "Woman")])
    masked = MaskedModel(plain[0], Mask({"male": ("man",), "female": ("woman",)}, "en"))
    assert np.ptp(masked.score(swapped)) < 1e-6 < 0.1 < np.ptp(plain[0].score(swapped))


def test_a_saved_model_with_every_wrapper_scores_as_it_did(fair, tmp_path):
    model = MaskedModel(fair, Mask({"black": ("black",)}, "en"))
    model.threshold = 0.3
    model.save(tmp_path, {})
    assert np.array_equal(load_model(tmp_path, "cpu").predict(FEW).flagged, model.score(FEW) >= 0.3)
    assert load_model(tmp_path, "cpu").score(FEW) == pytest.approx(model.score(FEW), abs=1e-6)


def test_a_score_counts_as_unseen_only_if_no_step_had_met_its_row(start, plain):
    assert 0.38 < np.isfinite(plain[1]["train"]).mean() < 0.42
    twice = fit(Baseline(finetune=SETTINGS.replace(epochs=2)).recipe(), FEW, FEW, start())
    assert np.isnan(twice.unseen_scores).all()


def test_bf16_changes_the_scores_less_than_another_seed_does(start, monkeypatch):
    def scores(seed, bf16):
        monkeypatch.setattr(transformer, "has_fast_bf16", lambda device: bf16)
        return Baseline(finetune=SETTINGS).fit(FEW, FEW, start(seed)).score(FEW)

    exact = scores(0, False)
    assert 0 < np.abs(scores(0, True) - exact).mean() < np.abs(scores(1, False) - exact).mean()


def test_a_fine_tuning_killed_inside_an_epoch_resumes_to_the_same_scores(start, tmp_path, device):
    def train(checkpoint):
        fitted = fit(Baseline(finetune=SETTINGS).recipe(), FEW, FEW, start(0, device, checkpoint))
        return fitted.unseen_scores, fitted.validation_scores

    np.testing.assert_equal(killed_and_resumed(train, EncoderLearner, 7, tmp_path), train(None))


@pytest.mark.cuda
@pytest.mark.skipif(not torch.cuda.is_available(), reason="no GPU")
def test_cuda_learns_what_the_cpu_does(start, plain):
    scores = Baseline(finetune=SETTINGS).fit(TRAIN, VALIDATION, start(0, torch.device("cuda"))).score(TEST)
    assert auc(TEST.cohort.labels, scores) == pytest.approx(auc(TEST.cohort.labels, plain[0].score(TEST)), abs=0.01)
