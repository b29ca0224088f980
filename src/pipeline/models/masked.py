"""A model that reads each identity word as one and the same token. The model that does the reading is in inner/."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, Self

import numpy as np

from pipeline.data.masks import Mask
from pipeline.models.base import Model, Rows, Wrapper
from pipeline.models.windows import Reader


@dataclass
class MaskedModel(Wrapper):
    kind = "masked"
    inner: Model
    mask: Mask

    def __post_init__(self) -> None:
        self.label_thresholds = self.inner.label_thresholds

    @property
    def reader(self) -> Reader | None:
        return self.inner.reader

    @property
    def score_limits(self) -> tuple[float, float]:
        return self.inner.score_limits

    def score(self, rows: Rows) -> np.ndarray:
        """Features that come with the rows must be those of the masked texts."""
        return self.inner.score(replace(rows, texts=self.mask.apply(rows.texts)))

    def score_outputs(self, rows: Rows) -> np.ndarray:
        return self.inner.score_outputs(replace(rows, texts=self.mask.apply(rows.texts)))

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
    def read_around(cls, folder: Path, description: Mapping[str, Any], load: Callable[..., Model]) -> Self:
        return cls(load(folder / "inner"), Mask(**description["mask"]))
