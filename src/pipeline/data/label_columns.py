"""Which comments are toxic, by one label column or several."""

import math
from collections.abc import Collection, Iterable, Sequence
from contextlib import suppress
from itertools import chain

import numpy as np

from pipeline.data.cells import FLAG_FORMS, MISSING, NOT_AVAILABLE, parse_flag, parse_number
from pipeline.data.columns import Cells
from pipeline.data.formats.table import Table, Wanted, plain_name
from pipeline.errors import InputError
from pipeline.settings.comments import Layout

LABEL_NAMES = ("target", "toxicity", "toxic", "label", "label_gold", "abusive")
TOXIC, HARMLESS, NO_LABEL, DROP = 1, 0, 2, 3
LISTED_VALUES = 30
FIX = (
    "Map each with `labels: {NAME: 1, OTHER: 0, UNSURE: drop}` (--map NAME=1 --map OTHER=0 --map UNSURE=drop), "
    "where '*' stands for all others. For a scale, say where toxic starts with `label_from` (--label-from)."
)


def wanted_labels(layout: Layout, scores: Collection[str]) -> Wanted:
    """A score is never the label: every model would look perfect."""
    taken = set(map(plain_name, scores))
    if not layout.label:
        return [[name for name in LABEL_NAMES if name not in taken] or ["label"]]
    names = [name.strip() for name in layout.label.split(",")] if isinstance(layout.label, str) else layout.label
    whole = [layout.label] if isinstance(layout.label, str) else []
    for name in (*names, *whole):
        if plain_name(name) in taken:
            raise InputError(f"{name!r} cannot be both the score and the label. Name another with --label.")
    return [[name, *whole] for name in names]


class LabelColumns:
    def __init__(self, table: Table, layout: Layout, scores: Collection[str]) -> None:
        wanted = wanted_labels(layout, scores)
        if isinstance(layout.label, str) and table.matches([layout.label]):
            wanted = [[layout.label]]  # A column's own name may hold a comma.
        self.columns = [
            table.column(names, "the label", "name the right one with `label` (--label)") for names in wanted
        ]
        self.toxic_from = layout.label_from
        self.meanings = {_plain(name): DROP if to == "drop" else int(to) for name, to in layout.labels.items()}
        self.classes = set(self.meanings.values()) - {DROP}
        self.others = self.meanings.pop("*", None)

    def read(self, cells: Cells, later: Iterable[Cells]) -> np.ndarray:
        """A row is toxic if any column says so. The `later` rows are read only to list all unknown values at once."""
        is_mapped = self.classes and self.toxic_from is None
        expected = "among the names mapped" if is_mapped else FLAG_FORMS if self.toxic_from is None else "a number"
        labels = []
        for column in self.columns:
            try:
                labels.append(cells.parsed(column, self._parse, expected))
            except InputError as error:
                others = self._unknown(column, chain([cells], later))[1:]
                listed = ", ".join(repr(value[:40]) for value in others[:LISTED_VALUES])
                nor = f", nor is {listed}{', ...' * (len(others) > LISTED_VALUES)}" if others else ""
                raise InputError(f"{error}{nor}. {FIX}") from None
        return np.where(np.equal(labels, TOXIC).any(axis=0), TOXIC, np.max(labels, axis=0))

    def _parse(self, cell: str) -> int:
        name = _plain(cell)
        if name in self.meanings:
            return self.meanings[name]
        if self.toxic_from is not None or not (self.classes or self.others):
            number = parse_flag(cell) if self.toxic_from is None else parse_number(cell)
            start = 1 if self.toxic_from is None else self.toxic_from
            return NO_LABEL if math.isnan(number) else int(number >= start)
        # Where only one class is named, NA may well be the other. And "none" is seldom meant to be toxic.
        if not name or (name in NOT_AVAILABLE and len(self.classes) == 2):
            return NO_LABEL
        if self.others is None or (name in MISSING and self.others == TOXIC):
            raise ValueError(cell)
        return self.others

    def _unknown(self, column: int, batches: Iterable[Cells]) -> Sequence[str]:
        unknown: dict[str, str] = {}
        with suppress(InputError):  # A fault further down can wait.
            for cell in chain.from_iterable(cells.distinct(column) for cells in batches):
                try:
                    self._parse(cell)
                except ValueError:
                    unknown.setdefault(_plain(cell), cell)
                if len(unknown) > LISTED_VALUES + 1:
                    break
        return list(unknown.values())


def _plain(name: str) -> str:
    # Spreadsheets turn 2 into 2.0, and YAML turns yes into True.
    name = name.strip().casefold().replace("−", "-").removesuffix(".0")
    return {"yes": "true", "no": "false"}.get(name, name)
