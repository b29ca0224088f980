"""Iterative nullspace projection (Ravfogel et al. 2020): remove the directions that show the groups to probes."""

from __future__ import annotations

from typing import TYPE_CHECKING

import numpy as np
from pydantic import PositiveInt

from pipeline.errors import InputError
from pipeline.methods.base import Search, trying
from pipeline.methods.erasure.method import Erasing
from pipeline.metrics.cohort import Cohort

if TYPE_CHECKING:
    from pipeline.training.erasure import Erasure

ROWS_PER_PROBE = 20_000


class INLP(Erasing):
    overlaps = (
        "Each group has its own probe, which tells its rows from all others. So a row may be in several groups, and a "
        "row in none is an other to every probe."
    )
    search: Search = trying("rounds", 1, 3, 8)
    rounds: PositiveInt = 3
    """Each round removes one direction a group. With `given_label` it removes two, one for each label."""

    def eraser(self, features: np.ndarray, cohort: Cohort) -> Erasure:
        from pipeline.training.erasure import inlp

        rng = np.random.default_rng(0)
        samples = [rng.permutation(np.flatnonzero(rows))[:ROWS_PER_PROBE] for rows in self.parts(cohort)]
        labellings = [(rows, members[rows]) for rows in samples for members in cohort.groups.values()]
        if self.rounds * len(labellings) >= features.shape[1]:
            raise InputError(
                f"{self.rounds} rounds of inlp for {len(cohort.groups)} groups would remove all {features.shape[1]} "
                "features. Give it fewer `rounds`."
            )
        return inlp(features, labellings, self.rounds)
