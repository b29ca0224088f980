"""Excel's xlsx."""

import zipfile
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import IO, Any

from pipeline.data.cells import as_text
from pipeline.data.formats.table import (
    ROWS_ABOVE_HEADER,
    Table,
    Wanted,
    find_header,
    header_merit,
    in_batches,
    width_of,
)
from pipeline.data.text import require_size_within_limit
from pipeline.errors import InputError


def workbook_table(path: Path, stream: IO[bytes], wanted: Wanted, has_header: bool, sheet_name: str | None) -> Table:
    """Without a name, the sheet is the one with the wanted columns."""
    from openpyxl import load_workbook

    try:
        require_size_within_limit(path, sum(info.file_size for info in zipfile.ZipFile(stream).infolist()))
        book = load_workbook(stream, read_only=True, data_only=True)
    except (zipfile.BadZipFile, KeyError) as error:
        raise InputError(
            f"{path} is not a whole xlsx file. Save it again; or, if it is an archive, name it .zip."
        ) from error
    sheets = {sheet.title: sheet for sheet in book.worksheets if sheet_name in (None, sheet.title)}
    if not sheets:
        raise InputError(f"{path} has no sheet {sheet_name!r}, only {', '.join(book.sheetnames)}.")
    tops = {title: _top(sheet, wanted, has_header) for title, sheet in sheets.items()}
    title = max(tops, key=lambda title: header_merit(tops[title][1], wanted))
    above, first_row = tops[title]
    if len(twins := [name for name, (_, row) in tops.items() if row == first_row]) > 1:
        raise InputError(
            f"{path}: the sheets {', '.join(twins)} have the same header. Name one with `member` (--member)."
        )
    names, start = [cell.strip() for cell in first_row[: width_of(first_row)]], above + 1 + has_header

    def rows(columns: Sequence[int]) -> Iterator[tuple[int, list[str]]]:
        last = start - 1
        for number, row in enumerate(_cells(sheets[title], min_row=start), start):
            if (width := width_of(row)) > len(first_row):
                raise InputError(f"{path}, row {number}: {width} cells where the header has {len(names)}. Mend it.")
            if len(names) == 1 and width:  # In a single column, an empty row before the last is an empty comment.
                yield from ((empty, [""]) for empty in range(last + 1, number))
            if width and (len(names) == 1 or not has_header or row != first_row):
                last = number
                yield number, [row[index] if index < len(row) else "" for index in columns]

    facts = {"format": "xlsx", "sheet": title, "header_line": above + 1 if has_header else None}
    return Table(path, names, facts, lambda columns: in_batches(f"{path}, row", rows(columns)))


def _top(sheet: Any, wanted: Wanted, has_header: bool) -> tuple[int, list[str]]:
    """How many rows stand above the table, and its header or else its numbered columns."""
    head = list(_cells(sheet, max_row=ROWS_ABOVE_HEADER)) or [[]]
    if not has_header:
        return 0, [str(number + 1) for number in range(max(map(len, head)))]
    above, _ = find_header([[row] for row in head], wanted)
    return above, head[above]


def _cells(sheet: Any, **bounds: int) -> Iterator[list[str]]:
    from openpyxl.utils.escape import unescape

    sheet.reset_dimensions()  # Some programs store wrong ones, which would hide rows.
    for row in sheet.iter_rows(values_only=True, **bounds):
        yield [as_text(unescape(value) if isinstance(value, str) else value) for value in row]
