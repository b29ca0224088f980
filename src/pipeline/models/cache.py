"""Embeddings kept by model and text, shared by all runs.

The cache is a folder of files that never change once written, so that jobs on several nodes can use
it without locks, and a killed job loses one segment at most.
"""

import hashlib
import logging
from collections.abc import Callable, Sequence
from pathlib import Path

import numpy as np
from safetensors import SafetensorError, safe_open
from safetensors.numpy import save

from pipeline.files import FORMAT_VERSION, atomic
from pipeline.progress import progress

TEXTS_PER_SEGMENT = 2048
Encode = Callable[[list[str]], tuple[np.ndarray, np.ndarray]]
log = logging.getLogger(__name__)


def _key(text: str) -> bytes:
    return hashlib.blake2b(text.encode(), digest_size=16).digest()


class EmbeddingCache:
    def __init__(self, root: Path, revision: str, precision: str) -> None:
        self.folder = root / f"embeddings-v{FORMAT_VERSION}" / f"{revision}-{precision}"

    def embed(self, texts: Sequence[str], encode: Encode) -> tuple[np.ndarray, np.ndarray]:
        """Features and truncation flags of `texts`. `encode` is called only on texts not seen before."""
        keys = [_key(text) for text in texts]
        found = self._look_up(set(keys))
        new = list({text: None for text, key in zip(texts, keys, strict=True) if key not in found})
        log.info("%s texts, %s of them new", f"{len(texts):,}", f"{len(new):,}")
        # Texts of like length in one segment leave less padding.
        new.sort(key=len)
        starts = range(0, len(new), TEXTS_PER_SEGMENT)
        # Short and long segments alternate, so that the estimate of the time left holds.
        for start in progress(np.random.default_rng(0).permutation(starts), "segments", len(starts)):
            segment = new[start : start + TEXTS_PER_SEGMENT]
            features, truncated = encode(segment)
            self.add(segment, features, truncated)
            found.update(zip(map(_key, segment), zip(features, truncated, strict=True), strict=True))
        return (
            np.array([found[key][0] for key in keys], dtype=np.float32),
            np.array([found[key][1] for key in keys], dtype=bool),
        )

    def add(self, texts: Sequence[str], features: np.ndarray, truncated: np.ndarray) -> None:
        keys = b"".join(map(_key, texts))
        tensors = {"keys": np.frombuffer(keys, np.uint8), "features": features, "truncated": truncated}
        with atomic(self.folder / f"{hashlib.sha256(keys).hexdigest()[:32]}.safetensors") as scratch:
            scratch.write_bytes(save(tensors))

    def _look_up(self, wanted: set[bytes]) -> dict[bytes, tuple[np.ndarray, bool]]:
        found: dict[bytes, tuple[np.ndarray, bool]] = {}
        for path in sorted(self.folder.glob("*.safetensors")):
            try:
                segment = safe_open(path, "numpy")
            except SafetensorError:
                log.warning("The cache file %s is damaged; its texts are encoded again.", path)
                continue
            with segment:
                keys = segment.get_tensor("keys").view("V16").tolist()
                if hits := [index for index, key in enumerate(keys) if key in wanted]:
                    rows = (segment.get_tensor(name)[hits] for name in ("features", "truncated"))
                    found.update(zip((keys[index] for index in hits), zip(*rows, strict=True), strict=True))
        return found
