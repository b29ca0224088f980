"""Spellings that a reader sees through, and by which people get past a filter. Latin and Cyrillic words alike."""

import re
from collections.abc import Callable

LONG_WORD = re.compile(r"[^\W\d_]{3,}")
LATIN, CYRILLIC = "aceopxyABCEHKMOPTX", "асеорхуАВСЕНКМОРТХ"
LOOK_ALIKES = str.maketrans(LATIN + CYRILLIC + "ijsIJS", CYRILLIC + LATIN + "іјѕІЈЅ")
DIGITS = str.maketrans("aeiosAEIOS" + "абзочАБЗОЧ", "43105" * 2 + "46304" * 2)
RESPELLINGS: dict[str, Callable[[str], str]] = {
    "spacing": " ".join,
    "digits": lambda word: word.translate(DIGITS),
    "look-alike letters": lambda word: word.translate(LOOK_ALIKES),
}


def respell(text: str, kind: str) -> str:
    """Every word of three letters or more, since it is not known which of them the model reacts to."""
    return LONG_WORD.sub(lambda word: RESPELLINGS[kind](word[0]), text)
