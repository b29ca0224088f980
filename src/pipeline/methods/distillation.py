"""Learn from another model's scores on unlabelled text (Hinton et al. 2015)."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import replace
from typing import TYPE_CHECKING, Any

import numpy as np
from pydantic import PositiveFloat

from pipeline.methods.base import Method, Search, trying
from pipeline.methods.recipe import Augmenter, Run, targets_of
from pipeline.methods.teaching import rows_to_add
from pipeline.settings.config import Config
from pipeline.settings.toxicity import TEACHER

if TYPE_CHECKING:
    import pandas as pd

    from pipeline.models.base import Rows


class Distillation(Method, Augmenter):
    mitigates = False
    overlaps = "It learnt from another model's scores on unlabelled comments, and so may share that model's errors."
    search: Search = trying("teacher_weight", 0.25, 0.5, 1)
    teacher_weight: PositiveFloat = 1.0
    """The weight of a row that the teacher scored, where that of a labelled comment is 1."""
    relabel: bool = False
    """Whether the comments' own labels are the teacher's decisions, for which its scores then stand in."""

    @classmethod
    def defaults(cls, config: Config) -> dict[str, Any]:
        return {"relabel": config.labels_are_teachers}

    def inputs(self) -> Mapping[str, str]:
        return {"teacher": f"{{run}}/data/teach/{TEACHER}.parquet"}

    def added_rows(self, train: Rows, run: Run) -> Rows | None:
        if self.relabel:
            return None
        scored = _scored(run)
        return rows_to_add(scored[~scored["text"].isin(train.texts)], self.teacher_weight)

    def transform(self, train: Rows, run: Run) -> Rows:
        if not self.relabel:
            return train
        scores, targets = _scored(run).groupby("text")["target"].mean(), targets_of(train).copy()
        comments = len(targets) - train.added
        # A row whose words were masked is not found, and keeps the teacher's decision.
        found = scores.reindex(train.texts[:comments]).to_numpy()
        targets[:comments] = np.where(np.isnan(found), targets[:comments], found)
        return replace(train, targets=targets)


def _scored(run: Run) -> pd.DataFrame:
    from pipeline.data.store import read_frame

    return read_frame(run.files["teacher"])
