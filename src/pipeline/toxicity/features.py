"""The rows that models read, with their sentence embeddings, which lie on disk in shards."""

from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from pathlib import Path

import numpy as np

from pipeline.data.arrays import read_arrays
from pipeline.data.store import read_frame
from pipeline.metrics.cohort import Cohort
from pipeline.models.base import Rows


def read_rows(comments: Path, shards: Sequence[Path], rows: np.ndarray, cohort: Cohort) -> Rows:
    """`rows` are ascending numbers of rows in the user's file."""
    texts = read_frame(comments, ["row", "text"]).set_index("row")["text"][rows].tolist()
    if not shards:
        return Rows(texts, cohort)
    return Rows(texts, cohort, _read_features(shards, rows), window_features=partial(_read_windows, shards, rows))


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


def _read_windows(shards: Iterable[Path], rows: np.ndarray) -> Iterator[tuple[np.ndarray, np.ndarray]]:
    """Only when the rows are scored, and a shard at a time, since long comments have many windows."""
    for shard in map(read_arrays, shards):
        if (wanted := np.isin(shard.get("window_rows", []), rows)).any():
            yield np.searchsorted(rows, shard["window_rows"][wanted]), shard["window_features"][wanted]
