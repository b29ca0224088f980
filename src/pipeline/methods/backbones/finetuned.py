"""Train an encoder end to end."""

import logging
import time

import numpy as np
import torch
from torch import Tensor
from torch.nn.functional import binary_cross_entropy_with_logits

from pipeline.methods.backbones.classifier import ClassifierLearner
from pipeline.methods.recipe import Fitted, Run
from pipeline.models.base import Rows
from pipeline.models.transformer import Transformer, TransformerModel
from pipeline.settings.toxicity import Finetuning
from pipeline.training import loop
from pipeline.training.objective import Objective

WARM_UP = 0.06
HEAD_RATE_FACTOR = 10
# Rows are sorted by length within pools of this many batches. Next to none of a batch is then padding.
BATCHES_PER_POOL = 50
# From this share of a single epoch on, the weights are close to the final ones.
SETTLED = 0.6
TIMED_BATCHES = 5
log = logging.getLogger(__name__)


def fit_encoder(objective: Objective, settings: Finetuning, train: Rows, validation: Rows, run: Run) -> Fitted:
    learner = EncoderLearner(objective, settings, train, validation, run)
    if not (run.checkpoint and run.checkpoint.path.exists()):
        seconds = learner.expected_seconds()
        log.info("Training will take about %.0f s.", seconds, extra={"seconds": seconds})
    record = {"history": loop.train(learner, run.seed, run.checkpoint), "epoch": learner.epochs}
    unseen = learner.unseen_logits.cpu().double().sigmoid().numpy()
    # Training reads only the start of a long comment, which is not how the model will score it.
    unseen[learner.network.reader.are_long(train.texts)] = np.nan
    model = TransformerModel(learner.network, {key: run.encoder[key] for key in ("name", "revision")})
    return Fitted(model, learner.validation_scores, unseen, record)


def rows_of_epochs(settings: Finetuning, comments: int, added: int, seed: int) -> np.ndarray:
    """One line an epoch. Added rows are spread over the epochs, and take none from the user's comments."""
    epochs = settings.epochs_for(comments)
    size = added * settings.epochs_for(comments + added) // epochs
    spread = np.sort(np.resize(np.random.default_rng(seed).permutation(added), (epochs, size)))
    return np.hstack([np.tile(np.arange(comments), (epochs, 1)), comments + spread])


