"""Embeddings kept by model and text, shared by all runs.

The cache is a folder of files that never change once written, so that jobs on several nodes can use
it without locks, and a killed job loses one segment at most.
"""

import hashlib
import logging
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

import numpy as np
from safetensors import SafetensorError, safe_open

from pipeline.data.arrays import read_arrays, write_arrays
from pipeline.errors import InputError
from pipeline.files import read_json, write_json
from pipeline.models.windows import Windows
from pipeline.progress import progress

TEXTS_PER_SEGMENT = 2048
Encode = Callable[[list[str]], list[np.ndarray]]
"""Gives, for each text, the embeddings of its start and of any windows."""
log = logging.getLogger(__name__)


def _key(text: str) -> bytes:
    return hashlib.blake2b(text.encode(), digest_size=16).digest()


class EmbeddingCache:
    def __init__(self, root: Path, revision: str, number_type: str, prefix: str = "") -> None:
        """`number_type` is what the encoder computes in: bf16, float32 or int8."""
        encoder = f"{revision}-{_key(prefix).hex()[:16]}" if prefix else revision
        self.folder = root / f"embeddings-in-windows-of-{Windows.tokens}" / f"{encoder}-{number_type}"

    def kept(self, name: str, compute: Callable[[], dict[str, Any]]) -> dict[str, Any]:
        """Facts of the encoder, kept so that a job that finds all its texts need not load it."""
        path = self.folder / f"{name}.json"
        with suppress(FileNotFoundError, InputError):
            return read_json(path)
        write_json(path, facts := compute())
        return facts

    def embed(self, texts: Sequence[str], encode: Encode) -> list[np.ndarray]:
        """`encode` is called only on texts not seen before."""
        keys = [_key(text) for text in texts]
        known = self._look_up(set(keys))
        new = list({text: None for text, key in zip(texts, keys, strict=True) if key not in known})
        log.info("%s texts, %s of them new", f"{len(texts):,}", f"{len(new):,}")
        # Texts of like length in one segment leave less padding.
        new.sort(key=len)
        starts = range(0, len(new), TEXTS_PER_SEGMENT)
        # Short and long segments alternate, so that the estimate of the time left holds.
        for start in progress(np.random.default_rng(0).permutation(starts), "segments", len(starts)):
            segment = new[start : start + TEXTS_PER_SEGMENT]
            self.add(segment, embeddings := encode(segment))
            known.update(zip(map(_key, segment), embeddings, strict=True))
        return [known[key] for key in keys]

    def add(self, texts: Sequence[str], embeddings: Sequence[np.ndarray]) -> None:
        keys, counts = b"".join(map(_key, texts)), np.array(list(map(len, embeddings)), np.int64)
        arrays: dict[str, np.ndarray] = {
            "keys": np.frombuffer(keys, np.uint8),
            "counts": counts,
            "features": np.concatenate(embeddings),
        }
        write_arrays(self.folder / f"{hashlib.sha256(keys).hexdigest()[:32]}.safetensors", arrays)

    def _look_up(self, wanted: set[bytes]) -> dict[bytes, np.ndarray]:
        known: dict[bytes, np.ndarray] = {}
        for path in sorted(self.folder.glob("*.safetensors")):
            try:
                known.update(_read(path, wanted))
            except FileNotFoundError:
                continue  # Another job has found it damaged.
            except (SafetensorError, InputError):
                log.warning("The cache file %s is damaged; its texts are encoded again.", path)
                with suppress(OSError):
                    path.unlink()
        return known


def _read(path: Path, wanted: set[bytes]) -> dict[bytes, np.ndarray]:
    with safe_open(path, "numpy") as segment:
        keys = segment.get_tensor("keys").view("V16").tolist()
    if wanted.isdisjoint(keys):
        return {}
    arrays = read_arrays(path)
    embeddings = np.split(arrays["features"], arrays["counts"].cumsum()[:-1])
    # Copies, so that a few texts do not keep their whole segment in memory.
    return {key: passages.copy() for key, passages in zip(keys, embeddings, strict=True) if key in wanted}
