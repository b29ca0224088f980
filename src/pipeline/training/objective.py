"""A loss, which is what most methods are. Nothing here imports torch, so that planning a run need not."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Any, NamedTuple

if TYPE_CHECKING:
    from torch import Tensor, nn


class Batch(NamedTuple):
    rows: Tensor
    """Places among the training rows."""
    labels: Tensor
    """1.0 for toxic and 0.0 for harmless, or a soft target between them."""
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

    def restore(self, tensors: Mapping[str, Tensor]) -> None:
        vars(self).update(tensors)


class Sum(Objective):
    """The cross-entropy, plus what each of several objectives adds to it."""

    def __init__(self, parts: Sequence[Objective]) -> None:
        self.parts = parts

    def loss(self, output: Output, batch: Batch) -> Tensor:
        return output.cross_entropy + sum(part.loss(output, batch) - output.cross_entropy for part in self.parts)

    def update(self, output: Output, batch: Batch) -> None:
        for part in self.parts:
            part.update(output, batch)

    def start_epoch(self) -> None:
        for part in self.parts:
            part.start_epoch()

    def modules(self) -> list[nn.Module]:
        return [module for part in self.parts for module in part.modules()]

    def tensors(self) -> dict[str, Any]:
        return {f"{at}.{name}": value for at, part in enumerate(self.parts) for name, value in part.tensors().items()}

    def restore(self, tensors: Mapping[str, Tensor]) -> None:
        for key, value in tensors.items():
            at, _, name = key.partition(".")
            self.parts[int(at)].restore({name: value})
