"""Open a table, whatever its format: a file, a folder of part files, or a DataFrame."""

import io
import re
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from dataclasses import replace
from itertools import chain
from pathlib import Path
from tempfile import SpooledTemporaryFile
from typing import TypeAlias
from urllib.parse import unquote

import numpy as np
import pandas as pd

from pipeline.data.formats.arrow import arrow_table
from pipeline.data.formats.delimited import delimited_table
from pipeline.data.formats.records import json_lines_table, json_table
from pipeline.data.formats.table import BATCH_ROWS, Batch, Table, Wanted
from pipeline.data.formats.workbook import workbook_table
from pipeline.data.text import SAMPLE_BYTES, Text, inner_name, open_bytes
from pipeline.errors import InputError
from pipeline.files import is_stream
from pipeline.settings.comments import Layout

Source: TypeAlias = Path | pd.DataFrame
UNREAD_FORMATS = {
    rb"\xd0\xcf\x11\xe0": "an xls file, or a workbook with a password",
    rb"PK.{28}(mimetype|Index/|Data/)": "an ods or Numbers file",
    rb"Obj\x01": "an Avro file",
    rb"ORC[\0-\x1f]": "an ORC file",
    rb"SQLite format 3\0": "an SQLite database",
    rb"\x80[\2-\5]": "a pickle",
    rb".{257}ustar[\0 ]|7z\xbc\xaf|Rar!\x1a": "a tar, 7z or rar archive",
}
NOT_A_PART = re.compile(r"(^|/)([._]|cache-|(dataset_info|dataset_dict|state)\.json$)|\.md$")
"""What Spark, Hive and Hugging Face's datasets keep beside the rows."""


def as_source(given: str | Source) -> Source:
    return given if isinstance(given, pd.DataFrame) else Path(given)


def path_of(source: Source) -> Path:
    """What messages call the source."""
    return source if isinstance(source, Path) else Path("DataFrame")


def can_reread(source: Source) -> bool:
    return isinstance(source, pd.DataFrame) or not (str(source) == "-" or is_stream(source))


@contextmanager
def open_table(source: Source, wanted: Wanted, layout: Layout) -> Iterator[Table]:
    with ExitStack() as stack:
        if isinstance(source, pd.DataFrame):
            yield _frame_table(source)
        else:
            yield (
                _folder_table(source, wanted, layout) if source.is_dir() else _file_table(source, wanted, layout, stack)
            )


def _file_table(path: Path, wanted: Wanted, layout: Layout, stack: ExitStack) -> Table:
    """The first bytes tell the format. The suffix only tells JSON from delimited text that starts like it."""
    stream = stack.enter_context(open_bytes(path, layout.member))
    start, suffix = stream.peek()[:512], Path(inner_name(path, layout.member)).suffix.lower()
    for pattern, kind in UNREAD_FORMATS.items():
        if re.match(pattern, start, re.DOTALL):
            raise InputError(f"{path} is {kind}, which is not read. Save the table as CSV, Parquet or xlsx.")
    if start.startswith((b"PAR1\x15", b"ARROW1\0", b"\xff\xff\xff\xff")):
        return arrow_table(path, stream.whole(), start, wanted)
    if start.startswith(b"PK\3\4"):
        sheet = None if path.suffix.lower() == ".zip" else layout.member
        return workbook_table(path, stream.whole(), wanted, layout.header, sheet)
    text = Text(stream, layout.encoding)
    opening = start.decode(text.encoding, "ignore").lstrip("\ufeff \t\r\n")
    is_json = suffix in (".json", ".jsonl", ".ndjson") or (
        suffix not in (".csv", ".tsv") and re.match(r"\[?\s*\{", opening)
    )
    has_lines = suffix != ".json" and not opening.startswith("[")
    blocks = text.blocks(limit_lines=has_lines or not is_json)
    if not (first := next(blocks, "")).strip():
        raise InputError(f"{path} is empty.")
    if not is_json:
        table = delimited_table(path, chain([first], blocks), suffix, wanted, layout)
    elif has_lines:
        spool = stack.enter_context(SpooledTemporaryFile(SAMPLE_BYTES, "w+", encoding="utf-8"))  # noqa: SIM115
        table = json_lines_table(path, chain.from_iterable(map(io.StringIO, chain([first], blocks))), wanted, spool)
    else:
        table = json_table(path, "".join([first, *blocks]), wanted)
    table.facts["encoding"] = text.encoding
    return table


