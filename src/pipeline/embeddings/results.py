"""All measurements of a run, and the files that hold them."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any

import pandas as pd

from pipeline.data.store import read_frame, write_frame
from pipeline.files import read_json, write_json
from pipeline.settings.vectors import Debiasing, MethodName

FRAMES = ("words", "measures", "analogies")


@dataclass(frozen=True)
class Results:
    words: pd.DataFrame
    """variant, normalize, identity, metric, list, word, weight, value; for hard, under both normalisations."""
    measures: pd.DataFrame
    """variant, identity, metric, test, value."""
    analogies: pd.DataFrame
    """variant, identity, a, x, rank, b, y, score."""
    facts: dict[str, Any]
    """The method, and each identity's subspace, coverage and probe."""

    @property
    def identities(self) -> list[str]:
        return list(self.facts["identities"])

    @property
    def method(self) -> MethodName:
        return Debiasing(**self.facts["method"]).name

    def words_under(self, normalize: str | None = None) -> pd.DataFrame:
        """By default under the run's own normalisation."""
        return self.words[self.words["normalize"] == (normalize or self.facts["method"]["normalize"])]

    def save(self, folder: Path) -> None:
        for name in FRAMES:
            write_frame(folder / f"{name}.parquet", getattr(self, name))
        write_json(folder / "facts.json", self.facts)

    @classmethod
    def load(cls, folder: Path) -> "Results":
        frames = {name: read_frame(folder / f"{name}.parquet") for name in FRAMES}
        return cls(**frames, facts=read_json(folder / "facts.json"))
