"""Stream the chosen columns of a table as text, whatever its format."""

import csv
import io
import json
import re
import unicodedata
import zipfile
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from itertools import chain, islice
from pathlib import Path
from typing import IO, Any, TypeAlias

import pandas as pd

from pipeline.data.hatexplain import hatexplain_records, is_hatexplain
from pipeline.data.text import Lines, inner_name, open_bytes, open_text, require_size_within_limit
from pipeline.errors import InputError, nearest
from pipeline.limits import MAX_COLUMNS, MAX_ROW_CHARACTERS
from pipeline.settings.comments import Layout

DELIMITERS = ",\t;|"
ROWS_ABOVE_HEADER = 30
RECORDS_FOR_KEYS = 1000
Rows = Iterator[tuple[int, Sequence[str]]]
"""Each row's line (or row) number and its cells. Blank rows are not rows."""
Source: TypeAlias = Path | pd.DataFrame
Wanted = Sequence[Sequence[str]]
"""For each column that the header must have, the names that it may go by."""


def as_source(given: str | Source) -> Source:
    return given if isinstance(given, pd.DataFrame) else Path(given)


def path_of(source: Source) -> Path:
    """What messages call the source."""
    return source if isinstance(source, Path) else Path("DataFrame")


def plain_name(name: str) -> str:
    """Headers match whatever their case and spacing, and however their accents are composed."""
    return re.sub(r"[\s_-]+", "_", unicodedata.normalize("NFC", name).strip().casefold())


@dataclass
class Table:
    path: Path
    header: list[str]
    facts: dict[str, Any]
    select: Callable[[Sequence[int]], Rows]
    """The rows, cut down to these columns. Call it once."""

    def __post_init__(self) -> None:
        if len(self.header) > MAX_COLUMNS:
            raise InputError(f"{self.path} has {len(self.header):,} columns, and the limit is {MAX_COLUMNS:,}.")

    def matches(self, names: Sequence[str]) -> list[int]:
        plain = set(map(plain_name, names))
        return [index for index, name in enumerate(self.header) if plain_name(name) in plain]

    def column(self, names: Sequence[str], role: str, fix: str) -> int:
        found = self.matches(names)
        if len(found) > 1:
            both = " and ".join(f"{self.header[index]!r} (column {index + 1})" for index in found)
            raise InputError(f"{self.path}: {both} could each be {role}. Rename one, or {fix}.")
        if not found:
            listed = ", ".join(name[:30] for name in self.header[:15]) + ", ..." * (len(self.header) > 15)
            raise InputError(
                f"{self.path} has no column {names[0]!r} for {role}; the nearest is "
                f"{nearest(names[0], self.header)[:60]!r}. Add it, or {fix}. The header reads: {listed}"
            )
        return found[0]

    def place(self, number: int) -> str:
        return f"{self.path}, {'line' if self.facts['format'] in ('delimited', 'jsonl') else 'row'} {number}"


@contextmanager
def open_table(path: Source, wanted: Wanted, layout: Layout) -> Iterator[Table]:
    if not isinstance(path, Path):
        yield _frame(path)
        return
    suffix = Path(inner_name(path)).suffix.lower()
    if suffix in (".xls", ".ods", ".numbers"):
        raise InputError(f"{path}: {suffix} files are not read. Save it as xlsx or CSV.")
    with ExitStack() as stack:
        if suffix in (".parquet", ".pq", ".xlsx", ".xlsm"):
            is_packed = inner_name(path) != path.name
            stream = stack.enter_context(open_bytes(path))
            seekable = io.BytesIO(stream.read()) if is_packed else stack.enter_context(path.open("rb"))
            yield _workbook(path, seekable, wanted) if suffix.startswith(".xls") else _parquet(path, seekable)
        else:
            lines = stack.enter_context(open_text(path, layout.encoding))
            yield _json(lines) if suffix == ".json" else _text(lines, suffix, wanted, layout.quoted)


