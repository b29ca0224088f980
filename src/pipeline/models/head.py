"""The paper's 512-32-1 head. While it trains, it can be split into members that share no weight."""

import math
from collections.abc import Mapping
from typing import Self

import numpy as np
import torch
from torch import Tensor, nn

HIDDEN, BOTTLENECK = 512, 32
LAYERS = ("first", "second", "output")
# A member has few units in its second layer, so all should start alive.
SECOND_BIAS = 0.05


class Head(nn.Module):
    def __init__(self, inputs: int, members: int = 1, bf16: bool = False) -> None:
        super().__init__()
        narrow = BOTTLENECK // members
        self.first, self.first_bias = _glorot(inputs, HIDDEN), nn.Parameter(torch.zeros(HIDDEN))
        self.second = _glorot(members, HIDDEN // members, narrow)
        self.second_bias = nn.Parameter(torch.full((members, 1, narrow), SECOND_BIAS))
        self.output, self.output_bias = _glorot(members, narrow, 1), nn.Parameter(torch.zeros(members, 1, 1))
        self.members, self.bf16 = members, bf16

    def forward(self, features: Tensor) -> tuple[Tensor, Tensor]:
        """Logits of shape (members, rows), and the first layer's output."""
        if self.bf16:  # Only the first layer is large enough to gain from it.
            hidden = (features.bfloat16() @ self.first.bfloat16()).float().add_(self.first_bias).relu_()
        else:
            hidden = torch.addmm(self.first_bias, features, self.first).relu_()
        by_member = hidden.view(len(hidden), self.members, HIDDEN // self.members).transpose(0, 1)
        second = torch.baddbmm(self.second_bias, by_member, self.second).relu_()
        return torch.baddbmm(self.output_bias, second, self.output).squeeze(2), hidden

    @torch.no_grad()
    def layers(self, centre: Tensor, scale: float) -> dict[str, np.ndarray]:
        """As stored: one member, over raw features, whose logit is the mean of the members'."""
        layers = {
            "first.weight": self.first * scale,
            "first.bias": self.first_bias - scale * centre @ self.first,
            "second.weight": torch.block_diag(*self.second),
            "second.bias": self.second_bias.flatten(),
            "output.weight": self.output.reshape(-1, 1) / self.members,
            "output.bias": self.output_bias.mean().reshape(1),
        }
        return {name: tensor.detach().cpu().numpy() for name, tensor in layers.items()}

    @classmethod
    @torch.no_grad()
    def of(cls, layers: Mapping[str, np.ndarray]) -> Self:
        head = cls(len(layers["first.weight"]))
        for layer in LAYERS:
            getattr(head, layer).copy_(torch.tensor(layers[f"{layer}.weight"]))
            getattr(head, f"{layer}_bias").copy_(torch.tensor(layers[f"{layer}.bias"]))
        return head


def _glorot(*shape: int) -> nn.Parameter:
    bound = math.sqrt(6 / sum(shape[-2:]))
    return nn.Parameter(torch.empty(shape).uniform_(-bound, bound))
