"""What a format does."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from pathlib import Path
from typing import Any, ClassVar

import numpy as np

from pipeline.errors import InputError
from pipeline.models.base import Model
from pipeline.models.frozen import FrozenModel
from pipeline.models.masked import MaskedModel
from pipeline.models.offsets import OffsetModel
from pipeline.models.transformer import TransformerModel

WHY_NOT = {
    "onnx": "It is an export already. Export the model that it came from.",
}
Thresholds = Mapping[str, float]
"""Each output's, on the model's scale, as in `Model.output_thresholds`."""


class Format(ABC):
    library: ClassVar[str]
    """The model hub's name for what loads it."""
    usage: ClassVar[str]
    usage_for_labels: ClassVar[str]
    """Python that scores a comment with the export in FOLDER: by its one output, or by that of each label."""

    def __init__(self, model: Model, int8: bool) -> None:
        """Takes the model apart. A format refuses here, with the reason, any part that it cannot express."""
        self.int8, self.mask, self.with_offsets = int8, None, None
        if isinstance(model, MaskedModel):
            self.mask, model = model.mask, model.inner
        if isinstance(model, OffsetModel) and not model.given:
            self.with_offsets, model = model, model.inner
        # A subclass may score in a way of its own, which an export would lose.
        if type(model) not in (TransformerModel, FrozenModel):
            kind = model.kind or type(model).__name__
            reason = "Only models on a frozen or a fine-tuned encoder can be. Serve it with `evenhand.load`."
            raise InputError(f"A model of the kind {kind!r} cannot be exported. {WHY_NOT.get(kind, reason)}")
        assert isinstance(model, TransformerModel | FrozenModel)
        self.model = model

    @abstractmethod
    def write(self, folder: Path, thresholds: Thresholds, facts: Mapping[str, Any]) -> None:
        """Write a folder that `load_model` opens. `facts` tell an audit of the model's groups."""

    @abstractmethod
    def set_thresholds(self, folder: Path, thresholds: Thresholds) -> None:
        """Change them in a folder that was written."""

    @abstractmethod
    def notes(self, thresholds: Thresholds) -> list[str]:
        """Sentences for the model card."""

    def on_models_scale(self, scores: np.ndarray, thresholds: Thresholds) -> np.ndarray:
        """`scores` are those of an export that was written with `thresholds`, and have a column for each output."""
        return scores
