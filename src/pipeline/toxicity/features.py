"""Sentence embeddings on disk, in shards."""

from collections.abc import Iterable
from pathlib import Path

import numpy as np
from safetensors.numpy import load_file, save

from pipeline.files import FORMAT_VERSION, atomic


def write_shard(path: Path, rows: np.ndarray, features: np.ndarray) -> None:
    with atomic(path) as scratch:
        scratch.write_bytes(save({"rows": rows, "features": features}, {"format_version": str(FORMAT_VERSION)}))


def read_features(shards: Iterable[Path], rows: np.ndarray) -> np.ndarray:
    """The features of the ascending `rows`, holding only one shard besides."""
    features = np.empty((0, 0), dtype=np.float32)
    for path in shards:
        shard = load_file(path)
        wanted = np.isin(shard["rows"], rows)
        if wanted.any():
            if not features.size:
                features = np.full((len(rows), shard["features"].shape[1]), np.nan, dtype=np.float32)
            own = shard["features"] if wanted.all() else shard["features"][wanted]
            features[np.searchsorted(rows, shard["rows"][wanted])] = own
    return features
