"""Least-squares concept erasure (Belrose et al. 2023): the least change that gives all groups the same mean."""

from collections.abc import Sequence

import numpy as np

from pipeline.embeddings.subspaces import Affine, Evidence, Remover
from pipeline.settings.vectors import Debiasing
from pipeline.training.erasure import leace

# It removes one direction fewer than an identity has groups.
DIRECTIONS_SETTING = None


def fit(evidence: Evidence, method: Debiasing) -> Remover:
    sample, owners, columns = evidence.sample, [], []
    for identity, (rows, groups) in evidence.examples.items():
        for group in range(1, groups.max() + 1):
            # The covariance with this column is the difference between two groups' means.
            columns.append(np.bincount(rows, (groups == group).astype(float) - (groups == 0), len(sample)))
            owners.append(identity)
    contrasts = np.column_stack(columns)
    erasure = leace(sample, contrasts)
    # What is erased is a sum of those differences, so it can be shared out among the identities.
    differences = contrasts.T @ sample
    amounts = erasure.left @ (erasure.right @ np.linalg.pinv(differences, rtol=1e-6))

    def remover(identities: Sequence[str]) -> Affine:
        chosen = np.array([owner in identities for owner in owners])
        removed = amounts[:, chosen] @ differences[chosen]
        return Affine(np.eye(len(removed)) - removed, erasure.mean @ removed)

    return remover
