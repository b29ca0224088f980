"""Adam with its state in plain named tensors, and what makes CUDA repeat its results."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager

import torch

from pipeline.adam import adam_step


class Adam:
    def __init__(self, parameters: Mapping[str, torch.Tensor]) -> None:
        self.parameters = list(parameters.values())
        self.means = [torch.zeros_like(parameter) for parameter in self.parameters]
        self.squares = [torch.zeros_like(parameter) for parameter in self.parameters]
        self.steps = [parameter.new_zeros(()) for parameter in self.parameters]
        parts = {"weight": self.parameters, "mean": self.means, "square": self.squares, "step": self.steps}
        self.state = {
            f"{part}.{name}": tensor
            for part, tensors in parts.items()
            for name, tensor in zip(parameters, tensors, strict=True)
        }

    @torch.no_grad()
    def step(self, learning_rate: float) -> None:
        """Apply the gradients, and clear them."""
        gradients = [parameter.grad for parameter in self.parameters if parameter.grad is not None]
        adam_step(self.parameters, gradients, self.means, self.squares, self.steps, learning_rate)
        for parameter in self.parameters:
            parameter.grad = None

    @torch.no_grad()
    def restore(self, saved: Mapping[str, torch.Tensor]) -> None:
        for name, tensor in self.state.items():
            tensor.copy_(saved[name])


@contextmanager
def repeatable(device: torch.device) -> Iterator[None]:
    """Several CUDA kernels add in whatever order their threads finish, unless told not to."""
    if device.type != "cuda" or torch.are_deterministic_algorithms_enabled():
        yield
        return
    torch.use_deterministic_algorithms(True)
    try:
        yield
    finally:
        torch.use_deterministic_algorithms(False)
