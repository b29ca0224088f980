"""Store which rows belong to which groups."""

from collections.abc import Mapping
from pathlib import Path

import numpy as np
import pandas as pd

from pipeline.data.store import read_frame, write_frame
from pipeline.metrics.cohort import Cohort

PREFIX = "group:"
Identities = list[tuple[str, tuple[str, ...]]]
"""Each identity's name and groups. A list, since a rule's settings keep no order of keys."""


def write_cohort(path: Path, rows: pd.DataFrame, groups: Mapping[str, np.ndarray]) -> None:
    write_frame(path, rows.assign(**{PREFIX + name: members for name, members in groups.items()}))


def read_cohort(path: Path, identities: Identities) -> tuple[pd.DataFrame, Cohort]:
    """The rows (`row`, `label`, `position`) and their groups."""
    frame = read_frame(path)
    groups = {group: frame[PREFIX + group].to_numpy() for _, groups in identities for group in groups}
    return frame[["row", "label", "position"]], Cohort(frame["label"].to_numpy(), groups, dict(identities))
