"""Train one variant, with early stopping on the validation rows."""

import logging
from copy import deepcopy
from dataclasses import dataclass

import numpy as np
import torch
from torch import Tensor
from torch.nn.functional import binary_cross_entropy_with_logits

from pipeline.models.pieces.batches import batches
from pipeline.models.pieces.model import score_pieces
from pipeline.models.pieces.networks import Classifier, Shape
from pipeline.settings.triggers import Training
from pipeline.training import loop
from pipeline.training.checkpoints import Checkpoint
from pipeline.triggers.examples import Examples, drop_terms, split_pieces
from pipeline.triggers.variants import architecture, uses

log = logging.getLogger(__name__)

VECTOR_SCALE = 0.1
# The model that is validated and kept is a running average of the weights, over about this many steps.
AVERAGED_STEPS = 100


@dataclass(frozen=True)
class Recipe:
    variant: str
    settings: Training
    identity_dropout: float
    seed: int


def train(
    recipe: Recipe,
    training: Examples,
    validation: Examples,
    vectors: np.ndarray,
    merged_from: np.ndarray,
    device: torch.device,
    checkpoint: Checkpoint | None = None,
) -> tuple[Classifier, list[float]]:
    """The network of the best epoch, and each epoch's validation loss."""
    learner = PieceLearner(recipe, training, validation, vectors, merged_from, device)
    losses = [epoch["loss"] for epoch in loop.train(learner, recipe.seed, checkpoint)]
    log.info("best validation loss %.3f, in epoch %d of %d", min(losses), np.argmin(losses) + 1, len(losses))
    return learner.best, losses


class PieceLearner(loop.Learner):
    def __init__(
        self,
        recipe: Recipe,
        examples: Examples,
        validation: Examples,
        vectors: np.ndarray,
        merged_from: np.ndarray,
        device: torch.device,
    ) -> None:
        super().__init__()
        self.recipe, self.settings, self.epochs = recipe, recipe.settings, recipe.settings.epochs
        self.examples, self.validation, self.merged_from = examples, validation, merged_from
        torch.manual_seed(recipe.seed)
        classes = examples.classes.shape[1] if uses(recipe.variant, "multitask") else 0
        self.network = Classifier(Shape(architecture(recipe.variant), len(vectors), vectors.shape[1], classes))
        self.network.vectors.data.copy_(torch.from_numpy(vectors * VECTOR_SCALE))
        self.average, self.best = deepcopy(self.network.to(device)), deepcopy(self.network)
        self.optimizer = torch.optim.Adam(self.network.parameters(), self.settings.learning_rate, fused=True)
        wanted = np.column_stack([examples.labels, examples.classes[:, :classes]])
        self.targets = torch.tensor(wanted, dtype=torch.float32, device=device)

    def batches(self, epoch: int) -> list[tuple[Tensor, Tensor]]:
        order, dropout, splitting = np.random.default_rng([self.recipe.seed, epoch]).spawn(3)
        torch.manual_seed(order.integers(2**32))
        dropping = uses(self.recipe.variant, "dropout")
        pieces = drop_terms(self.examples, self.recipe.identity_dropout, dropout) if dropping else self.examples.pieces
        pieces = split_pieces(pieces, self.merged_from, self.settings.piece_splitting, splitting)
        return list(batches(pieces, self.settings.batch_size, self.targets.device, order))

    def loss(self, batch: tuple[Tensor, Tensor]) -> Tensor:
        targets, (vectors, padding) = self.targets[batch[0]], self.network.embed(batch[1])
        if self.settings.perturbation:
            vectors = _perturbed(self.network, vectors, padding, targets, self.settings.perturbation)
        return loss(self.network(vectors, padding), targets)

    def step(self, done: int) -> None:
        self.optimizer.step()
        # The window starts short, or the untrained weights would linger in a short training.
        loop.move_average(self.average, self.network, max(1 / AVERAGED_STEPS, 4 / (done + 4)))

    def validate(self, history: loop.History) -> dict[str, float]:
        scores = score_pieces(self.average, self.validation.pieces)
        value = float(-np.log(np.where(self.validation.labels, scores, 1 - scores).clip(1e-12)).mean())
        if all(value < epoch["loss"] for epoch in history):
            self.best.load_state_dict(self.average.state_dict())
        return {"loss": value}

    def finished(self, history: loop.History) -> bool:
        return len(history) - int(np.argmin([epoch["loss"] for epoch in history])) > self.settings.patience


def loss(logits: Tensor, targets: Tensor) -> Tensor:
    """The toxicity loss; with a second head, the mean of that and the classes' loss."""
    losses = binary_cross_entropy_with_logits(logits, targets, reduction="none")
    return losses.mean() if losses.shape[1] == 1 else (losses[:, 0].mean() + losses[:, 1:].mean()) / 2


def _perturbed(network: Classifier, vectors: Tensor, padding: Tensor, targets: Tensor, length: float) -> Tensor:
    """Each text's vectors, moved by `length` in the direction that raises the loss fastest."""
    probe = vectors.detach().requires_grad_()
    (gradient,) = torch.autograd.grad(loss(network(probe, padding), targets), probe)
    sizes = torch.linalg.vector_norm(gradient.flatten(1), dim=1)
    return vectors.addcmul(gradient, (length / (sizes + 1e-12))[:, None, None])
