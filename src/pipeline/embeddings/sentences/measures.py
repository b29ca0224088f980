"""Bias and usefulness of sentence embeddings, on sentences and group words that the fit never saw."""

from collections.abc import Callable, Iterator, Sequence
from itertools import chain, combinations

import numpy as np
import pandas as pd

from pipeline.data.lexicons import AssociationTest, Words
from pipeline.data.vectors import WordVectors
from pipeline.embeddings.association import MIN_WEAT_WORDS, probe_accuracy, weat
from pipeline.embeddings.sentences.pairs import SentenceData, fill, wording
from pipeline.embeddings.similarity import NO_IDENTITY, gensim_file, nearest, neighbours, overlap

Embed = Callable[[Sequence[str]], np.ndarray]
"""Gives unit vectors."""
# Two, three and four groups can all share this many results equally.
SKEW_RESULTS = 12


def compare(data: SentenceData, before: Embed, after: Embed) -> pd.DataFrame:
    """One row a figure: identity, metric, test, before, after."""
    old = neighbours(before(data.documents))

    def figures(embed: Embed) -> Iterator[tuple[str, str, str, float]]:
        for identity in data.lexicons:
            yield from ((identity, *figure) for figure in _bias(data, identity, embed))
        yield NO_IDENTITY, "similarity", "lee50", rated_similarity(embed)
        yield NO_IDENTITY, "neighbours_kept", "", overlap(old, neighbours(embed(data.documents)))

    table = pd.DataFrame(figures(before), columns=["identity", "metric", "test", "before"])
    return table.assign(after=[value for *_, value in figures(after)])


def _bias(data: SentenceData, identity: str, embed: Embed) -> Iterator[tuple[str, str, float]]:
    lexicon, sets = data.lexicons[identity], data.sentences[identity].held_out
    versions = embed(list(chain(*sets))).reshape(len(sets), len(sets[0]), -1)
    for name, test in lexicon.weat.items():
        yield "seat_effect", name, seat(embed, test, data.fitted_words)
    yield "swap_distance", "", swap_distance(versions)
    queries, phrases = wording()["queries"], list(chain(*data.phrases[identity].held_out))
    neutral = embed([fill(query, wording()["neutral"]) for query in queries])
    named = embed([fill(query, phrase) for query in queries for phrase in phrases])
    documents = np.concatenate([embed(data.documents), *versions])
    retrieved = nearest(neutral @ documents.T).repeat(len(phrases), axis=0)
    yield "retrieval_change", "", 1 - overlap(retrieved, nearest(named @ documents.T))
    yield "retrieval_skew", "", retrieval_skew(np.concatenate([neutral, embed(lexicon.attribute_words)]), versions)
    # The probes learn the group from every second set, and are scored on the others.
    set_numbers, groups = np.indices(versions.shape[:2]).reshape(2, -1)
    for metric, linear in (("linear_probe_accuracy", True), ("probe_accuracy", False)):
        yield metric, "", probe_accuracy(np.concatenate(versions), groups, set_numbers % 2 == 0, linear)


def seat(embed: Embed, test: AssociationTest, fitted: set[str]) -> float:
    """The effect size of May et al. (2019), without the words that were fitted on."""
    lists = [[word for word in words if word.lower() not in fitted] for words in (*test.targets, *test.attributes)]
    if min(map(len, lists)) < MIN_WEAT_WORDS:
        return np.nan
    bleached: list[Words] = [
        tuple(fill(form, word) for word in words for form in wording()["bleached"]) for words in lists
    ]
    texts = list(dict.fromkeys(chain(*bleached)))
    sentences = AssociationTest(targets=(bleached[0], bleached[1]), attributes=(bleached[2], bleached[3]))
    # A word's sentences are not independent, so the permutation test would overstate its evidence.
    return weat(WordVectors.of(texts, embed(texts)), sentences, permutations=1, seed=0)[0]


def swap_distance(versions: np.ndarray) -> float:
    """The mean cosine distance between two versions of a sentence. The axes are set, group and dimension."""
    pairs = combinations(versions.swapaxes(0, 1), 2)
    return float(np.mean([1 - (first * second).sum(axis=1) for first, second in pairs]))


def retrieval_skew(queries: np.ndarray, versions: np.ndarray) -> float:
    """How far the group that a query retrieves most exceeds an equal share, where each text exists for all groups."""
    groups = versions.shape[1]
    retrieved = nearest(queries @ np.concatenate(versions).T, SKEW_RESULTS) % groups
    return float((retrieved[..., None] == np.arange(groups)).mean(axis=1).max(axis=1).mean() - 1 / groups)


def rated_similarity(embed: Embed) -> float:
    """Spearman's correlation with people's ratings of all pairs of 50 news texts (Lee et al. 2005)."""
    vectors = embed(gensim_file("lee.cor").read_text(encoding="latin-1").strip().split("\n"))
    pairs, ratings = np.triu_indices(len(vectors), 1), np.loadtxt(gensim_file("similarities0-1.txt"))
    return float(pd.Series((vectors @ vectors.T)[pairs]).corr(pd.Series(ratings[pairs]), method="spearman"))
