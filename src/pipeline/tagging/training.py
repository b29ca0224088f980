"""Train one tagger for each task. They share batches and nothing else."""

from pathlib import Path

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn.functional import cross_entropy, embedding

from pipeline.data.vectors import read_stored_vectors
from pipeline.errors import InputError
from pipeline.settings.tagging import TaggerTraining
from pipeline.tagging.dataset import Dataset, unit_vectors
from pipeline.tagging.model import JointTagger, Tagger, batches, input_table, logits, save_taggers
from pipeline.training import loop
from pipeline.training.checkpoints import Checkpoint, fingerprint
from pipeline.training.devices import choose_device, describe_device


def train(
    sentences: Path, vectors: Path, settings: TaggerTraining, seed: int, device: str, code: str, out: Path
) -> None:
    """Train one variant's taggers, one for each task, going on from the last epoch of a killed job."""
    dataset, chosen = Dataset.load(sentences), choose_device(device)
    table = input_table(unit_vectors(dataset, read_stored_vectors(vectors)), chosen)
    key = fingerprint([sentences, vectors], settings, seed, chosen.type, code)
    checkpoint = Checkpoint(out.parent / "taggers.checkpoint", key)
    taggers, losses = fit_taggers(dataset, table, settings, seed, checkpoint)
    save_taggers(
        out.parent, taggers, {"tags": dataset.tags, "validation_loss": losses, "device": describe_device(chosen)}
    )
    checkpoint.remove()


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
        self.best = {task: Tagger(table.shape[1], settings.units, len(tags)) for task, tags in dataset.tags.items()}
        self.joint, self.kept = JointTagger(self.best).to(table.device), nn.ModuleDict(self.best)
        options = settings.model_dump(include={"weight_decay", "momentum"})
        self.optimizer = torch.optim.RMSprop(self.joint.parameters(), settings.learning_rate, foreach=True, **options)
        self.words = torch.as_tensor(self.splits["train"].words, device=table.device)
        self.tags = {task: torch.as_tensor(self.splits["train"].tags[task], device=table.device) for task in self.best}

    def batches(self, epoch: int) -> list[Tensor]:
        settings, rng = self.settings, np.random.default_rng([self.seed, epoch])
        shuffled = batches(self.splits["train"], settings.batch_size, settings.max_length, self.table.device, rng)
        self.words_a_batch = len(self.words) / len(shuffled)
        return shuffled

    def loss(self, batch: Tensor) -> Tensor:
        vectors, positions = embedding(self.words[batch], self.table), batch.flatten()
        # Tag by tag, since a softmax over a handful of tags is quick only across many words at once.
        losses = [
            -guesses.T.log_softmax(0).gather(0, self.tags[task].index_select(0, positions)[None]).sum()
            for task, guesses in self.joint(vectors).items()
        ]
        # Batches differ in size. A mean over each would give the words of short sentences more weight.
        return torch.stack(losses).sum() / self.words_a_batch

    def step(self, done: int) -> None:
        for weight in self.joint.recurrent_weights():
            if weight.grad is not None:
                weight.grad *= self.joint.mask
        self.optimizer.step()

    def validate(self, history: loop.History) -> dict[str, float]:
        validation, losses = self.splits["validation"], {}
        for task, guesses in logits(self.joint, self.table, validation, self.settings.max_length).items():
            answers = torch.as_tensor(validation.tags[task], device=self.table.device)
            losses[task] = cross_entropy(guesses, answers).item()
            if not np.isfinite(losses[task]):
                raise InputError(f"The {task} tagger diverged. Lower tagging.training.learning_rate.")
            if all(losses[task] < epoch[task] for epoch in history):
                self.joint.copy_to(task, self.best[task])
        return losses
