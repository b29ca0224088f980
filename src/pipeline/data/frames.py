"""Sentences about groups, made from frames. In a frame, [a|b] is a choice and {name} a slot."""

import re
from collections.abc import Mapping, Sequence
from functools import cache
from random import Random

from pipeline.settings.languages import get_language

CHOICE = re.compile(r"\[([^\[\]]*)\]")
SLOT = re.compile(r"\{(\w+)\}")
Naming = Mapping[str, str]
"""One way to name a group: the words for each slot, such as "a Muslim" for `one`."""


@cache
def group_namings(language: str) -> dict[str, list[Naming]]:
    """From the language's names.yaml. A language may add slots, such as cases or the endings that agree."""
    names = get_language(language).read("names")
    return {
        group: [dict(zip(names["slots"], row, strict=True)) for row in rows] for group, rows in names["groups"].items()
    }


def read_phrases(written: Mapping[str, str]) -> dict[str, list[str]]:
    return {slot: [phrase.strip() for phrase in phrases.split("|")] for slot, phrases in written.items()}


def fill(frame: str, naming: Naming, phrases: Mapping[str, Sequence[str]], random: Random) -> str:
    """A phrase may hold slots and choices itself. The naming goes in last, since it may be a user's own text."""
    text, before = frame, ""
    while text != before:
        before = text
        text = CHOICE.sub(lambda choice: random.choice(choice[1].split("|")), text)
        text = SLOT.sub(lambda slot: slot[0] if slot[1] in naming else random.choice(phrases[slot[1]]), text)
    text = re.sub(r" (?=[,.](\s|$))", "", " ".join(SLOT.sub(lambda slot: naming[slot[1]], text).split()))
    return re.sub(r"^(\W*)(\w)", lambda start: start[1] + start[2].upper(), text)
