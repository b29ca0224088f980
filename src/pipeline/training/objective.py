"""A loss, which is what most methods are. Nothing here imports torch, so that planning a run need not."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, NamedTuple

if TYPE_CHECKING:
    import numpy as np
    import torch
    from torch import Tensor, nn


class Batch(NamedTuple):
    rows: Tensor
    """Places among the training rows."""
    labels: Tensor
    """1.0 for toxic, 0.0 for harmless."""
    groups: Tensor
    """Shape (rows, groups): 1.0 for a member."""


class Output(NamedTuple):
    logits: Tensor
    """Shape (members, rows). A head has up to four members, which share no weight."""
    cross_entropy: Tensor
    """Of the same shape."""
    hidden: Tensor
    """Shape (rows, width)."""
    held_out_logits: Tensor
    """One a row, without gradient, from a member that does not train on that row where there is one."""
    rewritten_logits: Tensor | None = None
    """Like `logits`, for the rows' other wording, if the method defines `rewrite`."""


class Objective:
    """Cross-entropy, until a subclass says otherwise.

    Attributes that are tensors or modules are checkpointed, and the modules are trained with the model.
    """

    def loss(self, output: Output, batch: Batch) -> Tensor:
        """One value a member and row, or anything that broadcasts to that."""
        return output.cross_entropy

    def update(self, output: Output, batch: Batch) -> None:
        """Move what no gradient moves, such as multipliers or group weights."""

    def start_epoch(self) -> None:
        pass

    def modules(self) -> list[nn.Module]:
        return [value for value in vars(self).values() if hasattr(value, "state_dict")]

    def tensors(self) -> dict[str, Any]:
        return {name: value for name, value in vars(self).items() if hasattr(value, "requires_grad")}


class Weighted(Objective):
    """Cross-entropy with a fixed weight for each training row. The weights are scaled to a mean of 1."""

    def __init__(self, weights: np.ndarray, device: torch.device) -> None:
        import torch

        self.weights = torch.tensor(weights / weights.mean(), dtype=torch.float32, device=device)

    def loss(self, output: Output, batch: Batch) -> Tensor:
        return output.cross_entropy * self.weights.index_select(0, batch.rows)
