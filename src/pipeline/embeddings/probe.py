"""Can a classifier still tell the formerly most biased words apart? After Gonen and Goldberg (2019)."""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import islice

import numpy as np
from sklearn.linear_model import LogisticRegression
from sklearn.svm import SVC

from pipeline.data.coverage import spellings
from pipeline.data.lexicons import Lexicon
from pipeline.data.vectors import WordVectors, unit
from pipeline.embeddings.leaning import group_directions

CANDIDATES = 50_000
WORDS_A_GROUP = 250
MIN_WORDS_A_GROUP = 10


@dataclass(frozen=True)
class Probe:
    words: list[str]
    groups: np.ndarray
    trains: np.ndarray
    """The half of the words that the classifier learns from. It is scored on the rest."""

    def accuracy(self, vectors: WordVectors, linear: bool = False) -> float:
        """Of a logistic regression, or else of an SVM with a radial kernel."""
        if not self.words:
            return np.nan
        features = unit(vectors[self.words])
        classifier = (LogisticRegression() if linear else SVC()).fit(features[self.trains], self.groups[self.trains])
        return float(classifier.score(features[~self.trains], self.groups[~self.trains]))


def choose_probe(biased: WordVectors, lexicon: Lexicon, specific: Iterable[str], skipped: int = 0) -> Probe:
    """For each group, the frequent words that lean to it most after the first `skipped`, but none in `specific`."""
    excluded = {form for word in specific for form in spellings(word)}
    words = [word for word in islice(biased.index, CANDIDATES) if word not in excluded]
    poles = group_directions(biased, lexicon)
    leans = unit(biased[words]) @ poles.T
    nearest = leans.argmax(axis=1)
    fewest = np.bincount(nearest, minlength=len(poles)).min() - skipped
    size = min(WORDS_A_GROUP, len(words) // (4 * len(poles)), fewest)
    if size < MIN_WORDS_A_GROUP:
        return Probe([], np.empty(0), np.empty(0))
    ranked = np.argsort(-leans.max(axis=1), kind="stable")
    rows = np.concatenate([ranked[nearest[ranked] == group][skipped : skipped + size] for group in range(len(poles))])
    return Probe([words[row] for row in rows], nearest[rows], np.tile(np.arange(size) % 2 == 0, len(poles)))
