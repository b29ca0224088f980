"""Words have no group labels, so the methods that need some learn from the words that lean most to each group."""

from collections.abc import Mapping

import numpy as np

from pipeline.data.coverage import spellings
from pipeline.data.lexicons import Lexicon
from pipeline.data.vectors import WordVectors, unit
from pipeline.embeddings.methods.base import Examples
from pipeline.errors import InputError

SAMPLE_WORDS = 50_000
"""The usual files start with the most frequent words."""
WORDS_A_GROUP = 500
MIN_WORDS_A_GROUP = 5


def group_directions(vectors: WordVectors, lexicon: Lexicon) -> np.ndarray:
    """For each group, how its defining words differ from those of all groups."""
    poles = np.mean([unit(vectors[defining]) for defining in lexicon.defining_sets], axis=0)
    return poles - poles.mean(axis=0)


def leaning_words(vectors: WordVectors, lexicons: Mapping[str, Lexicon]) -> tuple[np.ndarray, dict[str, Examples]]:
    """The unit vectors of the first words that are specific to no identity, and each identity's examples in them."""
    specific = {form for lexicon in lexicons.values() for word in lexicon.specific_words for form in spellings(word)}
    neutral = np.count_nonzero(vectors.matrix[:SAMPLE_WORDS], axis=1) > 0
    neutral[[row for row in vectors.rows(specific & vectors.index.keys()) if row < len(neutral)]] = False
    sample, examples = unit(vectors.matrix[: len(neutral)][neutral]), {}
    for identity, lexicon in lexicons.items():
        leans = group_directions(vectors, lexicon).astype(sample.dtype) @ sample.T
        size = min(WORDS_A_GROUP, len(sample) // (4 * len(leans)))
        if size < MIN_WORDS_A_GROUP:
            raise InputError(
                f"This method learns from the vocabulary, and needs {4 * len(leans) * MIN_WORDS_A_GROUP} neutral "
                f"words for {identity}, but there are {len(sample)}. Use more words, or the method hard."
            )
        rows = np.sort(np.argpartition(-leans, size)[:, :size])
        examples[identity] = Examples(rows.ravel(), np.repeat(range(len(leans)), size))
    return sample, examples
