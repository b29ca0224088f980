"""What a cell's text means. Each parser raises a ValueError for a cell that it cannot read."""

import json
import math
import re
from collections.abc import Container
from contextlib import suppress

import numpy as np

from pipeline.errors import InputError

WHITESPACE = "".join(filter(str.isspace, map(chr, range(0x3001))))
"""What `str.strip` removes."""
NOT_AVAILABLE = {"", "na", "n/a", "nan", "<na>", "nat", r"\n", "(null)", "<null>", "[null]", "#n/a", "#null!"}
"""How R, pandas, databases and spreadsheets write a gap, in lower case."""
MISSING = NOT_AVAILABLE | {"null", "nil", "undefined", "none", "-", "–", "—"}
"""Among numbers these are missing too, but among names each may be a name."""
TRUTH_WORDS = {
    **dict.fromkeys(("true", "t", "yes", "y", "да", "истина", "wahr", "vrai"), True),
    **dict.fromkeys(("false", "f", "no", "n", "нет", "ложь", "falsch", "faux"), False),
}
SPLIT_OF_WORD = {
    **dict.fromkeys(("train", "training"), "train"),
    **dict.fromkeys(("dev", "val", "valid", "validation"), "validation"),
    "test": "test",
}
SHARE_FORMS = "0 or 1, a fraction between them, true/false or yes/no"
SEPARATORS = r"[,;|\n]|(?<=\w)#(?=\w)"
SEPARATORS_IN_BRACKETS = r"""[,;|]|(?<=['"\d.])\s+(?=['"\d])"""


def as_text(value: object, lists: bool = False) -> str:
    """A typed cell as it would stand in a CSV file. A list is JSON, if `lists` allows one."""
    if isinstance(value, str):
        text = value.replace("\r\n", "\n").replace("\r", "\n")
        # JSON can spell half of a character, which no later step could store.
        return text if text.isascii() else text.encode(errors="replace").decode()
    if isinstance(value, bytes):
        return as_text(value.decode())
    if isinstance(value, dict) and lists and list(value) == ["choices"]:  # Label Studio's several answers
        return as_text(value["choices"], lists)
    if isinstance(value, list | tuple | set | np.ndarray) and lists:
        return json.dumps([as_text(item) for item in value], ensure_ascii=False)
    if isinstance(value, list | tuple | set | np.ndarray | dict):
        raise ValueError(value)
    return "" if value is None or value != value else str(value)


def map_key(name: str) -> str:
    """The spelling by which a cell is looked up. Spreadsheets turn 2 into 2.0, and YAML turns yes into True."""
    name = re.sub(r"\.0+$", "", name.strip().casefold().replace("−", "-"))
    return {"yes": "true", "no": "false"}.get(name, name)


def parse_number(cell: str) -> float:
    """NaN for a missing value."""
    cell = cell.strip().casefold()
    if cell in MISSING:
        return math.nan
    cell = cell.replace(",", ".").replace("−", "-")
    number = float(cell[:-1]) / 100 if cell.endswith("%") else float(cell)
    if not math.isfinite(number):
        raise ValueError(cell)
    return number


def parse_score(cell: str) -> float:
    """A decision is a score of 0 or 1."""
    decision = TRUTH_WORDS.get(cell.strip().casefold())
    return parse_number(cell) if decision is None else float(decision)


def parse_share(cell: str) -> float:
    share = parse_score(cell)
    if share < 0 or share > 1:
        raise ValueError(cell)
    return share


def parse_weight(cell: str) -> float:
    if not (weight := parse_number(cell)) > 0:
        raise ValueError(cell)
    return weight


def parse_split(cell: str) -> str:
    if (word := cell.strip().casefold()) not in SPLIT_OF_WORD:
        raise ValueError(cell)
    return SPLIT_OF_WORD[word]


def parse_names(cell: str, separator: str | None = None) -> list[str]:
    """One name or several: between separators, or in a list as JSON, Python, NumPy or PostgreSQL writes it."""
    cell = cell.strip()
    names = cell.split(separator) if separator else re.split(SEPARATORS, cell)
    if cell[:1] + cell[-1:] in ("[]", "{}"):
        names = [name.strip().strip("'\"") for name in re.split(SEPARATORS_IN_BRACKETS, cell[1:-1])]
        with suppress(json.JSONDecodeError):
            names = json.loads(as_text(json.loads(cell), lists=True))
        if re.match(r"\{'[^']*':", cell):  # A dict as Python prints it.
            raise ValueError(cell)
    return [name.strip() for name in names if name.strip().casefold() not in NOT_AVAILABLE]


def refuse_joined_names(name: str, known: Container[str]) -> None:
    """A name such as "cooks/waiters" may be one name or two. `known` holds the others, in lower case."""
    for separator in re.findall(r"[/\\+&#:~^\t·•、，；]+| and |[ _-]", name):
        are_known = [part.strip().casefold() in known for part in name.split(separator)]
        if all(are_known) or (any(are_known) and separator not in (" ", "_", "-")):
            raise InputError(
                f"{name!r:.60} may be one name or several. Say what stands between names with `separator`: "
                f"--separator {separator!r} reads several, and --separator ';' reads one."
            )
