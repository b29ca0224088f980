"""A saved model refuses another encoder and damaged weights."""

import json
import shutil
from pathlib import Path

import numpy as np
import pytest
import torch
from sentence_transformers import SentenceTransformer

from pipeline.data.arrays import read_arrays, write_arrays
from pipeline.data.hub import fetch_model
from pipeline.data.masks import Mask
from pipeline.errors import InputError
from pipeline.models import encoder as encoders
from pipeline.models.base import Rows
from pipeline.models.frozen import FrozenModel
from pipeline.models.head import Head
from pipeline.models.loader import load_model
from pipeline.models.masked import MaskedModel
from pipeline.models.transformer import Transformer, TransformerModel

ROWS = Rows(["you fool", "the people here are kind"])
V1_MODEL = "toxicity/models/baseline/0"


def zero_a_stretch(path, at=0.5):
    content = bytearray(path.read_bytes())
    start = int(len(content) * at)
    content[start : start + 200] = bytes(200)
    path.write_bytes(content[: path.stat().st_size])


def edit(path, **changes):
    path.write_text(json.dumps(json.loads(path.read_text()) | changes))


def saved_again(folder, out, change=lambda model: model):
    change(SentenceTransformer(str(folder), device="cpu")).save(str(out), create_model_card=False)
    return str(out)


def other_weights(model):
    torch.manual_seed(1)
    for weight in model.parameters():
        weight.data += 0.005 * torch.randn_like(weight)
    return model


@pytest.fixture
def copy(tiny_encoder, tmp_path):
    return shutil.copytree(tiny_encoder, tmp_path / "copy")


@pytest.fixture
def model(copy, tmp_path):
    edit(copy / "1_Pooling/config.json", pooling_mode="max")
    fetched = fetch_model(str(shutil.copytree(copy, tmp_path / "original")))
    fingerprint = encoders.Encoder(fetched.folder, precision="float32", prefix="the ").fingerprint
    source = {"name": fetched.name, "revision": fetched.revision, "precision": "auto", "prefix": "the "}
    torch.manual_seed(0)
    layers = Head(64, 1, False).layers(torch.zeros(64), 1.0)
    FrozenModel(layers, source | {"fingerprint": fingerprint}).save(tmp_path / "model", {})
    return tmp_path / "model"


@pytest.mark.parametrize("bf16", [False, True])
@pytest.mark.parametrize("stored_as", [torch.float32, torch.float16, torch.bfloat16])
def test_a_faithful_copy_is_accepted_and_the_prefix_is_kept(model, copy, tmp_path, monkeypatch, bf16, stored_as):
    monkeypatch.setattr(encoders, "has_fast_bf16", lambda _: bf16)
    again = saved_again(copy, tmp_path / "again", lambda encoder: encoder.to(stored_as))
    shutil.rmtree(tmp_path / "original")
    loaded = load_model(model, "cpu", again)
    features = SentenceTransformer(str(copy)).encode(["the " + text for text in ROWS.texts])
    assert loaded.encoder.encode(ROWS.texts) == pytest.approx(features, abs=0.05)
    assert loaded.score(ROWS) == pytest.approx(loaded.score(Rows(ROWS.texts, features=features)), abs=0.01)


DAMAGE = {
    "other weights": (lambda folder: saved_again(folder, folder, other_weights), "embeds the same texts differently"),
    "no list of parts": (lambda folder: (folder / "modules.json").unlink(), "embeds the same texts differently"),
    "no pooling": (lambda folder: shutil.rmtree(folder / "1_Pooling"), "whole copy"),
    "no tokenizer": (lambda folder: (folder / "tokenizer.json").unlink(), "tokenizer"),
    "another limit": (lambda folder: edit(folder / "tokenizer_config.json", model_max_length=23), "reads 23 tokens"),
    "zeroed weights": (lambda folder: zero_a_stretch(folder / "model.safetensors", 0.3), "is not the encoder"),
}


@pytest.mark.parametrize("damage", DAMAGE)
def test_any_other_encoder_is_refused(model, copy, damage):
    change, words = DAMAGE[damage]
    change(copy)
    with pytest.raises(InputError, match=words):
        load_model(model, "cpu", str(copy)).score(ROWS)


