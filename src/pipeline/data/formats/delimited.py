"""CSV, TSV and the like, parsed by Arrow.

Arrow counts no lines and forgives a stray quotation mark, which can swallow rows. So it is given whole rows only,
each with its line's number.
"""

import csv
import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, compress
from pathlib import Path

import numpy as np
import pyarrow as pa
from pyarrow import csv as arrow_csv

from pipeline.data.formats.table import ROWS_ABOVE_HEADER, Batch, Table, Wanted, find_header, width_of
from pipeline.errors import InputError
from pipeline.limits import MAX_ROW_CHARACTERS
from pipeline.settings.comments import Layout

DELIMITERS = ",\t;|"
NO_DELIMITER = "\x1f"
"""In a single column, a comma is part of the text."""
QUOTED_CELL = rb'"(?:[^"]++|"")*+"'
ESCAPED_CELL = rb'"(?:[^"\\]++|\\.|"")*+"'
"""As Spark and MySQL write it, with a backslash before each inner mark."""
UNQUOTED = "if the file quotes no cells, set `quoted: false` (--no-quoted)"


def delimited_table(path: Path, blocks: Iterator[str], suffix: str, wanted: Wanted, layout: Layout) -> Table:
    """The first block holds the header."""
    lines = next(blocks).split("\n", ROWS_ABOVE_HEADER)
    head = lines[:ROWS_ABOVE_HEADER]
    if layout.header:
        delimiters = "\t" + DELIMITERS if suffix == ".tsv" else DELIMITERS
        splits = [[_preview([line], delimiter)[0] for delimiter in delimiters] for line in head]
        at, way = find_header(splits, wanted)
        delimiter, names, skipped = delimiters[way], [cell.strip() for cell in splits[at][way]], at + 1
    else:
        at = skipped = next(index for index, line in enumerate(lines) if line.strip())
        # A comma comes last, since texts and numbers hold commas too.
        ways = {delimiter: _preview(lines[at:], delimiter, layout.quoted) for delimiter in "\t|;,"}
        delimiter = max(ways, key=lambda way: sum(1 < len(row) == len(ways[way][0]) for row in ways[way]))
        names = [str(number + 1) for number in range(len(ways[delimiter][0]))]
    body = _Body(path, names, delimiter, layout, is_spaced=layout.header and f"{delimiter} " in lines[at])
    rest = chain(["\n".join(lines[skipped:])], blocks)
    facts = {"format": "delimited", "delimiter": delimiter, "header_line": at + 1 if layout.header else None}
    return Table(path, names[: width_of(names)], facts, lambda columns: body.batches(rest, skipped + 1, columns))


def _preview(lines: Sequence[str], delimiter: str, quoted: bool | None = True) -> list[list[str]]:
    """How the first lines would split, to choose the header and the delimiter by."""
    starts = (line[:30_000].partition("\n")[0] for line in lines)
    return list(
        csv.reader(starts, delimiter=delimiter, quotechar=None if quoted is False else '"', skipinitialspace=True)
    )


