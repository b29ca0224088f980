"""The analogies of the paper's Table 5."""

from itertools import combinations, islice
from typing import Any

import numpy as np

from pipeline.data.coverage import spellings
from pipeline.data.lexicons import Lexicon
from pipeline.data.vectors import WordVectors, unit

CANDIDATES = 50_000
TOP = 5


def top_analogies(vectors: WordVectors, lexicon: Lexicon) -> list[dict[str, Any]]:
    """For each pair (a, x) of the words that head attribute lists, the best "a is to b as x is to y".

    b is an attribute word. y is the word with the highest cos(a − b, x − y), and may be b itself, as it is
    when the vectors see no difference. y is an attribute word, or one of the file's first words that is not
    specific to the identity.
    """
    heads = [word for word in lexicon.attributes if word in vectors]
    attributes = [word for word in lexicon.attribute_words if word not in heads]
    specific = {form for word in lexicon.specific_words for form in spellings(word)}
    frequent = (word for word in islice(vectors.index, CANDIDATES) if word not in specific)
    words = list(dict.fromkeys([*frequent, *attributes]))
    candidates = unit(vectors.matrix[vectors.rows(words)])
    analogies = []
    for a, x in combinations(heads, 2):
        offsets = unit(unit(vectors[[a]]) - unit(vectors[attributes])).astype(np.float32)
        from_x = unit(vectors.matrix[vectors.index[x]]) - candidates
        scores = offsets @ unit(from_x).T
        scores[:, ~from_x.any(axis=1) | ~candidates.any(axis=1)] = -np.inf
        answers, best = scores.argmax(axis=1), scores.max(axis=1)
        analogies += [
            {"a": a, "x": x, "rank": rank, "b": attributes[row], "y": words[answers[row]], "score": float(best[row])}
            for rank, row in enumerate(np.argsort(-best, kind="stable")[:TOP], 1)
        ]
    return analogies
