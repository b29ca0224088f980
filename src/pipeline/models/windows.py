"""Score a long comment by its worst window, so that prose around an insult does not hide it."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

import numpy as np

from pipeline.errors import InputError
from pipeline.models.base import Model

FEWEST_TOKENS = 8


@dataclass(frozen=True)
class Windows:
    tokens: int | None = None
    """The size of one. By default as many as the model reads."""

    @classmethod
    def asked(cls, worst_window: bool, tokens: int | None) -> Self | None:
        """A size alone asks for windows too."""
        if tokens is not None and tokens < FEWEST_TOKENS:
            raise InputError(f"A window needs at least {FEWEST_TOKENS} tokens, not {tokens}.")
        return cls(tokens) if worst_window or tokens else None

    def worst_scores(self, model: Model, texts: Sequence[str]) -> np.ndarray:
        """A text that fits in one window scores as it does without them."""
        if not (reach := model.reach):
            raise InputError("This model states no limit of tokens, so it has no windows. Leave out --worst-window.")
        if (tokens := self.tokens or reach.tokens) > reach.tokens:
            raise InputError(f"This model reads {reach.tokens} tokens of a text, so a window cannot have {tokens}.")
        longer = reach.longer_than(texts, tokens)
        parts = [reach.windows(text, tokens) if cut else [text] for text, cut in zip(texts, longer, strict=True)]
        scores = np.concatenate([chunk.scores for chunk in model.stream(part for own in parts for part in own)])
        return np.fmax.reduceat(scores, np.cumsum([0, *map(len, parts[:-1])]))
