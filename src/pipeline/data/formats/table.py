"""What every format gives: a header, and the chosen columns in batches of rows."""

import re
import unicodedata
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import chain, islice
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from pipeline.data.cells import WHITESPACE, as_text
from pipeline.errors import InputError, nearest
from pipeline.limits import MAX_COLUMNS, MAX_ROW_CHARACTERS
from pipeline.progress import progress

BATCH_ROWS = 4096
ROWS_ABOVE_HEADER = 30
Wanted = Sequence[Sequence[str]]
"""For each column that is looked for, the names that it may go by."""


class Batch(NamedTuple):
    place: str
    """The file and its unit, such as "comments.csv, line"."""
    numbers: Sequence[int] | np.ndarray
    columns: Sequence[Any]
    """For each chosen column an Arrow array of text, a NumPy array of floats, or a sequence of Python values."""


def in_batches(place: str, rows: Iterable[tuple[int, Sequence[Any]]]) -> Iterator[Batch]:
    """`rows` has each row's number and its cells."""
    rows = iter(rows)
    while part := list(islice(rows, BATCH_ROWS)):
        numbers, cells = zip(*part, strict=True)
        yield Batch(place, numbers, list(zip(*cells, strict=True)))


@dataclass
class Table:
    path: Path
    header: list[str]
    facts: dict[str, Any]
    select: Callable[[Sequence[int]], Iterator[Batch]]
    """The rows, cut down to these distinct columns. Call it once."""
    class_names: Mapping[str, Sequence[str]] = field(default_factory=dict)
    """For a column that is stored as codes and is read as names: the name of 0, of 1 and so on."""

    def __post_init__(self) -> None:
        if len(self.header) > MAX_COLUMNS:
            raise InputError(f"{self.path} has {len(self.header):,} columns, and the limit is {MAX_COLUMNS:,}.")
        self.header = [name or f"Unnamed: {index}" for index, name in enumerate(self.header)]

    def matches(self, names: Sequence[str]) -> list[int]:
        """For a single name, its exact spelling comes first."""
        plain = set(map(plain_name, names))
        exact = [index for index, name in enumerate(self.header) if [name] == list(names)]
        return exact or [index for index, name in enumerate(self.header) if plain_name(name) in plain]

    def column(self, names: Sequence[str], role: str, fix: str) -> int:
        """A column with no name also goes by its number, and the first one by ''."""
        columns = self.matches(names) or [
            index
            for index, name in enumerate(self.header)
            if name == f"Unnamed: {index}" and names[0] in ("", str(index + 1))
        ]
        if len(columns) > 1:
            both = " and ".join(f"{self.header[index]!r} (column {index + 1})" for index in columns)
            raise InputError(f"{self.path}: {both} could each be {role}. Rename one, or {fix}.")
        if not columns:
            listed = ", ".join(name[:30] for name in self.header[:15]) + (", ..." if len(self.header) > 15 else "")
            if self.facts.get("header_line"):
                listed += (
                    "\nIf that is a title, remove it. If the file has no header, set `header: false` and name the "
                    "columns by number (--no-header --text 1 --label 2)."
                )
            raise InputError(
                f"{self.path} has no column {names[0]!r} for {role}; the nearest is "
                f"{nearest(names[0], self.header)[:60]!r}. Add it, or {fix}. The header reads: {listed}"
            )
        return columns[0]

    def columns(self, names: str, role: str, fix: str) -> list[int]:
        """Several, with commas between their names; unless one column's name holds those commas."""
        return [self.column([name], role, fix) for name in ([names] if self.matches([names]) else split_names(names))]

    def read(self, columns: Iterable[int], with_lists: Collection[int] = ()) -> Iterator["Cells"]:
        chosen = list(dict.fromkeys([*columns, *with_lists]))
        for batch in progress(self.select(chosen), "batches of rows read"):
            yield Cells(self.header, batch, chosen, with_lists)


