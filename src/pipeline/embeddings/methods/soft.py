"""Soft debiasing (Bolukbasi et al. 2016, Manzini et al. 2019): shrink the subspaces, and keep other inner products.

The linear map T minimises, for vectors v and w of the sample and the directions b of the subspaces,

    mean (Tv·Tw − v·w)² + strength × sum over b of mean (Tv·Tb)².

The papers sum where this takes means, so that their strength counts for less as the vocabulary grows. They also
search for T step by step. With one sample in both terms there is an exact solution.
"""

import numpy as np

from pipeline.embeddings.subspaces import Affine, Evidence, Remover, joint_basis
from pipeline.settings.vectors import Debiasing

# Keeps the second moments invertible where the vectors do not fill their space.
RIDGE = 1e-6


def fit(evidence: Evidence, method: Debiasing) -> Remover:
    sample, basis = evidence.sample, joint_basis(list(evidence.subspaces.values()))
    width = sample.shape[1]
    moments = (sample.T @ sample).astype(float) / len(sample) + RIDGE / width * np.eye(width)
    whiten = _power(moments, -0.5)
    # In whitened coordinates a zero gradient is a Lyapunov equation for TᵀT, which these axes make diagonal.
    penalties, axes = np.linalg.eigh(whiten @ basis.T @ basis @ whiten)
    shrunk = (axes.T @ moments @ axes) / (1 + method.soft_strength * (penalties + penalties[:, None]) / 2)
    softening = Affine(_power(whiten @ axes @ shrunk @ axes.T @ whiten, 0.5), np.zeros(width))
    # As in the papers, a word that is specific to an identity is mapped like any other.
    return lambda identities: softening


def _power(symmetric: np.ndarray, exponent: float) -> np.ndarray:
    values, axes = np.linalg.eigh(symmetric)
    return axes * values.clip(1e-12) ** exponent @ axes.T
