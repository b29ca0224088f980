"""Write a table as CSV, Markdown and LaTeX, in each of which users' text stays text.

Columns named X_low and X_high, or X_sd, are folded into X's cell wherever a person reads the table.
"""

import re
from collections.abc import Mapping
from pathlib import Path

import pandas as pd
from pandas.api.types import is_numeric_dtype

from pipeline.files import write_text
from pipeline.report.latex import latex

UNDEFINED = "undefined"
FORMULA_START = ("=", "+", "-", "@", "\t", "\r")


def inert(value: object) -> object:
    """A spreadsheet runs a cell that starts like a formula, unless an apostrophe comes first."""
    return f"'{value}" if isinstance(value, str) and value.lstrip(" ").startswith(FORMULA_START) else value


def write_csv(path: Path, frame: pd.DataFrame) -> None:
    # Mapping a column of whole numbers with gaps would turn them into floats, which are rounded.
    safe = frame.apply(lambda column: column if is_numeric_dtype(column) else column.map(inert)).rename(columns=inert)
    write_text(path, safe.to_csv(index=False, na_rep=UNDEFINED, float_format="%.6g", lineterminator="\n"))


def displayed(
    frame: pd.DataFrame, headers: Mapping[str, str] | None = None, digits: Mapping[str, int] | int | None = 3
) -> pd.DataFrame:
    """The table as text. `digits` is for all columns, or by column with 3 for others; None suits each cell."""
    folded = {f"{name}_{part}" for name in frame for part in ("low", "high", "sd")}
    shown = {}
    for name in (name for name in frame if name not in folded):
        places = digits.get(name, 3) if isinstance(digits, Mapping) else digits
        header = (headers or {}).get(name, str(name).replace("_", " "))
        shown[header] = [_cell(row, name, places) for row in frame.to_dict("records")]
    return pd.DataFrame(shown, dtype=object)


def number(value: object, places: int) -> str:
    if pd.isna(value):
        return UNDEFINED
    return f"{value:z.{places}f}" if isinstance(value, float) else str(value)


def _cell(row: dict[str, object], name: str, places: int | None) -> str:
    if places is None:
        ends = (row.get(f"{name}_{end}") for end in ("low", "high"))
        places = 1 if any(isinstance(end, float) and abs(end) > 1 for end in ends) else 3
    cell = number(row[name], places)
    if pd.notna(row.get(f"{name}_sd")):
        cell += f" ± {number(row[f'{name}_sd'], places)}"
    if pd.notna(row.get(f"{name}_low")):
        cell += f" [{number(row[f'{name}_low'], places)}, {number(row[f'{name}_high'], places)}]"
    return cell


def markdown_text(text: str) -> str:
    # A bracket makes a link only before a parenthesis, so that intervals can stay bare.
    return re.sub(r"[\\`*_<>|~$]|&(?=[\w#])|(?<=\])\(", r"\\\g<0>", " ".join(text.split()))


def markdown(shown: pd.DataFrame) -> str:
    header, *rows = ([markdown_text(cell) for cell in row] for row in [shown.columns, *shown.to_numpy()])
    return "".join(f"| {' | '.join(row)} |\n" for row in [header, ["---"] * len(header), *rows])


def write_table(stem: Path, frame: pd.DataFrame, shown: pd.DataFrame, caption: str) -> None:
    write_csv(Path(f"{stem}.csv"), frame)
    write_text(Path(f"{stem}.md"), f"{markdown_text(caption)}\n\n{markdown(shown)}")
    write_text(Path(f"{stem}.tex"), latex(shown, caption, stem.name))
