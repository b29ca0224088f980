"""What all backbones share: they train on a method's objective, and are validated at the operating point."""

from functools import partial
from typing import Any

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn.functional import binary_cross_entropy_with_logits

from pipeline.methods.recipe import Run, targets_of
from pipeline.metrics.auc import auc
from pipeline.metrics.cohort import Decisions, overall
from pipeline.metrics.rates import Cells
from pipeline.metrics.thresholds import choose_threshold
from pipeline.models.base import Rows
from pipeline.training.loop import Learner
from pipeline.training.objective import Batch, Objective, Output


class ClassifierLearner(Learner):
    def __init__(self, objective: Objective, train: Rows, validation: Rows, run: Run) -> None:
        super().__init__()
        self.objective, self.validation, self.run = objective, validation.cohort, run
        self.objective_modules = nn.ModuleList(objective.modules()).to(run.device)
        as_tensor = partial(torch.tensor, dtype=torch.float32, device=run.device)
        self.labels = as_tensor(targets_of(train))
        self.groups = as_tensor(np.column_stack(list(train.cohort.groups.values())))
        self.row_weights = None if train.weights is None else as_tensor(train.weights)

    def batch(self, rows: Tensor) -> Batch:
        return Batch(rows, self.labels.index_select(0, rows), self.groups.index_select(0, rows))

    def losses(
        self, logits: Tensor, hidden: Tensor, held_out_logits: Tensor, batch: Batch, rewritten: Tensor | None = None
    ) -> Tensor:
        cross_entropy = binary_cross_entropy_with_logits(logits, batch.labels.expand_as(logits), reduction="none")
        output = Output(logits, cross_entropy, hidden, held_out_logits, rewritten)
        self._last = output, batch
        losses = self.objective.loss(output, batch)
        return losses if self.row_weights is None else losses * self.row_weights.index_select(0, batch.rows)

    def step(self, done: int) -> None:
        self.optimizer.step()
        with torch.no_grad():
            self.objective.update(*self._last)

    def figures(self, scores: np.ndarray) -> dict[str, float]:
        labels = self.validation.labels
        decisions = Decisions.at(scores.astype(float)[None], choose_threshold(labels, scores, self.run.recall))
        metrics = Cells.of(self.validation, decisions.flagged).metrics()
        # Groups that form no identity have no Eq. 6.
        rates = {name: float(metrics.get(overall(name), [np.nan])[0]) for name in ("f1", "recall", "eq1", "eq6")}
        return {"auc": auc(labels, scores), **rates}

    def get_extra_state(self) -> dict[str, Any]:
        return self.objective.tensors()

    def set_extra_state(self, state: dict[str, Any]) -> None:
        self.objective.restore({name: tensor.to(self.run.device) for name, tensor in state.items()})
