"""CSV, TSV and the like. Python's csv module says what a file means, and Arrow reads the regular stretches faster."""

import csv
import re
from collections.abc import Iterator, Sequence
from itertools import chain, islice
from pathlib import Path
from typing import Any

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from pyarrow import csv as arrow_csv

from pipeline.data.cells import WHITESPACE
from pipeline.data.formats.grid import Grid, find_header
from pipeline.data.formats.table import Batch, Rows, Table, Wanted, in_batches
from pipeline.data.text import LINES_AT_ONCE
from pipeline.errors import InputError
from pipeline.limits import MAX_ROW_CHARACTERS
from pipeline.settings.comments import Layout

DELIMITERS = ",\t;|"
BLOCK_CHARACTERS = 2**21
QUOTE, LINE_END = b'"\n'
UNQUOTED = "if the file quotes no cells, set `quoted: false` (--no-quoted)"


def delimited_table(
    path: Path, head: list[str], rest: Iterator[str], suffix: str, wanted: Wanted, layout: Layout
) -> Table:
    """`head` holds the file's first lines, and `rest` the others."""
    csv.field_size_limit(MAX_ROW_CHARACTERS)
    if layout.header:
        delimiters = "\t" + DELIMITERS if suffix == ".tsv" else DELIMITERS
        splits = [[_split([line], delimiter)[0] for delimiter in delimiters] for line in head]
        at, way = find_header(splits, wanted)
        delimiter, first_row, skipped = delimiters[way], splits[at][way], at + 1
    else:
        at = skipped = next(index for index, line in enumerate(head) if line.strip())
        # A comma comes last, since texts and numbers hold commas too.
        ways = {delimiter: _split(head[at:], delimiter, layout.quoted) for delimiter in "\t|;,"}
        delimiter = max(ways, key=lambda way: sum(1 < len(row) == len(ways[way][0]) for row in ways[way]))
        first_row = ways[delimiter][0]
    grid = Grid(first_row, layout.header)
    is_spaced = f"{delimiter} " in head[at] and layout.header
    body = _Body(path, chain(head[skipped:], rest), skipped + 1, grid, delimiter, layout.quoted, is_spaced)
    facts = {"format": "delimited", "delimiter": delimiter, "header_line": at + 1 if layout.header else None}
    return Table(path, grid.names, facts, body.select)


def _split(lines: Sequence[str], delimiter: str, quoted: bool | None = True) -> list[list[str]]:
    starts = (line[:30_000] for line in lines)
    return list(csv.reader(starts, delimiter=delimiter, quoting=_quoting(quoted), skipinitialspace=True))


def _quoting(quoted: bool | None) -> Any:
    return csv.QUOTE_NONE if quoted is False else csv.QUOTE_MINIMAL


def _are_labels(cells: Sequence[str]) -> bool:
    are_shares = all(re.fullmatch(r"[01](\.\d+)?", cell) for cell in cells)
    return are_shares or (len(set(cells)) < len(cells) and all(re.fullmatch(r"[\w-]+", cell) for cell in cells))


