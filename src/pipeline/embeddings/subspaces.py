"""An identity's subspace (Eq. 7), and the joint one of several (Eq. 8). A basis has one row a direction."""

from collections.abc import Sequence

import numpy as np

from pipeline.errors import InputError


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


def principal_angles(first: np.ndarray, second: np.ndarray) -> np.ndarray:
    """In degrees, smallest first. 90 means that the subspaces have nothing in common."""
    return np.degrees(np.arccos(np.linalg.svd(first @ second.T, compute_uv=False).clip(0, 1)))
