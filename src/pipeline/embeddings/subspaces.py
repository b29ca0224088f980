"""What every debiasing method works with, be the vectors of words or of sentences.

It learns from the identities' subspaces (Eq. 7) and from a sample, and gives an affine map. A basis has one row a
direction.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from importlib import import_module
from typing import NamedTuple, Self

import numpy as np

from pipeline.data.vectors import unit
from pipeline.errors import InputError
from pipeline.settings.vectors import Debiasing

# Small enough for a block to stay in the processor's cache through all the passes over it.
BLOCK_NUMBERS = 2**16


def orthonormal(rows: np.ndarray) -> np.ndarray:
    """A basis of what the rows span, strongest direction first."""
    _, strengths, directions = np.linalg.svd(rows, full_matrices=False)
    directions = directions[strengths > 1e-6 * strengths[0]]
    # The decomposition leaves each sign open, and a figure must not flip between machines.
    largest = np.take_along_axis(directions, np.abs(directions).argmax(axis=1)[:, None], axis=1)
    return directions * np.sign(largest)


def fit_subspace(defining_sets: Sequence[np.ndarray], components: int) -> np.ndarray:
    """The principal components of how words differ from their set's mean; fewer if the sets span fewer."""
    basis = orthonormal(np.concatenate([vectors - vectors.mean(axis=0) for vectors in defining_sets]))
    if not len(basis):
        raise InputError("The words in each defining set have the same vector, so they define no subspace.")
    return basis[:components]


def joint_basis(subspaces: Sequence[np.ndarray], literal: bool = False) -> np.ndarray:
    stacked = np.concatenate(subspaces)
    return stacked if literal else orthonormal(stacked)


def component(vectors: np.ndarray, basis: np.ndarray) -> np.ndarray:
    """Eq. 3. It is a projection only if the basis is orthonormal."""
    return vectors @ basis.T @ basis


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


def projecting_out(subspaces: Mapping[str, np.ndarray], literal: bool = False) -> Remover:
    nothing = next(iter(subspaces.values()))[:0]

    def remover(identities: Sequence[str]) -> Affine:
        chosen = [subspaces[identity] for identity in identities]
        return Affine.removing(joint_basis(chosen, literal) if chosen else nothing)

    return remover


class VectorMethod(NamedTuple):
    """What a file of methods/ defines. All but `fit` are optional constants, in capitals."""

    fit: Callable[[Evidence, Debiasing], Remover]
    needs_sample: bool = True
    """Whether it reads the evidence's sample and examples, which take time to find."""
    equalises: bool = False
    """Whether the words of each defining set are then made to differ only inside the subspaces."""
    directions_setting: str | None = "components"
    """The setting that `--directions` changes."""


def load_method(method: Debiasing) -> VectorMethod:
    module = import_module(method.module)
    given = {name: getattr(module, name.upper()) for name in VectorMethod._fields if hasattr(module, name.upper())}
    return VectorMethod(module.fit, **given)
