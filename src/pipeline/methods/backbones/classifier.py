"""What all backbones share: they train on a method's objective, and are validated at the operating point."""

from typing import Any

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn.functional import binary_cross_entropy_with_logits

from pipeline.methods.base import Run
from pipeline.metrics.auc import auc
from pipeline.metrics.cohort import Cohort, Decisions, overall
from pipeline.metrics.rates import Cells
from pipeline.metrics.thresholds import choose_threshold
from pipeline.training.loop import Learner
from pipeline.training.objective import Batch, Objective, Output


class ClassifierLearner(Learner):
    def __init__(self, objective: Objective, train: Cohort, validation: Cohort, run: Run) -> None:
        super().__init__()
        self.objective, self.validation, self.run = objective, validation, run
        self.objective_modules = nn.ModuleList(objective.modules()).to(run.device)
        self.labels = torch.from_numpy(train.labels).to(run.device, torch.float32)
        self.groups = torch.from_numpy(np.column_stack(list(train.groups.values()))).to(run.device, torch.float32)

    def batch(self, rows: Tensor) -> Batch:
        return Batch(rows, self.labels.index_select(0, rows), self.groups.index_select(0, rows))

    def losses(
        self, logits: Tensor, hidden: Tensor, held_out_logits: Tensor, batch: Batch, rewritten: Tensor | None = None
    ) -> Tensor:
        cross_entropy = binary_cross_entropy_with_logits(logits, batch.labels.expand_as(logits), reduction="none")
        output = Output(logits, cross_entropy, hidden, held_out_logits, rewritten)
        self._last = output, batch
        return self.objective.loss(output, batch)

    def step(self, done: int) -> None:
        self.optimizer.step()
        with torch.no_grad():
            self.objective.update(*self._last)

    def figures(self, scores: np.ndarray) -> dict[str, float]:
        labels = self.validation.labels
        decisions = Decisions.at(scores.astype(float)[None], choose_threshold(labels, scores, self.run.recall))
        metrics = Cells.of(self.validation, decisions.flagged).metrics()
        rates = {name: float(metrics[overall(name)][0]) for name in ("f1", "recall", "eq1", "eq6")}
        return {"auc": auc(labels, scores), **rates}

    def get_extra_state(self) -> dict[str, Any]:
        return self.objective.tensors()

    def set_extra_state(self, state: dict[str, Any]) -> None:
        vars(self.objective).update({name: tensor.to(self.run.device) for name, tensor in state.items()})
