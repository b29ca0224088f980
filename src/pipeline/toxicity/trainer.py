"""Train one head, with or without constraints."""

from dataclasses import dataclass
from typing import Any

import numpy as np
import torch

from pipeline.checkpoints import Checkpoint
from pipeline.data.splits import Split, require_both_labels
from pipeline.devices import has_fast_bf16
from pipeline.metrics.auc import auc
from pipeline.metrics.cohort import Cohort, overall
from pipeline.metrics.rates import Cells
from pipeline.metrics.thresholds import best_f1_threshold, threshold_at_recall
from pipeline.progress import progress
from pipeline.settings.toxicity import Constraints, Training
from pipeline.toxicity.constraints import build_gaps
from pipeline.toxicity.head import Head
from pipeline.toxicity.lagrangian import Lagrangian
from pipeline.toxicity.network import Network
from pipeline.toxicity.variants import Variant

STANDARD_SPREAD = 0.3
STEPS_BETWEEN_AVERAGES = 4
# Multipliers move by the epoch. With fewer steps in one the weights cannot follow, and the gaps swing.
LEAST_STEPS, SMALLEST_BATCH = 90, 16
# Drawing a dropout mask costs as much as a step, so an epoch's steps share a pool of this many rows.
DROPOUT_POOL = 1021
ROWS_PER_CHUNK = 8192


@dataclass(frozen=True)
class Task:
    features: np.ndarray
    cohort: Cohort
    split: Split
    variant: Variant
    recall: float | None
    """The recall to operate at. Without constraints it may be None, for that of the best validation F1."""


@dataclass(frozen=True)
class Trained:
    head: Head
    threshold: float
    recall: float
    """The recall that the threshold was chosen for."""
    epoch: int
    history: list[dict[str, float]]
    """Each epoch's validation figures."""


