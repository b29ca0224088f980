"""A head over a frozen sentence encoder: head.safetensors and model.json."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any, Self

import numpy as np
import torch

from pipeline.data.arrays import read_arrays, write_arrays
from pipeline.errors import InputError
from pipeline.models.base import Model, Rows
from pipeline.models.encoder import Encoder
from pipeline.models.head import Head
from pipeline.models.known_encoder import load_known_encoder
from pipeline.models.reach import Reach

ROWS_PER_CHUNK = 8192


@dataclass
class FrozenModel(Model):
    kind = "toxicity"
    layers: dict[str, np.ndarray]
    source: Mapping[str, Any]
    """The encoder's name, revision and precision and, but for the first release, its prefix and fingerprint."""
    device: str = "auto"
    encoder_folder: str | None = None

    @cached_property
    def encoder(self) -> Encoder:
        """Loaded on first use, since the workflow's rows come with their features."""
        return load_known_encoder(self.source, self.encoder_folder, self.device)

    @cached_property
    def head(self) -> Head:
        return Head.of(self.layers)

    @property
    def reach(self) -> Reach | None:
        return self.encoder.reach

    @torch.no_grad()
    def score(self, rows: Rows) -> np.ndarray:
        features = self.encoder.encode(rows.texts) if rows.features is None else rows.features
        if features.shape[1] != (expected := len(self.head.first)):
            raise InputError(f"The encoder gives {features.shape[1]} features, but the model takes {expected}.")
        logits = [self.head(chunk)[0][0] for chunk in torch.from_numpy(features).split(ROWS_PER_CHUNK)]
        return torch.cat(logits).double().sigmoid().numpy()

    def notes(self) -> list[str]:
        return [
            f"Its encoder, {self.source['name']} (revision {self.source['revision']}), is frozen and not part of this "
            "folder. Text past the encoder's token limit is not read."
        ]

    def write(self, folder: Path) -> dict[str, Any]:
        write_arrays(folder / "head.safetensors", self.layers)
        return {"encoder": dict(self.source)}

    @classmethod
    def read(cls, folder: Path, description: Mapping[str, Any], device: str, encoder: str | None) -> Self:
        return cls(read_arrays(folder / "head.safetensors"), description["encoder"], device, encoder)
