"""Group distributionally robust optimisation (Sagawa et al. 2020): the loss follows the groups that do worst."""

from __future__ import annotations

from typing import TYPE_CHECKING

import numpy as np
from pydantic import NonNegativeFloat

from pipeline.methods.base import Run, Search, TunedMethod, trying
from pipeline.training.objective import Batch, Objective, Output

if TYPE_CHECKING:
    from torch import Tensor

    from pipeline.models.base import Rows


class GroupDRO(TunedMethod):
    overlaps = (
        "Each group makes two cells, of its toxic and of its harmless rows, and a row counts in the cell of each of "
        "its groups. The rows in no group make two more cells."
    )
    search: Search = trying("step", 0.001, 0.01, 0.1)
    step: NonNegativeFloat = 0.01
    """How fast weight moves to the cells with the highest loss."""
    adjustment: NonNegativeFloat = 0.0
    """The paper's C. A cell of n rows counts as C / √n worse than it seems, since small cells overfit."""

    def objective(self, train: Rows, run: Run) -> Objective:
        return WorstCells(train, self.step, self.adjustment, run)


class WorstCells(Objective):
    """The paper draws each batch evenly from the cells. Here the batches stay as they are, and rows are weighted."""

    def __init__(self, train: Rows, step: float, adjustment: float, run: Run) -> None:
        import torch

        labels, groups = train.cohort.labels, list(train.cohort.groups.values())
        cells = [members & (labels == label) for members in (*groups, ~np.any(groups, axis=0)) for label in (0, 1)]
        members = torch.tensor(np.column_stack([cell for cell in cells if cell.any()]), device=run.device).float()
        # Over a batch, the mean of the losses times a column of this estimates that cell's mean loss.
        self._per_share = members / members.mean(0)
        self._step, self._adjustments = step, adjustment / members.sum(0).sqrt()
        self.log_weights = torch.zeros_like(self._adjustments)

    def loss(self, output: Output, batch: Batch) -> Tensor:
        return output.cross_entropy * (self._per_share.index_select(0, batch.rows) @ self.log_weights.softmax(0))

    def update(self, output: Output, batch: Batch) -> None:
        from torch.nn.functional import binary_cross_entropy_with_logits

        losses = binary_cross_entropy_with_logits(output.held_out_logits, batch.labels, reduction="none")
        by_cell = losses @ self._per_share.index_select(0, batch.rows) / len(losses)
        self.log_weights.add_(by_cell + self._adjustments, alpha=self._step)
