"""Another model's scores with a correction: model.json, and in base/ that model if it was given."""

import shutil
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import asdict, dataclass, field
from functools import cached_property
from itertools import chain
from pathlib import Path
from typing import Any, Self

import numpy as np

from pipeline.data.comments import Row, stream_rows
from pipeline.data.hub import local_model_files
from pipeline.data.mentions import Matcher
from pipeline.data.tables import Source
from pipeline.errors import InputError
from pipeline.metrics.offsets import Offsets
from pipeline.models.base import Model, Rows
from pipeline.models.loader import load_model
from pipeline.settings.comments import Layout

BASE = "base"
STORED = ("score_column", "terms", "columns", "categories", "language", "toxic_class", "activation")
TOO_UNLIKELY = 1e-9


@dataclass(frozen=True)
class Scale:
    """What the scores were like that a repair was fitted on."""

    low: float
    high: float
    share_in_unit: float
    """Of those between 0 and 1."""

    @classmethod
    def of(cls, scores: np.ndarray) -> Self:
        return cls(float(scores.min()), float(scores.max()), float(((scores >= 0) & (scores <= 1)).mean()))

    @property
    def probabilities(self) -> bool:
        return self.share_in_unit == 1

    @property
    def limits(self) -> tuple[float, float]:
        """New scores may go further than those seen, but not to another order of size or another sign."""
        span = self.high - self.low
        return (0, 1) if self.probabilities else (0 if self.low >= 0 else self.low - span, self.high + span)

    def check(self, scores: np.ndarray) -> None:
        if len(beyond := scores[(scores < self.limits[0]) | (scores > self.limits[1])]):
            raise self._refusal(f"these include {beyond[0]:g}")

    def unless_probabilities(self, rows: Iterator[Row]) -> Iterator[Row]:
        """Probabilities lie inside most other scales. So rows wait until one's score is not between 0 and 1."""
        waiting = []
        for row in () if self.probabilities else rows:
            waiting.append(row)
            if row.score < 0 or row.score > 1:
                break
        else:
            count = sum(not np.isnan(row.score) for row in waiting)
            if max(self.share_in_unit, 0.01) ** count < TOO_UNLIKELY:
                raise self._refusal(f"all {count:,} of these lie between 0 and 1")
        yield from chain(waiting, rows)

    def _refusal(self, reason: str) -> InputError:
        fitted = "between 0 and 1" if self.probabilities else f"from {self.low:g} to {self.high:g}"
        return InputError(
            f"The repair was fitted on scores {fitted}, but {reason}. Name the column of that scale with --score, "
            "or run `evenhand repair` on these scores."
        )


@dataclass
class RepairedModel(Model):
    kind = "repair"
    correction: Offsets
    scale: Scale
    score_column: str | None
    terms: Mapping[str, Iterable[str]] = field(default_factory=dict)
    """Each shifted group's, if words give the groups."""
    columns: Sequence[str] = ()
    """Otherwise, the shifted groups that have a 0/1 column."""
    categories: Sequence[str] = ()
    """The columns whose cells name the other groups."""
    language: str = "en"
    base: Path | None = None
    """The folder of the model whose scores are repaired."""
    toxic_class: str | None = None
    activation: str | None = None
    device: str = "auto"
    encoder: str | None = None

    @cached_property
    def matcher(self) -> Matcher:
        return Matcher(self.terms, self.language)

    @cached_property
    def base_model(self) -> Model:
        if self.base is None:
            raise self._needs_scores()
        return load_model(self.base, self.device, self.encoder, self.toxic_class, self.activation)

    @property
    def _groups_of_columns(self) -> list[str]:
        return [group for group in self.correction.groups if group not in self.terms]

    def _needs_scores(self) -> InputError:
        return InputError(
            f"This repair corrects given scores, and was fitted on the column {self.score_column!r}. "
            "Give `evenhand predict` a table, and name its score column with --score."
        )

    def read_rows(self, source: Source, layout: Layout, score: str | None) -> Iterator[Row]:
        """The columns of a table that this repair needs."""
        if not (score or self.base):
            raise self._needs_scores()
        layout, groups = layout.replace(categories=layout.categories or self.categories), self._groups_of_columns
        rows = stream_rows(
            source, layout, groups, text=bool(self.terms) or not score, score=score, columns=self.columns
        )
        return self.scale.unless_probabilities(rows) if score else rows

    def score(self, rows: Rows) -> np.ndarray:
        """A row with no score keeps none."""
        if missing := [group for group in self._groups_of_columns if group not in rows.cohort.groups]:
            raise InputError(
                f"This repair takes the group {missing[0]!r} from a column, so texts alone will not do. "
                "Give `evenhand predict` a table that has its group columns."
            )
        scores = rows.base_scores
        if scores is None:
            scores = np.concatenate([chunk.scores for chunk in self.base_model.stream(rows.texts)])
        self.scale.check(scores)
        return self.correction(scores, self.matcher.membership(rows.texts) if self.terms else rows.cohort.groups)

    def write(self, folder: Path) -> dict[str, Any]:
        # A copy, since the shifts fit this model alone and its folder may change or stay behind.
        for path in local_model_files(str(self.base)) if self.base else ():
            (copy := folder / BASE / path.relative_to(self.base or "")).parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(path, copy)
        plain = {name: getattr(self, name) for name in STORED}
        return {
            "correction": asdict(self.correction),
            "scale": asdict(self.scale),
            **plain,
            "has_base": bool(self.base),
        }

    @classmethod
    def read(cls, folder: Path, description: Mapping[str, Any], device: str, encoder: str | None) -> Self:
        try:
            correction, scale = Offsets(**description["correction"]), Scale(**description["scale"])
        except TypeError as error:
            raise InputError(f"{folder / 'model.json'} is damaged. Copy the whole folder again.") from error
        base = folder.resolve() / BASE if description["has_base"] else None
        stored = {name: description[name] for name in STORED}
        return cls(correction, scale, **stored, base=base, device=device, encoder=encoder)
