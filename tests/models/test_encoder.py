import numpy as np
import pytest

from pipeline.data.demo_comments import generate_comments
from pipeline.models import encoder
from pipeline.models.cache import EmbeddingCache
from pipeline.toxicity import Encoder


@pytest.mark.parametrize("bf16", [False, True])
def test_embeddings_equal_those_of_sentence_transformers(tiny_encoder, device, monkeypatch, bf16):
    from sentence_transformers import SentenceTransformer

    monkeypatch.setattr(encoder, "has_fast_bf16", lambda _: bf16)
    monkeypatch.setattr(encoder, "TEXTS_PER_CHUNK", 150)
    texts = [*generate_comments(200, seed=0)["comment_text"], "", "fool " * 5000]
    ours, truncated = Encoder(str(tiny_encoder), device=device.type).encode_noting_truncation(texts)
    theirs = SentenceTransformer(str(tiny_encoder), device="cpu").encode(texts)
    cosines = (ours * theirs).sum(1) / np.linalg.norm(ours, axis=1) / np.linalg.norm(theirs, axis=1)
    assert cosines.min() >= (0.999 if bf16 else 0.999999)
    assert np.flatnonzero(truncated).tolist() == [201]


def test_no_texts_give_no_rows(tiny_encoder):
    assert Encoder(str(tiny_encoder)).encode([]).shape == (0, 64)


def test_the_cache_encodes_each_text_once_for_each_model(tmp_path):
    seen = []

    def encode(texts):
        seen.extend(texts)
        return np.array([[len(text)] for text in texts], dtype=np.float32), np.zeros(len(texts), bool)

    def embed(texts, revision="one"):
        return EmbeddingCache(tmp_path, revision, "auto").embed(texts, encode)[0].ravel().tolist()

    assert embed(["bb", "a", "bb"]) == [2, 1, 2]
    assert embed(["ccc", "a", "bb"]) == [3, 1, 2]
    assert seen == ["a", "bb", "ccc"]
    embed(["a"], revision="two")
    assert seen[3:] == ["a"]
    for segment in tmp_path.rglob("*.safetensors"):
        segment.write_bytes(segment.read_bytes()[:-3])
    assert embed(["ccc"]) == [3]
    assert seen[4:] == ["ccc"]


@pytest.mark.parametrize("family", ["bert", "roberta", "mpnet", "distilbert", "t5", "modernbert", "qwen3"])
def test_tuned_cpu_kernels_keep_the_outputs_of_each_model_family(family):
    import torch
    from transformers import AutoConfig, AutoModel, AutoModelForTextEncoding

    from pipeline.training.cpu_kernels import can_pack_weights, tune_for_cpu

    if not can_pack_weights():
        pytest.skip("this CPU has no bf16 kernels, so nothing is tuned")
    sizes = {"hidden_size": 64, "num_hidden_layers": 2, "num_attention_heads": 2, "num_key_value_heads": 2}
    config = AutoConfig.for_model(family, vocab_size=50, pad_token_id=1, initializer_range=0.1, **sizes)
    torch.manual_seed(0)
    model = (AutoModelForTextEncoding if family == "t5" else AutoModel).from_config(config).eval()
    real = torch.arange(12) < torch.tensor([[12], [7], [1]])
    batch = {"input_ids": torch.randint(2, 50, real.shape).where(real, 1), "attention_mask": real.long()}
    with torch.inference_mode():
        theirs = model(**batch).last_hidden_state[real]
    tune_for_cpu(model.bfloat16(), token_limit=12, tokens_per_batch=768)
    with torch.inference_mode(), torch.profiler.profile() as profile:
        ours = model(**batch).last_hidden_state[real]
    operators = {event.name for event in profile.events()}
    assert "mkldnn::_linear_pointwise" in operators
    assert "aten::linear" not in operators
    assert torch.cosine_similarity(ours.float(), theirs).min() >= 0.999