class _Body:
    """The lines under the header, read a block at a time."""

    def __init__(
        self,
        path: Path,
        lines: Iterator[str],
        start: int,
        grid: Grid,
        delimiter: str,
        quoted: bool | None,
        is_spaced: bool,
    ) -> None:
        self.path, self.lines, self.start, self.grid = path, lines, start, grid
        self.delimiter, self.quoted, self.is_spaced = delimiter, quoted, is_spaced
        self.width = len(grid.first_row)

    def select(self, columns: Sequence[int]) -> Iterator[Batch]:
        block: list[str] = []
        while self._fill(block):
            if regular := self._regular(block, columns):
                batch, used = regular
                yield batch
            else:
                yield from in_batches(self.grid.data_rows(self._rows(block), columns, self._place))
                used = len(block)
            self.start += used
            del block[:used]

    def _fill(self, block: list[str]) -> bool:
        size = 0
        while size < BLOCK_CHARACTERS and (lines := list(islice(self.lines, LINES_AT_ONCE))):
            block += lines
            size += sum(map(len, lines))
        return bool(block)

    def _place(self, number: int) -> str:
        return f"{self.path}, line {number}"

    def _rows(self, block: list[str]) -> Rows:
        """The rows that start in the block, which grows by the lines that its last row needs."""

        def further() -> Iterator[str]:
            for line in self.lines:
                block.append(line)
                yield line

        reader = csv.reader(
            chain(block.copy(), further()),
            delimiter=self.delimiter,
            quoting=_quoting(self.quoted),
            strict=True,
            skipinitialspace=self.is_spaced and self.width > 1,
        )
        while (at := reader.line_num) < len(block):
            try:
                cells = next(reader)
            except csv.Error as error:
                raise InputError(
                    f"{self._place(self.start + at)}: the row that starts here has an unpaired quotation mark, is "
                    f"cut short, or passes the limit of {MAX_ROW_CHARACTERS:,} characters ({error}). Double each "
                    f"mark inside a quoted cell; or, {UNQUOTED}."
                ) from error
            if reader.line_num > at + 1:
                self._refuse_stray_quotes(block, at, reader.line_num)
            yield self.start + at, [self.delimiter.join(cells)] if cells and self.width == 1 else cells

    def _refuse_stray_quotes(self, block: list[str], at: int, end: int) -> None:
        """Two stray marks make one valid cell of all between them. Then each of its lines looks like a whole row."""
        delimiter, gaps = self.delimiter, self.width - 1
        if block[at].count(delimiter) != gaps or self.quoted or not gaps:
            return
        rows = [line.removesuffix("\n").split(delimiter) for line in block[at:end] if line != "\n"]
        if any(len(row) != self.width for row in rows):
            return
        # Prose holds all delimiters but tabs, so it takes more of them, and a column of labels.
        if delimiter == "\t" or (gaps * (len(rows) - 1) > 1 and any(map(_are_labels, zip(*rows, strict=True)))):
            raise InputError(
                f"{self._place(self.start + at)}: quotation marks join the lines from here to {self.start + end - 1} "
                f"into one row, but each looks like a row of its own. So {UNQUOTED}; and if they are one row, "
                "set `quoted: true` (--quoted)."
            )

    def _regular(self, block: list[str], columns: Sequence[int]) -> tuple[Batch, int] | None:
        """The block's whole rows and how many lines they take; None if Arrow might read them otherwise than `_rows`."""
        if self.is_spaced or len(self.grid.names) < 2 or block[0].startswith("\ufeff"):
            return None
        content = np.frombuffer("".join(block).encode(), np.uint8)
        offsets = np.r_[0, np.flatnonzero(content == LINE_END) + 1]
        quotes = offsets[:0] if self.quoted is False else np.flatnonzero(content == QUOTE)
        # A row starts at each line that has an even number of quotation marks before it.
        bounds = np.flatnonzero(np.searchsorted(quotes, offsets) % 2 == 0)
        starts, ends, size = bounds[:-1], bounds[1:], offsets[bounds[-1]]
        if not size or np.diff(offsets[bounds]).max() > MAX_ROW_CHARACTERS:
            return None
        # Arrow forgives a mark in the middle of a cell. The place before the first byte wraps round to a line end.
        content, quotes = content[:size], quotes[quotes < size]
        beside = content[np.r_[quotes[::2] - 1, quotes[1::2] + 1]].tobytes()
        if beside.translate(None, f'"\n{self.delimiter}'.encode()):
            return None
        try:
            cells = self._parse(content, columns)
        except pa.ArrowInvalid:
            return None
        if self._may_hold_other_rows(columns, cells):
            return None
        if (spans := ends - starts > 1).any():
            # Counting in bytes is fast, and wraps round at 256.
            is_delimiter = (content == ord(self.delimiter)).view(np.uint8)
            gaps = np.add.reduceat(is_delimiter, offsets[: bounds[-1]], dtype=np.uint8)
            for row in np.flatnonzero(spans & (gaps[starts] == (self.width - 1) % 256)):
                self._refuse_stray_quotes(block, starts[row], ends[row])
        return Batch(self.start + starts, cells), int(bounds[-1])

    def _may_hold_other_rows(self, columns: Sequence[int], cells: Sequence[pa.Array]) -> bool:
        """Blank rows and repeated headers are for the grid to judge."""
        doubtful = True
        for index, column in zip(columns, cells, strict=True):
            bare = pc.utf8_trim(column, WHITESPACE + "\ufeff")
            doubtful = pc.and_(doubtful, pc.is_in(bare, pa.array(["", self.grid.first_row[index]])))
            if not pc.any(doubtful).as_py():
                return False
        return True

    def _parse(self, content: np.ndarray, columns: Sequence[int]) -> list[pa.Array]:
        names = list(map(str, range(self.width)))
        chosen = [names[index] for index in columns]
        table = arrow_csv.read_csv(
            pa.py_buffer(content),
            arrow_csv.ReadOptions(column_names=names, use_threads=False, block_size=len(content) + 1),
            arrow_csv.ParseOptions(
                delimiter=self.delimiter,
                quote_char=self.quoted is not False and '"',
                newlines_in_values=True,
                ignore_empty_lines=False,
            ),
            arrow_csv.ConvertOptions(
                include_columns=chosen, column_types=dict.fromkeys(chosen, pa.string()), check_utf8=False
            ),
        )
        return [column.combine_chunks() for column in table.columns]
