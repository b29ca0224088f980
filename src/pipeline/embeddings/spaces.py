"""Tell whether vectors belong to the space that a transform was fitted in, though they are other vectors.

Vectors fill their space unevenly. Those of the same space are strong in the same directions, and those of another
model are strong in directions that have nothing to do with them.
"""

from dataclasses import dataclass
from typing import Literal, Self

import numpy as np

from pipeline.data.vectors import unit

MAX_ROWS = 20_000
# As a share of the mean strength. It keeps directions that a small sample left empty from counting for much.
FLOOR = 0.1
DEVIATIONS = 3
# Rare words, or texts on another subject, agree less than those of the fit do.
LEAST_SHARE = 0.2


@dataclass(frozen=True)
class Space:
    profile: np.ndarray
    """The logarithm of the second moments, with trace 0. Vectors of another space agree with it by about 0."""
    agreement: float
    """How far vectors of this space agree with it."""

    @classmethod
    def of(cls, matrix: np.ndarray) -> Self:
        rows = _sample(matrix)
        return cls(_profile(rows), float(np.vdot(_profile(rows[::2]), _moments(rows[1::2]))))

    def contains(self, matrix: np.ndarray) -> Literal["yes", "no", "unknown"]:
        rows, width = _sample(matrix), len(self.profile)
        if not len(rows):
            return "unknown"
        moments = _moments(rows)
        # The agreement's standard deviation over all rotations of the vectors.
        spread = np.linalg.norm(self.profile) * np.linalg.norm(moments - np.eye(width) / width)
        chance = DEVIATIONS * spread * np.sqrt(2 / ((width - 1) * (width + 2)))
        if np.vdot(self.profile, moments) > max(chance, LEAST_SHARE * self.agreement):
            return "yes"
        return "no" if self.agreement > 2 * chance else "unknown"


def _sample(matrix: np.ndarray) -> np.ndarray:
    rows = matrix[:: 1 + len(matrix) // MAX_ROWS].astype(float)
    return unit(rows[rows.any(axis=1)])


def _moments(rows: np.ndarray) -> np.ndarray:
    return rows.T @ rows / len(rows)


def _profile(rows: np.ndarray) -> np.ndarray:
    strengths, axes = np.linalg.eigh(_moments(rows))
    logarithms = np.log(strengths + FLOOR * strengths.mean())
    return axes * (logarithms - logarithms.mean()) @ axes.T
