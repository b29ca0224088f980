"""Debias word vectors by any method, for one identity or several at once.

Lexicons here are those that `data.coverage` has matched to the vectors.
"""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from pipeline.data.coverage import spellings
from pipeline.data.lexicons import Lexicon
from pipeline.data.vectors import WordVectors, unit
from pipeline.embeddings.leaning import leaning_words
from pipeline.embeddings.methods.base import Affine, Evidence
from pipeline.embeddings.methods.registry import METHODS
from pipeline.embeddings.subspaces import component, fit_subspace, joint_basis
from pipeline.settings.vectors import Debiasing

Lexicons = Mapping[str, Lexicon]
Subspaces = Mapping[str, np.ndarray]


@dataclass(frozen=True)
class Debiased:
    vectors: WordVectors
    subspaces: Subspaces
    """For each identity that was debiased, the subspace that its defining sets gave at its step."""
    maps: tuple[Affine, ...] = ()
    """What each step does to a neutral word."""


def debias_in_steps(
    vectors: WordVectors, lexicons: Lexicons, steps: Iterable[Sequence[str]], method: Debiasing
) -> Debiased:
    """Each step is fitted on the last step's result, and removes its identities jointly."""
    result = Debiased(vectors, {})
    for step in steps:
        new = _debias_jointly(result.vectors, {identity: lexicons[identity] for identity in step}, method)
        result = Debiased(new.vectors, {**result.subspaces, **new.subspaces}, result.maps + new.maps)
    return result


def fit_subspaces(vectors: WordVectors, lexicons: Lexicons, method: Debiasing) -> dict[str, np.ndarray]:
    def scaled(words: Sequence[str]) -> np.ndarray:
        return unit(vectors[words]) if method.normalize == "first" else vectors[words]

    return {
        identity: fit_subspace([scaled(words) for words in lexicon.defining_sets], method.components)
        for identity, lexicon in lexicons.items()
    }


def _debias_jointly(vectors: WordVectors, lexicons: Lexicons, method: Debiasing) -> Debiased:
    """All vectors come out with length 1, or stay zero."""
    fit, needs_sample, equalises = METHODS[method.name]
    subspaces = fit_subspaces(vectors, lexicons, method)
    sample, examples = leaning_words(vectors, lexicons) if needs_sample else (vectors.matrix[:0], {})
    remover = fit(Evidence(subspaces, sample, examples), method)
    neutralise = remover(tuple(lexicons))
    matrix = neutralise(vectors.matrix) if method.neutralize == "vocabulary" else unit(vectors.matrix)
    for identities, rows in _exceptions(vectors, lexicons, method).items():
        matrix[rows] = remover(identities)(vectors.matrix[rows])
    if equalises:
        basis = joint_basis(list(subspaces.values()), method.basis == "literal")
        # Sets may share words, so each is equalised on the result of the one before.
        for rows in (vectors.rows(words) for lexicon in lexicons.values() for words in lexicon.defining_sets):
            matrix[rows] = equalised(matrix[rows].astype(np.float64), basis)
    return Debiased(WordVectors(vectors.index, matrix), subspaces, (neutralise,))


def _exceptions(vectors: WordVectors, lexicons: Lexicons, method: Debiasing) -> dict[tuple[str, ...], list[int]]:
    """The rows that are not treated like the rest, under the identities that they are to lose."""

    def rows(words: Iterable[str]) -> set[int]:
        return {vectors.index[form] for word in words for form in spellings(word) if form in vectors.index}

    if method.neutralize == "vocabulary":
        # "Queen" keeps its gender, but has no business with religion.
        kept = {identity: rows(lexicon.specific_words) for identity, lexicon in lexicons.items()}
        listed = set().union(*kept.values())
    else:
        kept = {identity: rows(lexicon.defining_words) for identity, lexicon in lexicons.items()}
        listed = rows(word for lexicon in lexicons.values() for word in lexicon.attribute_words)
    groups = defaultdict(list)
    for row in sorted(listed):
        groups[tuple(identity for identity in lexicons if row not in kept[identity])].append(row)
    return groups


def equalised(vectors: np.ndarray, basis: np.ndarray) -> np.ndarray:
    """Eq. 4: the words keep what they share, and differ only inside the subspace."""
    mean = vectors.mean(axis=0)
    shared = mean - component(mean, basis)
    # Only a literal basis can make the shared part longer than 1, or the result other than 1.
    return unit(shared + np.sqrt(max(0, 1 - shared @ shared)) * unit(component(vectors - mean, basis)))
