"""Train one tagger for each task. They share batches and nothing else."""

from collections.abc import Mapping
from copy import deepcopy

import numpy as np
import torch
from torch import nn
from torch.nn.functional import cross_entropy
from torch.optim.rmsprop import rmsprop

from pipeline.checkpoints import Checkpoint
from pipeline.errors import InputError
from pipeline.progress import progress
from pipeline.settings.tagging import TaggerTraining
from pipeline.tagging.dataset import Dataset, Split
from pipeline.tagging.model import Tagger, batches, logits


class RMSprop:
    """torch's update without its optimizer class, whose first use costs two seconds of imports."""

    def __init__(self, parameters: list[torch.Tensor], settings: TaggerTraining) -> None:
        self.parameters, self.settings = parameters, settings
        self.squares = [torch.zeros_like(parameter) for parameter in parameters]
        self.momenta = [torch.zeros_like(parameter) for parameter in parameters]
        self.steps = [torch.zeros(()) for _ in parameters]

    def step(self, loss: torch.Tensor) -> None:
        gradients = list(torch.autograd.grad(loss, self.parameters))
        with torch.no_grad():
            rmsprop(
                self.parameters,
                gradients,
                self.squares,
                [],
                self.momenta,
                self.steps,
                foreach=True,
                lr=self.settings.learning_rate,
                alpha=0.99,
                eps=1e-8,
                weight_decay=self.settings.weight_decay,
                momentum=self.settings.momentum,
                centered=False,
            )


def fit_taggers(
    dataset: Dataset, table: torch.Tensor, settings: TaggerTraining, seed: int, checkpoint: Checkpoint | None = None
) -> tuple[dict[str, Tagger], dict[str, list[float]]]:
    """Each task's tagger at its best epoch, and its validation loss after every epoch.

    The seed alone decides the first weights and the batches, so that variants can be compared in pairs.
    """
    torch.manual_seed(seed)
    taggers = {task: Tagger(table.shape[1], settings.units, len(tags)) for task, tags in dataset.tags.items()}
    best = deepcopy(taggers)
    current = nn.ModuleDict(taggers).to(table.device)
    optimizer = RMSprop(list(current.parameters()), settings)
    state = {
        **current.state_dict(prefix="current."),
        **nn.ModuleDict(best).state_dict(prefix="best."),
        **{f"optimizer.{at}": tensor for at, tensor in enumerate(optimizer.squares + optimizer.momenta)},
    }
    losses: dict[str, list[float]] = {task: [] for task in taggers}
    if saved := checkpoint and checkpoint.load():
        tensors, losses = saved
        for name, tensor in state.items():
            tensor.copy_(tensors[name])
    epochs = range(len(next(iter(losses.values()))), settings.epochs)
    validation = dataset.splits["validation"]
    for epoch in progress(epochs, "epochs", len(epochs)):
        _train_epoch(taggers, optimizer, table, dataset.splits["train"], np.random.default_rng([seed, epoch]))
        for task, tagger in taggers.items():
            answers = torch.as_tensor(validation.tags[task], device=table.device)
            loss = cross_entropy(logits(tagger, table, validation, settings.max_length), answers).item()
            if not np.isfinite(loss):
                raise InputError(f"The {task} tagger diverged. Lower tagging.training.learning_rate.")
            if loss < min(losses[task], default=np.inf):
                best[task].load_state_dict(tagger.state_dict())
            losses[task].append(loss)
        if checkpoint:
            checkpoint.save(state, losses)
    return best, losses


def _train_epoch(
    taggers: Mapping[str, Tagger], optimizer: RMSprop, table: torch.Tensor, train: Split, rng: np.random.Generator
) -> None:
    words = torch.as_tensor(train.words, device=table.device)
    tags = {task: torch.as_tensor(train.tags[task], device=table.device) for task in taggers}
    epoch = batches(train, optimizer.settings.batch_size, optimizer.settings.max_length, table.device, rng)
    # Batches differ in size. A mean over each would give the words of short sentences more weight.
    words_a_batch = len(words) / len(epoch)
    for batch in epoch:
        vectors, positions = table[words[batch]], batch.flatten()
        losses = [
            cross_entropy(tagger(vectors), tags[task][positions], reduction="sum") for task, tagger in taggers.items()
        ]
        optimizer.step(torch.stack(losses).sum() / words_a_batch)
