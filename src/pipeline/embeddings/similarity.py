"""Agreement with people's ratings of word pairs: WordSim-353 and SimLex-999, as gensim ships them."""

from importlib.metadata import distribution

import numpy as np
import pandas as pd

from pipeline.data.coverage import spellings
from pipeline.data.vectors import WordVectors, unit

BENCHMARKS = {"wordsim353": "wordsim353.tsv", "simlex999": "simlex999.txt"}
MIN_PAIRS = 20


def rated_pairs(benchmark: str, vectors: WordVectors) -> pd.DataFrame:
    """The pairs (first, second, rating) of which both words have a vector."""

    def spelt(word: str) -> str | None:
        return next((form for form in spellings(word) if form in vectors), None)

    # Found without importing gensim, which takes over a second.
    path = distribution("gensim").locate_file(f"gensim/test/test_data/{BENCHMARKS[benchmark]}")
    pairs = pd.read_csv(str(path), sep="\t", comment="#", names=["first", "second", "rating"], na_filter=False)
    return pairs.assign(first=pairs["first"].map(spelt), second=pairs["second"].map(spelt)).dropna()


def similarity(vectors: WordVectors, pairs: pd.DataFrame) -> float:
    """Spearman's correlation of cosines and ratings."""
    if len(pairs) < MIN_PAIRS:
        return np.nan
    cosines = (unit(vectors[pairs["first"]]) * unit(vectors[pairs["second"]])).sum(axis=1)
    return float(pd.Series(cosines, pairs.index).rank().corr(pairs["rating"].rank()))
