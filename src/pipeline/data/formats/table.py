"""What every format gives: a header, and the chosen columns in batches of rows."""

import re
import unicodedata
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import islice
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from pipeline.errors import InputError, nearest
from pipeline.limits import MAX_COLUMNS

BATCH_ROWS = 4096
Rows = Iterable[tuple[int, Sequence[Any]]]
"""Each row's line (or row) number and its cells."""
Wanted = Sequence[Sequence[str]]
"""For each column that is looked for, the names that it may go by."""


class Batch(NamedTuple):
    numbers: Sequence[int] | np.ndarray
    """Each row's line (or row) number."""
    columns: Sequence[Any]
    """For each chosen column an Arrow array of text, or a sequence of Python values."""


def in_batches(rows: Rows) -> Iterator[Batch]:
    rows = iter(rows)
    while part := list(islice(rows, BATCH_ROWS)):
        numbers, cells = zip(*part, strict=True)
        yield Batch(numbers, list(zip(*cells, strict=True)))


def plain_name(name: str) -> str:
    """Headers match whatever their case and spacing, and however their accents are composed."""
    return re.sub(r"[\s_-]+", "_", unicodedata.normalize("NFC", name).strip().casefold())


def count_found(names: Iterable[str], wanted: Wanted) -> int:
    plain = set(map(plain_name, names))
    return sum(not plain.isdisjoint(map(plain_name, choices)) for choices in wanted)


@dataclass
class Table:
    path: Path
    header: list[str]
    facts: dict[str, Any]
    select: Callable[[Sequence[int]], Iterator[Batch]]
    """The rows, cut down to these distinct columns. Call it once."""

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
            no_header = (
                "\nIf that is a title, remove it. If the file has no header, set `header: false` and name the "
                "columns by number (--no-header --text 1 --label 2)."
            )
            raise InputError(
                f"{self.path} has no column {names[0]!r} for {role}; the nearest is "
                f"{nearest(names[0], self.header)[:60]!r}. Add it, or {fix}. The header reads: {listed}"
                + no_header
                * bool(self.facts.get("header_line"))
            )
        return found[0]

    def place(self, number: int) -> str:
        return f"{self.path}, {'line' if self.facts['format'] in ('delimited', 'jsonl') else 'row'} {number}"
