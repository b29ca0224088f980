"""All measurements of a run, and the changes between its variants, with intervals over the attribute words."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from itertools import permutations
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd

from pipeline.data.store import read_frame, write_frame
from pipeline.data.vector_variants import joint, sequential
from pipeline.files import read_json, write_json
from pipeline.metrics.changes import Change, paired_change
from pipeline.settings.vectors import Debiasing, MethodName

FRAMES = ("words", "measures", "analogies")
# Float32 rounding differs between a file and a replay in memory, and must never count as a change.
ROUNDING = 1e-6
Pair = tuple[str, str, str]
"""An identity to measure, a variant, and the variant that it is compared with."""


def without_rounding(differences: np.ndarray) -> np.ndarray:
    return np.where(np.abs(differences) < ROUNDING, 0, differences)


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

    @property
    def variants(self) -> list[str]:
        return list(self.measures["variant"].unique())

    @property
    def subspaces(self) -> dict[str, np.ndarray]:
        return {identity: np.array(facts["subspace"]) for identity, facts in self.facts["identities"].items()}

    @property
    def contrasts(self) -> dict[str, list[Pair]]:
        """The paper's questions: is an identity debiased as well after another as alone, and better jointly?"""
        orders = list(permutations(self.identities, 2))
        return {
            "second − alone": [(last, sequential(first, last), sequential(last)) for first, last in orders],
            "joint − second": [(last, self.joint(first, last), sequential(first, last)) for first, last in orders],
        }

    def joint(self, *identities: str) -> str:
        """The variant that removes these jointly, or by default all."""
        return joint(*(name for name in self.identities if name in identities or not identities))

    def value(self, metric: str, variant: str, identity: str = "", test: str = "") -> float:
        """NaN for a variant that was not made."""
        return self._values.get((metric, variant, identity, test), np.nan)

    def change(self, metric: str, pairs: Iterable[Pair], confidence: float, normalize: str | None = None) -> Change:
        """The mean change over the pairs. Each attribute word counts once, however many pairs measure it."""
        normalize = normalize or self.facts["method"]["normalize"]
        changes: dict[str, list[np.ndarray]] = {}
        weights = {}
        for identity, *variants in pairs:
            after, before = (self._by_word.get((normalize, metric, identity, variant)) for variant in variants)
            if after is not None and before is not None:
                changes.setdefault(identity, []).append(after["value"].to_numpy() - before["value"].to_numpy())
                weights[identity] = before["weight"]
        differences = [value for listed in changes.values() for value in np.mean(listed, axis=0)]
        shares = [weight for listed in weights.values() for weight in listed]
        return paired_change(without_rounding(np.array(differences)), confidence, shares)

    @cached_property
    def _values(self) -> dict[tuple[str, ...], float]:
        return self.measures.set_index(["metric", "variant", "identity", "test"])["value"].to_dict()

    @cached_property
    def _by_word(self) -> dict[tuple[str, ...], pd.DataFrame]:
        return dict(iter(self.words.groupby(["normalize", "metric", "identity", "variant"])))

    def save(self, folder: Path) -> None:
        for name in FRAMES:
            write_frame(folder / f"{name}.parquet", getattr(self, name))
        write_json(folder / "facts.json", self.facts)

    @classmethod
    def load(cls, folder: Path) -> "Results":
        frames = {name: read_frame(folder / f"{name}.parquet") for name in FRAMES}
        return cls(**frames, facts=read_json(folder / "facts.json"))
