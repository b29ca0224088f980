"""Fit a transform on sets of sentences. With `hard` this is Sent-Debias (Liang et al. 2020)."""

from collections.abc import Iterable, Sequence

import numpy as np

from pipeline.embeddings.methods.base import Affine, Evidence, Examples
from pipeline.embeddings.methods.registry import METHODS
from pipeline.embeddings.sentences.measures import Embed
from pipeline.embeddings.sentences.pairs import Material
from pipeline.embeddings.subspaces import fit_subspace
from pipeline.settings.vectors import Debiasing


def fit_maps(material: Material, embed: Embed, steps: Iterable[Sequence[str]], method: Debiasing) -> list[Affine]:
    """Each step is fitted on the last step's result."""
    texts, examples = list(material.general), {}
    for identity, (sets, _) in material.sentences.items():
        groups = np.tile(range(len(sets[0])), len(sets))
        examples[identity] = Examples(len(texts) + np.arange(len(groups)), groups)
        texts += [text for one in sets for text in one]
    sample, maps = embed(texts), []
    for step in steps:
        chosen = {identity: examples[identity] for identity in step}
        subspaces = {
            identity: fit_subspace(list(sample[rows.reshape(-1, groups.max() + 1)].astype(float)), method.components)
            for identity, (rows, groups) in chosen.items()
        }
        maps.append(METHODS[method.name].fit(Evidence(subspaces, sample, chosen), method)(step))
        sample = maps[-1](sample)
    return maps
