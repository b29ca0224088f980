"""What delimited text and workbooks share: a header among the first rows, and rows that are not data."""

from collections.abc import Callable, Sequence
from itertools import chain

from pipeline.data.formats.table import Rows, Wanted, count_found, plain_name
from pipeline.errors import InputError

ROWS_ABOVE_HEADER = 30


def width_of(cells: Sequence[str]) -> int:
    return max((index + 1 for index, cell in enumerate(cells) if cell.strip()), default=0)


def header_merit(cells: Sequence[str], wanted: Wanted) -> tuple[int, int]:
    """A header names most wanted columns; or, if it names none, has several cells."""
    found = count_found(cells, wanted)
    return found, min(len(set(map(plain_name, cells)) - {""}), 1 if found else 2)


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
        if not _is_note(head, row):
            widest = max(widest, *map(width_of, ways))
    return max(candidates, key=lambda at: header_merit(head[at[0]][at[1]], wanted))


def _is_note(head: Sequence[Sequence[Sequence[str]]], row: int) -> bool:
    """Even above a single column: a comment, Excel's sep= line, or a first cell with a blank row under it."""
    is_title = row == 0 and len(head) > 1 and max(map(width_of, head[0])) == 1 and not width_of(head[1][0])
    return is_title or any(cells[0].startswith(("# ", "sep=")) for cells in head[row] if cells)


class Grid:
    """Tells data rows from blank ones, and from the header where it stands again because files were joined."""

    def __init__(self, first_row: Sequence[str], is_header: bool) -> None:
        self.first_row, self.is_header = [cell.strip() for cell in first_row], is_header
        numbers = [str(number + 1) for number in range(len(first_row))]
        self.names = self.first_row[: width_of(first_row)] if is_header else numbers
        self._empty_rows: list[int] = []

    def data_rows(self, rows: Rows, columns: Sequence[int], place: Callable[[int], str]) -> Rows:
        width = len(self.names)
        for number, cells in rows:
            if width > 1 and (not any(map(str.strip, cells)) or self._repeats_header(cells)):
                continue
            # In a single column, an empty row is an empty comment, unless only such rows follow.
            if not cells:
                self._empty_rows.append(number)
                continue
            if len(cells) < width or any(map(str.strip, cells[len(self.first_row) :])):
                raise InputError(
                    f"{place(number)}: {len(cells)} cells where the {'header' if self.is_header else 'first row'} "
                    f"has {width}. Quote any text that holds the delimiter or a line break, and remove notes "
                    "below the table."
                )
            if self._empty_rows:
                yield from ((empty, [""]) for empty in self._empty_rows)
                self._empty_rows.clear()
            yield number, [cells[index] for index in columns]

    def _repeats_header(self, cells: Sequence[str]) -> bool:
        if not self.is_header or self.first_row[0] not in cells[0]:
            return False
        return [cell.lstrip("\ufeff").strip() for cell in cells] == self.first_row
