"""The 512-32-1 head while it trains.

All weights lie in one buffer and the backward pass is written out, because at this size autograd and a
loop over parameters cost more than the arithmetic. The head can be split into members that share nothing.
"""

import math

import torch

from pipeline.adam import adam_step

HIDDEN, BOTTLENECK = 512, 32
# A member has few units in its second layer, so all should start alive.
SECOND_BIAS = 0.05


class Network:
    def __init__(self, inputs: int, members: int, generator: torch.Generator, device: torch.device, bf16: bool) -> None:
        narrow = BOTTLENECK // members
        self._shapes = [
            (inputs, HIDDEN),
            (HIDDEN,),
            (members, HIDDEN // members, narrow),
            (members, 1, narrow),
            (members, narrow, 1),
            (members, 1, 1),
        ]
        initial = torch.zeros(sum(map(math.prod, self._shapes)))
        for weight in self._views(initial)[::2]:
            bound = math.sqrt(6 / sum(weight.shape[-2:]))
            weight.uniform_(-bound, bound, generator=generator)
        self._views(initial)[3].fill_(SECOND_BIAS)
        self.members = members
        self.weights = initial.to(device)
        self.gradient, self.momentum, self.velocity = (torch.zeros_like(self.weights) for _ in range(3))
        self.steps = torch.zeros((), device=device)
        self._layers, self._gradients = self._views(self.weights), self._views(self.gradient)
        # Only the first layer is large enough to gain from bf16.
        self._wide_type = torch.bfloat16 if bf16 else torch.float32

    def _views(self, buffer: torch.Tensor) -> list[torch.Tensor]:
        parts = buffer.split([math.prod(shape) for shape in self._shapes])
        return [part.view(shape) for part, shape in zip(parts, self._shapes, strict=True)]

    def forward(self, features: torch.Tensor, weights: torch.Tensor | None = None) -> torch.Tensor:
        """Logits of shape (members, rows), by the current weights or by others."""
        w1, b1, w2, b2, w3, b3 = self._layers if weights is None else self._views(weights)
        features = features.to(self._wide_type)
        first = (features @ w1.to(self._wide_type)).float().add_(b1).relu_()
        second = torch.baddbmm(b2, self._by_member(first), w2).relu_()
        self._activations = features, first, second
        return torch.baddbmm(b3, second, w3).squeeze(2)

    def backward(self, logit_gradient: torch.Tensor) -> None:
        """Fill `gradient`, given the loss's gradient in the logits of the last `forward`."""
        features, first, second = self._activations
        _, _, w2, _, w3, _ = self._layers
        d_w1, d_b1, d_w2, d_b2, d_w3, d_b3 = self._gradients
        at_output = logit_gradient.unsqueeze(2)
        at_second = (at_output * w3.mT).mul_(second.sign())
        at_first = torch.bmm(at_second, w2.mT).transpose(0, 1).reshape(first.shape).mul_(first.sign())
        torch.bmm(second.mT, at_output, out=d_w3)
        torch.sum(at_output, 1, keepdim=True, out=d_b3)
        torch.bmm(self._by_member(first).mT, at_second, out=d_w2)
        torch.sum(at_second, 1, keepdim=True, out=d_b2)
        torch.sum(at_first, 0, out=d_b1)
        if features.dtype == d_w1.dtype:
            torch.mm(features.T, at_first, out=d_w1)
        else:
            d_w1.copy_(features.T @ at_first.to(features.dtype))

    def adam_step(self, learning_rate: float) -> None:
        adam_step([self.weights], [self.gradient], [self.momentum], [self.velocity], [self.steps], learning_rate)

    def _by_member(self, first: torch.Tensor) -> torch.Tensor:
        return first.view(len(first), self.members, -1).transpose(0, 1)

    def dense_layers(self, weights: torch.Tensor, centre: torch.Tensor, scale: float) -> dict[str, torch.Tensor]:
        """One plain network over raw features whose logit is the mean of the members'."""
        w1, b1, w2, b2, w3, b3 = self._views(weights.cpu())
        return {
            "first.weight": w1 * scale,
            "first.bias": b1 - scale * centre.cpu() @ w1,
            "second.weight": torch.block_diag(*w2),
            "second.bias": b2.flatten(),
            "output.weight": w3.reshape(-1, 1) / self.members,
            "output.bias": b3.mean().reshape(1),
        }
