"""Train also on texts that a language model wrote about the groups, taken to be harmless (Zueva et al. 2020)."""

from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING

import numpy as np
from pydantic import PositiveFloat

from pipeline.files import read_json
from pipeline.methods.base import Method, Search, trying
from pipeline.methods.recipe import Augmenter, Run
from pipeline.metrics.cohort import Cohort

if TYPE_CHECKING:
    from pipeline.models.base import Rows

TELLING_AUC = 0.7


class Generated(Method, Augmenter):
    """The workflow writes the texts, as `triggers.generation` and `triggers.restyle` say."""

    overlaps = "Generated texts joined the training rows. They were taken to be harmless, and nobody checked them."
    search: Search = trying("text_weight", 0.5, 1, 2)
    text_weight: PositiveFloat = 1.0
    """The weight of a generated text, where that of a comment is 1."""

    def inputs(self) -> Mapping[str, str]:
        stem = "{study}/examples/{split}/generated"
        return {"generated": f"{stem}.parquet", "generated_groups": f"{stem}.safetensors", "form": f"{stem}.json"}

    def added_rows(self, train: Rows, run: Run) -> Rows:
        from pipeline.data.arrays import read_arrays
        from pipeline.data.store import read_frame
        from pipeline.models.base import Rows

        texts = read_frame(run.files["generated"])["text"].tolist()
        cohort = Cohort(np.zeros(len(texts), bool), read_arrays(run.files["generated_groups"]))
        return Rows(texts, cohort, weights=np.full(len(texts), self.text_weight))

    def notes(self, run: Run) -> list[str]:
        warning = shortcut_warning(read_json(run.files["form"])["form_auc"])
        return [*super().notes(run), warning or "It may pass abuse in the generator's wording. Test it on such."]


def shortcut_warning(form_auc: float | None) -> str | None:
    """The warning that generated rows give themselves away by their form, if they do."""
    if not (form_auc and form_auc > TELLING_AUC):
        return None
    return (
        f"A linear probe tells the generated rows from real harmless comments by their signs, case, script and length "
        f"alone (AUC {form_auc:.2f}, where 0.5 is chance). A model that trains on them may pass any abuse of that "
        "form. Keep triggers.restyle on, use a generator of the comments' language, and test on an outside set."
    )
