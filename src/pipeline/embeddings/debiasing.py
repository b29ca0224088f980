"""Debias word vectors by any method, for one identity or several at once, and make the controls.

Lexicons here are those that `data.coverage` has matched to the vectors.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path

import numpy as np

from pipeline.data.coverage import cover, specific_forms, spellings
from pipeline.data.lexicons import Lexicon
from pipeline.data.vector_variants import CENTRED, LITERAL, RANDOM, steps_of
from pipeline.data.vectors import WordVectors, read_stored_vectors, unit, write_vectors
from pipeline.embeddings.subspaces import (
    Affine,
    Evidence,
    Examples,
    component,
    fit_subspace,
    joint_basis,
    load_method,
    orthonormal,
)
from pipeline.errors import InputError
from pipeline.settings.vectors import Debiasing

Lexicons = Mapping[str, Lexicon]
SAMPLE_WORDS = 50_000
"""The usual files start with the most frequent words."""
WORDS_A_GROUP = 500
MIN_WORDS_A_GROUP = 5
RANDOM_DRAWS = 10


@dataclass(frozen=True)
class Debiased:
    vectors: WordVectors
    subspaces: Mapping[str, np.ndarray]
    """For each identity that was debiased, the subspace that its defining sets gave at its step."""
    maps: tuple[Affine, ...] = ()
    """What each step does to a neutral word."""


Treatment = Callable[[WordVectors, Lexicons], Debiased]
"""A variant or a control as a function, so that a measure can apply it again with other lexicons."""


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
    fit, needs_sample, equalises, _ = load_method(method)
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


def group_directions(vectors: WordVectors, lexicon: Lexicon) -> np.ndarray:
    """For each group, how its defining words differ from those of all groups."""
    poles = np.mean([unit(vectors[defining]) for defining in lexicon.defining_sets], axis=0)
    return poles - poles.mean(axis=0)


def leaning_words(vectors: WordVectors, lexicons: Lexicons) -> tuple[np.ndarray, dict[str, Examples]]:
    """The unit vectors of the first words that are specific to no identity, and each identity's examples in them.

    Words have no group labels, so the methods that need some learn from the words that lean most to each group.
    """
    specific = specific_forms(*lexicons.values())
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


def variant_treatment(variant: str, method: Debiasing) -> Treatment:
    return lambda vectors, lexicons: debias_in_steps(vectors, lexicons, steps_of(variant), method)


def control_treatments(biased: WordVectors, method: Debiasing, seed: int) -> dict[str, list[Treatment]]:
    """Two changes that aim at no bias, and joint debiasing with Eq. 8 taken literally.

    One random subspace can be lucky, so that control has several draws to be averaged.
    """
    mean = biased.matrix.mean(axis=0, dtype=np.float64)

    def random(draw: int, vectors: WordVectors, lexicons: Lexicons) -> Debiased:
        shape = (min(method.components * len(lexicons), len(mean) - 1), len(mean))
        basis = orthonormal(np.random.default_rng([seed, draw]).standard_normal(shape))
        return Debiased(WordVectors(vectors.index, unit(vectors.matrix - component(vectors.matrix, basis))), {})

    def centred(vectors: WordVectors, lexicons: Lexicons) -> Debiased:
        return Debiased(WordVectors(vectors.index, unit(vectors.matrix - mean)), {})

    def literal(vectors: WordVectors, lexicons: Lexicons) -> Debiased:
        return debias_in_steps(vectors, lexicons, [tuple(lexicons)], method.replace(basis="literal"))

    draws: list[Treatment] = [partial(random, draw) for draw in range(RANDOM_DRAWS)]
    return {RANDOM: draws, CENTRED: [centred], LITERAL: [literal]}


def write_variant(
    vectors: Path, identities: tuple[str, ...], lexicons: list[Path], method: Debiasing, out: Path
) -> None:
    """Remove these identities together: a joint variant, or the last step of a sequence."""
    before = read_stored_vectors(vectors)
    coverages = cover(dict(zip(identities, lexicons, strict=True)), before)
    matched = {identity: coverage.lexicon for identity, coverage in coverages.items()}
    write_vectors(out, debias_in_steps(before, matched, [identities], method).vectors)
