"""What individual, joint and uniform share."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, ClassVar

import numpy as np

from pipeline.methods.base import Method, Run, Search, trying
from pipeline.settings.config import Config
from pipeline.settings.toxicity import Constraints
from pipeline.training.objective import Objective

if TYPE_CHECKING:
    from pipeline.models.base import Rows


class Constrained(Method):
    needs_recall = True
    overlaps = "A row counts toward the rates of each of its groups, and a row in none toward the overall rates only."
    search: Search = trying("constraints", {"step": 3}, {"step": 10}, {"step": 30})
    within_identity: ClassVar[bool] = False
    """Whether a group is held to its own identity's rates (Eq. 5), or to those of all rows (Eq. 2)."""
    identities: tuple[str, ...] = ()
    """By default all those of the config."""
    constraints: Constraints = Constraints()

    @classmethod
    def defaults(cls, config: Config) -> dict[str, Any]:
        return {"constraints": config.toxicity.constraints}

    def notes(self, run: Run) -> list[str]:
        bounds = self.constraints
        return [
            *super().notes(run),
            f"It was trained to keep each group's FNR within {bounds.fnr_tolerance} and its FPR within "
            f"{bounds.fpr_tolerance}, at this threshold. At another, the gaps between groups can return.",
        ]

    def objective(self, train: Rows, run: Run) -> Objective:
        from pipeline.methods.constrained.lagrangian import Lagrangian, build_gaps

        if run.recall is None:
            raise ValueError("constraints need a recall to operate at")
        cohort = train.cohort.take(np.arange(len(train.texts) - train.added))
        gaps = build_gaps(cohort, self.identities, self.within_identity, self.constraints, self.training.margin)
        return Lagrangian(gaps, cohort.labels, run.recall, self.constraints.step, run.device, train.added)
