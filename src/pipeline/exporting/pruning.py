"""Remove the attention heads and feed-forward neurons that matter least to a fine-tuned model's scores.

The units that stay are chosen one by one, each for how much it lowers the estimated error of the
logits, and the layer that reads them is fitted by least squares to give what it gave from all units.
"""

from collections.abc import Sequence
from copy import deepcopy
from dataclasses import replace
from typing import TypeGuard

import torch
from torch import Tensor, nn

from pipeline.errors import InputError
from pipeline.models.base import Model
from pipeline.models.pretrained import Batcher
from pipeline.models.transformer import BERT_LIKE, TransformerModel
from pipeline.progress import progress

DAMPING = 1e-3
# A head has four matrices, and its softmax and copies take about as long as two more. A neuron has two.
HEAD_COST, NEURON_COST = 6, 2


class Block:
    """A layer's heads or its neurons. `makers` compute `size` values for each unit, and `reader` takes them."""

    def __init__(self, makers: list[nn.Linear], reader: nn.Linear, size: int, cost: int) -> None:
        self.makers, self.reader, self.size, self.cost = makers, reader, size, cost * size
        self.kept = torch.zeros(reader.in_features // size, dtype=torch.bool)
        # Sums of outer products: of the reader's inputs, with a 1 for its bias, and of the gradients at its outputs.
        self.inputs, self.gradients = (torch.zeros(n, n) for n in (reader.in_features + 1, reader.out_features))
        self.hook = reader.register_forward_hook(self._watch)

    def _watch(self, _: nn.Module, inputs: tuple[Tensor], output: Tensor) -> None:
        def add(gradient: Tensor) -> None:
            # A token counts by its effect on the logits, so padding counts for nothing.
            matters = gradient.any(dim=-1)
            root = gradient[matters].norm(dim=1, keepdim=True).sqrt().clamp(1e-12)
            for total, rows in ((self.inputs, values[matters] * root), (self.gradients, gradient[matters] / root)):
                total.addmm_(rows.T, rows)

        values = nn.functional.pad(inputs[0].detach(), (0, 1), value=1)
        output.requires_grad_().register_hook(add)

    def start_choosing(self) -> None:
        self.hook.remove()
        sums, weight = self.inputs[-1, :-1].clone(), self.inputs[-1, -1].item()
        self.inputs.diagonal().add_(DAMPING * self.inputs.diagonal()[:-1].mean())
        # The covariance that the kept units do not yet explain, and each value's with the error of the logits.
        self.left = self.inputs[:-1, :-1] - sums.outer(sums) / weight
        strengths, directions = torch.linalg.eigh(self.gradients / weight)
        self.effects = self.left @ self.reader.weight.T @ (directions * strengths.clamp(0).sqrt())
        self._find_best()

    def _find_best(self) -> None:
        """The unit that would lower the error most, and its `gain` for each unit of work."""
        count, size = len(self.kept), self.size
        within = self.left.view(count, size, count, size).diagonal(dim1=0, dim2=2).permute(2, 0, 1)
        effects = self.effects.view(count, size, -1)
        explained = effects / within if size == 1 else torch.linalg.solve_ex(within, effects).result
        gains = (explained * effects).sum((1, 2)).masked_fill(self.kept, -1)
        self.best, self.gain = int(gains.argmax()), gains.max().item() / self.cost

    def keep_best(self) -> int:
        """Returns its cost."""
        self.kept[self.best], rows = True, slice(self.best * self.size, (self.best + 1) * self.size)
        slopes = torch.linalg.solve(self.left[rows, rows], self.left[rows]).T
        for matrix in (self.left, self.effects):
            matrix.addmm_(slopes, matrix[rows].clone(), alpha=-1)
        self._find_best()
        return self.cost

    def remove_others(self) -> None:
        kept = self.kept.repeat_interleave(self.size)
        for maker in self.makers:
            maker.weight.data, maker.bias.data = maker.weight[kept], maker.bias[kept]
        with_bias, weights = nn.functional.pad(kept, (0, 1), value=True), (self.reader.weight, self.reader.bias)
        moments = self.inputs[with_bias].double()
        fitted = torch.linalg.solve(moments[:, with_bias], moments @ torch.column_stack(weights).double().T).float()
        self.reader.weight.data, self.reader.bias.data = fitted[:-1].T.contiguous(), fitted[-1].contiguous()


def can_be_pruned(model: Model) -> TypeGuard[TransformerModel]:
    return isinstance(model, TransformerModel) and bool(model.network.layers)


def pruned(model: Model, texts: Sequence[str], share: float) -> TransformerModel:
    """A copy that does `share` less work, and scores texts like these much as `model` does."""
    if not can_be_pruned(model):
        raise InputError(f"--prune takes a fine-tuned model of one of the families {', '.join(BERT_LIKE)}.")
    network, blocks = deepcopy(model.network).eval().requires_grad_(False), []
    network.in_bf16 = False
    for layer in network.layers:
        heads, joined = layer.attention.self, layer.attention.output.dense
        blocks.append(Block([heads.query, heads.key, heads.value], joined, heads.attention_head_size, HEAD_COST))
        blocks.append(Block([layer.intermediate.dense], layer.output.dense, 1, NEURON_COST))
    if network.head_name:
        # The last neurons read one token, and so cost next to nothing.
        blocks.pop().hook.remove()
    batches = list(Batcher(network.device, network.head.in_features, padding=-1)(network.reader.starts(texts)))
    for _, inputs in progress(batches, "batches read for pruning", len(batches)):
        network.outputs(inputs["input_ids"])[0].sum().backward()
    budget = (1 - share) * sum(block.cost * len(block.kept) for block in blocks)
    for block in blocks:
        block.start_choosing()
        budget -= block.keep_best()
    while budget > 0:
        budget -= max(blocks, key=lambda block: block.gain).keep_best()
    for block in blocks:
        block.remove_others()
    return replace(model, network=network)
