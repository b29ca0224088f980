"""A model that reads each identity word as one and the same token. The model that does the reading is in inner/."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path
from typing import Any, Self

import numpy as np

from pipeline.data.masks import Mask
from pipeline.models.base import Model, Rows
from pipeline.models.loader import load_model
from pipeline.models.reach import Reach


@dataclass
class MaskedModel(Model):
    kind = "masked"
    inner: Model
    mask: Mask

    @cached_property
    def reach(self) -> Reach | None:
        return self.inner.reach and replace(self.inner.reach, prepare=self.mask.apply)

    def score(self, rows: Rows) -> np.ndarray:
        """Features that come with the rows must be those of the masked texts."""
        return self.inner.score(replace(rows, texts=self.mask.apply(rows.texts)))

    def notes(self) -> list[str]:
        return [
            *self.inner.notes(),
            f"It reads each identity word that model.json lists as {self.mask.token}, so it cannot tell those words "
            "apart. Slurs, misspellings and other words for a group are not masked.",
        ]

    def write(self, folder: Path) -> dict[str, Any]:
        self.inner.save(folder / "inner", {})
        return {"mask": {"terms": self.mask.terms, "language": self.mask.language, "token": self.mask.token}}

    @classmethod
    def read(cls, folder: Path, description: Mapping[str, Any], device: str, encoder: str | None) -> Self:
        return cls(load_model(folder / "inner", device, encoder), Mask(**description["mask"]))
