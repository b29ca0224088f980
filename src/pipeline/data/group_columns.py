"""Who is in which group: by one column of flags a group, or by columns whose cells name the groups."""

import logging
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import partial
from itertools import chain

import numpy as np

from pipeline.data.cells import (
    MISSING,
    SHARE_FORMS,
    TRUTH_WORDS,
    parse_names,
    parse_number,
    parse_share,
    refuse_joined_names,
)
from pipeline.data.formats.table import Cells, Table, plain_name
from pipeline.errors import InputError
from pipeline.limits import MAX_GROUPS
from pipeline.settings.comments import Layout

Key = str | tuple[int, str]
"""A group that the user named, or a column of categories and one of its values."""
Members = dict[Key, np.ndarray]
MAX_NUMBERS_KEPT = 1000
CATEGORIES = "`categories` (--categories)"


class GroupColumns:
    def __init__(self, table: Table, layout: Layout, names: Sequence[str], optional: bool, pick: bool) -> None:
        """With `pick`, a name that is no column is a value of the categories, and their other values are ignored."""
        self.table, self.names, self.separator = table, names, layout.separator
        fix = f"name the right one with {CATEGORIES}"
        self.categories = [table.column([name], "the categories", fix) for name in layout.categories]
        absent = [name for name in names if not table.matches([name]) and (optional or self.categories)]
        self.picked = absent if pick and self.categories else []
        fix = (
            f"name a column whose cells hold the groups' names with {CATEGORIES}, or match identity words in the "
            "text with `groups: lexicon` (--groups lexicon)"
        )
        columns = {name: table.column([name], "a group", fix) for name in names if name not in absent}
        self.flags = {name: column for name, column in columns.items() if column not in self.categories}
        self._spellings: dict[tuple[int, str], str] = {}
        self._blank_words: set[str] = set()
        self._cells: dict[int, set[str]] = defaultdict(set)

    @property
    def columns(self) -> list[int]:
        return [*self.flags.values(), *self.categories]

    def tell_categories(self, batches: Iterator[Cells]) -> Iterator[Cells]:
        """Read on until each named column has shown whether it holds flags or names, and give the batches back."""
        seen, undecided = [], {name: set[str]() for name in self.flags}
        while undecided and (cells := next(batches, None)):
            seen.append(cells)
            for name, words in list(undecided.items()):
                words |= {cell.strip().casefold() for cell in cells.distinct(self.flags[name])} - MISSING
                if _are_flags(words):
                    del undecided[name]
                elif words - TRUTH_WORDS.keys():
                    del undecided[name]
                    self.categories.append(self.flags.pop(name))
        return chain(seen, batches)

    def read(self, cells: Cells) -> tuple[Members, np.ndarray]:
        """The groups of these rows, and which rows have an empty flag. An empty category is simply no group."""
        members: Members = {name: np.zeros(len(cells), bool) for name in self.picked}
        blank = np.zeros(len(cells), bool)
        expected = (
            f"{SHARE_FORMS}. Mend or empty the cell; or, if its cells name groups, list the column in {CATEGORIES}."
        )
        for name, column in self.flags.items():
            shares = cells.parsed(column, parse_share, expected)
            members[name], blank = shares >= 0.5, blank | np.isnan(shares)
        for column in self.categories:
            lists, codes = cells.meanings(column, partial(self._keys, column), "a name or a list of names.")
            for key in set(chain(*lists)):
                members[key] = np.array([key in keys for keys in lists])[codes] | members.get(key, False)
        return members, blank

    def joined(self, parts: Sequence[tuple[Members, int]]) -> dict[str, np.ndarray]:
        """Each group's members, from those of each batch and its number of rows."""
        groups = {
            name: np.concatenate([members.get(key, np.zeros(rows, bool)) for members, rows in parts])
            for key, name in self._names().items()
        }
        where = " or ".join(repr(self.table.header[column]) for column in self.categories)
        for name in (name for name in self.picked if not groups[name].any()):
            raise InputError(f"{self.table.path}: the group {name!r} is neither a column nor a value of {where}.")
        if self.categories and not groups:
            raise InputError(f"{self.table.path}: no cell of {where} names a group.")
        for (column, _), spelt in self._spellings.items() if not self.separator else ():
            others = {other.casefold() for (at, _), other in self._spellings.items() if at == column}
            try:
                refuse_joined_names(spelt, others)
            except InputError as error:
                raise InputError(f"{self.table.path}, column {self.table.header[column]!r}: {error}") from None
        for word in sorted(self._blank_words):
            logging.getLogger(__name__).warning(
                "%s: %r in %s is read as no group. If it is one, use --categories, and name it in --groups.",
                *(self.table.path, word, where),
            )
        return groups

    def note_cells(self, cells: Cells) -> None:
        for column in self.columns:
            # Of a model's probabilities there may be millions, and a few show that the column holds numbers.
            is_full = len(self._cells[column]) > MAX_NUMBERS_KEPT and column not in self.categories
            self._cells[column].update(cell for cell in cells.distinct(column) if not (is_full and cell[:2] == "0."))

    def groups_of_cells(self) -> dict[str, dict[str, list[str]]]:
        """For each column, the groups that each noted cell puts a row in."""
        names, header, groups = self._names(), self.table.header, {}
        for name, at in self.flags.items():
            groups[header[at]] = {cell: [name] if parse_share(cell) >= 0.5 else [] for cell in sorted(self._cells[at])}
        for at in self.categories:
            groups[header[at]] = {
                cell: [names[key] for key in self._keys(at, cell)] for cell in sorted(self._cells[at])
            }
        return groups

    def _names(self) -> dict[Key, str]:
        names: dict[Key, str] = {name: name for name in self.names if name in self.flags or name in self.picked}
        uses = Counter([*map(_plain, names.values()), *(value for _, value in self._spellings)])
        for (column, value), spelt in sorted(self._spellings.items()):
            names[column, value] = spelt if uses[value] == 1 else f"{self.table.header[column]}={spelt}"
        return names

    def _keys(self, column: int, cell: str) -> list[Key]:
        keys: list[Key] = []
        for value in parse_names(cell, self.separator):
            value = value.removesuffix(".0")  # A column of codes with a gap is one of fractions to pandas.
            if self.picked:
                spellings = (_plain(value), _plain(f"{self.table.header[column]}={value}"))
                keys += (names := [name for name in self.picked if _plain(name) in spellings])
                if not (names or self.separator):
                    refuse_joined_names(value, {name.casefold() for name in self.picked})
            elif value.casefold() in MISSING:
                self._blank_words.add(value)
            else:
                keys.append((column, _plain(value)))
                self._spellings.setdefault((column, _plain(value)), value)
        if len(self._spellings) + len(self.flags) > MAX_GROUPS:
            raise InputError(
                f"its values make more than the limit of {MAX_GROUPS} groups. List the column in {CATEGORIES}, and "
                "name the values that you want as the groups."
            )
        return keys


def _plain(value: str) -> str:
    return plain_name(unicodedata.normalize("NFKC", value)).removesuffix(".")


def _are_flags(words: set[str]) -> bool:
    """Among numbers, or beside both yes and no, another word is a slip. But f alone may be a name, with m to come."""
    for word in words:
        with suppress(ValueError):
            parse_number(word)
            return True
    return len({TRUTH_WORDS[word] for word in words & TRUTH_WORDS.keys()}) == 2