def _text(lines: Lines, suffix: str, wanted: Wanted, quoted: bool) -> Table:
    rest = iter(lines)
    head = list(islice(rest, ROWS_ABOVE_HEADER))
    if not any(map(str.strip, head)):
        raise InputError(f"{lines.path} is empty.")
    if suffix not in (".csv", ".tsv") and "".join(head).lstrip().startswith("{"):
        return _records(lines, _json_lines(lines.path, chain(head, rest)), "jsonl")
    csv.field_size_limit(MAX_ROW_CHARACTERS)
    quoting: Any = csv.QUOTE_MINIMAL if quoted else csv.QUOTE_NONE
    candidates = [
        (index, delimiter, next(csv.reader([line[:100_000]], delimiter=delimiter, skipinitialspace=True)))
        for index, line in enumerate(head)
        for delimiter in (DELIMITERS[1] + DELIMITERS if suffix == ".tsv" else DELIMITERS)
    ]
    above, delimiter, header = candidates[_header_index([cells for *_, cells in candidates], wanted)]
    reader = csv.reader(
        chain(head[above + 1 :], rest),
        delimiter=delimiter,
        quoting=quoting,
        strict=True,
        skipinitialspace=f"{delimiter} " in head[above],
    )
    is_one_column = len(header) == 1

    def rows() -> Rows:
        start = above + 2
        try:
            for cells in reader:
                yield start, [delimiter.join(cells)] if is_one_column else cells
                start = above + 2 + reader.line_num
        except csv.Error as error:
            raise InputError(
                f"{lines.path}, line {start}: the row that starts here has an unpaired quotation mark, is cut "
                f"short, or passes the limit of {MAX_ROW_CHARACTERS:,} characters ({error}). Double each mark "
                "inside a quoted cell; or, if the file quotes no cells, set `quoted: false` (--no-quoted)."
            ) from error

    facts = {"format": "delimited", "encoding": lines.encoding, "delimiter": delimiter, "header_line": above + 1}
    return _grid(lines.path, header, rows(), facts)


def _header_index(candidates: Sequence[Sequence[str]], wanted: Wanted) -> int:
    """The first of those that name most wanted columns; of those, one with most cells."""

    def merit(index: int) -> tuple[int, int]:
        names = set(map(plain_name, candidates[index]))
        found = sum(not names.isdisjoint(map(plain_name, choices)) for choices in wanted)
        return found, min(len(names - {""}), 1 if found else 2)

    return max(range(len(candidates)), key=merit)


def _grid(path: Path, header: Sequence[str], rows: Rows, facts: dict[str, Any]) -> Table:
    names = [name.strip() for name in header]
    width = max((index + 1 for index, name in enumerate(names) if name), default=0)

    def select(columns: Sequence[int]) -> Rows:
        for number, cells in rows:
            if not any(map(str.strip, cells)) or (cells[0] == header[0] and list(cells) == list(header)):
                continue  # blank, or the header again where files were joined
            if len(cells) < width or any(map(str.strip, cells[len(header) :])):
                raise InputError(
                    f"{table.place(number)}: {len(cells)} cells where the header has {width}. "
                    "Quote any text that holds the delimiter or a line break, and remove notes below the table."
                )
            yield number, [cells[index] for index in columns]

    table = Table(path, names[:width], facts, select)
    return table


def _as_text(value: object) -> str:
    if isinstance(value, str):
        return value.replace("\r\n", "\n").replace("\r", "\n")
    return "" if value is None or value != value else str(value)


def _frame(frame: pd.DataFrame) -> Table:
    def select(columns: Sequence[int]) -> Rows:
        chosen = frame.iloc[:, list(columns)].astype(object)
        return enumerate([_as_text(value) for value in row] for row in chosen.where(chosen.notna(), None).values)

    return Table(path_of(frame), list(map(str, frame.columns)), {"format": "DataFrame"}, select)


