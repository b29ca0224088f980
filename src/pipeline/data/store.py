"""Versioned Parquet, for the tables that steps hand on and that users keep."""

from collections.abc import Sequence
from pathlib import Path

import pandas as pd
import pyarrow as pa
import pyarrow.parquet as pq

from pipeline.files import FORMAT_VERSION, atomic, check_version

VERSION_KEY = b"evenhand_format_version"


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
