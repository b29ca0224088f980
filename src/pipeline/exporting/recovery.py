"""Train a pruned network to give the logits and the layers' states of the whole one. It needs no labels."""

from collections.abc import Sequence

import torch
from torch import Tensor

from pipeline.models.pretrained import Batcher
from pipeline.models.transformer import Transformer
from pipeline.training import loop

RATE_TIMES_WIDTH, WARM_UP = 0.1, 0.1
"""A wider network needs a lower learning rate."""
STATES_WEIGHT = 10
# Batches are of like size in tokens. So that a short text counts as much as a long one, sums are divided by this.
USUAL_ROWS = 24


def recover(smaller: Transformer, whole: Transformer, texts: Sequence[str]) -> None:
    smaller.in_bf16 = whole.in_bf16
    loop.train(Imitator(smaller, whole, texts), seed=0)


class Imitator(loop.Learner):
    epochs = 1

    def __init__(self, smaller: Transformer, whole: Transformer, texts: Sequence[str]) -> None:
        super().__init__()
        self.smaller, self.whole = smaller.requires_grad_(), whole
        smaller.pretrained.get_input_embeddings().requires_grad_(False)
        batches = Batcher(whole.device, whole.head.in_features, padding=-1)(whole.reader.starts(texts))
        self.ids = [inputs["input_ids"] for _, inputs in batches]
        self.rate = RATE_TIMES_WIDTH / whole.pretrained.config.hidden_size
        self.optimizer = torch.optim.Adam(smaller.parameters(), fused=True)

    def batches(self, epoch: int) -> list[Tensor]:
        return [self.ids[index] for index in torch.randperm(len(self.ids)).tolist()]

    def loss(self, batch: Tensor) -> Tensor:
        with torch.no_grad():
            wanted = _logits_and_states(self.whole, batch)
        pairs = zip(_logits_and_states(self.smaller, batch), wanted, strict=True)
        logits, *layers, last = ((ours - theirs).square() for ours, theirs in pairs)
        states = sum(errors[batch >= 0].mean() for errors in layers) + last[:, 0].mean(1).sum() / USUAL_ROWS
        return logits.mean(1).sum() / USUAL_ROWS + STATES_WEIGHT * states

    def step(self, done: int) -> None:
        torch.nn.utils.clip_grad_norm_(self.smaller.parameters(), 1.0)
        self.optimizer.param_groups[0]["lr"] = self.rate * loop.warm_up_and_decay(done, len(self.ids), WARM_UP)
        self.optimizer.step()

    def validate(self, history: loop.History) -> dict[str, float]:
        """The export's check judges the result."""
        return {}


def _logits_and_states(network: Transformer, ids: Tensor) -> list[Tensor]:
    states: list[Tensor] = []
    hooks = [
        layer.output.register_forward_hook(lambda _, __, state: states.append(state.float()))
        for layer in network.layers
    ]
    logits = network.eval().outputs(ids)[0]
    for hook in hooks:
        hook.remove()
    return [logits, *states]
