"""What every model reads, and what it can do."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, ClassVar, Self

import numpy as np

from pipeline.data.hub import portable_name
from pipeline.files import sha256, visible_files, write_json
from pipeline.metrics.cohort import Cohort, Decisions
from pipeline.models.windows import Reader, Windows
from pipeline.training.dropout import TermDropout

UNLABELLED = Cohort(np.empty(0, bool), {})
ANY = "any"
"""The main output of a model that also has one for each label."""
# These are written or changed after a model is saved, and hold no weights.
UNCHECKED = ("model.json", "README.md", "trained_on.safetensors")


@dataclass(frozen=True)
class Rows:
    texts: Sequence[str]
    cohort: Cohort = UNLABELLED
    """The labels and groups, which only training has."""
    features: np.ndarray | None = None
    """The frozen encoder's embeddings, where the workflow has them already."""
    base_scores: np.ndarray | None = None
    """The scores of the model that this one builds on, where the workflow has them. NaN for rows that it learnt."""
    rewritten: "Rows | None" = None
    """In the training rows of a method that defines `rewrite`: the same rows in their other wording."""
    windows: Windows | None = None
    """How to read long texts, in place of the model's own way."""
    window_features: Callable[[], Iterable[tuple[np.ndarray, np.ndarray]]] | None = None
    """With `features`: yields, a block at a time, the place of each window's row and the windows' embeddings."""
    targets: np.ndarray | None = None
    """What training aims at, from 0 to 1. By default the cohort's labels."""
    label_targets: Mapping[str, np.ndarray] = field(default_factory=dict)
    """The same for each label that gets an output of its own, with NaN where a row lacks the label."""
    weights: np.ndarray | None = None
    """Each row's weight in the training loss. By default 1."""
    added: int = 0
    """So many rows at the end come from augmenters, and not from the user's comments."""
    dropout: TermDropout | None = None
    """The terms that training hides by chance."""


class Model(ABC):
    """A subclass scores rows. To be saved, it also defines `write` and `read`."""

    kind: ClassVar[str] = ""
    """How model.json names the class. By default `package.module:Class`."""
    thread_safe: ClassVar[bool] = False
    """Whether several threads may score at once. If not, `evenhand.load` makes them take turns."""
    threshold: float = 0.5
    label_thresholds: Mapping[str, float] = {}
    """The labels that have an output besides the main one, in order, each with its threshold."""

    @abstractmethod
    def score(self, rows: Rows) -> np.ndarray:
        """One score a row; higher is more toxic."""

    def score_outputs(self, rows: Rows) -> np.ndarray:
        """Shape (rows, outputs), in the order of `output_thresholds`."""
        scores = np.asarray(self.score(rows))
        return scores[:, None] if scores.ndim == 1 else scores

    @property
    def output_thresholds(self) -> dict[str, float]:
        """By the outputs' names, with the main one first."""
        return {ANY if self.label_thresholds else "toxic": self.threshold, **self.label_thresholds}

    @property
    def reader(self) -> Reader | None:
        """How it reads a text that is too long for its network. None if it has no limit."""
        return None

    @property
    def score_limits(self) -> tuple[float, float]:
        """The built-in kinds give probabilities. A user's own may score on any scale."""
        return (0, 1) if self.kind and ":" not in self.kind else (-np.inf, np.inf)

    def notes(self) -> list[str]:
        """Sentences for the model card."""
        return []

    def write(self, folder: Path) -> dict[str, Any]:
        """Write the model's own files, and return what `read` needs from model.json."""
        raise NotImplementedError(f"{type(self).__name__} defines no `write`, so it cannot be saved.")

    @classmethod
    def read(cls, folder: Path, description: Mapping[str, Any], device: str, encoder: str | None) -> Self:
        """`encoder` is a folder that holds the model's encoder, where it is not to be had by its recorded name."""
        raise NotImplementedError(f"{cls.__name__} defines no `read`, so it cannot be loaded.")

    def predict(self, rows: Rows) -> Decisions:
        return Decisions.at(self.score(rows), self.threshold)

    def count_cut(self, texts: Iterable[str]) -> int:
        """How many of the texts it does not read whole, unless it is asked to."""
        return int(self.reader.are_long(texts).sum()) if self.reader and not self.reader.windows else 0

    def save(self, folder: Path, facts: Mapping[str, Any]) -> None:
        folder.mkdir(parents=True, exist_ok=True)
        kind = self.kind or f"{type(self).__module__}:{type(self).__name__}"
        description = {
            "kind": kind,
            **_portable(facts),
            **self.write(folder),
            **stored_thresholds(self.output_thresholds),
        }
        write_json(folder / "model.json", description | {"checksums": checksums_of(folder)})


class Wrapper(Model):
    """A model whose folder holds another."""

    @classmethod
    @abstractmethod
    def read_around(cls, folder: Path, description: Mapping[str, Any], load: Callable[..., Model]) -> Self:
        """In place of `read`. `load` opens the other model, on the device and with the encoder that were asked for."""


def stored_thresholds(output_thresholds: Mapping[str, float]) -> dict[str, Any]:
    """As model.json has them."""
    (_, threshold), *labels = output_thresholds.items()
    return {"threshold": threshold} | ({"label_thresholds": dict(labels)} if labels else {})


def checksums_of(folder: Path) -> dict[str, str]:
    files = (path for path in visible_files(folder) if path.name not in UNCHECKED)
    return {path.relative_to(folder).as_posix(): sha256(path) for path in files}


def _portable(facts: Any) -> Any:
    """Without the paths of this machine, which the settings may hold."""
    if isinstance(facts, Mapping):
        return {key: _portable(value) for key, value in facts.items()}
    if isinstance(facts, list | tuple):
        return list(map(_portable, facts))
    return portable_name(facts) if isinstance(facts, str) else facts
