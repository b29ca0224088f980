"""Open a table, whatever its format."""

import io
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from itertools import chain, islice
from pathlib import Path
from tempfile import SpooledTemporaryFile
from typing import IO, TypeAlias

import pandas as pd

from pipeline.data.formats.delimited import delimited_table
from pipeline.data.formats.grid import ROWS_ABOVE_HEADER
from pipeline.data.formats.parquet import parquet_table
from pipeline.data.formats.records import json_lines_table, json_table
from pipeline.data.formats.table import BATCH_ROWS, Batch, Table, Wanted
from pipeline.data.formats.workbook import workbook_table
from pipeline.data.text import SAMPLE_BYTES, Lines, inner_name, open_bytes, open_text
from pipeline.errors import InputError
from pipeline.settings.comments import Layout

Source: TypeAlias = Path | pd.DataFrame


def as_source(given: str | Source) -> Source:
    return given if isinstance(given, pd.DataFrame) else Path(given)


def path_of(source: Source) -> Path:
    """What messages call the source."""
    return source if isinstance(source, Path) else Path("DataFrame")


@contextmanager
def open_table(path: Source, wanted: Wanted, layout: Layout) -> Iterator[Table]:
    if not isinstance(path, Path):
        yield _frame_table(path)
        return
    name = inner_name(path, layout.member)
    suffix = Path(name).suffix.lower()
    if suffix in (".xls", ".ods", ".numbers"):
        raise InputError(f"{path}: {suffix} files are not read. Save it as xlsx or CSV.")
    with ExitStack() as stack:
        if suffix in (".parquet", ".pq", ".xlsx", ".xlsm"):
            stream = stack.enter_context(open_bytes(path, layout.member))
            seekable = io.BytesIO(stream.read()) if name != path.name else stack.enter_context(path.open("rb"))
            if suffix.startswith(".xls"):
                sheet = None if path.suffix.lower() == ".zip" else layout.member
                yield workbook_table(path, seekable, wanted, layout.header, sheet)
            else:
                yield parquet_table(path, seekable)
        else:
            lines = stack.enter_context(open_text(path, layout.encoding, layout.member))
            spool = stack.enter_context(SpooledTemporaryFile(SAMPLE_BYTES, "w+", encoding="utf-8"))
            table = _text_table(lines, suffix, wanted, layout, spool)
            table.facts["encoding"] = lines.encoding
            yield table


def _text_table(lines: Lines, suffix: str, wanted: Wanted, layout: Layout, spool: IO[str]) -> Table:
    if suffix == ".json":
        return json_table(lines.path, lines.read(), wanted)
    rest = iter(lines)
    head = list(islice(rest, ROWS_ABOVE_HEADER))
    if not any(map(str.strip, head)):
        raise InputError(f"{lines.path} is empty.")
    start, is_named_json = "".join(head).lstrip()[0], suffix in (".jsonl", ".ndjson")
    if is_named_json and start == "[":
        return json_table(lines.path, "".join(chain(head, rest)), wanted)
    if is_named_json or (start == "{" and suffix not in (".csv", ".tsv")):
        return json_lines_table(lines.path, chain(head, rest), wanted, spool)
    return delimited_table(lines.path, head, rest, suffix, wanted, layout)


def _frame_table(frame: pd.DataFrame) -> Table:
    def select(columns: Sequence[int]) -> Iterator[Batch]:
        for start in range(0, len(frame), BATCH_ROWS):
            chosen = frame.iloc[start : start + BATCH_ROWS, list(columns)].astype(object)
            yield Batch(range(start, start + len(chosen)), chosen.where(chosen.notna(), None).to_numpy().T.tolist())

    return Table(path_of(frame), list(map(str, frame.columns)), {"format": "DataFrame"}, select)
