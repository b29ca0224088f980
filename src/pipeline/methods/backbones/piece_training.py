"""Train a network over word pieces, with early stopping on the validation loss."""

from collections.abc import Sequence
from copy import deepcopy
from itertools import groupby

import numpy as np
import torch
from tokenizers import Tokenizer
from torch import Tensor

from pipeline.data.arrays import read_arrays
from pipeline.methods.backbones.classifier import ClassifierLearner
from pipeline.methods.recipe import Fitted, Run
from pipeline.models.base import Rows
from pipeline.models.pieces.model import PieceModel, batch_rows, padded, score_pieces
from pipeline.models.pieces.networks import Classifier, Shape
from pipeline.models.pieces.pretraining import train_tokenizer, train_vectors
from pipeline.models.pieces.tokenizer import PADDING, UNKNOWN, Pieces, load_tokenizer, merged_from, shortened
from pipeline.settings.triggers import PieceTraining, Pretraining
from pipeline.training import loop
from pipeline.training.objective import Objective

VECTOR_SCALE = 0.1
# The model that is validated and kept is a running average of the weights, over about this many steps.
AVERAGED_STEPS = 100
OUTSIDE_TERM, STARTS_TERM, CONTINUES_TERM = 0, 1, 2
SPLITTING_ROUNDS = 3
PieceBatch = tuple[Tensor, Tensor, Tensor | None]
"""The rows, their pieces, and those of their other wording."""


def fit_pieces(
    objective: Objective, architecture: str, settings: PieceTraining, train: Rows, validation: Rows, run: Run
) -> Fitted:
    learner = PieceLearner(objective, architecture, settings, train, validation, run)
    history = loop.train(learner, run.seed, run.checkpoint)
    model = PieceModel(learner.best, learner.tokenizer, settings.max_pieces)
    return Fitted(model, record={"history": history, "epoch": _best_epoch(history)})


class PieceLearner(ClassifierLearner):
    def __init__(
        self, objective: Objective, architecture: str, settings: PieceTraining, train: Rows, validation: Rows, run: Run
    ) -> None:
        super().__init__(objective, train, validation, run)
        self.settings, self.epochs, self.dropout = settings, settings.epochs, train.dropout
        self.tokenizer, vectors = _pretrained(train, run)
        self.merged_from, limit = merged_from(self.tokenizer), settings.max_pieces
        self.pieces = Pieces.read(self.tokenizer, train.texts, limit)
        self.validation_pieces = Pieces.read(self.tokenizer, validation.texts, limit)
        self.rewritten = Pieces.read(self.tokenizer, train.rewritten.texts, limit) if train.rewritten else None
        if self.dropout:
            self.marks = term_marks(
                self.pieces, self.tokenizer, list(shortened(train.texts, limit)), self.dropout.spans
            )
        torch.manual_seed(run.seed)
        self.network = Classifier(Shape(architecture, *vectors.shape))
        self.network.vectors.data.copy_(torch.from_numpy(vectors * VECTOR_SCALE))
        self.average, self.best = deepcopy(self.network.to(run.device)), deepcopy(self.network)
        parameters = [*self.network.parameters(), *self.objective_modules.parameters()]
        self.optimizer = torch.optim.Adam(parameters, settings.learning_rate, fused=True)

    def batches(self, epoch: int) -> list[PieceBatch]:
        order, dropout, splitting = np.random.default_rng([self.run.seed, epoch]).spawn(3)
        torch.manual_seed(order.integers(2**32))
        pieces = drop_terms(self.pieces, self.marks, self.dropout.chance, dropout) if self.dropout else self.pieces
        pieces = split_pieces(pieces, self.merged_from, self.settings.piece_splitting, splitting)
        rows = batch_rows(pieces.lengths, self.settings.batch_size, order)
        others = [ids for _, ids in padded(self.rewritten, rows, self.run.device)] if self.rewritten else None
        self.objective.start_epoch()
        return [
            (*batch, others[at] if others else None) for at, batch in enumerate(padded(pieces, rows, self.run.device))
        ]

    def loss(self, batch: PieceBatch) -> Tensor:
        rows, ids, other_ids = batch
        vectors, padding = self.network.embed(ids)

        def loss_at(vectors: Tensor) -> Tensor:
            other = None
            if other_ids is not None:
                # Both wordings get the same dropout, or a penalty on their difference would flatten all scores.
                with torch.random.fork_rng([ids.device] if ids.is_cuda else []):
                    other = self.network(*self.network.embed(other_ids))[0][None]
            logits, hidden = self.network(vectors, padding)
            return self.losses(logits[None], hidden, logits.detach(), self.batch(rows), other).mean()

        # A perturbation of one wording alone would flatten the scores too.
        if self.settings.perturbation and other_ids is None:
            # Each text's vectors move by that length in the direction that raises the loss fastest.
            probe = vectors.detach().requires_grad_()
            (gradient,) = torch.autograd.grad(loss_at(probe), probe)
            sizes = torch.linalg.vector_norm(gradient.flatten(1), dim=1)
            vectors = vectors.addcmul(gradient, (self.settings.perturbation / (sizes + 1e-12))[:, None, None])
        return loss_at(vectors)

    def step(self, done: int) -> None:
        super().step(done)
        # The window starts short, or the untrained weights would linger in a short training.
        loop.move_average(self.average, self.network, max(1 / AVERAGED_STEPS, 4 / (done + 4)))

    def validate(self, history: loop.History) -> dict[str, float]:
        scores = score_pieces(self.average, self.validation_pieces)
        loss = float(-np.log(np.where(self.validation.labels, scores, 1 - scores).clip(1e-12)).mean())
        if all(loss < epoch["loss"] for epoch in history):
            self.best.load_state_dict(self.average.state_dict())
        return {"epoch": len(history) + 1, "loss": loss, **self.figures(scores)}

    def finished(self, history: loop.History) -> bool:
        return len(history) - _best_epoch(history) >= self.settings.patience


