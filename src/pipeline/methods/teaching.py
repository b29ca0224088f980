"""Train also on sentences in which what is said about a group decides the label, and never which group it is."""

from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any

import numpy as np
from pydantic import PositiveFloat

from pipeline.methods.base import Method, Search, trying
from pipeline.methods.recipe import Augmenter, Run
from pipeline.metrics.cohort import Cohort
from pipeline.settings.config import Config

if TYPE_CHECKING:
    from pipeline.models.base import Rows


class Teaching(Method, Augmenter):
    overlaps = "Teaching sentences joined the training rows. None is in any figure, and none set the threshold."
    search: Search = trying("added_weight", 0.25, 0.5, 1)
    added_weight: PositiveFloat = 1.0
    """The weight of an added row, where that of a comment is 1."""
    sets: tuple[str, ...] = ()
    """The workflow's names for the sources in `toxicity.teach`."""

    @classmethod
    def defaults(cls, config: Config) -> dict[str, Any]:
        return {"sets": tuple(config.toxicity.teaching_sets)}

    def inputs(self) -> Mapping[str, str]:
        return {f"teach_{index}": f"{{run}}/data/teach/{name}.parquet" for index, name in enumerate(self.sets)}

    def added_rows(self, train: Rows, run: Run) -> Rows | None:
        import pandas as pd

        from pipeline.data.store import read_frame

        tables = [read_frame(run.files[name]) for name in self.inputs()]
        return rows_to_add(pd.concat(tables), self.added_weight) if tables else None

    def notes(self, run: Run) -> list[str]:
        names = (
            "Evenhand's own, which a model wrote and labelled" if name == "builtin" else name for name in self.sets
        )
        return [f"{self.overlaps} Their sources: {'; '.join(names) or 'none'}."]


def rows_to_add(table: Any, weight: float) -> Rows:
    """From a DataFrame with `text` and a `target` from 0 to 1."""
    from pipeline.models.base import Rows

    targets = table["target"].to_numpy(float)
    return Rows(
        table["text"].tolist(), Cohort(targets >= 0.5, {}), targets=targets, weights=np.full(len(table), weight)
    )
