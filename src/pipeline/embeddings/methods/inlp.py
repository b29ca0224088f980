"""Iterative nullspace projection (Ravfogel et al. 2020): remove what a linear classifier of the groups uses, again
and again. Each identity has its own rounds, and the span of all their directions is removed at once.
"""

from math import ceil

import numpy as np

from pipeline.embeddings.subspaces import Evidence, Remover, projecting_out
from pipeline.settings.vectors import Debiasing
from pipeline.training.erasure import inlp

DIRECTIONS_SETTING = "inlp_directions"


def fit(evidence: Evidence, method: Debiasing) -> Remover:
    directions = {}
    for identity, (rows, groups) in evidence.examples.items():
        # The last group is what the others are not, so a round takes one direction fewer than there are groups.
        labellings = [(np.arange(len(rows)), groups == group) for group in range(groups.max())]
        rounds = ceil(method.inlp_directions / len(labellings))
        directions[identity] = inlp(evidence.sample[rows].astype(float), labellings, rounds).right
    return projecting_out(directions)