class _Body:
    """The rows under the header."""

    def __init__(self, path: Path, names: list[str], delimiter: str, layout: Layout, is_spaced: bool) -> None:
        self.path, self.names, self.quoted, self.is_spaced = path, names, layout.quoted, is_spaced
        self.first_row = "header" if layout.header else "first row"
        self.delimiter = (delimiter if len(names) > 1 else NO_DELIMITER).encode()
        self.gap = gap = re.escape(self.delimiter)
        self.cell_start = rb"(?<![^%b\n])" % gap + (rb"|(?<=%b )" % gap if is_spaced else b"")
        self.quoted_cell = QUOTED_CELL
        # A row is no data if it is blank, or is the header again because files were joined.
        header = gap.join(rb' *"?%b"? *' % re.escape(name.encode()) for name in names) if layout.header else b""
        self.not_data = re.compile(rb'(?:\xef\xbb\xbf)?(?:(?:[\s%b]|""(?!"))*|%b\n)' % (gap, header))

    def batches(self, blocks: Iterable[str], line: int, columns: Sequence[int]) -> Iterator[Batch]:
        pending = b""
        for block in chain(blocks, [None]):
            rows, pending = self._whole_rows(pending + (block or "").encode())
            if pending.strip(b"\n") and (block is None or len(pending) > 4 * MAX_ROW_CHARACTERS):
                # The file is not plain CSV from here on.
                self.quoted_cell = ESCAPED_CELL
                escaped_rows, pending = self._whole_rows(pending)
                fault = not escaped_rows or (block is None and pending.strip(b"\n"))
                rows += escaped_rows
            else:
                fault = False
            spans = np.array([row.count(b"\n") for row in rows], int)
            numbers, line = line + spans.cumsum() - spans, line + spans.sum()
            for at in np.flatnonzero(spans > 1).tolist():
                self._refuse_stray_quotes(rows[at], numbers[at])
            if width_of(self.names) > 1:
                is_data = [not self.not_data.fullmatch(row) for row in rows]
                rows, numbers = list(compress(rows, is_data)), numbers[is_data]
            if rows:
                yield Batch(f"{self.path}, line", numbers, self._parse(rows, numbers, columns))
            if fault:
                raise InputError(
                    f"{self.path}, line {line}: the row that starts here has an unpaired quotation mark, is cut "
                    f"short, or passes the limit of {MAX_ROW_CHARACTERS:,} characters. Double each mark inside a "
                    f"quoted cell; or, {UNQUOTED}."
                )

    def _whole_rows(self, content: bytes) -> tuple[list[bytes], bytes]:
        """The rows in plain CSV, and what is left. Blank lines wait, since at the file's end they are no rows."""
        if not (filled := content.rstrip(b"\n")):
            return [], content
        quoted = rb"(?:%b)%b(?=[%b\n])" % (self.cell_start, self.quoted_cell, self.gap)
        row = rb'(?:[^"\n]++|%b|(?!%b)")*+\n' % (quoted, self.cell_start) if self.quoted is not False else rb"[^\n]*\n"
        # The added space makes sure that there is a rest.
        *rows, rest = re.findall(rb"(?s)%b|.+" % row, filled + b"\n ")
        if self.is_spaced or self.quoted_cell == ESCAPED_CELL:
            parts = quoted + (rb"|(?<=%b) +" % self.gap if self.is_spaced else b"")
            rows = [re.sub(parts, self._plain_cell, row, flags=re.DOTALL) for row in rows]
        return rows, rest[:-1] + content[len(filled) + 1 :]

    def _plain_cell(self, match: re.Match[bytes]) -> bytes:
        """Without the spaces before a cell, and with doubled marks in place of backslashes."""
        cell = match[0].lstrip(b" ")
        if self.quoted_cell == ESCAPED_CELL:
            return re.sub(rb'\\(["\\])', lambda escape: escape[1].replace(b'"', b'""'), cell)
        return cell

    def _refuse_stray_quotes(self, row: bytes, number: int) -> None:
        """Two stray marks make one valid cell of all between them. Then each of its lines looks like a whole row."""
        gaps = len(self.names) - 1
        if self.quoted or not gaps or row.count(self.delimiter, 0, row.index(b"\n")) != gaps:
            return
        lines = [line.split(self.delimiter) for line in row.split(b"\n") if line]
        if any(len(cells) != len(self.names) for cells in lines):
            return
        # Prose holds all delimiters but tabs, so it takes more of them, and a column of labels.
        has_labels = any(map(_are_labels, zip(*lines, strict=True)))
        if self.delimiter == b"\t" or (gaps * (len(lines) - 1) > 1 and has_labels):
            last = number + row.count(b"\n") - 1
            raise InputError(
                f"{self.path}, line {number}: quotation marks join the lines from here to {last} into one row, but "
                f"each looks like a row of its own. So {UNQUOTED}; and if they are one row, set `quoted: true` "
                "(--quoted)."
            )

    def _parse(self, rows: list[bytes], numbers: np.ndarray, columns: Sequence[int]) -> list[pa.Array]:
        names, chosen = list(map(str, range(len(self.names)))), list(map(str, columns))
        uneven: list[arrow_csv.InvalidRow] = []

        def skip(row: arrow_csv.InvalidRow) -> str:
            uneven.append(row)
            return "skip"

        content = b"".join([b"\n", *rows])  # At the very start, Arrow would take a byte order mark off a text.
        table = arrow_csv.read_csv(
            pa.py_buffer(content),
            arrow_csv.ReadOptions(column_names=names, skip_rows=1, use_threads=False, block_size=len(content) + 1),
            arrow_csv.ParseOptions(
                delimiter=self.delimiter.decode(),
                quote_char=self.quoted is not False and '"',
                newlines_in_values=True,
                ignore_empty_lines=False,
                invalid_row_handler=skip,
            ),
            arrow_csv.ConvertOptions(include_columns=chosen, column_types=dict.fromkeys(chosen, pa.large_string())),
        )
        for row in uneven:
            rows[row.number - 2] = self._evened(rows[row.number - 2], row.actual_columns, numbers[row.number - 2])
        return self._parse(rows, numbers, columns) if uneven else [cells.combine_chunks() for cells in table.columns]

    def _evened(self, row: bytes, cells: int, number: int) -> bytes:
        """Empty cells at a row's end may be spare, or be lacking where the header has no name."""
        row, spare = row[:-1].rstrip(b" "), cells - len(self.names)
        if cells < width_of(self.names) or not row.endswith(self.delimiter * spare):
            raise InputError(
                f"{self.path}, line {number}: {cells} cells where the {self.first_row} has {width_of(self.names)}. "
                "Quote any text that holds the delimiter or a line break, and remove notes below the table."
            )
        return (row[:-spare] if spare > 0 else row + self.delimiter * -spare) + b"\n"


def _are_labels(cells: Sequence[bytes]) -> bool:
    are_shares = all(re.fullmatch(rb"[01](\.\d+)?", cell) for cell in cells)
    are_words = all(re.fullmatch(r"[\w-]+", cell.decode()) for cell in cells)
    return are_shares or (are_words and len(set(cells)) < len(cells))
