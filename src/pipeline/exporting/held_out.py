"""Find the rows that a model never learnt from. Its folder holds no comments, but the run that made it does."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any, Self

import numpy as np

from pipeline.data.label_columns import TOXIC_FROM
from pipeline.data.store import label_targets, read_cohort, read_frame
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
    targets: Mapping[str, np.ndarray] = field(default_factory=dict)
    """Each label's, with NaN where a row lacks it."""
    spare: Sequence[str] = ()
    """Other comments of the same kind, which no check reads."""

    def take(self, rows: np.ndarray) -> Self:
        cohort = self.cohort.take(rows) if self.cohort else None
        targets = {label: target[rows] for label, target in self.targets.items()}
        texts = [self.texts[row] for row in rows]
        return replace(self, texts=texts, cohort=cohort, for_threshold=self.for_threshold[rows], targets=targets)

    def at_most(self, count: int) -> Self:
        if len(self.texts) <= count:
            return self
        rows = np.sort(np.random.default_rng(0).choice(len(self.texts), count, replace=False))
        return replace(self.take(rows), origin=f"a sample of {self.origin}")

    def set_aside(self, count: int) -> tuple[list[str], Self]:
        """Up to `count` comments, and the rows that are left for the check, which are at least half."""
        order = np.random.default_rng(0).permutation(len(self.spare or self.texts))
        if self.spare:
            return [self.spare[row] for row in order[:count]], self
        aside, left = np.split(order, [min(count, -(-len(order) // 2))])
        return self.take(aside).texts, replace(self.take(np.sort(left)), origin=f"the rest of {self.origin}")

    def of_label(self, label: str) -> tuple[np.ndarray, Self]:
        """The places of the rows that have this label, and those rows. If none has it, all rows without labels."""
        known = np.flatnonzero(self.targets.get(label, np.empty(0)) >= 0)
        if not (self.cohort and len(known)):
            return np.arange(len(self.texts)), replace(self, cohort=None)
        return known, replace(self, cohort=replace(self.cohort, labels=self.targets[label] >= TOXIC_FROM)).take(known)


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
        every = read_frame(comments).set_index("row")
        table, validation = every.loc[held_out["row"]], ~held_out["test"].to_numpy()
        cohort = cohort.take(np.searchsorted(rows["row"], held_out["row"]))
        origin, texts = "the model's held-out rows", table["text"].tolist()
        learnt = every["text"].drop(held_out["row"]).tolist()
        return CheckRows(origin, texts, cohort, validation, label_targets(table), learnt).at_most(MOST_ROWS)
    return None


def _runs_around(model: Path) -> Iterator[Path]:
    yield model.parent / "work/results/train"
    yield from model.parents[1:4]