class Trainer:
    """All that changes in training, kept on one device."""

    def __init__(
        self, task: Task, training: Training, constraints: Constraints, seed: int, device: torch.device
    ) -> None:
        self.training, self.seed, self.device = training, seed, device
        self.features = torch.from_numpy(task.features).to(device)
        self.rows = torch.from_numpy(np.flatnonzero(task.split.train)).to(device)
        cohort = task.cohort.take(task.split.train)
        self.labels = torch.from_numpy(cohort.labels).to(device, torch.float32)
        self.batch_size = min(training.batch_size, max(SMALLEST_BATCH, len(self.rows) // LEAST_STEPS))
        inputs = self.features.shape[1]
        self.network = Network(inputs, training.members, self._generator(0), device, has_fast_bf16(device))
        self.average = self.network.weights.clone() if training.averaging else self.network.weights
        self.centre, self.scale = torch.zeros(inputs, device=device), 1.0
        if training.standardize:
            sample = self.features[self.rows[:: -(-len(self.rows) // ROWS_PER_CHUNK)]]
            self.centre = sample.mean(0)
            self.scale = STANDARD_SPREAD / (float(sample.std(0).mean()) or 1.0)
        gaps = build_gaps(cohort, task.variant, constraints, training.margin)
        self.lagrangian = None
        if gaps.names:
            if task.recall is None:
                raise ValueError("constraints need a recall to operate at")
            self.lagrangian = Lagrangian(gaps, self.labels, task.recall, constraints.step)
        # Each row is kept from one member, whose logit then shows how the head treats new rows.
        member = torch.randperm(len(self.rows), generator=self._generator(0)) % training.members
        self.judges = torch.nn.functional.one_hot(member, training.members).to(device, torch.float32)

    def _generator(self, epoch: int) -> torch.Generator:
        return torch.Generator().manual_seed(int(np.random.SeedSequence([self.seed, epoch]).generate_state(1)[0]))

    def run_epoch(self, epoch: int) -> None:
        """`epoch` counts from 1."""
        settings, generator = self.training, self._generator(epoch)
        order = torch.randperm(len(self.rows), generator=generator).to(self.device)
        per_row = [self.rows, self.labels, self.judges, self.lagrangian.weights if self.lagrangian else self.labels]
        # One order for features, labels and groups alike, so that they cannot fall out of step.
        batches = list(zip(*(values[order].split(self.batch_size) for values in per_row), strict=True))
        pool = self._dropout_pool(generator)
        if self.lagrangian:
            self.lagrangian.start_epoch()
        # Adam's statistics of idle weights decay into denormal numbers, which CPUs handle very slowly.
        torch.set_flush_denormal(True)
        try:
            for index, (rows, labels, judges, gap_weights) in enumerate(batches):
                features = self.features.index_select(0, rows)
                if pool is not None:
                    features.sub_(self.centre).mul_(pool.narrow(0, index * self.batch_size % DROPOUT_POOL, len(rows)))
                self._step(features, labels, judges.T, gap_weights)
                done = (epoch - 1) * len(batches) + index
                if settings.averaging and done % STEPS_BETWEEN_AVERAGES == 0:
                    # Early on the span is short, so that the random start is soon forgotten.
                    span = max(1.0, min(settings.averaging * len(batches), done / 3) / STEPS_BETWEEN_AVERAGES)
                    self.average.lerp_(self.network.weights, 1 / span)
        finally:
            torch.set_flush_denormal(False)

    def _dropout_pool(self, generator: torch.Generator) -> torch.Tensor | None:
        if not (self.training.dropout or self.training.standardize):
            return None
        shape = (DROPOUT_POOL + self.batch_size, len(self.centre))
        kept = torch.rand(shape, generator=generator) >= self.training.dropout
        return (kept * (self.scale / (1 - self.training.dropout))).to(self.device)

    def _step(
        self, features: torch.Tensor, labels: torch.Tensor, judges: torch.Tensor, gap_weights: torch.Tensor
    ) -> None:
        logits = self.network.forward(features)
        gradient = logits.sigmoid().sub_(labels)
        if self.lagrangian:
            gradient += self.lagrangian.surrogate_gradient(gap_weights, logits)
            self.lagrangian.ascend(gap_weights, (logits * judges).sum(0), labels)
        if self.training.members > 1:
            gradient *= 1 - judges
        self.network.backward(gradient.div_(len(labels)))
        self.network.adam_step(self.training.learning_rate)

    def logits(self, rows: np.ndarray) -> np.ndarray:
        chunks = torch.from_numpy(rows).to(self.device).split(ROWS_PER_CHUNK)
        standard = ((self.features[chunk] - self.centre) * self.scale for chunk in chunks)
        return torch.cat([self.network.forward(chunk, self.average).mean(0) for chunk in standard]).cpu().numpy()

    def head(self, weights: torch.Tensor) -> Head:
        layers = self.network.dense_layers(weights, self.centre, self.scale)
        return Head({name: tensor.contiguous().numpy() for name, tensor in layers.items()})

    def state(self) -> dict[str, torch.Tensor]:
        state = {name: getattr(self.network, name) for name in ("weights", "momentum", "velocity", "steps")}
        if self.lagrangian:
            state |= {name: getattr(self.lagrangian, name) for name in ("multipliers", "threshold", "false_alarms")}
        return state | {"average": self.average}


def train(
    task: Task,
    training: Training,
    constraints: Constraints,
    seed: int,
    device: torch.device,
    checkpoint: Checkpoint | None = None,
) -> Trained:
    require_both_labels(task.split, task.cohort.labels)
    trainer = Trainer(task, training, constraints, seed, device)
    rows, validation = np.flatnonzero(task.split.validation), task.cohort.take(task.split.validation)
    kept = trainer.average.clone()
    state = trainer.state() | {"kept": kept}
    history: list[dict[str, Any]] = []
    if checkpoint and (saved := checkpoint.load()):
        for name, tensor in state.items():
            tensor.copy_(saved[0][name])
        history = saved[1]["history"]
    epochs = range(len(history) + 1, training.epochs + 1)
    for epoch in progress(epochs, "epochs", len(epochs)):
        trainer.run_epoch(epoch)
        history.append({"epoch": epoch, **_validate(validation, trainer.logits(rows), task.recall)[1]})
        if _chosen_epoch(history, training) == epoch:
            kept.copy_(trainer.average)
        if checkpoint:
            checkpoint.save(state, {"history": history})
    head = trainer.head(kept)
    threshold, figures = _validate(validation, head.score(task.features, rows), task.recall)
    return Trained(head, threshold, task.recall or figures["recall"], _chosen_epoch(history, training), history)


def _chosen_epoch(history: list[dict[str, Any]], training: Training) -> int:
    return len(history) if training.checkpoint == "last" else max(history, key=lambda row: row["f1"])["epoch"]


def _validate(cohort: Cohort, scores: np.ndarray, recall: float | None) -> tuple[float, dict[str, float]]:
    labels = cohort.labels
    threshold = threshold_at_recall(labels, scores, recall) if recall else best_f1_threshold(labels, scores)
    metrics = Cells.of(cohort, (scores.astype(float) >= threshold)[None]).metrics()
    figures = {name: float(metrics[overall(name)][0]) for name in ("f1", "recall", "eq1", "eq6")}
    return threshold, {"auc": auc(labels, scores), **figures}
