"""How figures are written for a reader, and tables as CSV files. Users' text stays text.

Columns named X_low and X_high, or X_sd, are folded into X's cell wherever a person reads the table.
"""

from collections.abc import Collection, Mapping
from pathlib import Path
from typing import Any

import pandas as pd
from pandas.api.types import is_numeric_dtype

from pipeline.files import write_text

UNDEFINED = "undefined"
FORMULA_START = ("=", "+", "-", "@", "\t", "\r")
ERRORS = {"fpr": "false alarms", "fnr": "misses"}
SHARES = ERRORS | {
    **{name: name for name in ("recall", "precision", "accuracy")},
    "worst_group_accuracy": "worst-group accuracy",
    "toxic_share": "labelled toxic",
    "mentions_flagged": "harmless mentions flagged",
    "attacks_missed": "test attacks missed",
    "tests_wrong": "behaviour tests wrong",
    "lexicon_fpr": "false alarms with a lexicon word",
    "lexicon_fnr": "misses with a lexicon word",
}
"""These are stored as fractions, and always shown in percent with one decimal."""
TOTALS = {"eq1": "bias total", "eq6": "within-identity total"}
NAMES = {
    **SHARES,
    **TOTALS,
    **{"auc": "AUC", "subgroup_auc": "subgroup AUC", "bpsn_auc": "BPSN AUC", "bnsp_auc": "BNSP AUC"},
    **{"f1": "F1", "gmb_auc": "GMB-AUC", "kaggle_score": "Kaggle-style score"},
    **{"mac": "MAC", "held_out_gap": "held-out gap", "wordsim353": "WordSim-353", "simlex999": "SimLex-999"},
}
ASPECTS = {
    **{aspect: f"{{}} {aspect}" for aspect in ("before", "after", "floor", "verdict")},
    **{aspect: f"{aspect} in {{}}" for aspect in ("gap", "change")},
}
Digits = Mapping[str, int] | int | None


def spreadsheet_text(value: object) -> object:
    """A spreadsheet runs a cell that starts like a formula, unless an apostrophe comes first."""
    return f"'{value}" if isinstance(value, str) and value.lstrip(" ").startswith(FORMULA_START) else value


def write_csv(path: Path, frame: pd.DataFrame) -> None:
    # Mapping a column of whole numbers with gaps would turn them into floats, which are rounded.
    safe = frame.apply(lambda column: column if is_numeric_dtype(column) else column.map(spreadsheet_text))
    safe = safe.rename(columns=spreadsheet_text)
    write_text(path, safe.to_csv(index=False, na_rep=UNDEFINED, float_format="%.6g", lineterminator="\n"))


def formatted(
    frame: pd.DataFrame, headers: Mapping[str, str] | None = None, digits: Digits = 3, percent: Collection[str] = ()
) -> pd.DataFrame:
    """The table as text. `digits` is for all columns, or by column with 3 for others; None suits each cell.

    A measure's column, such as fpr or fpr_change, gets its usual name and unit, unless `headers` names it. The
    fractions in the columns of `percent` are shown in percent too.
    """
    headers, records, shown = headers or {}, frame.to_dict("records"), {}
    folded = {f"{name}_{part}" for name in frame for part in ("low", "high", "sd")}
    for name in (name for name in frame if name not in folded):
        measure, header = _measure_and_header(str(name))
        places, scale = digits.get(name, 3) if isinstance(digits, Mapping) else digits, 1
        if name in percent or (measure in SHARES and name not in headers):
            header += ", points" if name.endswith(("_gap", "_change")) else ", %"
            places, scale = 1, 100
        elif measure in TOTALS:
            places = 1
        shown[headers.get(name, header)] = [_cell(row, name, places, scale) for row in records]
    return pd.DataFrame(shown, dtype=object)


def _measure_and_header(column: str) -> tuple[str, str]:
    """A column is named MEASURE or MEASURE_ASPECT, and may start with the name of a set and a colon."""
    source, _, column = column.rpartition(":")
    measure, _, aspect = column.rpartition("_")
    start = f"{source}: " if source else ""
    if column not in NAMES and measure in NAMES and aspect in ASPECTS:
        return measure, start + ASPECTS[aspect].format(NAMES[measure])
    return column, start + NAMES.get(column, column.replace("_", " "))


def _cell(row: Mapping[str, Any], name: str, places: int | None, scale: int) -> Any:
    if isinstance(row[name], list):
        return row[name]
    value, low, high, deviation = (row.get(name + end) for end in ("", "_low", "_high", "_sd"))
    if places is None:
        places = 1 if any(isinstance(end, float) and abs(end) > 1 for end in (low, high)) else 3

    def written(number: Any) -> str:
        if pd.isna(number):
            return UNDEFINED
        is_decimal = isinstance(number, float) or (isinstance(number, int) and scale != 1)
        return f"{number * scale:z.{places}f}" if is_decimal else str(number)

    cell = written(value) if pd.isna(deviation) else f"{written(value)} ± {written(deviation)}"
    return cell if pd.isna(low) else f"{cell} [{written(low)}, {written(high)}]"


MARKDOWN_ESCAPES = str.maketrans({character: "\\" + character for character in "\\`*_<>|~$&#"})


def markdown_text(text: str) -> str:
    # A bracket makes a link only before a parenthesis, so that intervals can stay bare.
    return " ".join(text.split()).translate(MARKDOWN_ESCAPES).replace("](", "]\\(")
