"""What a cell's text means."""

import math
from collections.abc import Mapping
from functools import lru_cache

MISSING = {"", "na", "n/a", "#n/a", "nan", "<na>", "null", "none", "-", "–", "—"}
TRUTH_WORDS = {
    **dict.fromkeys(("true", "t", "yes", "y", "да", "истина", "wahr", "vrai"), True),
    **dict.fromkeys(("false", "f", "no", "n", "нет", "ложь", "falsch", "faux"), False),
}
SPLIT_OF_WORD = {
    **dict.fromkeys(("train", "training"), "train"),
    **dict.fromkeys(("dev", "val", "valid", "validation"), "validation"),
    "test": "test",
}


def parse_split(cell: str) -> str:
    if (word := cell.strip().casefold()) not in SPLIT_OF_WORD:
        raise ValueError(cell)
    return SPLIT_OF_WORD[word]


def parse_number(cell: str) -> float | None:
    """None for a missing value; a ValueError for anything but a finite number."""
    cell = cell.strip().casefold()
    if cell in MISSING:
        return None
    cell = cell.replace(",", ".").replace("−", "-")
    number = float(cell[:-1]) / 100 if cell.endswith("%") else float(cell)
    if not math.isfinite(number):
        raise ValueError(cell)
    return number


@lru_cache(maxsize=65_536)
def parse_flag(cell: str) -> bool | None:
    """A fraction is true from 0.5. None for a missing value; a ValueError for all else."""
    word = cell.strip().casefold()
    if word in TRUTH_WORDS:
        return TRUTH_WORDS[word]
    share = parse_number(word)
    if share is not None and not 0 <= share <= 1:
        raise ValueError(cell)
    return None if share is None else share >= 0.5


class LabelNames:
    """Reads labels by the user's names for them. With names, no other value is guessed at."""

    def __init__(self, names: Mapping[str, bool]) -> None:
        self.meanings = {self._plain(name): meaning for name, meaning in names.items()}

    def __call__(self, cell: str) -> bool | None:
        name = self._plain(cell)
        if name not in self.meanings and name not in MISSING:
            raise ValueError(cell)
        return self.meanings.get(name)

    @staticmethod
    def _plain(name: str) -> str:
        # Spreadsheets turn 2 into 2.0, and YAML turns yes into True.
        name = name.strip().casefold().removesuffix(".0")
        return {"yes": "true", "no": "false"}.get(name, name)
