"""Let a killed training job go on from where it was."""

import hashlib
import logging
import time
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from pickle import UnpicklingError
from typing import Any

import torch

from pipeline.files import atomic, sha256

TRAINING_PER_SECOND_OF_SAVING = 30


def fingerprint(files: Iterable[Path], *values: object) -> str:
    """A hash of all that a training depends on: its input files, settings, seed and code hash."""
    return hashlib.sha256(repr(([sha256(path) for path in files], values)).encode()).hexdigest()


@dataclass
class Checkpoint:
    """The file must not be a rule's output, since Snakemake deletes those."""

    path: Path
    fingerprint: str
    seconds_between_saves: float = 2.0
    """The least. A large model is saved less often."""
    _saved_at: float = field(default_factory=time.monotonic, init=False)

    def load(self) -> dict[str, Any] | None:
        """What was saved, on the CPU; or None if nothing was, or it was for another training."""
        try:
            saved = torch.load(self.path, map_location="cpu", weights_only=True)
        except (FileNotFoundError, EOFError, RuntimeError, UnpicklingError):
            return None
        if saved.pop("fingerprint") != self.fingerprint:
            return None
        logging.getLogger(__name__).info("resuming from %s", self.path)
        return saved

    @property
    def due(self) -> bool:
        return time.monotonic() - self._saved_at >= self.seconds_between_saves

    def save(self, state: Mapping[str, Any]) -> None:
        start = time.monotonic()
        with atomic(self.path) as scratch, scratch.open("wb") as stream:
            torch.save({**state, "fingerprint": self.fingerprint}, stream)
        self._saved_at = time.monotonic()
        if self.seconds_between_saves:
            took = self._saved_at - start
            self.seconds_between_saves = max(self.seconds_between_saves, TRAINING_PER_SECOND_OF_SAVING * took)

    def remove(self) -> None:
        self.path.unlink(missing_ok=True)
