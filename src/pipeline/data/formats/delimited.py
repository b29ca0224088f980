"""CSV, TSV and the like, parsed by Arrow.

Arrow counts no lines and forgives a stray quotation mark, which can swallow rows. So it is given whole rows only,
each with its line's number.
"""

import csv
import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, compress, islice, pairwise
from pathlib import Path

import numpy as np
import pyarrow as pa
from pyarrow import csv as arrow_csv

from pipeline.data.formats.table import ROWS_ABOVE_HEADER, Batch, Table, Wanted, find_header, width_of
from pipeline.errors import InputError
from pipeline.limits import MAX_ROW_CHARACTERS
from pipeline.settings.comments import Layout

DELIMITERS = ",\t;|"
BLOCKS_AT_ONCE = 4
NO_DELIMITER = "\x1f"
"""In a single column, a comma is part of the text."""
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
    rest = chain(["\n".join(lines[skipped:])], iter(lambda: "".join(islice(blocks, BLOCKS_AT_ONCE)), ""))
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
        self.line, self.pending, self.is_escaped = 1, b"", False
        # A row is no data if it is blank, or is the header again because files were joined.
        header = gap.join(rb' *"?%b"? *' % re.escape(name.encode()) for name in names) if layout.header else b""
        self.not_data = re.compile(rb'(?:\xef\xbb\xbf)?(?:(?:[\s%b]|""(?!"))*|%b\n)' % (gap, header))

    def batches(self, blocks: Iterable[str], line: int, columns: Sequence[int]) -> Iterator[Batch]:
        self.line = line
        for block in chain(blocks, [None]):
            self.pending += (block or "").encode()
            yield from self._take_rows(columns)
            if self._is_stuck(block is None):
                self.is_escaped = True  # What is left is not plain CSV.
                yield from self._take_rows(columns)
            if self._is_stuck(block is None):
                raise InputError(
                    f"{self.path}, line {self.line}: the row that starts here has an unpaired quotation mark, is cut "
                    f"short, or passes the limit of {MAX_ROW_CHARACTERS:,} characters. Double each mark inside a "
                    f"quoted cell; or, {UNQUOTED}."
                )

    def _is_stuck(self, at_end: bool) -> bool:
        return len(self.pending.strip(b"\n")) > (0 if at_end else 4 * MAX_ROW_CHARACTERS)

    def _quoted_cell(self) -> bytes:
        """A pattern. After a mark that is not rightly closed it takes all the rest, so that no row ends there."""
        opening = rb'"(?:(?<![^%b\n]")%b)' % (self.gap, rb'|(?<=%b ")' % self.gap if self.is_spaced else b"")
        # Spark and MySQL put a backslash before an inner mark.
        inside = rb'(?:[^"\\]++|\\.|"")*+' if self.is_escaped else rb'[^"]*+(?:""[^"]*+)*+'
        return rb'(?s)(%b(?:%b"(?=[%b\n])|.*))' % (opening, inside, self.gap)

    def _take_rows(self, columns: Sequence[int]) -> Iterator[Batch]:
        """The whole rows of what is pending. Blank lines wait, since at the file's end they are no rows."""
        if not self.pending.strip(b"\n"):
            return
        content = self.pending.rstrip(b"\n") + b"\n"
        codes = np.frombuffer(content, np.uint8)
        line_starts = np.r_[0, np.flatnonzero(codes == ord("\n")) + 1]
        # Plain and quoted parts take turns, and a row ends at each line break in a plain one.
        parts = [content] if self.quoted is False else re.split(self._quoted_cell(), content)
        firsts = np.flatnonzero(np.searchsorted(np.cumsum(list(map(len, parts))), line_starts) % 2 == 0)
        rows = [content[start:end] for start, end in pairwise(line_starts[firsts].tolist())]
        numbers = self.line + firsts[:-1]
        self.line, self.pending = self.line + firsts[-1], self.pending[line_starts[firsts[-1]] :]
        if (has_several_lines := np.diff(firsts) > 1).any() and not self.quoted:
            # Counting in bytes is fast, and wraps round at 256.
            gaps = np.add.reduceat((codes == self.delimiter[0]).view(np.uint8), line_starts[:-1], dtype=np.uint8)
            for at in np.flatnonzero(has_several_lines & (gaps[firsts[:-1]] == (len(self.names) - 1) % 256)):
                self._refuse_stray_quotes(rows[at], numbers[at])
        if self.is_spaced or self.is_escaped:
            pattern = re.compile(self._quoted_cell() + (rb"|(?<=%b) +" % self.gap if self.is_spaced else b""))
            rows = [pattern.sub(self._plain_cell, row) for row in rows]
        if width_of(self.names) > 1 and any(map(self.not_data.fullmatch, rows)):
            is_data = [not self.not_data.fullmatch(row) for row in rows]
            rows, numbers = list(compress(rows, is_data)), numbers[is_data]
        if rows:
            yield Batch(f"{self.path}, line", numbers, self._parse(rows, numbers, columns))

    def _plain_cell(self, match: re.Match[bytes]) -> bytes:
        """Without the spaces before a cell, and with doubled marks in place of backslashes."""
        cell = match[0].lstrip(b" ")
        return re.sub(rb'\\(["\\])', lambda escape: escape[1].replace(b'"', b'""'), cell) if self.is_escaped else cell

    def _refuse_stray_quotes(self, row: bytes, number: int) -> None:
        """Two stray marks make one valid cell of all between them. Then each of its lines looks like a whole row."""
        gaps, lines = len(self.names) - 1, [line.split(self.delimiter) for line in row.split(b"\n") if line]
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
            arrow_csv.ConvertOptions(
                include_columns=chosen, column_types=dict.fromkeys(chosen, pa.large_string()), check_utf8=False
            ),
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
