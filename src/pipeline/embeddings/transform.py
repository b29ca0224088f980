"""A fitted debiasing that can be saved, and applied later to other vectors of the same space."""

import logging
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Self

import numpy as np
import pandas as pd

from pipeline.data.arrays import read_arrays, write_arrays
from pipeline.data.vectors import WordVectors, unit
from pipeline.embeddings.spaces import Space
from pipeline.embeddings.subspaces import Affine
from pipeline.errors import InputError
from pipeline.files import read_json, write_json, write_text
from pipeline.report.document import Block, Bullets, Code, Document, Table

log = logging.getLogger(__name__)

FILES = RECORD, ARRAYS, CARD = ("transform.json", "transform.safetensors", "README.md")
# Leaves room for a copy with fewer digits.
SAME_VECTOR_COSINE = 0.98
TRANSFORM_USE: list[Block] = [
    "Apply it to other vectors of the same model:",
    Code("evenhand debias NEW_VECTORS OUT --transform THIS_FOLDER", "sh"),
    "Without Evenhand, read the arrays of transform.safetensors. The words of transform.json are specific to an "
    "identity, and take their rows of the array results. For any other vector, do this for each step in turn, where "
    "unit scales a vector to length 1:",
    Code("vector = unit(unit(vector) @ weights[step] + biases[step])", "python"),
]
LIMITS = Bullets(
    "Limits",
    [
        "The transform is linear. Wherever a probe's accuracy is above chance, the groups can still be told apart.",
        "It was fitted for the listed identities and their listed groups alone.",
        "It also removes what a text rightly says about a group, so a search for that group may get worse.",
        "Never compare debiased vectors with the old ones. Rebuild any index, and retrain any model that reads them.",
    ],
)


@dataclass(frozen=True)
class Transform:
    maps: tuple[Affine, ...]
    space: Space
    facts: Mapping[str, Any]
    """The source, the method and the identities."""
    originals: WordVectors
    """The words that the maps are not for, such as "queen", as they were."""
    results: np.ndarray
    """What became of those."""

    @classmethod
    def of(cls, maps: Sequence[Affine], sample: np.ndarray, facts: Mapping[str, Any]) -> Self:
        """With no special words. `sample` holds vectors of the space."""
        return cls(tuple(maps), Space.of(sample), facts, WordVectors.of([], sample[:0]), sample[:0])

    def __call__(self, vectors: WordVectors) -> WordVectors:
        """A matrix without words has an empty index."""
        matrix = vectors.matrix
        for step in self.maps:
            matrix = step(matrix)
        shared = [word for word in self.originals if word in vectors]
        matrix[vectors.rows(shared)] = self.results[self.originals.rows(shared)]
        return WordVectors(vectors.index, matrix)

    def require_width(self, vectors: WordVectors, name: str) -> None:
        if (given := vectors.matrix.shape[1]) != (width := len(self.space.profile)):
            raise InputError(
                f"{name} has vectors of {given} numbers, but the transform was fitted on {self.facts['source']}, "
                f"whose vectors have {width}. Fit a transform on these vectors' own model."
            )

    def require_space(self, vectors: WordVectors, name: str) -> None:
        shared = [word for word in self.originals if word in vectors]
        if shared:
            same = np.median((unit(vectors[shared]) * unit(self.originals[shared])).sum(axis=1)) > SAME_VECTOR_COSINE
            answer, sign = "yes" if same else "no", f"Words such as {shared[0]!r} have other vectors there"
        else:
            answer, sign = self.space.contains(vectors.matrix), "Its vectors are strong in other directions"
        if answer == "no":
            raise InputError(
                f"{name} is not of the space of {self.facts['source']}, on which the transform was fitted. {sign}. "
                "If they are debiased already or come from another model, the transform is not for them. If you are "
                "sure that it is, pass --no-check-space."
            )
        if answer == "unknown":
            log.warning(
                "%s has too few vectors to tell whether they are of the space of %s.", name, self.facts["source"]
            )

    def save(self, folder: Path, measures: pd.DataFrame) -> None:
        arrays = {
            "weights": np.stack([step.weight for step in self.maps]),
            "biases": np.stack([step.bias for step in self.maps]),
            "profile": self.space.profile,
            "originals": self.originals.matrix,
            "results": self.results,
        }
        write_arrays(folder / ARRAYS, {name: array.astype(np.float32) for name, array in arrays.items()})
        write_json(folder / RECORD, {**self.facts, "agreement": self.space.agreement, "words": list(self.originals)})
        write_text(folder / CARD, self.card(measures, TRANSFORM_USE))

    def card(self, measures: pd.DataFrame, use: Sequence[Block]) -> str:
        method = dict(self.facts["method"])
        facts = {
            "fitted on": self.facts["source"],
            "method": method.pop("name"),
            "identities": ", then ".join(" + ".join(step) for step in self.facts["steps"]),
            "settings": ", ".join(f"{key} {value}" for key, value in method.items()),
        }
        if prefix := self.facts.get("prefix"):
            facts["prefix of each text, which you add yourself"] = repr(prefix)
        table = Table.of(measures, "Before and after", "Evenhand's docs/embeddings.md explains each measure.")
        return Document(f"Debiasing of {self.facts['source']}", [*use, Table.of_facts(facts), table, LIMITS]).markdown()

    @classmethod
    def load(cls, folder: Path) -> Self:
        if not (folder / RECORD).is_file():
            raise InputError(f"{folder} holds no {RECORD}. Name a folder that --save-transform wrote.")
        facts, arrays = read_json(folder / RECORD), read_arrays(folder / ARRAYS)
        is_whole = facts.keys() >= {"source", "agreement", "words"}
        if not is_whole or len(facts["words"]) != len(arrays.get("results", ())):
            raise InputError(f"{folder / RECORD} is damaged, or does not belong with {ARRAYS}. Copy the folder again.")
        maps = tuple(map(Affine, arrays["weights"], arrays["biases"]))
        space, words = Space(arrays["profile"], facts.pop("agreement")), facts.pop("words")
        return cls(maps, space, facts, WordVectors.of(words, arrays["originals"]), arrays["results"])
