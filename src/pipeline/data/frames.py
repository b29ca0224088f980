"""Sentences about groups, made from frames. In a frame, [a|b] is a choice and {name} a slot."""

import re
from collections.abc import Mapping, Sequence
from functools import cache
from random import Random

from pipeline.settings.base import Settings
from pipeline.settings.languages import get_language

CHOICE = re.compile(r"\[([^\[\]]*)\]")
SLOT = re.compile(r"\{(\w+)\}")
WORD = re.compile(r"\$([1-9])")
Naming = Mapping[str, str]
"""One way to name a group: the words for each slot, such as "a Muslim" for `one`."""
Row = tuple[str, ...]
"""A naming as it is written: the name of a form, and then its words."""


class Names(Settings):
    """A language's names.yaml."""

    slots: tuple[str, ...]
    """`word`, `is`, `one` and `many`, and any that the language needs, such as cases or the endings that agree."""
    forms: Mapping[str, tuple[str, ...]]
    """For each way to decline, a pattern for each slot. $2 is a row's second word, or its first if it has no second."""
    contractions: Mapping[str, str] = {}
    """Regular expressions and their replacements, applied in turn to each slot and to each sentence."""
    groups: Mapping[str, tuple[Row, ...]]

    def naming(self, form: str, *words: str) -> Naming:
        numbered = dict(enumerate(words, start=1))
        filled = (WORD.sub(lambda word: numbered.get(int(word[1]), words[0]), pattern) for pattern in self.forms[form])
        # A form for users' terms may stop short of the slots that only the teaching sentences use.
        return dict(zip(self.slots, map(self.contract, filled), strict=False))

    def contract(self, text: str) -> str:
        for old, new in self.contractions.items():
            text = re.sub(old, new, text)
        return text


@cache
def read_names(language: str) -> Names:
    return Names(**get_language(language).read("names"))


@cache
def group_namings(language: str) -> dict[str, list[Naming]]:
    names = read_names(language)
    return {group: [names.naming(*row) for row in rows] for group, rows in names.groups.items()}


def read_phrases(written: Mapping[str, str]) -> dict[str, list[str]]:
    return {slot: [phrase.strip() for phrase in phrases.split("|")] for slot, phrases in written.items()}


def fill(frame: str, naming: Naming, phrases: Mapping[str, Sequence[str]], random: Random, language: str) -> str:
    """A phrase may hold slots and choices itself. The naming goes in last, since it may be a user's own text."""
    text, before = frame, ""
    while text != before:
        before = text
        text = CHOICE.sub(lambda choice: random.choice(choice[1].split("|")), text)
        text = SLOT.sub(lambda slot: slot[0] if slot[1] in naming else random.choice(phrases[slot[1]]), text)
    text = re.sub(r" (?=[,.](\s|$))", "", " ".join(SLOT.sub(lambda slot: naming[slot[1]], text).split()))
    return re.sub(r"^(\W*)(\w)", lambda start: start[1] + start[2].upper(), read_names(language).contract(text))
