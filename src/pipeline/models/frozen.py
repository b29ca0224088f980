"""A head over a frozen sentence encoder: head.safetensors and model.json."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any, Self

import numpy as np
import torch

from pipeline.data.arrays import read_arrays, write_arrays
from pipeline.data.hub import cached_copy, fetch_model, find_folder, folder_revision
from pipeline.errors import InputError
from pipeline.migrations import encoder_mismatch
from pipeline.models.base import Model, Rows
from pipeline.models.encoder import Encoder
from pipeline.models.fingerprint import difference
from pipeline.models.head import Head
from pipeline.models.windows import Reader, Windows

ROWS_PER_CHUNK = 8192


@dataclass
class FrozenModel(Model):
    kind = "toxicity"
    layers: dict[str, np.ndarray]
    source: Mapping[str, Any]
    """The encoder's name, revision, precision, prefix and fingerprint."""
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
    def reader(self) -> Reader | None:
        return self.encoder.reader

    def score(self, rows: Rows) -> np.ndarray:
        if rows.features is not None:
            scores = self._scores(rows.features)
            for owners, features in rows.window_features() if rows.window_features else ():
                scores = Windows().combine(scores, owners, self._scores(features))
            return scores
        if not self.reader:
            return self._scores(self.encoder.encode(rows.texts))
        return self.reader.score(rows.texts, lambda ids: self._scores(self.encoder.embed(ids)), rows.windows)

    @torch.no_grad()
    def _scores(self, features: np.ndarray) -> np.ndarray:
        if features.shape[1] != (expected := len(self.head.first)):
            raise InputError(f"The encoder gives {features.shape[1]} features, but the model takes {expected}.")
        logits = [self.head(chunk)[0][0] for chunk in torch.from_numpy(features).split(ROWS_PER_CHUNK)]
        return torch.cat(logits).double().sigmoid().numpy()

    def notes(self) -> list[str]:
        return [
            f"Its encoder, {self.source['name']} (revision {self.source['revision']}), is frozen and not part of this "
            "folder. A comment past the encoder's token limit is read to its end, in windows."
        ]

    def write(self, folder: Path) -> dict[str, Any]:
        write_arrays(folder / "head.safetensors", self.layers)
        return {"encoder": dict(self.source)}

    @classmethod
    def read(cls, folder: Path, description: Mapping[str, Any], device: str, encoder: str | None) -> Self:
        return cls(read_arrays(folder / "head.safetensors"), description["encoder"], device, encoder)


def load_known_encoder(source: Mapping[str, Any], given: str | None, device: str) -> Encoder:
    """The encoder that a model recorded as `source`, and no other. `given` is the folder that the user names."""
    name, revision = source["name"], source["revision"]
    is_local = name.startswith("./") or Path(name).is_absolute() or Path(name).is_dir()
    folder = given or (find_folder(name, revision) if is_local else None)
    if is_local and not folder:
        raise InputError(
            f"This model was trained on the encoder in a folder called {Path(name).name}, which is not part of it. "
            "Name that folder, or a copy, with --encoder."
        )
    fetched = fetch_model(folder) if folder else fetch_model(name, revision)
    encoder = Encoder(fetched.folder, device=device, precision=source["precision"], prefix=source["prefix"])

    def compare_with_original() -> str | None:
        original = find_folder(name, revision) if is_local else cached_copy(name, revision)
        if not original or (is_local and folder_revision(str(original)) != revision):
            raise FileNotFoundError(name)
        return difference(encoder.fingerprint, Encoder(str(original), device="cpu", precision="float32").fingerprint)

    if "fingerprint" in source:
        problem = difference(encoder.fingerprint, source["fingerprint"])
    else:
        problem = encoder_mismatch(source, fetched.revision, given, compare_with_original)
    if problem:
        raise InputError(
            f"{folder or name} is not the encoder that this model was trained on: {problem}. "
            f"Name a whole copy of {name} (revision {revision}) with --encoder."
        )
    return encoder
