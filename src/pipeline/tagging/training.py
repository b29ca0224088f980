"""Train one tagger for each task. They share batches and nothing else."""

from copy import deepcopy
from typing import cast

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn.functional import cross_entropy
from torch.nn.utils import parameters_to_vector, vector_to_parameters

from pipeline.errors import InputError
from pipeline.settings.tagging import TaggerTraining
from pipeline.tagging.dataset import Dataset
from pipeline.tagging.model import Tagger, batches, logits, tag_together
from pipeline.training import loop
from pipeline.training.checkpoints import Checkpoint


def fit_taggers(
    dataset: Dataset, table: Tensor, settings: TaggerTraining, seed: int, checkpoint: Checkpoint | None = None
) -> tuple[dict[str, Tagger], dict[str, list[float]]]:
    """Each task's tagger at its best epoch, and its validation loss after every epoch.

    The seed alone decides the first weights and the batches, so that variants can be compared in pairs.
    """
    learner = TaggerLearner(dataset, table, settings, seed)
    history = loop.train(learner, seed, checkpoint)
    return learner.best, {task: [epoch[task] for epoch in history] for task in dataset.tags}


class TaggerLearner(loop.Learner):
    def __init__(self, dataset: Dataset, table: Tensor, settings: TaggerTraining, seed: int) -> None:
        super().__init__()
        self.splits, self.table, self.settings, self.seed = dataset.splits, table, settings, seed
        self.epochs = settings.epochs
        torch.manual_seed(seed)
        self.taggers = {task: Tagger(table.shape[1], settings.units, len(tags)) for task, tags in dataset.tags.items()}
        self.best = deepcopy(self.taggers)
        self.trained, self.kept = nn.ModuleDict(self.taggers).to(table.device), nn.ModuleDict(self.best)
        options = settings.model_dump(include={"weight_decay", "momentum"})
        self.weights = list(self.trained.parameters())
        # A CPU steps one long tensor in a fifth of the time of thirty short ones. cuDNN keeps a layout of its own.
        self.flat = parameters_to_vector(self.weights).detach() if table.device.type == "cpu" else None
        if self.flat is not None:
            vector_to_parameters(self.flat, self.weights)
        stepped = self.weights if self.flat is None else [self.flat]
        self.optimizer = torch.optim.RMSprop(stepped, settings.learning_rate, **options)
        self.words = torch.as_tensor(self.splits["train"].words, device=table.device)
        self.tags = {task: torch.as_tensor(self.splits["train"].tags[task], device=table.device) for task in self.best}

    def batches(self, epoch: int) -> list[Tensor]:
        settings, rng = self.settings, np.random.default_rng([self.seed, epoch])
        found = batches(self.splits["train"], settings.batch_size, settings.max_length, self.table.device, rng)
        self.words_a_batch = len(self.words) / len(found)
        return found

    def loss(self, batch: Tensor) -> Tensor:
        vectors, positions = self.table[self.words[batch]], batch.flatten()
        losses = [
            -guesses.T.log_softmax(0).gather(0, self.tags[task][positions][None]).sum()
            for task, guesses in tag_together(self.taggers, vectors).items()
        ]
        # Batches differ in size. A mean over each would give the words of short sentences more weight.
        return torch.stack(losses).sum() / self.words_a_batch

    def step(self, done: int) -> None:
        if self.flat is not None:
            self.flat.grad = parameters_to_vector(cast(Tensor, weight.grad) for weight in self.weights)
            for weight in self.weights:
                weight.grad = None
        self.optimizer.step()

    def validate(self, history: loop.History) -> dict[str, float]:
        validation, losses = self.splits["validation"], {}
        for task, guesses in logits(self.taggers, self.table, validation, self.settings.max_length).items():
            answers = torch.as_tensor(validation.tags[task], device=self.table.device)
            losses[task] = cross_entropy(guesses, answers).item()
            if not np.isfinite(losses[task]):
                raise InputError(f"The {task} tagger diverged. Lower tagging.training.learning_rate.")
            if all(losses[task] < epoch[task] for epoch in history):
                self.best[task].load_state_dict(self.taggers[task].state_dict())
        return losses
