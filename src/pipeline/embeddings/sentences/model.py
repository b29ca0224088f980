"""Fit a transform on sets of sentences, and save the sentence-transformers model with it as its last layers."""

import logging
from collections.abc import Iterable, Sequence
from itertools import chain
from pathlib import Path

import numpy as np
import torch
from sentence_transformers.sentence_transformer.modules import Dense, Normalize

from pipeline.data.hub import fetch_model
from pipeline.data.vectors import unit
from pipeline.embeddings.sentences.measures import Embed
from pipeline.embeddings.sentences.pairs import SentenceData
from pipeline.embeddings.subspaces import Affine, Evidence, Examples, fit_subspace, load_method
from pipeline.errors import InputError
from pipeline.models.encoder import load_encoder
from pipeline.progress import progress
from pipeline.report.document import Block, Code
from pipeline.settings.vectors import Debiasing
from pipeline.training.devices import choose_device

log = logging.getLogger(__name__)

TEXTS_AT_ONCE = 512
MODEL_USE: list[Block] = [
    "Its last layers are the transform, and its embeddings have length 1. The original model's licence applies.",
    Code("SentenceTransformer(THIS_FOLDER)", "python"),
    "To convert embeddings that the original model made:",
    Code("evenhand debias OLD.npy NEW.npy --transform THIS_FOLDER/transform", "sh"),
]


class SentenceModel:
    def __init__(self, name: str, prefix: str = "") -> None:
        """`prefix` goes before each text, in place of the model's default prompt."""
        self.source, self.prefix = fetch_model(name), prefix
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
            vectors = self.network.encode(block, prompt=self.prefix or None, show_progress_bar=False)
            self._known.update(zip(block, unit(vectors), strict=True))
        return np.array([self._known[text] for text in texts])

    def save_with(self, maps: Sequence[Affine], folder: Path) -> None:
        """Append the maps to the network. Only the library's layers are used, so that it loads without Evenhand."""
        if not isinstance(self.network[-1], Normalize):
            self.network.append(Normalize())
        for step in maps:
            weight, bias = (torch.tensor(array.copy(), dtype=torch.float32) for array in (step.weight.T, step.bias))
            linear = Dense(
                len(bias), len(bias), activation_function=torch.nn.Identity(), init_weight=weight, init_bias=bias
            )
            self.network.extend([linear, Normalize()])
        self.network.save(str(folder), create_model_card=False)


def fit_maps(data: SentenceData, embed: Embed, steps: Iterable[Sequence[str]], method: Debiasing) -> list[Affine]:
    """With `hard` this is Sent-Debias (Liang et al. 2020). Each step is fitted on the last step's result."""
    texts, examples = list(data.general), {}
    for identity, (sets, _) in data.sentences.items():
        groups = np.tile(range(len(sets[0])), len(sets))
        examples[identity] = Examples(len(texts) + np.arange(len(groups)), groups)
        texts += chain(*sets)
    sample, maps = embed(texts), []
    for step in steps:
        chosen = {identity: examples[identity] for identity in step}
        subspaces = {
            identity: fit_subspace(list(sample[rows.reshape(-1, groups.max() + 1)].astype(float)), method.components)
            for identity, (rows, groups) in chosen.items()
        }
        maps.append(load_method(method).fit(Evidence(subspaces, sample, chosen), method)(step))
        sample = maps[-1](sample)
    return maps
