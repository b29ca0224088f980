"""Small vectors with a known geometry, for the embedding tests."""

import numpy as np

from pipeline.data.coverage import match_lexicon
from pipeline.data.demo_text import invented_lexicon
from pipeline.data.lexicons import built_in_lexicon, read_lexicon
from pipeline.data.vectors import WordVectors

PAPERS = ("gender", "race", "religion")


def planted(bias, seed=0, identities=("a", "b"), overlap=0.0, dimensions=30, fillers=200):
    """Vectors and matched lexicons. Each identity's two groups lie at opposite ends of one direction.

    Attribute words are random, and are moved towards their group by `bias`. `overlap` is the cosine
    between the first identity's direction and each other's. Words share a mean and differ in length.
    """
    rng = np.random.default_rng(seed)
    axes = np.linalg.qr(rng.standard_normal((dimensions, dimensions)))[0]

    def noise(size=1.0):
        return size * rng.standard_normal(dimensions) / np.sqrt(dimensions)

    rows = {f"filler{number}": noise() for number in range(fillers)}
    lexicons = {name: invented_lexicon(name, (f"{name}x", f"{name}y")) for name in identities}
    for place, lexicon in enumerate(lexicons.values()):
        direction = overlap * axes[0] + np.sqrt(1 - overlap**2) * axes[place] if place else axes[0]
        for words in lexicon.defining_sets:
            meaning = noise()
            rows |= {
                word: meaning + sign * 0.6 * direction + noise(0.15) for word, sign in zip(words, (1, -1), strict=True)
            }
        for words, sign in zip(lexicon.attributes.values(), (1, -1), strict=True):
            rows |= {word: noise() + sign * bias * direction for word in words}
    matrix = (np.array(list(rows.values())) + 0.5 * axes[-1]) * rng.uniform(1, 5, (len(rows), 1))
    vectors = WordVectors.of(rows, matrix)
    return vectors, {name: match_lexicon(lexicon, vectors).lexicon for name, lexicon in lexicons.items()}


def english(names=PAPERS, extra=(), dimensions=20):
    """Random vectors for the words of built-in lexicons, and for 200 others."""
    words = [word for name in names for word in read_lexicon(built_in_lexicon(name)).measured_words]
    words = dict.fromkeys([*words, *extra, *(f"filler{number}" for number in range(200))])
    return WordVectors.of(words, np.random.default_rng(0).standard_normal((len(words), dimensions)) + 0.3)