class EncoderLearner(ClassifierLearner):
    optimizer: torch.optim.AdamW
    unseen_logits: Tensor
    """Of the training rows that came late in a single epoch, from just before the step on each. NaN for the others."""

    def __init__(self, objective: Objective, settings: Finetuning, train: Rows, validation: Rows, run: Run) -> None:
        super().__init__(objective, train, validation, run)
        loop.seed_torch(run.seed, 0)
        options = settings.max_tokens, settings.precision, run.device, settings.prefix
        self.network = network = Transformer(run.encoder_folder, *options, labels=list(train.label_targets))
        targets = np.reshape(list(train.label_targets.values()), (len(network.labels), len(train.texts)))
        self.label_targets = torch.tensor(targets.T, dtype=torch.float32, device=run.device)
        self.tokens, self.validation_texts = network.tokenize(train.texts), validation.texts
        self.texts, self.dropout = train.texts, train.dropout
        self.rewritten = network.tokenize(train.rewritten.texts) if train.rewritten else None
        self.epoch_rows = rows_of_epochs(settings, len(train.texts) - train.added, train.added, run.seed)
        self.epochs, self.batch_size = len(self.epoch_rows), settings.batch_size
        self.steps_per_epoch = -(-self.epoch_rows.shape[1] // self.batch_size)
        self.register_buffer("unseen_logits", torch.full_like(self.labels, torch.nan))
        # The table of word pieces is most of a small encoder's weights, and a step sees few of its rows.
        network.pretrained.get_input_embeddings().requires_grad_(False)
        body = [weight for weight in network.pretrained.parameters() if weight.requires_grad]
        head = [*network.head.parameters(), *self.objective_modules.parameters()]
        self.trained, self.rates = [*body, *head], (settings.learning_rate, HEAD_RATE_FACTOR * settings.learning_rate)
        self.optimizer = torch.optim.AdamW([{"params": body}, {"params": head}], fused=True)

    def expected_seconds(self) -> float:
        """From the gradients of a few batches, short to long. No weight changes."""
        order, seconds = self.epoch_rows[0, np.argsort(self.tokens.lengths[self.epoch_rows[0]])], []
        middles = (np.arange(TIMED_BATCHES) + 0.5) / TIMED_BATCHES * len(order)
        # The first pass sets up its kernels, and so is taken twice.
        for start in np.maximum(middles - self.batch_size / 2, 0).astype(int)[[0, *range(TIMED_BATCHES)]]:
            rows, began = order[start : start + self.batch_size], time.perf_counter()
            self.network.eval()(self.tokens.ids[rows, : self.tokens.lengths[rows].max()])[0].sum().backward()
            float(torch.nn.utils.clip_grad_norm_(self.trained, 1.0))  # Reading it waits for a GPU.
            self.optimizer.zero_grad()
            seconds.append(time.perf_counter() - began)
        return float(np.mean(seconds[1:])) * self.epochs * self.steps_per_epoch * (2 if self.rewritten else 1)

    def batches(self, epoch: int) -> list[tuple[Tensor, int, bool]]:
        """Each batch's rows, its width in tokens, and whether its logits count as unseen."""
        if self.dropout:
            unknown, random = self.network.tokenizer.unk_token or "", np.random.default_rng([self.run.seed, epoch])
            self.tokens = self.network.tokenize(self.dropout.draw(self.texts, unknown, random))
        lengths = torch.from_numpy(np.maximum(self.tokens.lengths, (self.rewritten or self.tokens).lengths))
        chosen = torch.from_numpy(self.epoch_rows[epoch])
        pools = chosen[torch.randperm(len(chosen))].split(self.batch_size * BATCHES_PER_POOL)
        order = torch.cat([pool[lengths[pool].argsort(stable=True)] for pool in pools])
        rows, widths = order.to(self.run.device).split(self.batch_size), lengths[order].split(self.batch_size)
        self.objective.start_epoch()
        return [
            (rows[index], int(widths[index].max()), self.epochs == 1 and step >= SETTLED * len(rows))
            for step, index in enumerate(torch.randperm(len(rows)).tolist())
        ]

    def loss(self, batch: tuple[Tensor, int, bool]) -> Tensor:
        rows, width, is_unseen = batch
        # Without dropout a step is much quicker, and a training this short does not overfit.
        outputs, hidden = self.network.eval().outputs(self.tokens.ids[:, :width].index_select(0, rows))
        logits = outputs[:, 0]
        if is_unseen:
            self.unseen_logits.index_copy_(0, rows, logits.detach())
        other = self.network(self.rewritten.ids[:, :width].index_select(0, rows))[0][None] if self.rewritten else None
        losses = self.losses(logits[None], hidden, logits.detach(), self.batch(rows), other)
        if self.network.labels:
            losses = losses + self._label_losses(outputs[:, 1:], rows)
        return losses.expand(1, len(rows)).sum() / self.batch_size

    def _label_losses(self, logits: Tensor, rows: Tensor) -> Tensor:
        """Each row's cross-entropy, summed over the labels that it has."""
        targets = self.label_targets.index_select(0, rows)
        losses = binary_cross_entropy_with_logits(logits, targets.nan_to_num(), reduction="none")
        losses = (losses * targets.isfinite()).sum(1)
        return losses if self.row_weights is None else losses * self.row_weights.index_select(0, rows)

    def step(self, done: int) -> None:
        torch.nn.utils.clip_grad_norm_(self.trained, 1.0)
        for group, rate in zip(self.optimizer.param_groups, self.rates, strict=True):
            group["lr"] = rate * loop.warm_up_and_decay(done, self.epochs * self.steps_per_epoch, WARM_UP)
        super().step(done)

    def validate(self, history: loop.History) -> dict[str, float]:
        self.validation_scores = self.network.score(self.validation_texts)
        return {"epoch": len(history) + 1, **self.figures(self.validation_scores)}
