"""The columns that `evenhand sample` adds to the rows that it chooses, and what they mean when the file comes back."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

import numpy as np
import pandas as pd

from pipeline.data.formats.label_studio import DRAW
from pipeline.data.formats.table import Batch, Table
from pipeline.data.label_columns import LABEL_NAMES
from pipeline.errors import InputError

WEIGHT, NO_WEIGHT = "weight", "none"
DRAW_FORM = re.compile(r"\d+ of (?P<size>\d+) in sample (?P<name>\w+)(?: plus (?P<earlier>\d+) labelled)?")


def draw_names(name: str, size: int, earlier: int) -> list[str]:
    """Each row says what belongs with it, since a tool for labelling may leave rows out or repeat them."""
    plus = f" plus {earlier} labelled" if earlier else ""
    return [f"{number} of {size} in sample {name}{plus}" for number in range(1, size + 1)]


def parse_draw(cell: str) -> str:
    """Empty for a row that was labelled before the sample was drawn."""
    if (cell := cell.strip()) and not DRAW_FORM.fullmatch(cell):
        raise ValueError(cell)
    return cell


def sample_columns(table: Table, weight: str | None) -> dict[str, str | None]:
    """The columns of the roles `weight` and `draw`. Weights are never ignored unless the user says so."""
    if weight == NO_WEIGHT:
        return {"weight": None}
    if table.matches([DRAW]):
        return {"weight": weight or WEIGHT, "draw": DRAW}
    if weight is None and table.matches([WEIGHT]):
        raise InputError(
            f"{table.path} has a column {WEIGHT!r}. If it says how many comments each row stands for, as in a file "
            f"from evenhand sample, give --weight {WEIGHT}. If not, give --weight {NO_WEIGHT}."
        )
    return {"weight": weight}


def followed_by(table: Table, earlier: Table, labels: Sequence[str]) -> Table:
    """Then the rows that were labelled earlier. Where they lack a column of `labels`, their own label serves."""

    def column(name: str) -> int:
        is_renamed = (name in labels or name in LABEL_NAMES) and not earlier.matches([name])
        return earlier.column(LABEL_NAMES if is_renamed else [name], f"that of {table.path}", "rename another")

    def select(columns: Sequence[int]) -> Iterator[Batch]:
        theirs = [column(table.header[index]) for index in columns]
        yield from table.select(columns)
        yield from earlier.select(theirs)

    return replace(table, select=select)


class Weights(NamedTuple):
    values: np.ndarray
    """0 for a row with no label whose comment has one in another row."""
    absent: int
    """How many of the chosen rows are not in the file."""


def sample_weights(file: str, frame: pd.DataFrame, labelled: np.ndarray, dropped: int) -> Weights:
    """The labelled rows stand in for all that were chosen. Several annotators' rows share their comment's weight."""
    weights = frame["weight"].to_numpy(float)
    if "draw" not in frame:
        return Weights(weights, 0)
    draws, is_drawn = frame["draw"], (frame["draw"] != "").to_numpy()
    samples = draws[is_drawn].str.extract(DRAW_FORM).drop_duplicates("name")
    size, earlier = (int(samples[name].dropna().astype(int).sum()) for name in ("size", "earlier"))
    if (~is_drawn).sum() + dropped < earlier:
        raise InputError(
            f"The sample in {file} left out {earlier:,} rows that had labels already, and its rates would be wrong "
            "without them. Name the file *.labelled.csv, which evenhand sample wrote beside it, with --also."
        )
    counted = labelled | ~draws.isin(draws[labelled]).to_numpy()
    copies = pd.Series(counted).groupby(draws.to_numpy()).transform("sum").to_numpy()
    done = draws[is_drawn & labelled].nunique()
    weights = np.where(is_drawn, weights * counted / copies * size / max(done, 1), weights)
    return Weights(weights, size - draws[is_drawn].nunique())
