"""Carry all of a table's columns along, while only a few of them are read."""

import json
from collections import deque
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any

import numpy as np
import pandas as pd
import pyarrow as pa

from pipeline.data.cells import as_text
from pipeline.data.formats.table import Batch, Table
from pipeline.progress import progress


def keeping(table: Table, kept: deque[dict[str, str]]) -> Table:
    """As each batch is read, its whole rows are added to `kept`, as text."""
    names = _names(table)

    def select(columns: Sequence[int]) -> Iterator[Batch]:
        for batch in table.select(list(range(len(names)))):
            cells = [column.to_pylist() if isinstance(column, pa.Array) else column for column in batch.columns]
            kept.extend(dict(zip(names, map(_text, row), strict=True)) for row in zip(*cells, strict=True))
            yield batch._replace(columns=[batch.columns[index] for index in columns])

    return replace(table, select=select)


def rows_at(table: Table, rows: np.ndarray) -> pd.DataFrame:
    """These data rows, counted from 0, with every column as text."""
    ascending, start, records = np.unique(rows), 0, list[Any]()
    for batch in progress(table.select(list(range(len(table.header)))), "batches of rows read again"):
        end = start + len(batch.numbers)
        for row in (ascending[slice(*np.searchsorted(ascending, [start, end]))] - start).tolist():
            cells = (column[row].as_py() if isinstance(column, pa.Array) else column[row] for column in batch.columns)
            records.append(list(map(_text, cells)))
        start = end
    return pd.DataFrame(records, ascending, _names(table)).loc[rows]


def _names(table: Table) -> list[str]:
    """A repeated name gets its column's number."""
    return [f"{name} ({at + 1})" if name in table.header[:at] else name for at, name in enumerate(table.header)]


def _text(value: Any) -> str:
    if isinstance(value, list | tuple | dict | np.ndarray):
        return as_text(json.dumps(value, ensure_ascii=False, default=str))
    return value.decode(errors="backslashreplace") if isinstance(value, bytes) else as_text(value)
