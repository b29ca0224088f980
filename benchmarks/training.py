"""A constrained epoch against the same model and constraints with DataLoader, autograd and stock Adam."""

import time
from collections import defaultdict
from unittest.mock import patch

import numpy as np
import torch
from pipeline.toxicity.trainer import Task, Trainer
from torch.utils.data import DataLoader, TensorDataset

from benchmarks.synthetic import IDENTITIES, synthetic_rows
from pipeline.data.splits import split_rows
from pipeline.methods.constrained.gaps import build_gaps
from pipeline.methods.constrained.lagrangian import TEMPERATURE, Lagrangian
from pipeline.metrics.auc import auc
from pipeline.metrics.cohort import overall
from pipeline.metrics.rates import Cells
from pipeline.metrics.thresholds import threshold_at_recall
from pipeline.settings.toxicity import Constraints, Training
from pipeline.toxicity.variants import Variant
from pipeline.training.devices import choose_device, has_fast_bf16

TRAINING = Training(members=1)
RECALL = 0.7


class StockTrainer:
    def __init__(self, task: Task, training: Training, constraints: Constraints, seed: int, device: torch.device):
        torch.manual_seed(seed)
        layers = [torch.nn.Linear(*shape) for shape in ((task.features.shape[1], 512), (512, 32), (32, 1))]
        for layer in layers:
            torch.nn.init.xavier_uniform_(layer.weight)
            torch.nn.init.zeros_(layer.bias)
        self.model = torch.nn.Sequential(layers[0], torch.nn.ReLU(), layers[1], torch.nn.ReLU(), layers[2]).to(device)
        self.optimizer = torch.optim.Adam(self.model.parameters(), training.learning_rate)
        cohort = task.cohort.take(task.split.train)
        gaps = build_gaps(cohort, task.variant, constraints, training.margin)
        columns = [
            torch.from_numpy(one).float() for one in (task.features[task.split.train], cohort.labels, gaps.weights)
        ]
        self.loader = DataLoader(TensorDataset(*columns), training.batch_size, shuffle=True)
        self.game = Lagrangian(gaps, columns[1].to(device), RECALL, constraints.step)
        self.features, self.device = task.features, device

    def run_epoch(self, epoch: int) -> None:
        self.game.start_epoch()
        for batch in self.loader:
            features, labels, weights = (part.to(self.device) for part in batch)
            logits = self.model(features).squeeze(1)
            pull = weights @ (self.game.multipliers[0] - self.game.multipliers[1])
            penalty = (pull * ((logits - self.game.threshold) / TEMPERATURE).sigmoid()).mean()
            self.optimizer.zero_grad()
            (torch.nn.functional.binary_cross_entropy_with_logits(logits, labels) + penalty).backward()
            self.optimizer.step()
            self.game.ascend(weights, logits.detach(), labels)

    @torch.no_grad()
    def logits(self, rows: np.ndarray) -> np.ndarray:
        return self.model(torch.from_numpy(self.features[rows]).to(self.device)).squeeze(1).cpu().numpy()


def bf16_trainer(*arguments) -> Trainer:
    """Emulated where the hardware lacks it, which is slow but shows its results."""
    with patch("pipeline.toxicity.trainer.has_fast_bf16", return_value=True):
        return Trainer(*arguments)


def spread(figures: np.ndarray) -> str:
    low, high = figures.min(axis=0), figures.max(axis=0)
    return f"AUC {low[0]:.3f}-{high[0]:.3f}, Eq. 1 {low[1]:.0f}-{high[1]:.0f}"


def measure(rows: int = 20_000, device: str = "auto", repeats: int = 5, epochs: int = 4) -> list[dict]:
    chosen = choose_device(device)
    features, cohort = synthetic_rows(rows)
    split = split_rows(np.random.default_rng(0).random(rows), 0.15)
    task = Task(features, cohort, split, Variant("uniform", tuple(IDENTITIES)), RECALL)
    held_out = np.flatnonzero(~split.train)
    test = cohort.take(held_out)
    kinds = {"stock": StockTrainer, "ours": Trainer} | ({} if has_fast_bf16(chosen) else {"ours in bf16": bf16_trainer})
    seconds, figures = defaultdict(list), defaultdict(list)
    for seed in range(repeats):
        for kind, make in kinds.items():
            trainer = make(task, TRAINING, Constraints(), seed, chosen)
            for epoch in range(1, epochs + 1):
                start = time.perf_counter()
                trainer.run_epoch(epoch)
                if chosen.type == "cuda":
                    torch.cuda.synchronize()
                seconds[kind].append(time.perf_counter() - start)
            logits = trainer.logits(held_out)
            flagged = logits >= threshold_at_recall(test.labels, logits, RECALL)
            bias = Cells.of(test, flagged[None]).metrics()[overall("eq1")][0]
            figures[kind].append((auc(test.labels, logits), 100 * bias))
    spreads = "; ".join(f"{kind} {spread(np.array(own))}" for kind, own in figures.items())
    precision = "bf16" if has_fast_bf16(chosen) else "float32"
    return [
        {
            "work": f"a constrained epoch of {split.train.sum():,} rows",
            "baseline_seconds": np.median(seconds["stock"]),
            "our_seconds": np.median(seconds["ours"]),
            "note": f"{chosen.type}, {precision}; over {repeats} seeds {spreads}",
        }
    ]
