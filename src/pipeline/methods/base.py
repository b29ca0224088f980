"""What a method is, and what it is given."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, ClassVar, Self

from pipeline.settings.base import Settings, merged
from pipeline.settings.toxicity import UNIFORM_TRAINING, Finetuning, Toxicity, Training
from pipeline.training.objective import Objective

if TYPE_CHECKING:
    import numpy as np
    import torch

    from pipeline.data.mentions import Matcher
    from pipeline.metrics.thresholds import OperatingPoint
    from pipeline.models.base import Model, Rows
    from pipeline.training.checkpoints import Checkpoint

Search = tuple[dict[str, Any], ...]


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
    shared: dict[str, Any] | None = None
    """In a search, all candidates get this one dict, to keep work on the rows that no setting changes."""


class Method(Settings):
    """A subclass's fields are its settings. It defines `objective`, or `fit` if it is more than a loss."""

    needs_recall: ClassVar[bool] = False
    """Whether it must know the recall to operate at before it trains."""
    mitigates: ClassVar[bool] = True
    """False for a control, which the others must clearly beat to be recommended."""
    cannot_be_finetuned: ClassVar[str] = ""
    """Why the prefix finetuned- makes no sense, if it does not."""
    overlaps: ClassVar[str] = ""
    """A sentence for the model card: how it treats rows in several groups, and rows in none."""
    search: Search = ()
    """Changes to the other settings. The workflow trains with each, and keeps the best on the validation rows."""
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

    @property
    def baseline_name(self) -> str:
        """The method that trains that model."""
        return "finetuned" if self.finetune else "baseline"

    @property
    def reads_features(self) -> bool:
        """Whether its rows need the frozen encoder's embeddings."""
        return not self.finetune

    @property
    def rewrites(self) -> bool:
        return type(self).rewrite is not Method.rewrite

    @property
    def groups_in_use(self) -> str:
        """What the trained model must know of a new comment's groups."""
        return "word list" if self.mask else "none"

    def notes(self) -> list[str]:
        """Sentences for the model card."""
        return [self.overlaps] if self.overlaps else []

    @classmethod
    def defaults(cls, study: Toxicity) -> dict[str, Any]:
        """The settings that it takes from the config's `toxicity` section, unless its own entry gives them."""
        return {"training": study.training}

    def variants(self, identities: Sequence[str]) -> Mapping[str, Self]:
        """The models to train, by what each adds to the method's name."""
        return {"": self}

    def candidates(self) -> list[Self]:
        own = self.model_dump() | {"search": ()}
        return [self.model_validate(merged(own, changes)) for changes in self.search] or [self]

    def rewrite(self, texts: Sequence[str], words: Matcher, identities: Mapping[str, Sequence[str]]) -> list[str]:
        """Another wording of each text, which training then has as `train.rewritten`. `words` finds identity words."""
        return list(texts)

    def objective(self, train: Rows, run: Run) -> Objective:
        return Objective()

    def fit(self, train: Rows, validation: Rows, run: Run) -> Model:
        """The workflow then sets the model's threshold, on the validation rows."""
        from pipeline.methods.backbones.finetuned import fit_encoder
        from pipeline.methods.backbones.frozen import fit_head

        if self.finetune:
            return fit_encoder(self.objective(train, run), self.finetune, train, validation, run)
        return fit_head(self.objective(train, run), self.training, train, validation, run)


def trying(setting: str, *values: object) -> Search:
    return tuple({setting: value} for value in values)


class TunedMethod(Method):
    """A method whose head trains as that of `uniform` does, so that the two differ in their mitigation alone."""

    training: Training = UNIFORM_TRAINING

    @classmethod
    def defaults(cls, study: Toxicity) -> dict[str, Any]:
        return {"training": study.uniform}
