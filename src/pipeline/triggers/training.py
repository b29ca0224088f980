"""Train one variant, with early stopping on the validation rows."""

import logging
from copy import deepcopy
from dataclasses import dataclass

import numpy as np
import torch
from torch.nn.functional import binary_cross_entropy_with_logits

from pipeline.checkpoints import Checkpoint
from pipeline.progress import progress
from pipeline.settings.triggers import Training
from pipeline.triggers.batches import batches
from pipeline.triggers.examples import Examples, drop_terms, split_pieces
from pipeline.triggers.networks import Classifier, Shape
from pipeline.triggers.optimizer import Adam, repeatable
from pipeline.triggers.predictor import score_pieces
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
    torch.manual_seed(recipe.seed)
    classes = training.classes.shape[1] if uses(recipe.variant, "multitask") else 0
    network = Classifier(Shape(architecture(recipe.variant), len(vectors), vectors.shape[1], classes))
    network.vectors.data.copy_(torch.from_numpy(vectors * VECTOR_SCALE))
    network.to(device)
    average, best = deepcopy(network), deepcopy(network)
    optimizer = Adam(dict(network.named_parameters()))
    optimizer.state |= average.state_dict(prefix="average.") | best.state_dict(prefix="best.")
    history: list[float] = []
    if checkpoint and (saved := checkpoint.load()):
        optimizer.restore(saved[0])
        history = saved[1]["history"]
    with repeatable(device):
        for epoch in progress(range(len(history), recipe.settings.epochs), "epochs"):
            if history and epoch - np.argmin(history) > recipe.settings.patience:
                break
            _run_epoch(recipe, epoch, training, merged_from, network, average, optimizer)
            history.append(_validation_loss(average, validation))
            if np.argmin(history) == epoch:
                best.load_state_dict(average.state_dict())
            if checkpoint:
                checkpoint.save(optimizer.state, {"history": history})
    log.info("best validation loss %.3f, in epoch %d of %d", min(history), np.argmin(history) + 1, len(history))
    return best.eval(), history


def _validation_loss(network: Classifier, validation: Examples) -> float:
    scores = score_pieces(network, validation.pieces)
    return float(-np.log(np.where(validation.labels, scores, 1 - scores).clip(1e-12)).mean())


def _run_epoch(
    recipe: Recipe,
    epoch: int,
    examples: Examples,
    merged_from: np.ndarray,
    network: Classifier,
    average: Classifier,
    optimizer: Adam,
) -> None:
    # Seeded by the epoch, so that a resumed training draws what an unbroken one would.
    order, dropout, splitting = np.random.default_rng([recipe.seed, epoch]).spawn(3)
    torch.manual_seed(order.integers(2**32))
    settings, device = recipe.settings, network.vectors.device
    dropping = uses(recipe.variant, "dropout")
    pieces = drop_terms(examples, recipe.identity_dropout, dropout) if dropping else examples.pieces
    pieces = split_pieces(pieces, merged_from, settings.piece_splitting, splitting)
    wanted = np.column_stack([examples.labels, examples.classes[:, : network.shape.classes]])
    targets = torch.tensor(wanted, dtype=torch.float32, device=device)
    done = epoch * -(-len(targets) // settings.batch_size)
    network.train()
    for step, (rows, ids) in enumerate(batches(pieces, settings.batch_size, device, order), done):
        vectors, padding = network.embed(ids)
        if settings.perturbation:
            vectors = _perturbed(network, vectors, padding, targets[rows], settings.perturbation)
        loss(network(vectors, padding), targets[rows]).backward()
        optimizer.step(settings.learning_rate)
        with torch.no_grad():
            for mean, weight in zip(average.parameters(), network.parameters(), strict=True):
                # The window starts short, or the untrained weights would linger in a short training.
                mean.lerp_(weight, max(1 / AVERAGED_STEPS, 4 / (step + 4)))


def loss(logits: torch.Tensor, targets: torch.Tensor) -> torch.Tensor:
    """The toxicity loss; with a second head, the mean of that and the classes' loss."""
    losses = binary_cross_entropy_with_logits(logits, targets, reduction="none")
    return losses.mean() if losses.shape[1] == 1 else (losses[:, 0].mean() + losses[:, 1:].mean()) / 2


def _perturbed(
    network: Classifier, vectors: torch.Tensor, padding: torch.Tensor, targets: torch.Tensor, length: float
) -> torch.Tensor:
    """Each text's vectors, moved by `length` in the direction that raises the loss fastest."""
    probe = vectors.detach().requires_grad_()
    (gradient,) = torch.autograd.grad(loss(network(probe, padding), targets), probe)
    sizes = torch.linalg.vector_norm(gradient.flatten(1), dim=1)
    return vectors.addcmul(gradient, (length / (sizes + 1e-12))[:, None, None])
