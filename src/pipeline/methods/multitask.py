"""A second head predicts a comment's groups from the hidden state (Zueva et al. 2020)."""

from __future__ import annotations

from typing import TYPE_CHECKING

from pipeline.methods.base import Method, Search, trying
from pipeline.methods.recipe import Network, Run
from pipeline.settings.base import Share
from pipeline.training.objective import Batch, Objective, Output

if TYPE_CHECKING:
    from torch import Tensor

    from pipeline.models.base import Rows


class Multitask(Method):
    overlaps = "In training, a second head answered yes or no for each group, so a row may be in several or in none."
    search: Search = trying("loss_share", 0.25, 0.5, 0.75)
    loss_share: Share = 0.5
    """The second head's share of the loss, however many groups there are."""

    def objective(self, train: Rows, run: Run) -> Objective:
        assert isinstance(run.backbone, Network)
        return SecondHead(run.backbone.width(run), len(train.cohort.groups), self.loss_share)


class SecondHead(Objective):
    def __init__(self, width: int, groups: int, share: float) -> None:
        from torch import nn

        self.head, self._share = nn.Linear(width, groups), share
        # It is built before the training is seeded.
        for weights in self.head.parameters():
            nn.init.zeros_(weights)

    def loss(self, output: Output, batch: Batch) -> Tensor:
        from torch.nn.functional import binary_cross_entropy_with_logits

        by_group = binary_cross_entropy_with_logits(self.head(output.hidden), batch.groups, reduction="none")
        return (1 - self._share) * output.cross_entropy + self._share * by_group.mean(dim=1)
