"""Weights by group and label (Kamiran and Calders 2012), under which a row's groups say nothing about its label."""

from __future__ import annotations

from typing import TYPE_CHECKING

import numpy as np
from pydantic import Field

from pipeline.methods.base import Search, TunedMethod, trying
from pipeline.methods.recipe import Augmenter, Run, reweighted
from pipeline.metrics.cohort import Cohort

if TYPE_CHECKING:
    from pipeline.models.base import Rows

MOST_ROUNDS, CLOSE_ENOUGH = 200, 1e-6


class Reweighting(TunedMethod, Augmenter):
    overlaps = (
        "A row's weight has one factor for each of its groups, fitted together so that every group has the overall "
        "share of toxic rows. The rows in no group count as one more group."
    )
    search: Search = trying("strength", 0.5, 1, 1.5)
    strength: float = Field(default=1.0, ge=0, le=4)
    """The power to which the weights are raised. The paper's is 1."""

    def transform(self, train: Rows, run: Run) -> Rows:
        return reweighted(train, raked_weights(train.cohort) ** self.strength)


def raked_weights(cohort: Cohort) -> np.ndarray:
    """By iterative proportional fitting. For disjoint groups this is the paper's P(g) P(y) / P(g, y)."""
    labels, groups = cohort.labels, list(cohort.groups.values())
    # No weights can balance a group that lacks one of the labels.
    balanced = [one for one in (*groups, ~np.any(groups, axis=0), np.ones_like(labels)) if len(set(labels[one])) == 2]
    cells = [
        (np.flatnonzero(members & has_label), members.sum() * has_label.mean())
        for members in balanced
        for has_label in (labels, ~labels)
    ]
    weights = np.ones(len(labels))
    for _ in range(MOST_ROUNDS):
        before = weights.copy()
        for rows, wanted in cells:
            weights[rows] *= wanted / weights[rows].sum()
        if np.abs(weights - before).max() < CLOSE_ENOUGH:
            break
    return weights
