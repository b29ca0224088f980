"""What a method is, and what it is given."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, ClassVar, Self

from pipeline.settings.base import Settings
from pipeline.settings.toxicity import Toxicity, Training
from pipeline.training.objective import Objective

if TYPE_CHECKING:
    import torch

    from pipeline.models.base import Model, Rows
    from pipeline.training.checkpoints import Checkpoint


@dataclass(frozen=True)
class Run:
    seed: int
    device: torch.device
    recall: float | None
    """The recall to operate at. For the reference it may be None, for that of the best validation F1."""
    encoder: Mapping[str, str] = field(default_factory=dict)
    """The name, revision and precision of the encoder behind the rows' features."""
    checkpoint: Checkpoint | None = None
    record: dict[str, Any] = field(default_factory=dict)
    """What the training has to report, such as its `history`."""


class Method(Settings):
    """A subclass's fields are its settings. It defines `objective`, or `fit` if it is more than a loss."""

    needs_recall: ClassVar[bool] = False
    """Whether it must know the recall to operate at before it trains."""
    training: Training = Training()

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
        from pipeline.methods.backbones.frozen import fit_head

        return fit_head(self.objective(train, run), self.training, train, validation, run)
