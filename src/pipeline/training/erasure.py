"""Erase a concept from vectors, so that a linear probe no longer finds it."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from scipy.linalg import orth

ROWS_PER_UPDATE = 8192
# For features whose mean variance is 1.
INVERSE_PENALTY = 0.01


@dataclass(frozen=True)
class Erasure:
    left: np.ndarray
    """Shape (features, directions)."""
    right: np.ndarray
    """Shape (directions, features)."""
    mean: np.ndarray

    def __call__(self, features: np.ndarray) -> np.ndarray:
        left, right, mean = (part.astype(features.dtype) for part in (self.left, self.right, self.mean))
        return features - (features @ left - mean @ left) @ right

    def before(self, weight: np.ndarray, bias: np.ndarray | float) -> tuple[np.ndarray, np.ndarray]:
        """The weight and bias of one linear layer that does this erasure and then the given layer."""
        removed = self.left @ (self.right @ weight)
        return (weight - removed).astype(np.float32), np.asarray(bias + self.mean @ removed, np.float32)


def leace(features: np.ndarray, concepts: np.ndarray) -> Erasure:
    """Belrose et al. (2023): the least change that leaves no covariance with any column of `concepts`."""
    import torch
    from concept_erasure import LeaceFitter

    # The library passes over weak covariances. Unscaled, those of a rare concept would be among them.
    spread = concepts.std(0)
    scaled = concepts / np.where(spread, spread, 1)
    fitter = LeaceFitter(features.shape[1], concepts.shape[1], dtype=torch.float64)
    for start in range(0, len(features), ROWS_PER_UPDATE):
        fitter.update(*(torch.tensor(part[start : start + ROWS_PER_UPDATE]) for part in (features, scaled)))
    return Erasure(fitter.eraser.proj_right.T.numpy(), fitter.eraser.proj_left.T.numpy(), fitter.mean_x.numpy())


def inlp(features: np.ndarray, labellings: Sequence[tuple[np.ndarray, np.ndarray]], rounds: int) -> Erasure:
    """Ravfogel et al. (2020). Each round fits one probe a labelling, and projects the probes' directions out.

    A labelling is some rows of `features`, and a yes or no for each. One that has a single answer is passed over.
    """
    width = features.shape[1]
    directions, basis = [], np.empty((width, 0))
    for _ in range(rounds):
        left = Erasure(basis, basis.T, np.zeros(width))(features)
        directions += [logistic_regression(left[rows], yes)[0] for rows, yes in labellings if 0 < yes.sum() < len(yes)]
        basis = orth(np.column_stack([basis[:, :0], *directions]))
    return Erasure(basis, basis.T, np.zeros(width))


def logistic_regression(
    features: np.ndarray, targets: np.ndarray, row_weights: np.ndarray | None = None
) -> tuple[np.ndarray, float]:
    """The weights and the intercept. The penalty does not depend on the scale of the features."""
    from sklearn.linear_model import LogisticRegression

    centre, scale = features.mean(0), float(features.var(0).mean()) ** 0.5 or 1.0
    fit = LogisticRegression(C=INVERSE_PENALTY, max_iter=1000).fit((features - centre) / scale, targets, row_weights)
    weights = fit.coef_[0].astype(float) / scale
    return weights, float(fit.intercept_[0] - centre @ weights)
