"""An output for each label: the rows that it needs, and its threshold. All else in the study is of "any label"."""

from collections.abc import Mapping

import numpy as np

from pipeline.data.label_columns import TOXIC_FROM
from pipeline.data.splits import Split
from pipeline.errors import InputError
from pipeline.metrics.thresholds import OperatingPoint, threshold_at
from pipeline.models.base import ANY

SCORE_PREFIX = "score:"


def check_labels(targets: Mapping[str, np.ndarray], split: Split) -> None:
    if len(targets) < 2:
        raise InputError("An output for each label needs two label columns or more, such as --label hate,threat.")
    for label, target in targets.items():
        if label.casefold() == ANY:
            raise InputError(f"The output that stands for all labels is called {ANY!r}. Rename the column {label!r}.")
        for part, rows in vars(split).items():
            toxic, harmless = (target[rows] >= TOXIC_FROM).sum(), (target[rows] < TOXIC_FROM).sum()
            if not (toxic and harmless):
                raise InputError(
                    f"The label {label!r} is true of {toxic:,} of the {part} rows, and false of {harmless:,}. Its "
                    "output needs both. Label more rows, or leave it out of `label` (--label)."
                )


def label_thresholds(
    targets: Mapping[str, np.ndarray], scores: np.ndarray, point: OperatingPoint | None
) -> dict[str, float]:
    """Each label's own threshold at `point`, on the rows that have the label. `scores` has a column for each."""
    thresholds = {}
    for (label, target), column in zip(targets.items(), scores.T, strict=True):
        known = ~np.isnan(target)
        try:
            thresholds[label] = threshold_at(target[known] >= TOXIC_FROM, column[known], point)
        except InputError as error:
            raise InputError(f"For the label {label!r}: {error}") from None
    return thresholds
