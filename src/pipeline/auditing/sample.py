"""From the rows of a file to the comments that an audit judges."""

from dataclasses import dataclass

import numpy as np
import pandas as pd

from pipeline.auditing.repeats import merge_repeats
from pipeline.auditing.scored import KINDS, LABELS, Scored
from pipeline.errors import InputError
from pipeline.metrics.cohort import Cohort


@dataclass(frozen=True)
class Sample:
    scored: Scored
    old_threshold: float | None
    """Set if the scores are compared against old ones."""
    repeats: int
    """How many rows were merged into an earlier one."""
    whole: Cohort
    """All comments, scored or not."""
    lacking: np.ndarray
    """For each of them, how many of its one or two scores are missing."""


def sample_of(
    frame: pd.DataFrame, cohort: Cohort, threshold: float | None, old_threshold: float | None, keep_repeats: bool
) -> Sample:
    """`frame` has `score` and may have `old`, with NaN where a row has none."""
    columns, rows = [name for name in ("score", "old") if name in frame], len(frame)
    if not keep_repeats:
        frame, cohort = merge_repeats(frame, cohort, columns)
    lacking = frame[columns].isna().sum(axis=1).to_numpy()
    if lacking.all():
        raise InputError(
            f"There are no usable rows: none of the {rows:,} has {('a score', 'both scores')['old' in frame]}."
        )
    kept, members = (frame[lacking == 0], cohort.take(lacking == 0)) if lacking.any() else (frame, cohort)
    scored = Scored(kept, members, _threshold(kept["score"], threshold, "a --threshold"))
    old = _threshold(kept["old"], old_threshold, "an --against-threshold") if "old" in frame else None
    return Sample(scored, old, rows - len(frame), cohort, lacking)


def unscored_table(cohort: Cohort, unscored: np.ndarray) -> pd.DataFrame:
    """One row a group and label: its comments, and how many of them were left out for lack of a score."""
    records = [
        (group, KINDS[rate], int(rows.sum()), int(unscored[rows].sum()))
        for group, members in cohort.groups.items()
        for rate, rows in ((rate, members & (cohort.labels == label)) for rate, label in LABELS.items())
    ]
    table = pd.DataFrame(records, columns=["group", "label", "rows", "unscored"])
    return table.assign(share=table["unscored"] / table["rows"])


def _threshold(scores: pd.Series, given: float | None, option: str) -> float:
    if given is None and (scores.min() < 0 or scores.max() > 1):
        whose = "old scores" if scores.name == "old" else "scores"
        raise InputError(f"The {whose} run from {scores.min():g} to {scores.max():g}. Give {option}.")
    return 0.5 if given is None else float(given)