def _workbook(path: Path, stream: IO[bytes], wanted: Wanted) -> Table:
    from openpyxl import load_workbook
    from openpyxl.utils.escape import unescape

    try:
        require_size_within_limit(path, sum(info.file_size for info in zipfile.ZipFile(stream).infolist()))
        sheets = load_workbook(stream, read_only=True, data_only=True).worksheets
    except (zipfile.BadZipFile, KeyError) as error:
        raise InputError(f"{path} is not a whole xlsx file. Save it again, without a password.") from error

    def cells(sheet: Any, **bounds: int) -> Iterator[list[str]]:
        sheet.reset_dimensions()  # Some programs store wrong ones, which would hide rows.
        for row in sheet.iter_rows(values_only=True, **bounds):
            yield [_as_text(unescape(value) if isinstance(value, str) else value) for value in row]

    heads = [list(cells(sheet, max_row=ROWS_ABOVE_HEADER)) or [[]] for sheet in sheets]
    above = [_header_index(head, wanted) for head in heads]
    headers = [head[index] for head, index in zip(heads, above, strict=True)]
    best = _header_index(headers, wanted)
    header = headers[best]
    if len(twins := [sheet.title for sheet, own in zip(sheets, headers, strict=True) if own == header]) > 1:
        raise InputError(f"{path}: the sheets {', '.join(twins)} have the same header. Save the one that you mean.")
    rows = enumerate(cells(sheets[best], min_row=above[best] + 2), above[best] + 2)
    padded = ((number, row + [""] * (len(header) - len(row))) for number, row in rows)
    return _grid(path, header, padded, {"format": "xlsx", "sheet": sheets[best].title, "header_line": above[best] + 1})


def _parquet(path: Path, stream: IO[bytes]) -> Table:
    import pyarrow as pa
    import pyarrow.parquet as pq

    try:
        file = pq.ParquetFile(stream)
    except pa.ArrowException as error:
        raise InputError(f"{path} is not a whole Parquet file ({error}). Copy or write it again.") from error
    groups = map(file.metadata.row_group, range(file.num_row_groups))
    require_size_within_limit(path, sum(group.total_byte_size for group in groups))
    header = file.schema_arrow.names

    def select(columns: Sequence[int]) -> Rows:
        names = [header[index] for index in columns]
        batches = file.iter_batches(columns=list(dict.fromkeys(names)))
        rows = chain.from_iterable(zip(*(batch[name].to_pylist() for name in names), strict=True) for batch in batches)
        return enumerate(([_as_text(value) for value in row] for row in rows), 1)

    return Table(path, header, {"format": "parquet"}, select)


def _json(lines: Lines) -> Table:
    text = lines.read()
    try:
        content = json.loads(text)
    except json.JSONDecodeError as error:
        if error.msg != "Extra data":
            raise InputError(f"{lines.path}, line {error.lineno}: not JSON ({error.msg}). Mend it.") from error
        return _records(lines, _json_lines(lines.path, text.split("\n")), "jsonl")
    if is_hatexplain(content):
        return _records(lines, enumerate(hatexplain_records(lines.path, content), 1), "hatexplain")
    return _records(lines, enumerate(content if isinstance(content, list) else [content], 1), "json")


def _json_lines(path: Path, lines: Iterable[str]) -> Iterator[tuple[int, Any]]:
    for number, line in enumerate(lines, 1):
        try:
            if line.strip():
                yield number, json.loads(line)
        except json.JSONDecodeError as error:
            raise InputError(f"{path}, line {number}: not JSON ({error.msg}). Put one object on each line.") from error


def _records(lines: Lines, records: Iterator[tuple[int, Any]], kind: str) -> Table:
    head = list(islice(records, RECORDS_FOR_KEYS))
    header = list(dict.fromkeys(key for _, record in head if isinstance(record, dict) for key in record))

    def select(columns: Sequence[int]) -> Rows:
        for number, record in chain(head, records):
            values = [record.get(header[index]) for index in columns] if isinstance(record, dict) else None
            if values is None or any(isinstance(value, list | dict) for value in values):
                raise InputError(f"{table.place(number)}: expected an object of plain values. Flatten it.")
            # JSON can spell half of a character, which no later step could store.
            yield number, [_as_text(value).encode(errors="replace").decode() for value in values]

    table = Table(lines.path, header, {"format": kind, "encoding": lines.encoding}, select)
    return table
