"""How toxic each comment is, from 0 to 1, by one label column or several."""

import logging
import math
import re
from collections.abc import Collection, Iterable, Sequence
from contextlib import suppress
from itertools import chain

import numpy as np

from pipeline.data.cells import (
    MISSING,
    NOT_AVAILABLE,
    SHARE_FORMS,
    map_key,
    parse_names,
    parse_number,
    parse_share,
    refuse_joined_names,
)
from pipeline.data.formats.table import Cells, Table, Wanted, plain_name, split_names
from pipeline.errors import InputError
from pipeline.settings.comments import Layout

LABEL_NAMES = (
    *("target", "toxicity", "toxic", "label", "labels", "label_gold", "abusive", "is_toxic"),
    *("gold", "gold_label", "true_label", "human_label", "ground_truth", "y_true"),
)
TOXIC_FROM = 0.5
DROP, TIE = -1.0, -2.0
"""Targets that stand for a reason why a row has none."""
LISTED_VALUES = 30
ROWS_TO_JUDGE = 10
UNRATED = re.compile(r"\W*|-\d+|9{2,}|#.*|null|nil|undefined|unknown|missing|pending|error|skip(ped)?|un(label+|rat)ed")
"""Names that * does not cover, since they seldom mean a class."""
HARMLESS_NAME = re.compile(r"0|false|normal|neutral|safe|clean|(no|non|not)\W?_?(toxic|hate|offensive|abusive)\w*")
FIX = (
    "Map each with `labels: {NAME: 1, OTHER: 0, UNSURE: drop}` (--map NAME=1 --map OTHER=0 --map UNSURE=drop), "
    "where '*' stands for all others. For a scale, say where toxic starts with `label_from` (--label-from)."
)
log = logging.getLogger(__name__)


def wanted_labels(layout: Layout, scores: Collection[str]) -> Wanted:
    """A score is never the label: every model would look perfect."""
    taken = {plain_name(name) for names in scores for name in (names, *split_names(names))}
    if not layout.label:
        return [[name for name in LABEL_NAMES if name not in taken]]
    whole = [layout.label] if isinstance(layout.label, str) else []
    names = split_names(layout.label) if isinstance(layout.label, str) else layout.label
    for name in (*names, *whole):
        if plain_name(name) in taken:
            raise InputError(f"{name!r} cannot be both the score and the label. Name another with --label.")
    return [[name, *whole] for name in names]


def label_columns(table: Table, layout: Layout, wanted: Wanted) -> list["LabelColumn"]:
    fix = "name the right one with `label` (--label). Traffic with no labels suits `audit --unlabelled` and `sample`"
    role = ("the label", fix)
    if isinstance(layout.label, str) and layout.label:
        return [LabelColumn(table, index, layout) for index in table.columns(layout.label, *role)]
    return [LabelColumn(table, table.column(names[:1] if layout.label else names, *role), layout) for names in wanted]