def test_a_version_1_model_checks_its_encoder_by_the_recorded_revision(stored, caplog):
    faithful, other = saved_again("encoder", "faithful"), saved_again("encoder", "other", other_weights)
    Path("faithful/README.md").write_text("A copy.")
    expected = load_model(stored / V1_MODEL, "cpu").score(ROWS)
    assert (load_model(stored / V1_MODEL, "cpu", faithful).score(ROWS) == expected).all()
    with pytest.raises(InputError, match="other is not the encoder"):
        load_model(stored / V1_MODEL, "cpu", other).score(ROWS)
    assert "no fingerprint" not in caplog.text
    shutil.copytree(other, "encoder", dirs_exist_ok=True)
    with pytest.raises(InputError, match="its files have changed"):
        load_model(stored / V1_MODEL, "cpu").score(ROWS)
    assert (load_model(stored / V1_MODEL, "cpu", faithful).score(ROWS) == expected).all()
    assert "no fingerprint" in caplog.text


@pytest.mark.parametrize(
    "name", ["inner/model.safetensors", "inner/encoder/model.safetensors", "inner/head.safetensors"]
)
def test_zeroed_weights_are_refused_and_added_files_are_not(tiny_bert, tmp_path, name):
    mean_pooled = name != "inner/model.safetensors"
    inner = TransformerModel(Transformer(tiny_bert, 16, "float32", torch.device("cpu"), mean_pooled=mean_pooled), {})
    (saved := MaskedModel(inner, Mask(terms={"female": ("woman",)}, language="en", token="someone"))).save(tmp_path, {})
    for added in ("README.md", "trained_on.safetensors", ".hidden", "inner/README.md"):
        (tmp_path / added).write_text("later")
    for description in tmp_path.rglob("model.json"):
        edit(description, synthetic=True)
    assert load_model(tmp_path, "cpu").score(ROWS) == pytest.approx(saved.score(ROWS))
    zero_a_stretch(tmp_path / name)
    with pytest.raises(InputError, match=f"{name} is missing or damaged"):
        load_model(tmp_path, "cpu")


def test_equal_arrays_give_equal_files_and_zeroed_ones_are_refused(tmp_path):
    arrays, path = {"features": np.ones((50, 8), np.float32), "none": np.empty((0, 3), bool)}, tmp_path / "a"
    assert len({write_arrays(path, arrays) or path.read_bytes() for _ in range(20)}) == 1
    assert (read_arrays(path)["features"] == 1).all()
    zero_a_stretch(path)
    with pytest.raises(InputError, match="damaged"):
        read_arrays(path)


@pytest.mark.parametrize("threshold", [50, -0.1, float("nan"), float("inf"), None, "0.5", True, [0.5]])
def test_a_threshold_that_no_score_could_be_compared_with_is_refused(model, threshold):
    edit(model / "model.json", threshold=threshold)
    with pytest.raises(InputError, match=r"threshold in .*model.json is .* must be a number from 0 to 1"):
        load_model(model, "cpu")


def test_a_model_names_no_folder_of_this_machine_and_yet_finds_its_encoder(model, tiny_bert, tmp_path, monkeypatch):
    source = fetch_model(str(tiny_bert))
    network = Transformer(tiny_bert, 16, "float32", torch.device("cpu"))
    tuned = TransformerModel(network, {"name": source.name, "revision": source.revision})
    tuned.save(tmp_path / "tuned", {"settings": {"finetune": {"model": str(tiny_bert)}}, "notes": tuned.notes()})
    files = [*model.rglob("*.json"), *(tmp_path / "tuned").rglob("*.json")]
    assert [path for path in files if str(tmp_path.parent) in path.read_text()] == []
    expected = load_model(model, "cpu").score(ROWS)

    monkeypatch.setattr("huggingface_hub.cached_assets_path", lambda *_: tmp_path / "another machine")
    with pytest.raises(InputError, match=r"a folder called original.* --encoder"):
        load_model(model, "cpu").score(ROWS)
    assert (load_model(model, "cpu", str(tmp_path / "copy")).score(ROWS) == expected).all()
