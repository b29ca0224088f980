from dataclasses import replace
from functools import partial
from unittest.mock import Mock

import numpy as np
import pytest
from small_models import TEXTS, frozen, saved

import evenhand
from pipeline.data.demo_comments import generate_comments
from pipeline.data.hub import fetch_model
from pipeline.models import encoder
from pipeline.models.cache import EmbeddingCache
from pipeline.models.frozen import load_known_encoder
from pipeline.models.loader import load_model
from pipeline.toxicity import Encoder
from pipeline.toxicity.features import CachedEncoder


@pytest.mark.parametrize("bf16", [False, True])
def test_embeddings_equal_those_of_sentence_transformers(tiny_encoder, device, monkeypatch, bf16):
    from sentence_transformers import SentenceTransformer

    monkeypatch.setattr(encoder, "has_fast_bf16", lambda _: bf16)
    monkeypatch.setattr(encoder, "chunks", partial(encoder.chunks, size=150))
    texts = [*generate_comments(200, seed=0)["comment_text"], "", "fool " * 5000]
    ours = (loaded := Encoder(str(tiny_encoder), device=device.type)).encode(texts)
    theirs = SentenceTransformer(str(tiny_encoder), device="cpu").encode(texts)
    cosines = (ours * theirs).sum(1) / np.linalg.norm(ours, axis=1) / np.linalg.norm(theirs, axis=1)
    assert cosines.min() >= (0.999 if bf16 else 0.999999)
    assert np.flatnonzero(loaded.reader.are_long(texts)).tolist() == [201]


@pytest.mark.usefixtures("shared_graphs")
@pytest.mark.parametrize(
    ("limits", "expected"),
    [
        ({}, "float32"),
        ({"FEWEST_WEIGHTS_FOR_INT8": 0}, "int8"),
        ({"FEWEST_WEIGHTS_FOR_INT8": 0, "_int8_session": Mock(side_effect=RuntimeError)}, "float32"),
        ({"FEWEST_WEIGHTS_FOR_INT8": 0, "MOST_INT8_ERROR": 1e-4}, "float32"),
    ],
)
def test_without_bf16_a_large_encoder_takes_int8_if_that_moves_little_and_its_model_records_it(
    tiny_encoder, tmp_path, monkeypatch, limits, expected
):
    for name, value in {"has_fast_bf16": lambda _: False, **limits}.items():
        monkeypatch.setattr(encoder, name, value)
    fetched, texts = fetch_model(str(tiny_encoder)), ["you fool", "kind people"]
    cached = CachedEncoder(fetched, "auto", "", tmp_path, "cpu")
    learnt_from = np.concatenate(cached.passages(texts))
    assert learnt_from.tolist() == Encoder(str(tiny_encoder), device="cpu", precision=expected).encode(texts).tolist()
    source = {"name": fetched.name, "revision": fetched.revision, **cached.facts()}
    assert load_known_encoder(source, None, "cpu").encode(texts).tolist() == learnt_from.tolist()


def test_a_model_that_was_stored_with_auto_never_gets_int8(tiny_encoder, tmp_path, monkeypatch):
    monkeypatch.setattr(encoder, "has_fast_bf16", lambda _: False)
    monkeypatch.setattr(encoder, "FEWEST_WEIGHTS_FOR_INT8", 0)
    model = frozen(tiny_encoder)
    replace(model, source=model.source | {"precision": "auto"}).save(tmp_path, {})
    assert load_model(tmp_path, "cpu").encoder.number_type == "float32"


@pytest.mark.usefixtures("shared_graphs")
def test_a_model_that_learnt_from_int8_exports_as_it_is(tiny_encoder, tmp_path):
    model = frozen(tiny_encoder)
    folder = saved(replace(model, source=model.source | {"precision": "int8"}), tmp_path / "model")
    evenhand.export(folder, tmp_path / "out")
    before, after = (evenhand.predict(path, TEXTS)["score"].tolist() for path in (folder, tmp_path / "out"))
    assert after == pytest.approx(before, abs=1e-4)


def test_no_texts_give_no_rows(tiny_encoder):
    assert Encoder(str(tiny_encoder)).encode([]).shape == (0, 64)


