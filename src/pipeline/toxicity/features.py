"""The rows that models read, with their sentence embeddings, which lie on disk in shards."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property, partial
from pathlib import Path
from typing import Any

import numpy as np

from pipeline.data.arrays import read_arrays, write_arrays
from pipeline.data.hub import LocalModel
from pipeline.data.splits import text_keys
from pipeline.data.store import read_frame
from pipeline.files import write_json
from pipeline.metrics.cohort import Cohort
from pipeline.models.base import Rows
from pipeline.models.cache import EmbeddingCache


@dataclass
class CachedEncoder:
    """It imports torch and loads the encoder only when it must, since a job may find all its texts in the cache."""

    model: LocalModel
    precision: str
    prefix: str
    cache_folder: Path
    device: str
    device_used: str | None = None

    @cached_property
    def _encoder(self) -> Any:
        from pipeline.models.encoder import Encoder
        from pipeline.training.devices import choose_device, describe_device

        device = "cpu" if self.precision == "int8" else self.device
        self.device_used = describe_device(choose_device(device))
        return Encoder(self.model.folder, device=device, precision=self.precision, prefix=self.prefix)

    @cached_property
    def _number_type(self) -> str:
        if self.precision not in ("auto", "float"):
            return self.precision
        from pipeline.models.encoder import number_type

        if (fastest := number_type(self.device, self.precision)) != "int8":
            return fastest
        return self._cache("auto").kept("choice", lambda: {"type": self._encoder.number_type})["type"]

    def _cache(self, number_type: str) -> EmbeddingCache:
        return EmbeddingCache(self.cache_folder, self.model.revision, number_type, self.prefix)

    def passages(self, texts: Sequence[str]) -> list[np.ndarray]:
        """For each text, the embeddings of its start and of any windows."""
        return self._cache(self._number_type).embed(texts, lambda new: self._encoder.encode_whole(new))

    def facts(self) -> dict[str, Any]:
        """What a model must record in order to embed new texts alike."""
        fingerprint = self._cache(self._number_type).kept("fingerprint", lambda: self._encoder.fingerprint)
        settled = "int8" if self._number_type == "int8" else "float"
        precision = settled if self.precision == "auto" else self.precision
        return {"precision": precision, "prefix": self.prefix, "fingerprint": fingerprint}


def starts_of(embeddings: Iterable[np.ndarray]) -> np.ndarray:
    """Training reads only the start of a long text."""
    return np.array([passages[0] for passages in embeddings], np.float32)


def embed(
    comments: Path,
    encoder: Path,
    shard: int,
    shards: int,
    precision: str,
    cache: Path,
    device: str,
    out: Path,
    record: Path,
    prefix: str = "",
) -> None:
    """The workflow's step that writes one shard."""
    frame = read_frame(comments, ["row", "text"])
    # By text and not by row, so that no two shards encode the same text.
    frame = frame[text_keys(frame["text"]) % shards == shard]
    cached = CachedEncoder(LocalModel.load(encoder), precision, prefix, cache, device)
    embeddings = cached.passages(frame["text"].tolist())
    rows, windows = frame["row"].to_numpy(np.int64), np.array([len(passages) - 1 for passages in embeddings], int)
    arrays = {"rows": rows, "features": starts_of(embeddings)}
    if windows.any():
        arrays["window_rows"] = rows.repeat(windows)
        arrays["window_features"] = np.concatenate([passages[1:] for passages in embeddings])
    write_arrays(out, arrays)
    # "truncated" counts the comments that are too long to be read at once.
    counts = {"rows": len(frame), "truncated": int(np.count_nonzero(windows))}
    facts = {"encoder": cached.facts()}
    write_json(record, counts | facts | ({"device": cached.device_used} if cached.device_used else {}))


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
