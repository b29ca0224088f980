import json

import numpy as np
import pandas as pd
import pytest
import torch
from scipy.special import logit
from small_models import COMMENTS, TEXTS, finetuned, frozen, masked, other_family, saved

import evenhand
from pipeline.exporting import trial
from pipeline.exporting.check import behaviour_changes
from pipeline.exporting.pruning import pruned
from pipeline.exporting.recovery import recover

# The planted model needs exactly half of its work.
SHARE = 0.48


@pytest.fixture(scope="module")
def redundant(tiny_bert, tmp_path_factory):
    """One head of each layer is never read, and each neuron of the first layer has a twin."""
    model = finetuned(other_family("bert", tiny_bert, tmp_path_factory.mktemp("encoder")))
    first, last = model.network.layers
    with torch.no_grad():
        first.attention.output.dense.weight[:, :16] = last.attention.output.dense.weight[:, 16:] = 0
        first.intermediate.dense.weight[24:] = first.intermediate.dense.weight[:24]
    return model


def test_unread_heads_and_twin_neurons_go_and_the_scores_stay(redundant):
    before = logit(redundant.network.score(TEXTS))
    smaller = pruned(redundant, COMMENTS["comment_text"][100:].tolist(), SHARE).network
    first, last = smaller.layers
    assert [len(layer.attention.self.query.weight) for layer in (first, last)] == [16, 16]
    assert 24 <= len(first.intermediate.dense.weight) <= 29
    assert logit(smaller.score(TEXTS)) == pytest.approx(before, abs=0.05 * before.std())
    assert logit(redundant.network.score(TEXTS)).tolist() == before.tolist()


def test_training_brings_a_pruned_network_nearer_to_the_whole_one_on_other_texts(tiny_bert, tmp_path, monkeypatch):
    monkeypatch.setattr("pipeline.models.pretrained.TOKENS_PER_CPU_BATCH", 128)
    whole, texts = finetuned(other_family("bert", tiny_bert, tmp_path)), COMMENTS["comment_text"].tolist()
    wanted, smaller = logit(whole.network.score(texts[:100])), pruned(whole, texts[100:], 0.6).network
    before = np.std(logit(smaller.score(texts[:100])) - wanted)
    recover(smaller, whole.network, texts[100:] * 6)
    assert np.std(logit(smaller.score(texts[:100])) - wanted) < 0.8 * before
    assert logit(whole.network.score(texts[:100])).tolist() == wanted.tolist()


@pytest.mark.parametrize(("usual", "fewest_rows", "share"), [(0.3, 300, 0.3), (0.9, 300, 0), (0.3, 301, 0)])
def test_int8_is_pruned_unasked_only_if_enough_rows_show_it_to_be_sound(
    redundant, tmp_path, monkeypatch, usual, fewest_rows, share
):
    monkeypatch.setattr(trial, "USUAL_SHARE", usual)
    monkeypatch.setattr(trial, "FEWEST_ROWS", fewest_rows)
    model = saved(redundant, tmp_path / "model")
    result = evenhand.export(model, tmp_path / "out", int8=True, check=COMMENTS)
    assert json.loads((tmp_path / "out/export.json").read_text())["prune"] == share
    assert ("A smaller network failed the check" in result.text()) == (usual == 0.9)
    before, after = (evenhand.predict(folder, TEXTS)["flagged"] for folder in (model, tmp_path / "out"))
    assert (before != after).mean() < 0.1


def test_a_pruned_export_is_checked_on_other_rows_and_on_the_behaviour_tests(redundant, tmp_path):
    model = saved(masked(redundant), tmp_path / "model")
    result = evenhand.export(model, tmp_path / "out", int8=True, prune=SHARE, check=COMMENTS)
    assert json.loads((tmp_path / "out/export.json").read_text())["prune"] == SHARE
    assert result.groups.loc[0, "rows"] == len(COMMENTS) // 2
    assert "In the behaviour tests, false alarms went from" in result.text()


def test_a_model_that_needs_what_was_pruned_is_not_written(tiny_bert, tmp_path):
    model = saved(finetuned(other_family("bert", tiny_bert, tmp_path / "encoder")), tmp_path / "model")
    with pytest.raises(evenhand.InputError, match="Give --prune a smaller share"):
        evenhand.export(model, tmp_path / "out", int8=True, prune=0.9, check=COMMENTS)
    assert not (tmp_path / "out").exists()


@pytest.mark.parametrize(
    ("make", "options", "reason"),
    [
        (finetuned, {"prune": 0.5}, "goes with --int8"),
        (finetuned, {"prune": 50, "int8": True}, "between 0 and 1"),
        (frozen, {"prune": 0.5, "int8": True}, "takes a fine-tuned model"),
    ],
)
def test_what_cannot_be_pruned_is_refused(make, options, reason, tiny_encoder, tmp_path):
    with pytest.raises(evenhand.InputError, match=reason):
        evenhand.export(saved(make(tiny_encoder), tmp_path / "model"), tmp_path / "out", check=COMMENTS, **options)


@pytest.mark.parametrize(("spoilt", "is_worse"), [(np.arange(10), False), (np.arange(0, 100, 10), True)])
def test_ten_new_false_alarms_are_clearly_worse_only_if_they_come_from_several_frames(spoilt, is_worse):
    cases = pd.DataFrame({"frame": np.arange(400) // 10, "label": np.arange(400) >= 200})
    right = cases["label"].to_numpy()
    assert behaviour_changes(cases, right, right | np.isin(np.arange(400), spoilt)) == (
        "In the behaviour tests, false alarms went from 0.0% to 5.0%, and misses went from 0.0% to 0.0%.",
        is_worse,
    )