def term_marks(pieces: Pieces, tokenizer: Tokenizer, texts: Sequence[str], spans: np.ndarray) -> np.ndarray:
    """For each of the texts' pieces, whether it starts or continues one of the terms at `spans`."""
    marks, starts = np.full(len(pieces.ids), OUTSIDE_TERM, np.int8), pieces.starts
    for row, terms in groupby(spans.tolist(), lambda span: span[0]):
        offsets = tokenizer.encode(texts[row]).offsets[: pieces.lengths[row]]
        for _, start, end in terms:
            inside = [starts[row] + at for at, (first, last) in enumerate(offsets) if first < end and last > start]
            marks[inside[:1]], marks[inside[1:]] = STARTS_TERM, CONTINUES_TERM
    return marks


def drop_terms(pieces: Pieces, marks: np.ndarray, chance: float, random: np.random.Generator) -> Pieces:
    """Identity dropout: each term, with all its pieces, becomes one unknown piece by `chance`."""
    starts = marks == STARTS_TERM
    chosen = random.random(starts.sum() + 1) < chance
    dropped = (marks != OUTSIDE_TERM) & chosen[starts.cumsum()]
    kept = starts | ~dropped
    return Pieces(np.where(dropped, UNKNOWN, pieces.ids)[kept], pieces.lengths_after(kept))


def split_pieces(pieces: Pieces, merged_from: np.ndarray, chance: float, random: np.random.Generator) -> Pieces:
    """Undo merges at random, so that a model also learns the parts that rare and misspelt words fall into."""
    undecided = np.ones(len(pieces.ids), dtype=bool)
    for _ in range(SPLITTING_ROUNDS):
        parts = merged_from[pieces.ids]
        split = undecided & (parts[:, 0] != PADDING) & (random.random(len(parts)) < chance)
        parts[~split, 0], parts[~split, 1] = pieces.ids[~split], PADDING
        pieces = Pieces(parts[parts != PADDING], pieces.lengths_after(1 + split))
        undecided = np.repeat(split, 1 + split)
    return pieces


def _pretrained(train: Rows, run: Run) -> tuple[Tokenizer, np.ndarray]:
    if "tokenizer" in run.files:
        return load_tokenizer(run.files["tokenizer"]), read_arrays(run.files["vectors"])["vectors"]
    tokenizer = train_tokenizer(train.texts, Pretraining().vocabulary)
    return tokenizer, train_vectors(tokenizer, train.texts, Pretraining(), run.seed)


def _best_epoch(history: loop.History) -> int:
    return int(np.argmin([epoch["loss"] for epoch in history])) + 1
