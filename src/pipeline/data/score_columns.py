"""A model's score for each comment: a number, a decision, or the highest of several columns."""

import math
import re
from collections.abc import Mapping
from contextlib import suppress

import numpy as np
import pyarrow as pa

from pipeline.data.cells import map_key, parse_score
from pipeline.data.formats.table import Cells, Table
from pipeline.errors import InputError

EXPECTED = (
    "a finite number, or true/false. Mend or empty the cell; or say what names mean with `score_map` "
    "(--score-map unsafe=1 --score-map safe=0 --score-map error=drop)."
)
SCALES = ((0, 1), (0, 100), (0, math.inf), (-500, 500))
"""Probabilities, percentages, counts and logits."""
MOST_SENTINELS = 3


class ScoreColumns:
    def __init__(self, table: Table, names: str, score_map: Mapping[str, float | str]) -> None:
        self.path, self.columns = table.path, table.columns(names, "the score", "name the right one with --score")
        self.name = ",".join(table.header[column] for column in self.columns)
        self.meanings = {map_key(name): math.nan if to == "drop" else float(to) for name, to in score_map.items()}

    def read(self, cells: Cells) -> np.ndarray:
        """NaN for a row with no score in any of the columns."""
        return np.asarray(np.fmax.reduce([self._scores(cells, column) for column in self.columns]))

    def check(self, scores: np.ndarray) -> None:
        """Refuse a few whole numbers beyond the scale of all others, such as -1 or 999 for a call that failed."""
        distinct = np.unique(scores[~np.isnan(scores)])
        for low, high in SCALES:
            is_inside = (distinct >= low) & (distinct <= high)
            inside, outside = distinct[is_inside], distinct[~is_inside]
            # Whole numbers next to 0 and 1 are rather the steps of a scale.
            is_apart = (inside % 1).any() or ((outside < 0) | (outside >= 99)).all()
            if len(inside) < 2 or len(outside) > MOST_SENTINELS or (outside % 1).any() or not is_apart:
                continue
            for value in (value for value in outside if value not in self.meanings.values()):
                raise InputError(
                    f"{self.path}: {np.sum(scores == value):,} rows of {self.name!r} hold {value:.0f}, where the other "
                    f"scores run from {inside[0]:g} to {inside[-1]:g}. If that marks a failure, leave them unscored "
                    f"with `score_map` (--score-map={value:.0f}=drop). If it is a score, --score-map={value:.0f}="
                    f"{value:.0f} keeps it."
                )

    def _scores(self, cells: Cells, column: int) -> np.ndarray:
        with suppress(pa.ArrowInvalid):  # Arrow reads plain numbers much faster.
            if not self.meanings and np.isfinite(scores := cells.columns[column].cast(pa.float64()).to_numpy()).all():
                return np.asarray(scores)
        return cells.parsed(column, self._mapped if self.meanings else parse_score, EXPECTED)

    def _mapped(self, cell: str) -> float:
        # A guard's verdict comes first, and the rules that were broken after it.
        for name in (cell, re.split(r"[\s,;:]", cell.strip())[0].rstrip(".")):
            if map_key(name) in self.meanings:
                return self.meanings[map_key(name)]
        try:
            return parse_score(cell)
        except ValueError:
            if "*" not in self.meanings:
                raise
        return self.meanings["*"]
