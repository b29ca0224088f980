"""What a cell's text means. Each parser raises a ValueError for a cell that it cannot read."""

import json
import math
import re
from contextlib import suppress

import numpy as np

WHITESPACE = "".join(filter(str.isspace, map(chr, range(0x3001))))
"""What `str.strip` removes."""
NOT_AVAILABLE = {"", "na", "n/a", "#n/a", "nan", "<na>"}
MISSING = NOT_AVAILABLE | {"null", "none", "-", "–", "—"}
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
FLAG_FORMS = "0 or 1, a fraction between them, true/false or yes/no"
LIST_SEPARATOR = re.compile(r"""[,;|]|(?<=['"])\s+(?=['"])""")


def as_text(value: object, lists: bool = False) -> str:
    """A typed cell as it would stand in a CSV file. A list is JSON, if `lists` allows one."""
    if isinstance(value, str):
        text = value.replace("\r\n", "\n").replace("\r", "\n")
        # JSON can spell half of a character, which no later step could store.
        return text if text.isascii() else text.encode(errors="replace").decode()
    if isinstance(value, bytes):
        return as_text(value.decode())
    if isinstance(value, list | tuple | set | np.ndarray) and lists:
        return json.dumps([as_text(item) for item in value])
    if isinstance(value, list | tuple | set | np.ndarray | dict):
        raise ValueError(value)
    return "" if value is None or value != value else str(value)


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


def parse_flag(cell: str) -> float:
    """1 from a fraction of 0.5, else 0; NaN for a missing value."""
    share = parse_score(cell)
    if share < 0 or share > 1:
        raise ValueError(cell)
    return share if math.isnan(share) else float(share >= 0.5)


def parse_split(cell: str) -> str:
    if (word := cell.strip().casefold()) not in SPLIT_OF_WORD:
        raise ValueError(cell)
    return SPLIT_OF_WORD[word]


def parse_names(cell: str) -> list[str]:
    """One name or several: a;b or a,b or a|b, or a list as JSON, Python or NumPy writes it."""
    cell = cell.strip()
    names = LIST_SEPARATOR.split(cell)
    if cell[:1] + cell[-1:] in ("[]", "{}"):
        names = [name.strip().strip("'\"") for name in LIST_SEPARATOR.split(cell[1:-1])]
        with suppress(json.JSONDecodeError):
            names = json.loads(as_text(json.loads(cell), lists=True))
    return [name.strip() for name in names if name.strip().casefold() not in NOT_AVAILABLE]
