"""Just Train Twice (Liu et al. 2021): the rows that a briefly trained model gets wrong count for more."""

from __future__ import annotations

import logging
from dataclasses import replace
from typing import TYPE_CHECKING

import numpy as np
from pydantic import Field, PositiveInt

from pipeline.methods.base import Search, TunedMethod, trying
from pipeline.methods.recipe import Augmenter, Run, reweighted
from pipeline.training.objective import Objective

if TYPE_CHECKING:
    from pipeline.models.base import Rows


class JTT(TunedMethod, Augmenter):
    overlaps = "Its training does not look at groups: a row's weight rests on whether a first model got it right."
    search: Search = trying("weight", 1.5, 2, 4)
    first_epochs: PositiveInt = 1
    """How long the first model trains."""
    weight: float = Field(default=2.0, ge=1)
    """The weight of each training row that the first model gets wrong, at a score of 0.5. Other rows have 1."""

    def transform(self, train: Rows, run: Run) -> Rows:
        from pipeline.models.base import Rows

        assert run.backbone
        # Its validation figures decide nothing, so one row of each label will do.
        two = np.unique(train.cohort.labels, return_index=True)[1]
        features = None if train.features is None else train.features[two]
        validation = Rows([train.texts[row] for row in two], train.cohort.take(two), features)
        # The checkpoint is the second model's. The first is seeded, so a resumed job gets the same weights.
        brief, plain = run.backbone.shortened(self.first_epochs), replace(train, rewritten=None, dropout=None)
        first = brief.train(Objective(), plain, validation, replace(run, checkpoint=None))
        wrong = (first.model.score(train) >= 0.5) != train.cohort.labels
        logging.getLogger(__name__).info("the first model gets %d of %d training rows wrong", wrong.sum(), len(wrong))
        return reweighted(train, np.where(wrong, self.weight, 1.0))
