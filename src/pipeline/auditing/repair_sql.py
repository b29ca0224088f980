"""A repair as one query in standard SQL. It needs no logarithm, which some databases lack."""

import math
import textwrap

from pipeline.models.repaired import RepairedModel


def repair_sql(model: RepairedModel) -> str:
    """It reads the table `comments`, and adds the columns `repaired_score` and `repaired_flag`."""
    correction, score = model.correction, _column(model.score_column or "score")
    if correction.probabilities:
        operator, neutral, name = "*", 1, "odds_factor"
        repaired = f"{score} * odds_factor / ({score} * odds_factor + (1 - {score}))"
    else:
        operator, neutral, name, repaired = "+", 0, "score_shift", f"{score} + score_shift"

    def number(shift: float) -> str:
        return repr(float(f"{math.exp(shift):.10g}") if correction.probabilities else shift)

    lowest, highest = model.scale.limits
    return "\n".join(
        [
            *textwrap.wrap(_note(model), 110, initial_indent="-- ", subsequent_indent="-- "),
            "WITH shifted AS (",
            f"  SELECT c.*, {number(correction.everyone)}",
            *(
                f"    {operator} CASE WHEN {_is_member(model, group)} THEN {number(shift)} ELSE {neutral} END"
                for group, shift in correction.groups.items()
            ),
            f"    AS {name} FROM comments c",
            "), repaired AS (",
            f"  SELECT c.*, CASE WHEN {score} BETWEEN {lowest!r} AND {highest!r}",
            f"    THEN {repaired if correction.groups else score} END AS repaired_score FROM shifted c",
            ")",
            f"SELECT c.*, CASE WHEN repaired_score >= {model.threshold!r} THEN 1 ELSE 0 END AS repaired_flag",
            "FROM repaired c;",
            "",
        ]
    )


def _note(model: RepairedModel) -> str:
    note = "The query reads a table `comments` with numeric columns. A score outside the repair's scale becomes NULL."
    if model.terms:
        note += (
            " SQL cannot match words as Evenhand does, so the query needs a 0/1 column for each group: 1 where the"
            " text holds one of the group's `terms` in model.json as a whole word."
        )
    if model.categories:
        note += " A column of categories must hold one value a cell, spelt as here."
    return note


def _is_member(model: RepairedModel, group: str) -> str:
    if group in model.terms or group in model.columns:
        return f"{_column(group)} >= 0.5"
    # Where a value's name is taken, the reader calls its group "column=value".
    own = [name for name in model.categories if group.startswith(f"{name}=")]
    value = _quoted(group.removeprefix(f"{own[0]}=") if own else group, "'")
    return " OR ".join(f"{_column(name)} = {value}" for name in own or model.categories)


def _column(name: str) -> str:
    # With the table's name, since SQLite reads a bare quoted name that it does not know as a string.
    return "c." + _quoted(name, '"')


def _quoted(text: str, mark: str) -> str:
    return mark + text.replace(mark, mark * 2) + mark
