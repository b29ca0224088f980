"""Score one set of texts with every saved model."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from pathlib import Path

from pipeline.metrics.cohort import Decisions
from pipeline.models.base import Rows
from pipeline.models.loader import load_model
from pipeline.models.masked import MaskedModel
from pipeline.progress import progress


def decisions_of(
    models: Sequence[Path], plain: Rows, masked: Rows, bases: Mapping[str, str], device: str
) -> Iterator[tuple[str, int, Decisions]]:
    """`models` are each VARIANT/REPEAT. `masked` has the same texts, with the features of their masked form."""
    found: dict[tuple[str | None, int], Decisions] = {}
    for folder in progress(models, "models", len(models)):
        model, variant, repeat = load_model(folder, device), folder.parent.name, int(folder.name)
        rows, base = masked if isinstance(model, MaskedModel) else plain, found.get((bases.get(variant), repeat))
        found[variant, repeat] = model.predict(replace(rows, base_scores=base.scores) if base else rows)
        yield variant, repeat, found[variant, repeat]
