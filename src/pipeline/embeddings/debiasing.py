"""Hard debiasing (Bolukbasi et al. 2016, Manzini et al. 2019), for one identity or several at once.

Lexicons here are those that `data.coverage` has matched to the vectors.
"""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from pipeline.data.coverage import spellings
from pipeline.data.lexicons import Lexicon
from pipeline.data.vectors import WordVectors, unit
from pipeline.embeddings.subspaces import component, fit_subspace, joint_basis
from pipeline.errors import InputError
from pipeline.settings.vectors import Debiasing

Lexicons = Mapping[str, Lexicon]
Subspaces = Mapping[str, np.ndarray]
# Small enough for a block to stay in the processor's cache through all the passes over it.
BLOCK_NUMBERS = 2**16


@dataclass(frozen=True)
class Debiased:
    vectors: WordVectors
    subspaces: Subspaces
    """For each identity that was debiased, the subspace that its step removed."""


def debias_in_steps(
    vectors: WordVectors, lexicons: Lexicons, steps: Iterable[Sequence[str]], method: Debiasing
) -> Debiased:
    """Each step fits its identities' subspaces on the last step's result, and removes them jointly."""
    removed: dict[str, np.ndarray] = {}
    for step in steps:
        chosen = {identity: lexicons[identity] for identity in step}
        subspaces = fit_subspaces(vectors, chosen, method)
        vectors = remove_subspaces(vectors, chosen, subspaces, method)
        removed |= subspaces
    return Debiased(vectors, removed)


def fit_subspaces(vectors: WordVectors, lexicons: Lexicons, method: Debiasing) -> dict[str, np.ndarray]:
    def scaled(words: Sequence[str]) -> np.ndarray:
        return unit(vectors[words]) if method.normalize == "first" else vectors[words]

    return {
        identity: fit_subspace([scaled(words) for words in lexicon.defining_sets], method.components)
        for identity, lexicon in lexicons.items()
    }


def remove_subspaces(vectors: WordVectors, lexicons: Lexicons, subspaces: Subspaces, method: Debiasing) -> WordVectors:
    """Neutralise, then equalise. All vectors come out with length 1, or stay zero."""
    basis = joint_basis(list(subspaces.values()), method.basis == "literal")
    if len(basis) >= vectors.matrix.shape[1]:
        raise InputError(
            f"Removing {len(basis)} directions would leave nothing of vectors with "
            f"{vectors.matrix.shape[1]}. Use longer vectors, fewer identities or fewer `components`."
        )
    matrix = _neutralised(vectors.matrix, basis if method.neutralize == "vocabulary" else basis[:0])
    for identities, rows in _exceptions(vectors, lexicons, method).items():
        partial = [subspaces[identity] for identity in identities]
        own_basis = joint_basis(partial, method.basis == "literal") if partial else basis[:0]
        matrix[rows] = _neutralised(vectors.matrix[rows], own_basis)
    for lexicon in lexicons.values():
        # Sets may share words, so each is equalised on the result of the one before.
        for rows in map(vectors.rows, lexicon.defining_sets):
            matrix[rows] = equalised(matrix[rows].astype(np.float64), basis)
    return WordVectors(vectors.index, matrix)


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


def _neutralised(matrix: np.ndarray, basis: np.ndarray) -> np.ndarray:
    result = np.empty_like(matrix)
    basis = basis.astype(matrix.dtype)
    size = max(1, BLOCK_NUMBERS // matrix.shape[1])
    for start in range(0, len(matrix), size):
        block = matrix[start : start + size]
        result[start : start + size] = unit(block - component(block, basis) if len(basis) else block)
    return result


def equalised(vectors: np.ndarray, basis: np.ndarray) -> np.ndarray:
    """Eq. 4: the words keep what they share, and differ only inside the subspace."""
    mean = vectors.mean(axis=0)
    shared = mean - component(mean, basis)
    # Only a literal basis can make the shared part longer than 1, or the result other than 1.
    return unit(shared + np.sqrt(max(0, 1 - shared @ shared)) * unit(component(vectors - mean, basis)))
