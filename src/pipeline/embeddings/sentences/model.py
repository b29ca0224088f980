"""A sentence-transformers model, which is saved again with a transform as its last layers."""

import logging
from collections.abc import Sequence
from pathlib import Path

import numpy as np
import torch
from sentence_transformers.sentence_transformer.modules import Dense, Normalize

from pipeline.data.hub import fetch_model
from pipeline.data.vectors import unit
from pipeline.embeddings.methods.base import Affine
from pipeline.errors import InputError
from pipeline.models.encoder import load_encoder
from pipeline.progress import progress
from pipeline.training.devices import choose_device

log = logging.getLogger(__name__)

TEXTS_AT_ONCE = 512


class SentenceModel:
    def __init__(self, name: str) -> None:
        self.source = fetch_model(name)
        self.network = load_encoder(self.source.folder, choose_device("auto"))
        if self.network.truncate_dim:
            raise InputError(f"{name} cuts its embeddings short after its last layer. Save it without `truncate_dim`.")
        if self.network.similarity_fn_name != "cosine" and not isinstance(self.network[-1], Normalize):
            log.warning(
                "%s was made to use the lengths of its embeddings, and the debiased ones all have length 1.", name
            )
        self._known: dict[str, np.ndarray] = {}

    def embed(self, texts: Sequence[str]) -> np.ndarray:
        """Unit vectors of the original model. Each text is encoded once."""
        new = sorted(set(texts) - self._known.keys(), key=lambda text: (len(text), text))
        starts = range(0, len(new), TEXTS_AT_ONCE)
        for start in progress(starts, f"blocks of {TEXTS_AT_ONCE} sentences encoded", len(starts)):
            block = new[start : start + TEXTS_AT_ONCE]
            self._known.update(zip(block, unit(self.network.encode(block, show_progress_bar=False)), strict=True))
        return np.array([self._known[text] for text in texts])

    def save_with(self, maps: Sequence[Affine], folder: Path) -> None:
        """Only the library's own layers are used, so that the folder loads without Evenhand."""
        count = len(self.network)
        if not isinstance(self.network[-1], Normalize):
            self.network.append(Normalize())
        for step in maps:
            weight, bias = (torch.tensor(array.copy(), dtype=torch.float32) for array in (step.weight.T, step.bias))
            linear = Dense(
                len(bias), len(bias), activation_function=torch.nn.Identity(), init_weight=weight, init_bias=bias
            )
            self.network.extend([linear, Normalize()])
        self.network.save(str(folder), create_model_card=False)
        del self.network[count:]