class Cells:
    """A batch as text. A cell that cannot be read is reported with its line and column."""

    def __init__(self, header: list[str], batch: Batch, columns: Sequence[int], with_lists: Collection[int]) -> None:
        self.header, self.batch = header, batch
        self.columns = {
            column: self._as_texts(column, values, column in with_lists)
            for column, values in zip(columns, batch.columns, strict=True)
        }

    def __len__(self) -> int:
        return len(self.batch.numbers)

    def texts(self, column: int) -> pa.Array:
        cells = self.columns[column]
        # Bytes are quicker to count than characters, and never fewer.
        for row in np.flatnonzero(pc.binary_length(cells).to_numpy() > MAX_ROW_CHARACTERS).tolist():
            if len(cells[row].as_py()) > MAX_ROW_CHARACTERS:
                raise self.refusal(column, row, f"a text of at most {MAX_ROW_CHARACTERS:,} characters. Shorten it.")
        return pc.utf8_trim(cells, WHITESPACE)

    def distinct(self, column: int) -> list[str]:
        return list(self.columns[column].unique().to_pylist())

    def meanings(self, column: int, parse: Callable[[str], Any], expected: str) -> tuple[list[Any], np.ndarray]:
        """What each distinct cell means, and which of them each row has. Most columns have few."""
        encoded = self.columns[column].dictionary_encode()
        meanings: list[Any] = []
        codes = encoded.indices.to_numpy()
        try:
            meanings.extend(map(parse, encoded.dictionary.to_pylist()))
        except ValueError as error:
            row = int(np.argmax(codes == len(meanings)))
            if isinstance(error, InputError):
                raise InputError(f"{self.place(column, row)}: {error}") from None
            raise self.refusal(column, row, expected) from None
        return meanings, codes

    def parsed(self, column: int, parse: Callable[[str], Any], expected: str) -> np.ndarray:
        meanings, codes = self.meanings(column, parse, expected)
        return np.array(meanings)[codes]

    def place(self, column: int, row: int) -> str:
        return f"{self.batch.place} {self.batch.numbers[row]}, column {self.header[column]!r}"

    def refusal(self, column: int, row: int, expected: str) -> InputError:
        cell = self.columns[column][row].as_py()[:40]
        return InputError(f"{self.place(column, row)}: {cell!r} is not {expected}")

    def _as_texts(self, column: int, values: Any, lists: bool) -> pa.Array:
        if isinstance(values, pa.Array):
            return values
        if isinstance(values, np.ndarray):
            # Printed in its own precision, a float32 or float16 0.7 stays 0.7. Widened, it would miss that threshold.
            distinct, codes = np.unique(values, return_inverse=True)
            return pa.array(distinct.astype(str), pa.large_string(), mask=np.isnan(distinct)).fill_null("").take(codes)
        texts: list[str] = []
        try:
            texts.extend(as_text(value, lists) for value in values)
        except UnicodeError:
            fault = "these bytes are not UTF-8 text. Store the column as text."
        except ValueError:
            value = values[len(texts)]
            path = self.header[column] + _first_path(value, "*" if lists else "0")
            fault = f"{value!r:.40} is not a plain value. Name a value by its path, such as {path}."
        else:
            return pa.array(texts, pa.large_string())
        raise InputError(f"{self.place(column, len(texts))}: {fault}")


def _first_path(value: Any, into_list: str) -> str:
    steps = value if isinstance(value, dict) else {into_list: value[0]} if isinstance(value, list) and value else {}
    return next((f".{step}{_first_path(item, into_list)}" for step, item in steps.items()), "")


def plain_name(name: str) -> str:
    """Headers match whatever their case and spacing, and however their accents are composed."""
    return re.sub(r"[\s_-]+", "_", unicodedata.normalize("NFC", name).strip().casefold())


def split_names(names: str) -> list[str]:
    return [name.strip() for name in names.split(",")]


def count_found(names: Iterable[str], wanted: Wanted) -> int:
    plain = set(map(plain_name, names))
    return sum(not plain.isdisjoint(map(plain_name, choices)) for choices in wanted)


def width_of(cells: Sequence[str]) -> int:
    return max((index + 1 for index, cell in enumerate(cells) if cell.strip()), default=0)


def header_merit(cells: Sequence[str], wanted: Wanted) -> tuple[int, int]:
    """A header names most wanted columns; or, if it names none, has several cells."""
    named = count_found(cells, wanted)
    return named, min(len(set(map(plain_name, cells)) - {""}), 1 if named else 2)


def find_header(head: Sequence[Sequence[Sequence[str]]], wanted: Wanted) -> tuple[int, int]:
    """`head` has each row's cells for each way to split it. Gives the header's row, and the way.

    A title is narrower than its table. Under a row that is as wide, a cell such as "comment" is therefore data,
    unless its row holds nothing but wanted names.
    """
    known = set(map(plain_name, chain(*wanted)))
    candidates, widest = [], 0
    for row, ways in enumerate(head):
        for way, cells in enumerate(ways):
            names = set(map(plain_name, cells)) - {""}
            if row == 0 or width_of(cells) > widest or (len(names) > 1 and names <= known):
                candidates.append((row, way))
        # Even above a single column these are notes: a first cell with a blank row under it, a comment, Excel's sep=.
        is_title = row == 0 and len(head) > 1 and max(map(width_of, ways)) == 1 and not width_of(head[1][0])
        if not (is_title or any(cells[0].startswith(("# ", "sep=")) for cells in ways if cells)):
            widest = max(widest, *map(width_of, ways))
    return max(candidates, key=lambda at: header_merit(head[at[0]][at[1]], wanted))
