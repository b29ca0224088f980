"""Train a head on the frozen encoder's features."""

from copy import deepcopy

import torch
from torch import Tensor

from pipeline.methods.backbones.classifier import ClassifierLearner
from pipeline.methods.recipe import Fitted, Run
from pipeline.models.base import Rows
from pipeline.models.frozen import ROWS_PER_CHUNK, FrozenModel
from pipeline.models.head import Head
from pipeline.settings.toxicity import Training
from pipeline.training import loop
from pipeline.training.devices import has_fast_bf16
from pipeline.training.objective import Objective

STANDARD_SPREAD = 0.3
STEPS_BETWEEN_AVERAGES = 4
# Multipliers move by the epoch. With fewer steps in one the weights cannot follow, and the gaps swing.
LEAST_STEPS, SMALLEST_BATCH = 90, 16
# Drawing a dropout mask costs as much as a step, so an epoch's steps share a pool of this many rows.
DROPOUT_POOL = 1021


def fit_head(objective: Objective, settings: Training, train: Rows, validation: Rows, run: Run) -> Fitted:
    learner = HeadLearner(objective, settings, train, validation, run)
    history = loop.train(learner, run.seed, run.checkpoint)
    model = FrozenModel(learner.kept.layers(learner.centre, learner.scale), run.encoder)
    return Fitted(model, record={"history": history, "epoch": learner.chosen_epoch(history)})


class HeadLearner(ClassifierLearner):
    def __init__(self, objective: Objective, settings: Training, train: Rows, validation: Rows, run: Run) -> None:
        super().__init__(objective, train, validation, run)
        self.settings, self.epochs = settings, settings.epochs
        self.features, self.validation_features = (
            torch.as_tensor(part.features, device=run.device) for part in (train, validation)
        )
        self.rewritten = torch.as_tensor(train.rewritten.features, device=run.device) if train.rewritten else None
        rows, inputs = self.features.shape
        self.batch_size = min(settings.batch_size, max(SMALLEST_BATCH, rows // LEAST_STEPS))
        self.steps_per_epoch = -(-rows // self.batch_size)
        loop.seed_torch(run.seed, 0)
        self.head = Head(inputs, settings.members, has_fast_bf16(run.device)).to(run.device)
        self.average, self.kept = deepcopy(self.head) if settings.averaging else self.head, deepcopy(self.head)
        parameters = [*self.head.parameters(), *self.objective_modules.parameters()]
        self.optimizer = torch.optim.Adam(parameters, settings.learning_rate, fused=True)
        self.centre, self.scale = torch.zeros(inputs, device=run.device), 1.0
        if settings.standardize:
            sample = self.features[:: -(-rows // ROWS_PER_CHUNK)]
            self.centre, self.scale = sample.mean(0), STANDARD_SPREAD / (float(sample.std(0).mean()) or 1.0)
        # Each row is kept from one member, whose logit then shows how the head treats new rows.
        loop.seed_torch(run.seed, 0)
        member = torch.randperm(rows) % settings.members
        self.held_out = torch.nn.functional.one_hot(member, settings.members).to(run.device, torch.float32)

    def batches(self, epoch: int) -> list[tuple[Tensor, Tensor | None]]:
        """Each batch's rows, and the factors on its centred features."""
        settings, size = self.settings, self.batch_size
        batches = torch.randperm(len(self.labels)).to(self.run.device).split(size)
        self.objective.start_epoch()
        if not (settings.dropout or settings.standardize):
            return [(rows, None) for rows in batches]
        kept = torch.rand(DROPOUT_POOL + size, len(self.centre)) >= settings.dropout
        pool = (kept * (self.scale / (1 - settings.dropout))).to(self.run.device)
        return [(rows, pool.narrow(0, index * size % DROPOUT_POOL, len(rows))) for index, rows in enumerate(batches)]

    def loss(self, batch: tuple[Tensor, Tensor | None]) -> Tensor:
        rows, factors = batch

        def forward(source: Tensor) -> tuple[Tensor, Tensor]:
            features = source.index_select(0, rows)
            return self.head(features if factors is None else features.sub_(self.centre).mul_(factors))

        (logits, hidden), held_out = forward(self.features), self.held_out.index_select(0, rows).T
        rewritten = None if self.rewritten is None else forward(self.rewritten)[0]
        losses = self.losses(logits, hidden, (logits.detach() * held_out).sum(0), self.batch(rows), rewritten)
        return (losses * ((1 - held_out if self.head.members > 1 else held_out) / len(rows))).sum()

    def step(self, done: int) -> None:
        super().step(done)
        if self.settings.averaging and done % STEPS_BETWEEN_AVERAGES == 0:
            # Early on the span is short, so that the random start is soon forgotten.
            span = min(self.settings.averaging * self.steps_per_epoch, done / 3) / STEPS_BETWEEN_AVERAGES
            loop.move_average(self.average, self.head, 1 / max(1.0, span))

    def validate(self, history: loop.History) -> dict[str, float]:
        chunks = ((chunk - self.centre) * self.scale for chunk in self.validation_features.split(ROWS_PER_CHUNK))
        logits = torch.cat([self.average(chunk)[0].mean(0) for chunk in chunks])
        figures = {"epoch": len(history) + 1, **self.figures(logits.cpu().numpy())}
        if self.chosen_epoch([*history, figures]) == figures["epoch"]:
            self.kept.load_state_dict(self.average.state_dict())
        return figures

    def chosen_epoch(self, history: loop.History) -> float:
        return (history[-1] if self.settings.checkpoint == "last" else max(history, key=lambda row: row["f1"]))["epoch"]
