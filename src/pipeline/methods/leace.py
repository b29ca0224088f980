"""Least-squares concept erasure (Belrose et al. 2023): the least change that hides groups from linear probes."""

from __future__ import annotations

from typing import TYPE_CHECKING

import numpy as np

from pipeline.methods.base import Search
from pipeline.methods.erasure.method import Erasing
from pipeline.metrics.cohort import Cohort

if TYPE_CHECKING:
    from pipeline.training.erasure import Erasure


class LEACE(Erasing):
    overlaps = (
        "The concept that is erased has one yes or no for each group, so a row may be in several. For a row in none, "
        "all are no."
    )
    search: Search = ({}, {"head": "network"}, {"given_label": False})

    def eraser(self, features: np.ndarray, cohort: Cohort) -> Erasure:
        from pipeline.training.erasure import leace

        groups = np.column_stack(list(cohort.groups.values()))
        return leace(
            features, np.hstack([(groups - groups[rows].mean(0)) * rows[:, None] for rows in self.parts(cohort)])
        )
