"""torch's fused Adam, through its functional form.

Every optimizer class of torch imports the compiler, which adds a second or two to each of a study's many short jobs.
"""

from collections.abc import Iterable
from typing import Any

import torch
from torch import Tensor
from torch.optim.adam import adam

DEFAULTS: dict[str, Any] = {"beta1": 0.9, "beta2": 0.999, "eps": 1e-8, "weight_decay": 0.0, "amsgrad": False}


class Adam:
    def __init__(self, weights: Iterable[Tensor], rate: float) -> None:
        self.weights, self.rate = list(weights), rate
        self._state = [(torch.zeros_like(one), torch.zeros_like(one), one.new_zeros(())) for one in self.weights]

    @torch.no_grad()
    def step(self) -> None:
        pairs = zip(self.weights, self._state, strict=True)
        moving = [(weight, weight.grad, *state) for weight, state in pairs if weight.grad is not None]
        weights, gradients, means, squares, steps = map(list, zip(*moving, strict=True))
        adam(weights, gradients, means, squares, [], steps, fused=True, maximize=False, lr=self.rate, **DEFAULTS)

    def zero_grad(self) -> None:
        for weight in self.weights:
            weight.grad = None

    def state_dict(self) -> dict[str, Any]:
        return {"state": self._state}

    def load_state_dict(self, saved: dict[str, Any]) -> None:
        pairs = zip(self.weights, saved["state"], strict=True)
        self._state = [(mean.to(one), square.to(one), step.to(one)) for one, (mean, square, step) in pairs]
