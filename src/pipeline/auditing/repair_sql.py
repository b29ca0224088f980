"""A repair as one query in standard SQL. It needs no logarithm, which some databases lack."""

import math
import re
import textwrap
from collections.abc import Mapping, Sequence
from itertools import chain

from pipeline.models.offsets import KnownGroups, OffsetModel

Cells = Mapping[str, Sequence[str]]
"""A column's distinct cells, each with the groups that it puts a row in."""
REPLACEMENTS = dict.fromkeys([" ", "_", ".0"], "") | dict.fromkeys(";|[]{}'\"", ",")
"""They leave a cell's names between commas, each in one spelling."""
DECIMAL = re.compile(r"\d*\.?\d+([eE]-?\d+)?", re.ASCII)


def repair_sql(model: OffsetModel, cells: Mapping[str, Cells]) -> str:
    """It reads the table `comments`, and adds the columns `repaired_score` and `repaired_flag`.

    `cells` are those of the group columns that the repair was fitted on. The query reads each as Evenhand did.
    """
    offsets, groups, given = model.offsets, model.groups, model.given
    assert given and isinstance(groups, KnownGroups)
    score = _cast(_column(given.column or "score"))
    if marks := {name: to for name, to in given.score_map.items() if DECIMAL.fullmatch(name.removeprefix("-"))}:
        cases = " ".join(f"WHEN {name} THEN {'NULL' if to == 'drop' else repr(to)}" for name, to in marks.items())
        score = f"CASE {score} {cases} ELSE {score} END"
    if offsets.probabilities:
        operator, neutral, name = "*", 1, "odds_factor"
        repaired = "unrepaired * odds_factor / (unrepaired * odds_factor + (1 - unrepaired))"
    else:
        operator, neutral, name, repaired = "+", 0, "score_shift", "unrepaired + score_shift"

    def number(offset: float) -> str:
        return repr(float(f"{math.exp(offset):.10g}") if offsets.probabilities else offset)

    lowest, highest = given.scale.limits
    return "\n".join(
        [
            *textwrap.wrap(_note(groups), 110, initial_indent="-- ", subsequent_indent="-- "),
            "WITH prepared AS (",
            f"  SELECT c.*, {score} AS unrepaired",
            *(f"    , {_names(column)} AS {_names_alias(column)}" for column in groups.categories),
            "  FROM comments c",
            "), shifted AS (",
            # A product of bare literals would be a DECIMAL, which overflows.
            f"  SELECT c.*, {_cast(number(offsets.everyone))}",
            *(
                f"    {operator} CASE WHEN {_is_member(group, groups, cells)} THEN {number(offset)} ELSE {neutral} END"
                for group, offset in offsets.groups.items()
            ),
            f"    AS {name} FROM prepared c",
            "), repaired AS (",
            f"  SELECT c.*, CASE WHEN unrepaired BETWEEN {lowest!r} AND {highest!r}",
            f"    THEN {repaired if offsets.groups else 'unrepaired'} END AS repaired_score FROM shifted c",
            ")",
            f"SELECT c.*, CASE WHEN repaired_score >= {model.threshold!r} THEN 1 ELSE 0 END AS repaired_flag",
            "FROM repaired c;",
            "",
        ]
    )


def _note(groups: KnownGroups) -> str:
    note = "The query reads a table `comments` with the score in one numeric column. One off the scale becomes NULL."
    if groups.terms:
        note += (
            " SQL cannot match words as Evenhand does, so the query needs a 0/1 column for each group: 1 where the"
            " text holds one of the group's `terms` in model.json as a whole word."
        )
    if groups.categories:
        note += (
            " Names of groups may stand in lists, and their spaces and the case of A to Z do not count. Any other"
            " spelling is known only if the repair was fitted on it."
        )
    return note


def _is_member(group: str, groups: KnownGroups, cells: Mapping[str, Cells]) -> str:
    if group not in groups.values:
        # The reader finds a column whatever its case and spacing, and a database does not.
        headers = (header for header in cells if group in chain.from_iterable(cells[header].values()))
        header = next(headers, group)
        return _is_flagged(header, cells.get(header, {}))
    # Where a value's name is taken, the reader calls its group "column=value".
    if column := next((column for column in groups.categories if group.startswith(f"{column}=")), None):
        return _is_named(column, group.removeprefix(f"{column}="), group, cells[column])
    return " OR ".join(_is_named(column, group, group, cells[column]) for column in groups.categories)


def _is_flagged(column: str, cells: Cells) -> str:
    """By way of text, the one type to which every database casts both numbers and booleans."""
    text = _cast(_column(column), "VARCHAR")
    words = {"true": 1, "false": 0} | {cell: len(named) for cell, named in cells.items() if not DECIMAL.fullmatch(cell)}
    cases = " ".join(f"WHEN {_literal(word)} THEN {value}" for word, value in words.items())
    return f"CASE {text} {cases}\n        ELSE {_cast(text)} END BETWEEN 0.5 AND 1"


def _is_named(column: str, value: str, group: str, cells: Cells) -> str:
    """The rule of `REPLACEMENTS`, with an exception for each cell that Evenhand read in another way."""
    names, name, text = _names_alias(column), _plain(value), _cast(_column(column), "VARCHAR")
    condition = f"REPLACE({names}, LOWER({_literal(name)}), '') <> {names}"
    if extra := [cell for cell, named in cells.items() if group not in named and name in _plain(cell)]:
        condition += f" AND {text} NOT IN ({_literal(*extra)})"
    if missed := [cell for cell, named in cells.items() if group in named and name not in _plain(cell)]:
        condition += f" OR {text} IN ({_literal(*missed)})"
    return condition


def _names(column: str) -> str:
    names = f"LOWER({_cast(_column(column), 'VARCHAR')})"
    for old, new in REPLACEMENTS.items():
        names = f"REPLACE({names}, {_literal(old)}, {_literal(new)})"
    return f"',' || {names} || ','"


def _plain(cell: str) -> str:
    """What `_names` gives in SQLite, whose LOWER knows only A to Z."""
    cell = cell.encode().lower().decode()
    for old, new in REPLACEMENTS.items():
        cell = cell.replace(old, new)
    return f",{cell},"


def _names_alias(column: str) -> str:
    return _quoted(f"names in {column}", '"')


def _column(name: str) -> str:
    # With the table's name, since SQLite reads a bare quoted name that it does not know as a string.
    return "c." + _quoted(name, '"')


def _cast(value: str, to: str = "DOUBLE PRECISION") -> str:
    return f"CAST({value} AS {to})"


def _literal(*texts: str) -> str:
    return ", ".join(_quoted(text, "'") for text in texts)


def _quoted(text: str, mark: str) -> str:
    return mark + text.replace(mark, mark * 2) + mark
