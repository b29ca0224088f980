"""Adversarial debiasing for equal odds (Zhang et al. 2018).

An adversary guesses a row's groups from its score and its label, and the model learns to make it fail. The paper also
projects the adversary's gradient out of the model's; here that gradient is only reversed.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

import numpy as np
from pydantic import NonNegativeFloat

from pipeline.methods.base import Search, TunedMethod, trying
from pipeline.methods.recipe import Network, Run
from pipeline.training.objective import Batch, Objective, Output

if TYPE_CHECKING:
    from torch import Tensor

    from pipeline.models.base import Rows

# It must learn faster than the model to keep up, but at thirty times this rate it wrecks the model.
ADVERSARY_RATE = 0.05


class Adversarial(TunedMethod):
    overlaps = (
        "The adversary answers yes or no for each group, so a row may be in several. For a row in none, every right "
        "answer is no."
    )
    search: Search = trying("weight", 0.3, 1, 3)
    weight: NonNegativeFloat = 1.0
    """The paper's α: how much the adversary's failure counts beside the cross-entropy."""

    def objective(self, train: Rows, run: Run) -> Objective:
        assert isinstance(run.backbone, Network)
        return Adversary(train, self.weight, ADVERSARY_RATE / run.backbone.objective_rate(), run)


class Adversary(Objective):
    """For each label and group, a logistic regression on the score.

    It shares the model's optimizer. Scaling its output by `gain` makes it learn that many times as fast.
    """

    def __init__(self, train: Rows, weight: float, gain: float, run: Run) -> None:
        import torch

        labels, groups = train.cohort.labels, np.column_stack(list(train.cohort.groups.values()))
        shares = [(groups[rows].sum(0) + 0.5) / (rows.sum() + 1) for rows in (~labels, labels)]
        self._weight, self._gain = weight, gain
        self._priors = torch.tensor(np.array(shares), dtype=torch.float32, device=run.device).logit()
        # Without these a small group, or the rarer label, would hardly count.
        by_label = 0.5 / np.array([[1 - labels.mean()], [labels.mean()]])
        self._scales = torch.tensor(by_label / np.sqrt(shares), dtype=torch.float32, device=run.device)
        self.layer = torch.nn.Linear(4, groups.shape[1], bias=False)
        torch.nn.init.zeros_(self.layer.weight)

    def loss(self, output: Output, batch: Batch) -> Tensor:
        import torch
        from torch.nn.functional import binary_cross_entropy_with_logits

        # The same values, but the gradient that reaches the model is reversed and scaled.
        logits = (1 + self._weight) * output.logits.detach() - self._weight * output.logits
        label = torch.stack([1 - batch.labels, batch.labels], 1)
        scores = logits.sigmoid()[..., None] * label
        # Centred within the label, so that the slope is learnt apart from the intercept.
        centred = scores - label * scores.detach().sum(1, keepdim=True) / label.sum(0).clamp(min=1)
        guesses = label @ self._priors + self.layer(torch.cat([self._gain * centred, label.expand_as(scores)], 2))
        failures = binary_cross_entropy_with_logits(guesses, batch.groups.expand_as(guesses), reduction="none")
        return output.cross_entropy + (failures * (label @ self._scales)).sum(2)
