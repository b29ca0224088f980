"""The trainings of a study, and the part that each variant plays in its tables."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple

from pipeline.metrics.thresholds import OperatingPoint
from pipeline.settings.languages import DEFAULT_LANGUAGE

THRESHOLD_ONLY = "threshold-only"
"""The control: the reference, with a higher threshold."""
UNSEEN_SCORES = ".unseen.safetensors"
"""In a trained model's folder, for a variant that builds on it. It is not shipped."""
GIVEN = "given-"
"""With a column's name, the variant of another model's scores."""


class Fold(NamedTuple):
    """The arguments of `split_table`."""

    held_out: float
    number: int = 0
    folds: int | None = None


@dataclass(frozen=True)
class Job:
    """All that one training depends on, but for the comments. A change to any field trains it again."""

    variant: str
    methods: list[tuple[str, dict[str, Any], str]]
    """Each method's `package.module:Class`, its settings, and the hash of its code."""
    fold: Fold
    """Its number is the repeat."""
    search: tuple[dict[str, Any], ...] = ()
    max_auc_loss: float = 0
    point: OperatingPoint | None = None
    seed: int = 0
    device: str = "auto"
    language: str = DEFAULT_LANGUAGE
    files: dict[str, Path] = field(default_factory=dict)
    """The methods' `inputs`; and if needed the `lexicon`, `encoder`, `reference`'s record and `base` model."""
    features: list[Path] = field(default_factory=list)
    precision: str = "auto"
    """That of the features."""
    cache: Path | None = None
    """Of embeddings."""
    each_label: bool = False

    @property
    def inputs(self) -> list[str]:
        return list(map(str, [*self.files.values(), *self.features]))


@dataclass(frozen=True)
class Roles:
    trained: tuple[str, ...]
    individual: dict[str, str]
    """The paper's individual models, each with its identity."""
    joint: str | None
    """The paper's final model. With one identity there is no joint one, and the individual one stands in."""
    frontier: tuple[tuple[str, float, float], ...]
    """The models that differ only in their tolerances, each with that for FNR and for FPR."""
    unmitigated: tuple[str, ...] = ()
    given: tuple[str, ...] = ()
    """The columns of other models' scores."""
    equal: str = "recall"
    """The measure that all thresholds are set by."""

    @property
    def reference(self) -> str:
        return self.trained[0]
