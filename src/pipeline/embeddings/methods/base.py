"""What a method learns from, and what it gives back. Neither knows whether the vectors are of words or sentences."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple, Self

import numpy as np

from pipeline.data.vectors import unit
from pipeline.errors import InputError

# Small enough for a block to stay in the processor's cache through all the passes over it.
BLOCK_NUMBERS = 2**16


class Examples(NamedTuple):
    """Rows of a sample, and the number of the group that each stands for. All groups have equally many."""

    rows: np.ndarray
    groups: np.ndarray


@dataclass(frozen=True)
class Evidence:
    subspaces: Mapping[str, np.ndarray]
    """For each identity, the main directions in which its defining sets differ."""
    sample: np.ndarray
    """Unit vectors that show how the space is filled."""
    examples: Mapping[str, Examples] = field(default_factory=dict)


@dataclass(frozen=True)
class Affine:
    """Scales a vector to length 1, maps it to `vector @ weight + bias`, and scales it again. Zero stays zero."""

    weight: np.ndarray
    bias: np.ndarray

    @classmethod
    def removing(cls, basis: np.ndarray) -> Self:
        """Eq. 3 subtracted. The basis has one row a direction."""
        directions, width = basis.shape
        if directions >= width:
            raise InputError(
                f"Removing {directions} directions would leave nothing of vectors with {width}. Use longer vectors, "
                "fewer identities, or fewer `components` or `inlp_directions`."
            )
        return cls(np.eye(width) - basis.T @ basis, np.zeros(width))

    def __call__(self, matrix: np.ndarray) -> np.ndarray:
        result = np.empty_like(matrix)
        weight, bias, shifts = self.weight.astype(matrix.dtype), self.bias.astype(matrix.dtype), self.bias.any()
        size = max(1, BLOCK_NUMBERS // matrix.shape[1])
        for start in range(0, len(matrix), size):
            block = matrix[start : start + size]
            mapped = block @ weight
            if shifts:
                mapped += np.linalg.norm(block, axis=1, keepdims=True) * bias
            result[start : start + size] = unit(mapped)
        return result


Remover = Callable[[Sequence[str]], Affine]
"""The map that removes these identities. "Queen" keeps its gender, so it may be asked for some of them, or none."""
