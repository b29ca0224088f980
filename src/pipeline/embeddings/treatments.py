"""Each variant and control as a function, so that a measure can apply it again with other lexicons."""

from collections.abc import Callable
from functools import partial

import numpy as np

from pipeline.data.vector_variants import CENTRED, LITERAL, RANDOM, steps_of
from pipeline.data.vectors import WordVectors, unit
from pipeline.embeddings.debiasing import Debiased, Lexicons, debias_in_steps
from pipeline.embeddings.subspaces import component, orthonormal
from pipeline.settings.vectors import Debiasing

Treatment = Callable[[WordVectors, Lexicons], Debiased]
RANDOM_DRAWS = 10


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
