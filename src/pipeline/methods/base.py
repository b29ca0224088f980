"""What a method is, and what it is given."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, ClassVar, Self

from pipeline.settings.base import Settings
from pipeline.settings.toxicity import Finetuning, Toxicity, Training
from pipeline.training.objective import Objective

if TYPE_CHECKING:
    import numpy as np
    import torch

    from pipeline.metrics.thresholds import OperatingPoint
    from pipeline.models.base import Model, Rows
    from pipeline.training.checkpoints import Checkpoint


@dataclass(frozen=True)
class Run:
    seed: int
    device: torch.device
    recall: float | None
    """The recall to operate at. For the reference it may be None, for that of the best validation F1."""
    encoder: Mapping[str, str] = field(default_factory=dict)
    """The name, revision and precision of the encoder: that behind the rows' features, or that to fine-tune."""
    checkpoint: Checkpoint | None = None
    point: OperatingPoint | None = None
    """Where the threshold will be set. For a precision or an FPR, `recall` is the reference's there."""
    language: str = "en"
    encoder_folder: str = ""
    base: Model | None = None
    """The trained baseline, for a method that builds on it."""
    scores: dict[str, np.ndarray] = field(default_factory=dict)
    """A method may leave here, under "train" or "validation", scores from before it had learnt from each row."""
    record: dict[str, Any] = field(default_factory=dict)
    """What the training has to report, such as its `history`."""


class Method(Settings):
    """A subclass's fields are its settings. It defines `objective`, or `fit` if it is more than a loss."""

    needs_recall: ClassVar[bool] = False
    """Whether it must know the recall to operate at before it trains."""
    training: Training = Training()
    finetune: Finetuning | None = None
    """If given, the encoder is trained end to end, and otherwise a head on the frozen one."""
    mask: bool = False
    """Whether identity words are masked, in training and in use."""

    @property
    def label(self) -> str:
        parts = [*["finetuned"] * bool(self.finetune), *["masking"] * self.mask, type(self).__name__.lower()]
        return "-".join(dict.fromkeys(parts)).removesuffix("-baseline")

    @property
    def builds_on_baseline(self) -> bool:
        """Whether `fit` needs the unmitigated model of the same backbone, as `run.base` and the rows' `base_scores`."""
        return False

    def notes(self) -> list[str]:
        """Sentences for the model card."""
        return []

    @classmethod
    def defaults(cls, study: Toxicity) -> dict[str, Any]:
        """The settings that it takes from the config's `toxicity` section, unless its own entry gives them."""
        return {"training": study.training}

    def variants(self, identities: Sequence[str]) -> Mapping[str, Self]:
        """The models to train, by what each adds to the method's name."""
        return {"": self}

    def objective(self, train: Rows, run: Run) -> Objective:
        return Objective()

    def fit(self, train: Rows, validation: Rows, run: Run) -> Model:
        """The workflow then sets the model's threshold, on the validation rows."""
        from pipeline.methods.backbones.finetuned import fit_encoder
        from pipeline.methods.backbones.frozen import fit_head

        if self.finetune:
            return fit_encoder(self.objective(train, run), self.finetune, train, validation, run)
        return fit_head(self.objective(train, run), self.training, train, validation, run)
