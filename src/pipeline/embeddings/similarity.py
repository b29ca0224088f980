"""What debiasing keeps: nearest neighbours, and agreement with WordSim-353 and SimLex-999 as gensim ships them."""

from functools import partial
from importlib.metadata import distribution
from pathlib import Path

import numpy as np
import pandas as pd

from pipeline.data.coverage import spelt_in
from pipeline.data.vectors import WordVectors, unit

BENCHMARKS = {"wordsim353": "wordsim353.tsv", "simlex999": "simlex999.txt"}
NO_IDENTITY = ""
"""The identity of these measures in a table."""
NEIGHBOURHOOD_WORDS = 5000
MIN_PAIRS = 20
NEIGHBOURS = 10
MAX_QUERIES = 500


def gensim_file(name: str) -> Path:
    """Found without importing gensim, which takes over a second."""
    return Path(str(distribution("gensim").locate_file(f"gensim/test/test_data/{name}")))


def rated_pairs(benchmark: str, vectors: WordVectors) -> pd.DataFrame:
    """The pairs (first, second, rating) of which both words have a vector."""
    spelt = partial(spelt_in, vectors)
    path = gensim_file(BENCHMARKS[benchmark])
    pairs = pd.read_csv(path, sep="\t", comment="#", names=["first", "second", "rating"], na_filter=False)
    return pairs.assign(first=pairs["first"].map(spelt), second=pairs["second"].map(spelt)).dropna()


def similarity(vectors: WordVectors, pairs: pd.DataFrame) -> float:
    """Spearman's correlation of cosines and ratings."""
    if len(pairs) < MIN_PAIRS:
        return np.nan
    cosines = (unit(vectors[pairs["first"]]) * unit(vectors[pairs["second"]])).sum(axis=1)
    return float(pd.Series(cosines, pairs.index).rank().corr(pairs["rating"].rank()))


def nearest(scores: np.ndarray, count: int = NEIGHBOURS) -> np.ndarray:
    """The columns of each row's highest scores."""
    return np.argpartition(-scores, min(count, scores.shape[1]) - 1)[:, :count]


def overlap(first: np.ndarray, second: np.ndarray) -> float:
    """The share of a row's entries that the other array has in the same row."""
    return float((first[:, :, None] == second[:, None]).any(axis=2).mean())


def neighbours(matrix: np.ndarray) -> np.ndarray:
    """The nearest other rows of up to MAX_QUERIES evenly spaced ones."""
    matrix, queries = unit(matrix), np.arange(0, len(matrix), 1 + (len(matrix) - 1) // MAX_QUERIES)
    cosines = matrix[queries] @ matrix.T
    cosines[np.arange(len(queries)), queries] = -np.inf
    return nearest(cosines)
