"""A model whose logit moves by one offset for each group that a text seems to mention. The model is in inner/."""

from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any, Self

import numpy as np
from scipy.special import expit, logit

from pipeline.data.mentions import WORD, base_form
from pipeline.files import read_json, write_json
from pipeline.models.base import Model, Rows
from pipeline.models.loader import load_model
from pipeline.models.reach import Reach


def words_of(text: str, language: str) -> list[str]:
    return sorted(set(map(base_form(language), WORD.findall(text))))


@dataclass(frozen=True)
class GroupGuesser:
    """For each group, a logistic regression on the words of a text."""

    language: str
    groups: list[str]
    intercepts: list[float]
    weights: dict[str, list[float]]
    """For each word that counts, one weight a group."""

    def chances(self, texts: Sequence[str]) -> np.ndarray:
        """Shape (texts, groups)."""
        logits = np.tile(self.intercepts, (len(texts), 1))
        for row, text in zip(logits, texts, strict=True):
            for word in filter(self.weights.__contains__, words_of(text, self.language)):
                row += self.weights[word]
        return expit(logits)


@dataclass
class ShiftedModel(Model):
    kind = "shifted"
    inner: Model
    guesser: GroupGuesser
    offsets: list[float]

    @property
    def reach(self) -> Reach | None:
        return self.inner.reach

    def score(self, rows: Rows) -> np.ndarray:
        scores = self.inner.score(rows) if rows.base_scores is None else rows.base_scores
        return expit(logit(scores) + self.guesser.chances(rows.texts) @ self.offsets)

    def notes(self) -> list[str]:
        sizes = (f"{group} {offset:+.2f}" for group, offset in zip(self.guesser.groups, self.offsets, strict=True))
        return [
            *self.inner.notes(),
            "It guesses from a comment's words which groups it mentions, and adds their offsets to the logit: "
            f"{', '.join(sizes)}. So two comments that differ in one group word are treated differently. The offsets "
            "were fitted at this threshold; at another, the gaps between groups can return.",
        ]

    def write(self, folder: Path) -> dict[str, Any]:
        self.inner.save(folder / "inner", {})
        write_json(folder / "group_words.json", asdict(self.guesser))
        return {"offsets": dict(zip(self.guesser.groups, self.offsets, strict=True))}

    @classmethod
    def read(cls, folder: Path, description: Mapping[str, Any], device: str, encoder: str | None) -> Self:
        guesser = GroupGuesser(**read_json(folder / "group_words.json"))
        offsets = [description["offsets"][group] for group in guesser.groups]
        return cls(load_model(folder / "inner", device, encoder), guesser, offsets)
