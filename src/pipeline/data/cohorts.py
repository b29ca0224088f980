"""Store which rows belong to which groups."""

from collections.abc import Mapping
from pathlib import Path

import numpy as np
import pandas as pd

from pipeline.data.store import read_frame, write_frame
from pipeline.metrics.cohort import Cohort

PREFIX = "group:"


def write_cohort(path: Path, rows: pd.DataFrame, groups: Mapping[str, np.ndarray]) -> None:
    write_frame(path, rows.assign(**{PREFIX + name: members for name, members in groups.items()}))


def read_cohort(path: Path, identities: Mapping[str, tuple[str, ...]]) -> tuple[pd.DataFrame, Cohort]:
    """The rows (`row`, `label`, `position`) and their groups."""
    frame = read_frame(path)
    groups = {group: frame[PREFIX + group].to_numpy() for own in identities.values() for group in own}
    return frame[["row", "label", "position"]], Cohort(frame["label"].to_numpy(), groups, identities)