def test_the_cache_encodes_each_text_once_for_each_model(tmp_path):
    seen = []

    def encode(texts):
        seen.extend(texts)
        return [np.array([[len(text)]], np.float32) for text in texts]

    def embed(texts, revision="one"):
        return np.ravel(EmbeddingCache(tmp_path, revision, "auto").embed(texts, encode)).tolist()

    assert embed(["bb", "a", "bb"]) == [2, 1, 2]
    assert embed(["ccc", "a", "bb"]) == [3, 1, 2]
    assert seen == ["a", "bb", "ccc"]
    embed(["a"], revision="two")
    assert seen[3:] == ["a"]
    for segment in tmp_path.rglob("*.safetensors"):
        segment.write_bytes(segment.read_bytes()[:-3])
    assert embed(["ccc"]) == [3]
    assert seen[4:] == ["ccc"]


def _static(folder):
    from sentence_transformers import SentenceTransformer
    from sentence_transformers.sentence_transformer.modules import StaticEmbedding
    from tokenizers import Tokenizer

    return SentenceTransformer(modules=[StaticEmbedding(Tokenizer.from_file(f"{folder}/tokenizer.json"), None, 8)])


@pytest.mark.parametrize("kind", ["static", "truncate_dim", "default prompt", "prefix", "float16", "bfloat16"])
def test_other_kinds_of_encoder_equal_sentence_transformers(tiny_encoder, tmp_path, kind):
    import torch
    from sentence_transformers import SentenceTransformer

    options = {
        "truncate_dim": {"truncate_dim": 10},
        "default prompt": {"prompts": {"mine": "the people "}, "default_prompt_name": "mine"},
    }.get(kind, {})
    model = _static(tiny_encoder) if kind == "static" else SentenceTransformer(str(tiny_encoder), **options)
    model.to(getattr(torch, kind, torch.float32)).save(str(tmp_path), create_model_card=False)
    # The last text passes the limit of 24 tokens only with a prompt.
    texts, prefix = ["you fool", "kind people are here", "fool " * 21], "the people " * (kind == "prefix")
    ours = Encoder(str(tmp_path), device="cpu", precision="float32", prefix=prefix)
    features, truncated = ours.encode(texts), np.array([len(passages) > 1 for passages in ours.encode_whole(texts)])
    assert features == pytest.approx(model.float().encode([prefix + text for text in texts]), abs=1e-5)
    assert truncated.tolist() == [False, False, kind in ("default prompt", "prefix")]


@pytest.mark.parametrize("family", ["xlnet", "gpt2"])
@pytest.mark.parametrize("side", ["left", "right"])
def test_an_encoder_without_a_token_limit_or_a_pad_token_embeds_a_text_as_it_does_alone(
    tiny_bert, tmp_path, family, side
):
    from transformers import AutoConfig, AutoModel, AutoTokenizer

    odd = {"model_max_length": int(1e30)} if family == "xlnet" else {"pad_token": None, "eos_token": "[SEP]"}
    (tokenizer := AutoTokenizer.from_pretrained(tiny_bert, padding_side=side, **odd)).save_pretrained(tmp_path)
    sizes = {"d_model" if family == "xlnet" else "n_embd": 16, "n_layer": 1, "n_head": 2}
    model = AutoModel.from_config(AutoConfig.for_model(family, vocab_size=len(tokenizer), **sizes)).eval()
    model.save_pretrained(tmp_path)
    texts = ["you fool", "kind people are here", "fool " * 5000]
    ours = Encoder(str(tmp_path), device="cpu", precision="float32")
    features, truncated = ours.encode(texts), ours.reader.are_long(texts)
    alone = model(**tokenizer(texts[0], return_tensors="pt")).last_hidden_state.mean(1)[0]
    assert features[0] == pytest.approx(alone.detach().numpy(), abs=1e-4)
    assert truncated.tolist() == [False, False, True]


def test_one_long_comment_pads_no_other(tiny_bert, tmp_path):
    from transformers import AutoConfig, AutoModel, AutoTokenizer

    AutoModel.from_config(AutoConfig.from_pretrained(tiny_bert, max_position_embeddings=2000)).save_pretrained(tmp_path)
    AutoTokenizer.from_pretrained(tiny_bert, model_max_length=2000).save_pretrained(tmp_path)
    ours, shapes = Encoder(str(tmp_path), device="cpu", precision="float32"), []
    ours.network.register_forward_pre_hook(lambda _, inputs: shapes.append(inputs[0]["input_ids"].shape))
    ours.encode([*["you fool"] * 100, "fool " * 1990])
    assert shapes == [(1, 1992), (100, 4)]
