"""Versioned Parquet, for the tables that steps hand on and that users keep."""

from collections.abc import Mapping, Sequence
from pathlib import Path

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.parquet as pq

from pipeline.files import FORMAT_VERSION, atomic, check_version
from pipeline.metrics.cohort import Cohort

VERSION_KEY = b"evenhand_format_version"
GROUP_PREFIX, TARGET_PREFIX = "group:", "target:"
Identities = list[tuple[str, tuple[str, ...]]]
"""Each identity's name and groups. A list, since a rule's settings keep no order of keys."""


def with_ids(rows: pd.DataFrame, comments: pd.DataFrame) -> pd.DataFrame:
    """`rows` with the user's own `id` after `row`, if the comments have one."""
    rows = rows.copy()
    if "id" in comments:
        rows.insert(rows.columns.get_loc("row") + 1, "id", comments.set_index("row")["id"][rows["row"]].to_numpy())
    return rows


def write_frame(path: Path, frame: pd.DataFrame) -> None:
    table = pa.Table.from_pandas(frame, preserve_index=False)
    table = table.replace_schema_metadata({**table.schema.metadata, VERSION_KEY: str(FORMAT_VERSION)})
    with atomic(path) as scratch:
        pq.write_table(table, scratch)


def read_frame(path: Path, columns: Sequence[str] | None = None) -> pd.DataFrame:
    with pq.ParquetFile(path) as file:
        check_version(path, int((file.schema_arrow.metadata or {}).get(VERSION_KEY, 0)))
        return file.read(columns).to_pandas()


def label_targets(comments: pd.DataFrame) -> dict[str, np.ndarray]:
    """Those of each label, if the comments were read for an output for each."""
    columns = (name for name in comments if name.startswith(TARGET_PREFIX))
    return {name.removeprefix(TARGET_PREFIX): comments[name].to_numpy() for name in columns}


def write_cohort(path: Path, rows: pd.DataFrame, groups: Mapping[str, np.ndarray]) -> None:
    write_frame(path, rows.assign(**{GROUP_PREFIX + name: members for name, members in groups.items()}))


def read_cohort(path: Path, identities: Identities) -> tuple[pd.DataFrame, Cohort]:
    """The rows (`row`, `label`, `position`) and their groups."""
    frame = read_frame(path)
    groups = {group: frame[GROUP_PREFIX + group].to_numpy() for _, groups in identities for group in groups}
    return frame[["row", "label", "position"]], Cohort(frame["label"].to_numpy(), groups, dict(identities))
