"""A constrained training of the head, against the same model and objective with DataLoader and stock Adam."""

import time
from collections import defaultdict

import numpy as np
import torch
from torch.nn.functional import binary_cross_entropy_with_logits
from torch.utils.data import DataLoader, TensorDataset

from benchmarks.synthetic import IDENTITIES, synthetic_rows
from pipeline.data.splits import split_rows
from pipeline.methods.base import Run
from pipeline.methods.uniform import Uniform
from pipeline.metrics.auc import auc
from pipeline.metrics.cohort import overall
from pipeline.metrics.rates import Cells
from pipeline.metrics.thresholds import threshold_at_recall
from pipeline.models.base import Rows
from pipeline.settings.toxicity import Training
from pipeline.training.devices import choose_device, has_fast_bf16
from pipeline.training.objective import Batch, Output

METHOD = Uniform(identities=tuple(IDENTITIES), training=Training(members=1, epochs=4, checkpoint="last"))
RECALL = 0.7


def stock_scores(train: Rows, held_out: Rows, run: Run) -> np.ndarray:
    torch.manual_seed(run.seed)
    layers = [torch.nn.Linear(*shape) for shape in ((train.features.shape[1], 512), (512, 32), (32, 1))]
    for layer in layers:
        torch.nn.init.xavier_uniform_(layer.weight)
        torch.nn.init.zeros_(layer.bias)
    model = torch.nn.Sequential(layers[0], torch.nn.ReLU(), layers[1], torch.nn.ReLU(), layers[2]).to(run.device)
    optimizer = torch.optim.Adam(model.parameters(), METHOD.training.learning_rate)
    objective, labels = METHOD.objective(train, run), torch.from_numpy(train.cohort.labels).float()
    rows = TensorDataset(torch.arange(len(labels)), torch.from_numpy(train.features), labels)
    for _ in range(METHOD.training.epochs):
        objective.start_epoch()
        for parts in DataLoader(rows, METHOD.training.batch_size, shuffle=True):
            places, features, labels = (part.to(run.device) for part in parts)
            logits = model(features).T
            losses = binary_cross_entropy_with_logits(logits, labels[None], reduction="none")
            step = Output(logits, losses, features, logits[0].detach()), Batch(places, labels, torch.empty(0))
            optimizer.zero_grad()
            objective.loss(*step).mean().backward()
            optimizer.step()
            objective.update(*step)
        with torch.no_grad():
            scores = model(torch.from_numpy(held_out.features).to(run.device)).squeeze(1).cpu().numpy()
    return scores


def our_scores(train: Rows, held_out: Rows, run: Run) -> np.ndarray:
    return METHOD.fit(train, held_out, run).score(held_out)


def spread(figures: np.ndarray) -> str:
    low, high = figures.min(axis=0), figures.max(axis=0)
    return f"AUC {low[0]:.3f}-{high[0]:.3f}, Eq. 1 {low[1]:.0f}-{high[1]:.0f}"


def measure(rows: int = 20_000, device: str = "auto", repeats: int = 5) -> list[dict]:
    chosen = choose_device(device)
    features, cohort = synthetic_rows(rows)
    trained_on = split_rows(np.random.default_rng(0).random(rows), 0.15).train
    train, held_out = (Rows([""] * part.sum(), cohort.take(part), features[part]) for part in (trained_on, ~trained_on))
    seconds, figures, labels = defaultdict(list), defaultdict(list), held_out.cohort.labels
    for seed in range(repeats):
        for kind, fit in {"stock": stock_scores, "ours": our_scores}.items():
            start = time.perf_counter()
            scores = fit(train, held_out, Run(seed, chosen, RECALL))
            seconds[kind].append(time.perf_counter() - start)
            flagged = scores >= threshold_at_recall(labels, scores, RECALL)
            bias = Cells.of(held_out.cohort, flagged[None]).metrics()[overall("eq1")][0]
            figures[kind].append((auc(labels, scores), 100 * bias))
    spreads = "; ".join(f"{kind} {spread(np.array(found))}" for kind, found in figures.items())
    precision = "bf16" if has_fast_bf16(chosen) else "float32"
    return [
        {
            "work": f"{METHOD.training.epochs} constrained epochs of {trained_on.sum():,} rows",
            "baseline_seconds": np.median(seconds["stock"]),
            "our_seconds": np.median(seconds["ours"]),
            "note": f"{chosen.type}, {precision}; over {repeats} seeds {spreads}",
        }
    ]
