"""Identity dropout on text."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np


@dataclass(frozen=True)
class TermDropout:
    spans: np.ndarray
    """The row, start and end of each term that may be dropped, in that order. No two overlap."""
    chance: float

    def draw(self, texts: Sequence[str], token: str, random: np.random.Generator) -> list[str]:
        """The texts, in which each term has become `token` by chance."""
        texts = list(texts)
        for row, start, end in self.spans[random.random(len(self.spans)) < self.chance][::-1].tolist():
            # SentencePiece would make a piece of its own of a space before the token.
            texts[row] = texts[row][:start].removesuffix(" ") + token + texts[row][end:]
        return texts
