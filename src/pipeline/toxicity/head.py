"""A trained head: three dense layers over sentence embeddings. It runs in NumPy."""

from dataclasses import dataclass
from pathlib import Path
from typing import Self

import numpy as np
from safetensors import SafetensorError
from safetensors.numpy import load_file, save

from pipeline.errors import InputError
from pipeline.files import FORMAT_VERSION, atomic

LAYERS = ("first", "second", "output")
ROWS_PER_CHUNK = 8192


@dataclass(frozen=True)
class Head:
    tensors: dict[str, np.ndarray]
    """LAYER.weight, of shape (inputs, outputs), and LAYER.bias."""

    def score(self, features: np.ndarray, rows: np.ndarray | None = None) -> np.ndarray:
        """A score between 0 and 1 for each of `rows`; by default for all."""
        rows = np.arange(len(features)) if rows is None else rows
        logits = np.empty(len(rows))
        for start in range(0, len(rows), ROWS_PER_CHUNK):
            values = features[rows[start : start + ROWS_PER_CHUNK]]
            for layer in LAYERS:
                values = values @ self.tensors[f"{layer}.weight"] + self.tensors[f"{layer}.bias"]
                values = values[:, 0] if layer == "output" else np.maximum(values, 0)
            logits[start : start + ROWS_PER_CHUNK] = values
        return np.exp(-np.logaddexp(0, -logits))

    def save(self, path: Path) -> None:
        with atomic(path) as scratch:
            scratch.write_bytes(save(self.tensors, {"format_version": str(FORMAT_VERSION)}))

    @classmethod
    def load(cls, path: Path) -> Self:
        try:
            return cls(load_file(path))
        except SafetensorError as error:
            raise InputError(f"{path} is cut short or damaged ({error}). Copy the model again.") from error
