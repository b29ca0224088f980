"""The cache gives back what the encoder in use would compute, and nothing else."""

import numpy as np
import pandas as pd
import pytest

from pipeline.data.arrays import read_arrays
from pipeline.data.hub import fetch_model
from pipeline.data.store import write_frame
from pipeline.files import read_json
from pipeline.models import encoder
from pipeline.models.cache import EmbeddingCache
from pipeline.toxicity.features import embed

TEXTS = [f"text {number}" for number in range(100)]
PASSAGES = [np.random.default_rng(number).normal(size=(1 + number % 3, 16)).astype(np.float32) for number in range(100)]


def embedded(cache):
    """How many texts had to be encoded."""
    seen = []

    def encode(texts):
        seen.extend(texts)
        return [PASSAGES[TEXTS.index(text)] for text in texts]

    np.testing.assert_equal(cache.embed(TEXTS, encode), PASSAGES)
    return len(seen)


@pytest.mark.parametrize("start", [1000, 4000, -1000])
def test_a_zeroed_stretch_is_computed_again_and_once(tmp_path, start):
    cache = EmbeddingCache(tmp_path, "revision", "float32")
    embedded(cache)
    segment = next(tmp_path.rglob("*.safetensors"))
    assert embedded(cache) == 0
    content = bytearray(segment.read_bytes())
    content[start : start + 40] = bytes(40)
    segment.write_bytes(content)
    assert embedded(cache) > 0
    assert embedded(cache) == 0


def test_nodes_of_either_type_and_each_prefix_share_a_cache_and_get_their_own(tiny_encoder, tmp_path, monkeypatch):
    texts, files = ["you fool", "kind people"], {"out": tmp_path / "out", "record": tmp_path / "out.json"}
    write_frame(tmp_path / "comments", pd.DataFrame({"row": [0, 1], "text": texts}))
    fetch_model(str(tiny_encoder)).save(tmp_path / "encoder")
    for bf16, prefix in [(True, ""), (False, ""), (False, "the "), (True, "")]:
        monkeypatch.setattr(encoder, "has_fast_bf16", lambda _, bf16=bf16: bf16)
        embed(tmp_path / "comments", tmp_path / "encoder", 0, 1, "auto", tmp_path, "cpu", **files, prefix=prefix)
        direct = encoder.Encoder(str(tiny_encoder), device="cpu", prefix=prefix)
        assert read_arrays(files["out"])["features"] == pytest.approx(direct.encode(texts), abs=1e-5)
        facts = {"precision": "float", "prefix": prefix, "fingerprint": direct.fingerprint}
        assert read_json(files["record"])["encoder"] == facts
    assert "device" not in read_json(files["record"]), "the last job needed no encoder"
