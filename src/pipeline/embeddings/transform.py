"""A fitted debiasing that can be saved, and applied later to other vectors of the same space."""

import logging
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Self

import numpy as np

from pipeline.data.arrays import read_arrays, write_arrays
from pipeline.data.vectors import WordVectors, unit
from pipeline.embeddings.methods.base import Affine
from pipeline.embeddings.spaces import Space
from pipeline.errors import InputError
from pipeline.files import read_json, write_json

log = logging.getLogger(__name__)

FILES = RECORD, ARRAYS, CARD = ("transform.json", "transform.safetensors", "README.md")
# Leaves room for a copy with fewer digits.
SAME_VECTOR_COSINE = 0.98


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
    def of_words(
        cls,
        maps: Sequence[Affine],
        before: WordVectors,
        after: WordVectors,
        special: Iterable[str],
        facts: Mapping[str, Any],
    ) -> Self:
        originals = before.subset(special)
        return cls(tuple(maps), Space.of(before.matrix), facts, originals, after.matrix[after.rows(originals)])

    @classmethod
    def of_sentences(cls, maps: Sequence[Affine], sample: np.ndarray, facts: Mapping[str, Any]) -> Self:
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
        if (found := vectors.matrix.shape[1]) != (width := len(self.space.profile)):
            raise InputError(
                f"{name} has vectors of {found} numbers, but the transform was fitted on {self.facts['source']}, "
                f"whose vectors have {width}. Fit a transform on these vectors' own model."
            )

    def require_space(self, vectors: WordVectors, name: str) -> None:
        shared = [word for word in self.originals if word in vectors]
        if shared:
            same = np.median((unit(vectors[shared]) * unit(self.originals[shared])).sum(axis=1)) > SAME_VECTOR_COSINE
            answer, sign = "yes" if same else "no", f"Words such as {shared[0]!r} have other vectors there"
        else:
            answer, sign = self.space.holds(vectors.matrix), "Its vectors are strong in other directions"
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

    def save(self, folder: Path) -> None:
        arrays = {
            "weights": np.stack([step.weight for step in self.maps]),
            "biases": np.stack([step.bias for step in self.maps]),
            "profile": self.space.profile,
            "originals": self.originals.matrix,
            "results": self.results,
        }
        write_arrays(folder / ARRAYS, {name: array.astype(np.float32) for name, array in arrays.items()})
        write_json(folder / RECORD, {**self.facts, "agreement": self.space.usual, "words": list(self.originals)})

    @classmethod
    def load(cls, folder: Path) -> Self:
        if not (folder / RECORD).is_file():
            raise InputError(f"{folder} holds no {RECORD}. Name a folder that --save-transform wrote.")
        facts, arrays = read_json(folder / RECORD), read_arrays(folder / ARRAYS)
        if not facts.keys() >= {"source", "agreement", "words"} or len(facts["words"]) != len(
            arrays.get("results", ())
        ):
            raise InputError(f"{folder / RECORD} is damaged, or does not belong with {ARRAYS}. Copy the folder again.")
        maps = tuple(map(Affine, arrays["weights"], arrays["biases"]))
        space, words = Space(arrays["profile"], facts.pop("agreement")), facts.pop("words")
        return cls(maps, space, facts, WordVectors.of(words, arrays["originals"]), arrays["results"])
