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
from safetensors.numpy import save

from pipeline.data.arrays import checksum
from pipeline.errors import InputError
from pipeline.files import FORMAT_VERSION, atomic, read_json, write_json
from pipeline.progress import progress

TEXTS_PER_SEGMENT = 2048
Encode = Callable[[list[str]], tuple[np.ndarray, np.ndarray]]
log = logging.getLogger(__name__)


def _key(text: str) -> bytes:
    return hashlib.blake2b(text.encode(), digest_size=16).digest()


class EmbeddingCache:
    def __init__(self, root: Path, revision: str, number_type: str, prefix: str = "") -> None:
        """`number_type` is what the encoder computes in: bf16, float32 or int8."""
        encoder = f"{revision}-{_key(prefix).hex()[:16]}" if prefix else revision
        self.number_type, root = number_type, root / f"embeddings-v{FORMAT_VERSION}"
        self.folder = root / f"{encoder}-{number_type}"
        # The first release wrote both types there.
        self._mixed_folder = root / f"{encoder}-auto"

    def fingerprint(self, compute: Callable[[], dict[str, Any]]) -> dict[str, Any]:
        """The encoder's, kept so that a job that finds all its texts need not load it."""
        path = self.folder / "fingerprint.json"
        with suppress(FileNotFoundError, InputError):
            return read_json(path)
        write_json(path, fingerprint := compute())
        return fingerprint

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
            scratch.write_bytes(save(tensors, {"checksum": checksum(tensors)}))

    def _look_up(self, wanted: set[bytes]) -> dict[bytes, tuple[np.ndarray, bool]]:
        found: dict[bytes, tuple[np.ndarray, bool]] = {}
        for path in (*sorted(self._mixed_folder.glob("*.safetensors")), *sorted(self.folder.glob("*.safetensors"))):
            try:
                found.update(self._read(path, wanted))
            except FileNotFoundError:
                continue  # Another job has found it damaged.
            except (SafetensorError, ValueError):
                log.warning("The cache file %s is damaged; its texts are encoded again.", path)
                with suppress(OSError):
                    path.unlink()
        return found

    def _read(self, path: Path, wanted: set[bytes]) -> dict[bytes, tuple[np.ndarray, bool]]:
        with safe_open(path, "numpy") as segment:
            keys = segment.get_tensor("keys").view("V16").tolist()
            if not (hits := [index for index, key in enumerate(keys) if key in wanted]):
                return {}
            tensors = {name: segment.get_tensor(name) for name in ("keys", "features", "truncated")}
            recorded = (segment.metadata() or {}).get("checksum")
        features = tensors["features"]
        if recorded is None:
            # The first release recorded neither checksum nor type. An encoder next to never gives an exact 0.
            intact = features.all(axis=1) & (_type_behind(features) == self.number_type)
            hits = [index for index in hits if intact[index]]
        elif recorded != checksum(tensors):
            raise ValueError("wrong checksum")
        rows = zip(features[hits], tensors["truncated"][hits], strict=True)
        return dict(zip((keys[index] for index in hits), rows, strict=True))


def _type_behind(features: np.ndarray) -> str:
    """A shorter type leaves the last bits of each float32 at zero."""
    bits = int(np.bitwise_or.reduce(features.view(np.uint32), axis=None))
    return "float32" if bits & 0x1FFF else "float16" if bits & 0xFFFF else "bf16"
