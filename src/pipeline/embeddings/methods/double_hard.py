"""Double-hard debiasing (Wang et al. 2020): take out the mean and one principal component, and then the subspaces.

The component, which the paper reads as word frequency, is the one without which the most biased words cluster
least by group. The paper has two groups and one identity; here the score is the mean over the identities.
"""

from collections.abc import Sequence

import numpy as np

from pipeline.embeddings.subspaces import Affine, Evidence, Remover, projecting_out
from pipeline.settings.vectors import Debiasing

CANDIDATES = 20


def fit(evidence: Evidence, method: Debiasing) -> Remover:
    sample, project = evidence.sample, projecting_out(evidence.subspaces)
    mean = sample.mean(axis=0, dtype=float)
    covariance = (sample.T @ sample).astype(float) / len(sample) - np.outer(mean, mean)
    candidates = np.linalg.eigh(covariance)[1].T[::-1][:CANDIDATES]
    joint = project(tuple(evidence.subspaces)).weight
    scores = np.zeros(len(candidates))
    for rows, groups in evidence.examples.values():
        projected = sample[rows] @ joint
        for number, component in enumerate(candidates):
            scores[number] += alignment(projected - np.outer(sample[rows] @ component, component @ joint), groups)
    without_component = Affine.removing(candidates[[scores.argmin()]]).weight

    def remover(identities: Sequence[str]) -> Affine:
        projection = project(identities).weight
        return Affine(without_component @ projection, -mean @ projection)

    return remover


def alignment(vectors: np.ndarray, groups: np.ndarray) -> float:
    """The share of the vectors that k-means puts with their group, under the best naming of its clusters."""
    from scipy.optimize import linear_sum_assignment
    from sklearn.cluster import KMeans

    count = groups.max() + 1
    clusters = KMeans(count, n_init=1, random_state=0).fit_predict(vectors)
    table = np.bincount(groups * count + clusters, minlength=count**2).reshape(count, count)
    return table[linear_sum_assignment(table, maximize=True)].sum() / len(groups)
