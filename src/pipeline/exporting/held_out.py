"""Find the rows that a model never learnt from. Its folder holds no comments, but the run that made it does."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Self

import numpy as np

from pipeline.data.store import read_cohort, read_frame
from pipeline.files import read_json
from pipeline.metrics.cohort import Cohort

MOST_ROWS = 20_000


@dataclass(frozen=True)
class CheckRows:
    origin: str
    texts: list[str]
    cohort: Cohort | None
    """None for sentences without labels."""
    for_threshold: np.ndarray

    def at_most(self, count: int) -> Self:
        if len(self.texts) <= count:
            return self
        rows = np.sort(np.random.default_rng(0).choice(len(self.texts), count, replace=False))
        cohort = self.cohort.take(rows) if self.cohort else None
        return type(self)(
            f"a sample of {self.origin}", [self.texts[row] for row in rows], cohort, self.for_threshold[rows]
        )


def held_out_rows(model: Path, description: Mapping[str, Any]) -> CheckRows | None:
    """The validation and test rows, if the model still lies where the workflow or `evenhand train` put it."""
    for results in _runs_around(model.resolve()):
        trained = results / "toxicity/trained" / str(description.get("variant")) / str(description.get("repeat"))
        scores, comments = Path(f"{trained}.parquet"), results / "data/comments.parquet"
        groups = results / "data/groups/comments.parquet"
        if not all(path.is_file() for path in (trained / "model.json", scores, comments, groups)):
            continue
        # A later run in the same place has trained another model, perhaps on other rows.
        if any(
            read_json(trained / "model.json").get(key) != description.get(key) for key in ("checksums", "threshold")
        ):
            continue
        held_out = read_frame(scores)
        rows, cohort = read_cohort(groups, [(name, tuple(names)) for name, names in description["identities"].items()])
        texts = read_frame(comments, ["row", "text"]).set_index("row")["text"][held_out["row"]].tolist()
        cohort = cohort.take(np.searchsorted(rows["row"], held_out["row"]))
        return CheckRows("the model's held-out rows", texts, cohort, ~held_out["test"].to_numpy()).at_most(MOST_ROWS)
    return None


def _runs_around(model: Path) -> Iterator[Path]:
    yield model.parent / "work/results/train"
    yield from model.parents[1:4]
