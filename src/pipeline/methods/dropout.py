"""Identity dropout (Zueva et al. 2020): in training, an identity word at times gives way to the unknown token."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from typing import TYPE_CHECKING, Any

import numpy as np
from pydantic import Field

from pipeline.data.mentions import Matcher
from pipeline.methods.base import Method, Search, trying
from pipeline.methods.recipe import Augmenter, Run
from pipeline.settings.config import Config
from pipeline.training.dropout import TermDropout

if TYPE_CHECKING:
    from pipeline.models.base import Rows


class Dropout(Method, Augmenter):
    overlaps = "Each identity word of a training row is dropped by a draw of its own. Other rows are unchanged."
    search: Search = trying("chance", 0.25, 0.5, 0.75)
    chance: float = Field(default=0.5, gt=0, le=1)

    @classmethod
    def defaults(cls, config: Config) -> dict[str, Any]:
        return {"chance": config.triggers.identity_dropout}

    def transform(self, train: Rows, run: Run) -> Rows:
        from pipeline.data.arrays import read_arrays

        # Matching by lemma is slow, so a study may find the terms of the user's rows once for all its variants.
        known = read_arrays(run.files["spans"]).get("spans") if "spans" in run.files else None
        first = 0 if known is None else len(train.texts) - train.added
        spans = term_spans(train.texts[first:], run.matcher, first)
        return replace(train, dropout=TermDropout(spans if known is None else np.vstack([known, spans]), self.chance))


def term_spans(texts: Sequence[str], matcher: Matcher, first_row: int = 0) -> np.ndarray:
    """The row, start and end of each term."""
    spans = [(row, *span) for row, text in enumerate(texts, first_row) for span in matcher.spans(text)]
    return np.array(spans, dtype=np.int64).reshape(-1, 3)
