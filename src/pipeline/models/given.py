"""The scores that a repair corrects: those of a column, or of another's model, which is then kept in base/."""

import shutil
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import asdict, dataclass, field
from functools import cached_property, partial
from itertools import chain
from pathlib import Path
from typing import Any, Self

import numpy as np

from pipeline.data.comments import Row
from pipeline.data.hub import local_model_files
from pipeline.errors import InputError
from pipeline.models.base import Model, Rows, Wrapper
from pipeline.models.scorer import ModelScorer
from pipeline.models.windows import Windows

BASE = "base"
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
class GivenScores(Wrapper):
    scale: Scale
    column: str | None
    """The column that the repair was fitted on, unless a model gave the scores."""
    model: Model | Callable[[], Model] | None = None
    """That model, or what opens it when it is first needed."""
    source: str | None = None
    """Its folder or its `module:function`. A model with neither is not saved."""
    options: Mapping[str, str | None] = field(default_factory=dict)
    """The `toxic_class` and the `activation` to open it with."""
    windows: Windows | None = None
    score_map: Mapping[str, Any] = field(default_factory=dict)
    """How the column's names of decisions and its marks of failure were read."""

    @cached_property
    def base_model(self) -> Model:
        if self.model is None:
            raise self.missing_scores()
        return self.model if isinstance(self.model, Model) else self.model()

    def missing_scores(self) -> InputError:
        origin = f"the column {self.column!r}" if self.column else "a model that could not be saved with it"
        return InputError(
            f"This repair corrects given scores, and was fitted on {origin}. "
            "Give `evenhand predict` a table, and name its score column with --score."
        )

    def score(self, rows: Rows) -> np.ndarray:
        scores = rows.base_scores
        if scores is None:
            scores = ModelScorer(self.base_model, windows=rows.windows or self.windows).decide(rows.texts).scores
        self.scale.check(scores)
        return scores

    def count_cut(self, texts: Iterable[str]) -> int:
        return 0 if self.windows else self.base_model.count_cut(texts)

    def write(self, folder: Path) -> dict[str, Any]:
        source = self.source
        if source and Path(source).is_absolute():
            # A copy, since the offsets fit this model alone and its folder may change or stay behind.
            for path in local_model_files(source):
                (copy := folder / BASE / path.relative_to(source)).parent.mkdir(parents=True, exist_ok=True)
                shutil.copyfile(path, copy)
            source = BASE
        model = {"source": source, "options": self.options, "windows": self.windows and asdict(self.windows)}
        return {"scale": asdict(self.scale), "score_column": self.column, "score_map": self.score_map, **model}

    @classmethod
    def read_around(cls, folder: Path, description: Mapping[str, Any], load: Callable[..., Model]) -> Self:
        source = str(folder.resolve() / BASE) if description["source"] == BASE else description["source"]
        options, windows = description["options"], description["windows"] and Windows(**description["windows"])
        # Only a folder can have an encoder. For any other model, --encoder names that of the repair's corrector.
        no_encoder = {} if description["source"] == BASE else {"encoder": None}
        model = partial(load, source, **options, **no_encoder) if source else None
        scale, column = Scale(**description["scale"]), description["score_column"]
        return cls(scale, column, model, source, options, windows, description["score_map"])
