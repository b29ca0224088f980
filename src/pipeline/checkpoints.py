"""Let a killed training job go on from its last epoch."""

import hashlib
import json
import logging
import time
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import torch
from safetensors import SafetensorError, safe_open
from safetensors.torch import save

from pipeline.files import atomic, sha256

log = logging.getLogger(__name__)


def fingerprint(files: Iterable[Path], *values: object) -> str:
    """A hash of all that a training depends on: its input files, settings, seed and code hash."""
    return hashlib.sha256(repr(([sha256(path) for path in files], values)).encode()).hexdigest()


@dataclass
class Checkpoint:
    """One file of tensors and JSON state. It must not be a rule's output, since Snakemake deletes those."""

    path: Path
    fingerprint: str
    seconds_between_saves: float = 2.0
    """Epochs shorter than this are not each worth a write."""
    _saved_at: float = field(default_factory=time.monotonic, init=False)

    def load(self) -> tuple[dict[str, torch.Tensor], dict[str, Any]] | None:
        """What was saved, on the CPU; or None if nothing was, or it was for another training."""
        try:
            with safe_open(self.path, "pt") as file:
                if file.metadata()["fingerprint"] != self.fingerprint:
                    return None
                log.info("resuming from %s", self.path)
                names = file.keys()
                return {name: file.get_tensor(name) for name in names}, json.loads(file.metadata()["state"])
        except (FileNotFoundError, SafetensorError):
            return None

    def save(self, tensors: Mapping[str, torch.Tensor], state: Mapping[str, Any]) -> None:
        if time.monotonic() - self._saved_at < self.seconds_between_saves:
            return
        copies = {name: tensor.detach().to("cpu", copy=True).contiguous() for name, tensor in tensors.items()}
        with atomic(self.path) as scratch:
            scratch.write_bytes(save(copies, {"fingerprint": self.fingerprint, "state": json.dumps(state)}))
        self._saved_at = time.monotonic()

    def remove(self) -> None:
        self.path.unlink(missing_ok=True)
