"""The one training loop. A training that was killed resumes to the weights of an unbroken one."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from typing import Any

import numpy as np
import torch
from torch import Tensor, nn

from pipeline.progress import Meter
from pipeline.training.checkpoints import Checkpoint

History = list[dict[str, float]]
"""Each epoch's validation figures."""


class Learner(nn.Module, ABC):
    """What the loop trains. A checkpoint holds its `state_dict` and its optimizer's."""

    optimizer: torch.optim.Optimizer
    epochs: int

    @abstractmethod
    def batches(self, epoch: int) -> Sequence[Any]:
        """The same whenever it is called for this epoch, which counts from 0. The loop has seeded torch."""

    @abstractmethod
    def loss(self, batch: Any) -> Tensor: ...

    def step(self, done: int) -> None:
        """Apply the gradients. `done` counts the steps before this one."""
        self.optimizer.step()

    @abstractmethod
    def validate(self, history: History) -> dict[str, float]:
        """This epoch's figures. A learner that keeps its best weights compares them with `history` here."""

    def finished(self, history: History) -> bool:
        return False


def seed_torch(*numbers: int) -> None:
    torch.manual_seed(int(np.random.SeedSequence(numbers).generate_state(1)[0]))


def train(learner: Learner, seed: int, checkpoint: Checkpoint | None = None) -> History:
    device, saved = next(learner.parameters()).device, checkpoint.load() if checkpoint else None
    history: History = saved["history"] if saved else []
    with _fast_and_repeatable(device), closing(Meter("training steps")) as meter:
        for epoch in range(len(history), learner.epochs):
            seed_torch(seed, epoch + 1)
            batches = learner.batches(epoch)
            first = _restore(learner, saved, device) if saved else 0
            saved, meter.total = None, meter.done + (learner.epochs - epoch) * len(batches) - first
            learner.train()
            for step in range(first, len(batches)):
                if checkpoint and checkpoint.due:
                    checkpoint.save({"history": history, "step": step, **_state(learner, device)})
                learner.loss(batches[step]).backward()
                learner.step(epoch * len(batches) + step)
                learner.optimizer.zero_grad()
                meter.reach(meter.done + 1)
            with torch.no_grad():
                history.append(learner.eval().validate(history))
            if learner.finished(history):
                break
    return history


@torch.no_grad()
def move_average(average: nn.Module, network: nn.Module, weight: float) -> None:
    for mean, current in zip(average.parameters(), network.parameters(), strict=True):
        mean.lerp_(current, weight)


def warm_up_and_decay(done: int, steps: int, warm_up: float) -> float:
    """The share of the full learning rate: it rises over the share `warm_up` of the steps, then falls to zero."""
    share = (done + 0.5) / steps
    return min(share / warm_up, (1 - share) / (1 - warm_up))


def _state(learner: Learner, device: torch.device) -> dict[str, Any]:
    state = {"learner": learner.state_dict(), "optimizer": learner.optimizer.state_dict(), "cpu": torch.get_rng_state()}
    return state | ({"cuda": torch.cuda.get_rng_state(device)} if device.type == "cuda" else {})


def _restore(learner: Learner, saved: dict[str, Any], device: torch.device) -> int:
    """Returns the step to go on from."""
    learner.load_state_dict(saved["learner"])
    learner.optimizer.load_state_dict(saved["optimizer"])
    torch.set_rng_state(saved["cpu"])
    if device.type == "cuda" and "cuda" in saved:
        torch.cuda.set_rng_state(saved["cuda"], device)
    return saved["step"]


@contextmanager
def _fast_and_repeatable(device: torch.device) -> Iterator[None]:
    # Several CUDA kernels add in whatever order their threads finish, unless told not to.
    switch = device.type == "cuda" and not torch.are_deterministic_algorithms_enabled()
    if switch:
        torch.use_deterministic_algorithms(True)
    # Adam's statistics of idle weights decay into denormal numbers, which CPUs handle very slowly.
    torch.set_flush_denormal(True)
    try:
        yield
    finally:
        torch.set_flush_denormal(False)
        if switch:
            torch.use_deterministic_algorithms(False)
