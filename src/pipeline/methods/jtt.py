"""Just Train Twice (Liu et al. 2021): the rows that a briefly trained model gets wrong count for more."""

from __future__ import annotations

from dataclasses import replace
from typing import TYPE_CHECKING

from pydantic import Field, PositiveInt

from pipeline.methods.base import Method, Run, Search, TunedMethod, trying
from pipeline.training.objective import Objective, Weighted

if TYPE_CHECKING:
    from pipeline.models.base import Rows


class JTT(TunedMethod):
    overlaps = "Its training does not look at groups: a row's weight rests on whether a first model got it right."
    search: Search = trying("weight", 1.5, 2, 4)
    first_epochs: PositiveInt = 1
    """How long the first model trains."""
    weight: float = Field(default=2.0, ge=1)
    """The weight of each training row that the first model gets wrong, at a score of 0.5. Other rows have 1."""

    def objective(self, train: Rows, run: Run) -> Objective:
        import numpy as np

        from pipeline.models.base import Rows

        first = Method(
            training=self.training.replace(epochs=self.first_epochs, checkpoint="last"),
            finetune=self.finetune and self.finetune.replace(epochs=self.first_epochs),
        )
        # Its validation figures decide nothing, so one row of each label will do.
        two = np.unique(train.cohort.labels, return_index=True)[1]
        features = None if train.features is None else train.features[two]
        token = Rows([train.texts[row] for row in two], train.cohort.take(two), features)
        # The checkpoint is the second model's. The first is seeded, so a resumed job gets the same weights.
        model = first.fit(train, token, replace(run, checkpoint=None, scores={}, record={}))
        wrong = (model.score(train) >= 0.5) != train.cohort.labels
        run.record["upweighted_rows"] = int(wrong.sum())
        return Weighted(np.where(wrong, self.weight, 1.0), run.device)