def _folder_table(folder: Path, wanted: Wanted, layout: Layout) -> Table:
    """The parts, one after another. A subfolder called NAME=VALUE gives its rows a column."""
    parts, layout = _parts(folder, layout.member), layout.replace(member=None)
    with open_table(parts[0], wanted, layout) as first:
        header = list(dict.fromkeys([*first.header, *_partition(folder, parts[0])]))

    def select(columns: Sequence[int]) -> Iterator[Batch]:
        names = [header[index] for index in columns]
        for path in parts:
            with open_table(path, wanted, layout) as part:
                partition = _partition(folder, path)
                stored = [name for name in names if name not in partition] or part.header[:1]
                fix = "choose other files with `member` (--member)"
                for batch in part.select([part.column([name], "a column of the first part", fix) for name in stored]):
                    cells = {name: [value] * len(batch.numbers) for name, value in partition.items()}
                    cells |= zip(stored, batch.columns, strict=True)
                    yield batch._replace(columns=[cells[name] for name in names])

    return replace(first, path=folder, header=header, facts={**first.facts, "files": len(parts)}, select=select)


def _parts(folder: Path, pattern: str | None) -> list[Path]:
    if (folder / "_delta_log").exists() or (folder / ".hoodie").exists():
        raise InputError(f"{folder} is a Delta or Hudi table, whose files hold deleted rows too. Export it as Parquet.")
    names = {path: path.relative_to(folder).as_posix() for path in folder.rglob("*") if path.is_file()}
    parts = [path for path, name in names.items() if not NOT_A_PART.search(name) and path.stat().st_size]
    parts = sorted(path for path in parts if path.match(pattern or "*"))
    # Parts of one table differ only in their partitions, numbers and random ids, where train and test differ in words.
    kinds = {re.sub(r"[^/]+=[^/]*/|[\da-f-]*\d[\da-f-]*", "", names[path]): names[path] for path in parts}
    if not parts:
        raise InputError(f"{folder} holds no files{f' named like {pattern!r}' if pattern else ''}.")
    if len(kinds) > 1 and not pattern:
        raise InputError(
            f"{folder} holds files that may not be parts of one table: {', '.join(list(kinds.values())[:10])}. Name "
            "a file or a subfolder, or choose files with `member` (--member '*.csv')."
        )
    return parts


def _partition(folder: Path, path: Path) -> dict[str, str]:
    pairs = (name.split("=", 1) for name in path.relative_to(folder).parent.parts if "=" in name)
    return {unquote(key): unquote(value).replace("__HIVE_DEFAULT_PARTITION__", "") for key, value in pairs}


def _frame_table(frame: pd.DataFrame) -> Table:
    def values(column: pd.Series) -> np.ndarray | list[object]:
        if column.dtype.kind == "f":
            return np.asarray(column.to_numpy(na_value=np.nan))
        return list(column.astype(object).where(column.notna(), None))

    def select(columns: Sequence[int]) -> Iterator[Batch]:
        for start in range(0, len(frame), BATCH_ROWS):
            rows = frame.iloc[start : start + BATCH_ROWS]
            yield Batch("DataFrame, row", range(start, start + len(rows)), [values(rows.iloc[:, at]) for at in columns])

    return Table(path_of(frame), list(map(str, frame.columns)), {"format": "DataFrame"}, select)
