"""What a format does, and which there are."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Mapping
from pathlib import Path
from typing import TYPE_CHECKING, Any, ClassVar

import numpy as np

if TYPE_CHECKING:
    from pipeline.exporting.parts import Parts

FORMATS = {
    "onnx": "pipeline.exporting.onnx_format:OnnxFormat",
    "transformers": "pipeline.exporting.transformers_format:TransformersFormat",
}


class Format(ABC):
    library: ClassVar[str]
    """The model hub's name for what loads it."""
    usage: ClassVar[str]
    """Python that scores a comment with the export in FOLDER."""

    def __init__(self, parts: Parts, int8: bool) -> None:
        """A format refuses here, with the reason, any part that it cannot express."""
        self.parts, self.int8 = parts, int8

    @abstractmethod
    def write(self, folder: Path, threshold: float, facts: Mapping[str, Any]) -> None:
        """Write a folder that `load_model` opens. `facts` tell an audit of the model's groups."""

    @abstractmethod
    def set_threshold(self, folder: Path, threshold: float) -> None:
        """`threshold` is on the model's scale."""

    @abstractmethod
    def notes(self, threshold: float) -> list[str]:
        """Sentences for the model card."""

    def on_models_scale(self, scores: np.ndarray, threshold: float) -> np.ndarray:
        """`scores` are those of an export that was written with `threshold`."""
        return scores
