"""Who is in which group: by one column of flags a group, or by columns whose cells name the groups."""

import unicodedata
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import chain

import numpy as np

from pipeline.data.cells import FLAG_FORMS, MISSING, TRUTH_WORDS, parse_flag, parse_names, parse_number
from pipeline.data.columns import Cells
from pipeline.data.formats.table import Table, plain_name
from pipeline.errors import InputError
from pipeline.limits import MAX_GROUPS
from pipeline.settings.comments import Layout

Key = str | tuple[int, str]
"""A group that the user named, or a column of categories and one of its values."""
Members = dict[Key, np.ndarray]
CATEGORIES = "`categories` (--categories)"


class GroupColumns:
    def __init__(self, table: Table, layout: Layout, names: Sequence[str], optional: bool, pick: bool) -> None:
        """With `pick`, a name that is no column is a value of the categories, and their other values are ignored."""
        self.table, self.names = table, names
        fix = f"name the right one with {CATEGORIES}"
        self.categories = [table.column([name], "the categories", fix) for name in layout.categories]
        absent = [name for name in names if not table.matches([name]) and (optional or self.categories)]
        self.picked = absent if pick and self.categories else []
        fix = (
            f"name a column whose cells hold the groups' names with {CATEGORIES}, or match identity words in the "
            "text with `groups: lexicon` (--groups lexicon)"
        )
        found = {name: table.column([name], "a group", fix) for name in names if name not in absent}
        self.flags = {name: column for name, column in found.items() if column not in self.categories}
        self._spellings: dict[tuple[int, str], str] = {}

    @property
    def columns(self) -> list[int]:
        return [*self.flags.values(), *self.categories]

    def tell_categories(self, batches: Iterator[Cells]) -> Iterator[Cells]:
        """Judge each named column by its first filled cells, and give the batches back."""
        seen, waiting = [], dict(self.flags)
        while waiting and (cells := next(batches, None)):
            seen.append(cells)
            for name, column in list(waiting.items()):
                if words := {cell.strip().casefold() for cell in cells.distinct(column)} - MISSING:
                    del waiting[name]
                    if _are_names(words):
                        self.categories.append(self.flags.pop(name))
        return chain(seen, batches)

    def read(self, cells: Cells) -> tuple[Members, np.ndarray]:
        """The groups of these rows, and which rows have an empty flag. An empty category is simply no group."""
        members: Members = {name: np.zeros(len(cells), bool) for name in self.picked}
        blank = np.zeros(len(cells), bool)
        expected = (
            f"{FLAG_FORMS}. Mend or empty the cell; or, if its cells name groups, list the column in {CATEGORIES}."
        )
        for name, column in self.flags.items():
            flags = cells.parsed(column, parse_flag, expected)
            members[name], blank = flags == 1, blank | np.isnan(flags)
        for column in self.categories:
            lists, codes = cells.meanings(column, parse_names, "a name or a list of names.")
            holders: dict[Key, list[int]] = {}
            for code, values in enumerate(lists):
                for key in chain.from_iterable(self._keys(column, value) for value in values):
                    holders.setdefault(key, []).append(code)
            for key, held in holders.items():
                members[key] = np.isin(codes, held) | members.get(key, False)
        return members, blank

    def joined(self, parts: Sequence[tuple[Members, int]]) -> dict[str, np.ndarray]:
        """Each group's members, from those of each batch and its number of rows."""
        names: dict[Key, str] = {name: name for name in self.names if name in self.flags or name in self.picked}
        uses = Counter([*map(_plain, names.values()), *(value for _, value in self._spellings)])
        for (column, value), spelt in sorted(self._spellings.items()):
            names[column, value] = spelt if uses[value] == 1 else f"{self.table.header[column]}={spelt}"
        groups = {
            name: np.concatenate([members.get(key, np.zeros(rows, bool)) for members, rows in parts])
            for key, name in names.items()
        }
        where = " or ".join(repr(self.table.header[column]) for column in self.categories)
        for name in (name for name in self.picked if not groups[name].any()):
            raise InputError(f"{self.table.path}: the group {name!r} is neither a column nor a value of {where}.")
        if self.categories and not groups:
            raise InputError(f"{self.table.path}: no cell of {where} names a group.")
        return groups

    def _keys(self, column: int, value: str) -> Sequence[Key]:
        value = value.removesuffix(".0")  # A column of codes with a gap is one of fractions to pandas.
        header, plain = self.table.header[column], _plain(value)
        if self.picked:
            return [name for name in self.picked if _plain(name) in (plain, _plain(f"{header}={value}"))]
        self._spellings.setdefault((column, plain), value)
        if len(self._spellings) + len(self.flags) > MAX_GROUPS:
            raise InputError(
                f"{self.table.path}: the values of {header!r} make more than the limit of {MAX_GROUPS} groups. "
                f"List the column in {CATEGORIES}, and name the values that you want as the groups."
            )
        return [(column, plain)]


def _plain(value: str) -> str:
    return plain_name(unicodedata.normalize("NFKC", value)).removesuffix(".")


def _are_names(words: set[str]) -> bool:
    """Among numbers, or beside both yes and no, another word is a slip. But f beside m is a name."""
    for word in words:
        with suppress(ValueError):
            parse_number(word)
            return False
    return not words <= TRUTH_WORDS.keys() and len({TRUTH_WORDS[word] for word in words & TRUTH_WORDS.keys()}) < 2