class LabelColumn:
    def __init__(self, table: Table, index: int, layout: Layout) -> None:
        self.index, self.name, self.path, self.layout = index, table.header[index], table.path, layout
        self.meanings = {map_key(name): DROP if to == "drop" else float(to) for name, to in layout.labels.items()}
        self.classes = set(self.meanings.values()) - {DROP}
        self.others = self.meanings.pop("*", None)
        self.reads_numbers = layout.label_from is not None or not (self.classes or self.others)
        self.has_votes = layout.label_lists == "majority"
        # A stored class goes by its name or its code. Unmapped, 1 is toxic only if the name of 0 says so.
        names = [map_key(name) for name in table.class_names.get(self.name, ())]
        is_plain = len(names) == 2 and HARMLESS_NAME.fullmatch(names[0])
        for code, name in enumerate(names):
            if str(code) in self.meanings or layout.label_from is not None or (is_plain and not self.classes):
                self.meanings.setdefault(name, self._meaning(str(code)))

    def read(self, cells: Cells, later: Iterable[Cells]) -> np.ndarray:
        """Each row's target. The `later` rows are read only to list all unknown values at once."""
        if not (self.has_votes or self.layout.label_lists or self.reads_numbers):
            lists = map(self._names, cells.distinct(self.index))
            self.has_votes = any(len(set(names)) < len(names) for names in lists)
        expected = SHARE_FORMS if self.layout.label_from is None else "a number"
        try:
            return cells.parsed(self.index, self._target, expected if self.reads_numbers else "among the names mapped")
        except InputError as error:
            if not (unknown := self._unknown(chain([cells], later))):
                raise
            listed = ", ".join(repr(value[:40]) for value in unknown[1 : LISTED_VALUES + 1])
            nor = f", nor is {listed}{', ...' if len(unknown) > LISTED_VALUES + 1 else ''}" if listed else ""
            raise InputError(f"{error}{nor}. {FIX}") from None

    def check(self, targets: np.ndarray) -> None:
        """What only the whole column shows."""
        targets = targets[targets >= 0]
        fractions = targets[(targets > 0) & (targets < 1)]
        # Shares of raters are often 0 or 1, and a model's scores hardly ever.
        if not self.layout.label and len(fractions) > 0.9 * len(targets) and len(np.unique(fractions)) > ROWS_TO_JUDGE:
            raise InputError(
                f"{self.path}: {self.name!r} is named like a label, but holds fractions like a model's scores. Name "
                f"the label column with `label` (--label), even if it is {self.name!r}."
            )
        if len(targets) >= ROWS_TO_JUDGE and len(np.unique(targets >= TOXIC_FROM)) == 1:
            log.warning(
                "%s: the label %r has one class only: all rows are %s. Check --label and --map.",
                *(self.path, self.name, "toxic" if targets[0] >= TOXIC_FROM else "harmless"),
            )

    def _names(self, cell: str) -> list[str]:
        with suppress(ValueError):
            parse_number(cell)  # It may have a decimal comma.
            return [cell]
        with suppress(ValueError):
            return [cell] if map_key(cell) in self.meanings else parse_names(cell, self.layout.separator)
        return ["?"]  # An object, which no map covers.

    def _target(self, cell: str) -> float:
        names = self._names(cell)
        if not names:
            # An empty list has no label, or none of the toxic ones.
            return self._meaning("none" if cell.strip() == "[]" else cell)
        if len(names) == 1:
            return self._meaning(names[0])
        votes = [meaning for meaning in map(self._meaning, names) if meaning >= 0]
        if not votes:
            return self._meaning(names[0])
        share = sum(votes) / len(votes)
        if self.reads_numbers and not (self.has_votes or self.layout.label_lists):
            self.has_votes = True
            log.warning("%s: lists in %r are read as raters' votes. If not, see --label-lists.", self.path, self.name)
        if self.has_votes:
            return TIE if share == TOXIC_FROM and self.layout.label_lists is None else share
        is_disputed = 0 < share <= TOXIC_FROM and any(self.meanings.get(map_key(name)) == 0 for name in names)
        if is_disputed and not self.layout.label_lists:
            raise InputError(
                f"{cell!r:.60} is toxic as a list of labels, but has no majority as raters' votes. Say which it is "
                "with `label_lists` (--label-lists any, or majority)."
            )
        return max(votes)

    def _meaning(self, cell: str) -> float:
        name, start = map_key(cell), self.layout.label_from
        if name in self.meanings:
            return self.meanings[name]
        if self.reads_numbers:
            number = parse_share(cell) if start is None else parse_number(cell)
            return number if start is None or math.isnan(number) else float(number >= start)
        # Where only one class is named, NA may well be the other. And "none" is seldom meant to be toxic.
        if not name or (name in NOT_AVAILABLE and len(self.classes) == 2):
            return math.nan
        is_doubtful = (
            (self.others == 1) if name in ("none", "-", "–", "—") else name in MISSING or UNRATED.fullmatch(name)
        )
        if self.others is None or (is_doubtful and self.others != DROP):
            raise ValueError(cell)
        if not self.layout.separator:
            refuse_joined_names(cell, {known for known, meaning in self.meanings.items() if meaning > self.others})
        return self.others

    def _unknown(self, batches: Iterable[Cells]) -> Sequence[str]:
        unknown: dict[str, str] = {}
        with suppress(InputError):  # A fault further down can wait.
            for cell in chain.from_iterable(cells.distinct(self.index) for cells in batches):
                try:
                    self._target(cell)
                except InputError:
                    break
                except ValueError:
                    unknown.setdefault(map_key(cell), cell)
                if len(unknown) > LISTED_VALUES + 1:
                    break
        return list(unknown.values())
