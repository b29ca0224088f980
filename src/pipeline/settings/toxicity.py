"""The toxicity study."""

from typing import Literal

from pydantic import Field, NonNegativeFloat, PositiveFloat, PositiveInt

from pipeline.settings.base import Settings, Share


class Encoding(Settings):
    model: str = "sentence-transformers/distiluse-base-multilingual-cased-v2"
    """A sentence-transformers model on the hub, or a folder."""
    precision: Literal["auto", "float32"] = "auto"
    """auto is bf16 where the hardware has it."""
    shards: int = Field(4, ge=1, le=1000)
    """Jobs that share the embedding."""


class Training(Settings):
    epochs: PositiveInt = 25
    batch_size: PositiveInt = 128
    learning_rate: PositiveFloat = 5e-4


class Constraints(Settings):
    fnr_tolerance: NonNegativeFloat = Field(0.02, lt=1)
    """How far a group's false-negative rate may lie from the rate that it is held to."""
    fpr_tolerance: NonNegativeFloat = Field(0.03, lt=1)
    """The same for its false-positive rate."""


class Toxicity(Settings):
    encoder: Encoding = Encoding()
    training: Training = Training()
    constraints: Constraints = Constraints()
    recall: Share | None = None
    """Recall at which all models are compared. By default that of the baseline's best validation F1."""
