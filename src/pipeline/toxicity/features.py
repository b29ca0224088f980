"""The rows that models read, with their sentence embeddings, which lie on disk in shards."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from pathlib import Path

import numpy as np

from pipeline.data.arrays import read_arrays
from pipeline.data.store import read_frame
from pipeline.metrics.cohort import Cohort
from pipeline.models.base import Rows


def read_rows(comments: Path, shards: Sequence[Path], rows: np.ndarray, cohort: Cohort) -> Rows:
    """`rows` are ascending numbers of rows in the user's file."""
    texts = read_frame(comments, ["row", "text"]).set_index("row")["text"][rows].tolist()
    return Rows(texts, cohort, _read_features(shards, rows) if shards else None)


def with_rewritten(found: Rows, rows: np.ndarray, rewritten: Path, shards: Sequence[Path]) -> Rows:
    """`rewritten` and its shards hold only the rows whose text changed."""
    changed = read_frame(rewritten, ["row", "text"]).set_index("row")["text"].to_dict()
    texts = [changed.get(row, text) for row, text in zip(rows, found.texts, strict=True)]
    features, is_changed = None if found.features is None else found.features.copy(), np.isin(rows, list(changed))
    if features is not None and is_changed.any():
        features[is_changed] = _read_features(shards, rows[is_changed])
    return replace(found, rewritten=Rows(texts, found.cohort, features))


def _read_features(shards: Iterable[Path], rows: np.ndarray) -> np.ndarray:
    """Holds only one shard besides."""
    features = np.empty((0, 0), dtype=np.float32)
    for shard in map(read_arrays, shards):
        wanted = np.isin(shard["rows"], rows)
        if wanted.any():
            if not features.size:
                features = np.full((len(rows), shard["features"].shape[1]), np.nan, dtype=np.float32)
            features[np.searchsorted(rows, shard["rows"][wanted])] = shard["features"][wanted]
    return features
