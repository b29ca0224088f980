"""Blindness (Garg et al. 2019): one token takes the place of every identity word, in training and in use."""

from __future__ import annotations

from dataclasses import replace
from typing import TYPE_CHECKING

from pipeline.data.masks import Mask
from pipeline.methods.base import Method, Search
from pipeline.methods.baseline import RECIPES
from pipeline.methods.recipe import Augmenter, Run

if TYPE_CHECKING:
    from pipeline.models.base import Model, Rows


class Masking(Method, Augmenter):
    """Features that come with the rows must be those of the masked texts."""

    overlaps = "Every identity word of a row is masked, however many groups it names. Other rows are unchanged."
    search: Search = RECIPES

    def prepare(self, rows: Rows, run: Run) -> Rows:
        return replace(rows, texts=Mask(dict(run.terms), run.language).apply(rows.texts))

    def wrap(self, model: Model, run: Run) -> Model:
        from pipeline.models.masked import MaskedModel

        return MaskedModel(model, Mask(dict(run.terms), run.language))
