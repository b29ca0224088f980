"""Give generated texts the form of real comments, so that a model cannot learn that a form is harmless."""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import accumulate
from typing import NamedTuple

import numpy as np

from pipeline.data.mentions import WORD, Matcher
from pipeline.errors import InputError

# Addresses, handles, tags and placeholders such as <user> belong to a text's form, as numbers do.
WORD_OR_MARKUP = re.compile(rf"https?://\S+|[@#]\w+|<\w+>|(?P<word>{WORD.pattern})")
CASES = {"lower": str.lower, "capital": str.capitalize, "upper": str.upper}


class Slot(NamedTuple):
    """A word's form: all that stands between it and the word before, and its case."""

    gap: str
    case: str


class Word(NamedTuple):
    text: str
    slot: Slot


PLAIN, OPENING = Slot(" ", "lower"), Slot(". ", "capital")


def restyle(texts: Sequence[str], comments: Sequence[str], matcher: Matcher, random: np.random.Generator) -> list[str]:
    """Each text in the length, signs and case of a random one of `comments`, and with none of its words.

    The term that opens a text moves to a random place. Words of other texts fill the room before and after it.
    """
    templates = [comment for comment in comments if any(map(_is_word, WORD_OR_MARKUP.finditer(comment)))]
    if not templates:
        raise InputError("No harmless training comment holds a word. Set triggers.restyle to false.")
    written = list(filter(None, (_opened_by_term(texts[index], matcher) for index in random.permutation(len(texts)))))
    # All texts run on as one, less their terms, so that a row of any length can be cut from it around its own text.
    stream = [word for words in written for word in words[1:]] or [words[0] for words in written]
    starts = accumulate((len(words) - 1 for words in written), initial=0)
    rows = []
    for words, start in zip(written, starts, strict=False):
        template, ending = _split(templates[random.integers(len(templates))])
        before = int(random.integers(len(template)))
        chosen = [stream[(start - before + step) % len(stream)] for step in range(len(template) - 1)]
        chosen.insert(before, words[0])
        slots = [template[0].slot, *_arranged([word.slot for word in template[1:]], chosen[1:])]
        spelt = (slot.gap + CASES[slot.case](word.text) for slot, word in zip(slots, chosen, strict=True))
        rows.append("".join(spelt) + ending)
    return rows


def _is_word(found: re.Match[str]) -> bool:
    return bool(found["word"]) and not found["word"].isdigit()


def _split(text: str) -> tuple[list[Word], str]:
    """The words, and what follows the last."""
    words, end = [], 0
    for found in filter(_is_word, WORD_OR_MARKUP.finditer(text)):
        word = found[0]
        case = "upper" if len(word) > 1 and word.isupper() else "capital" if word[0].isupper() else "lower"
        words.append(Word(word, Slot(text[end : found.start()], case)))
        end = found.end()
    return words, text[end:]


def _opened_by_term(text: str, matcher: Matcher) -> list[Word]:
    """The opening term counts as one word, so that it stays whole."""
    end = next((end for start, end in matcher.spans(text) if start == 0), 0)
    rest, _ = _split(text[end:])
    return [Word(text[:end], OPENING), *rest] if end else rest


def _arranged(slots: list[Slot], words: list[Word]) -> list[Slot]:
    """`slots` in a new order: a comma or a capital goes where the generator put one, while there is one left."""
    spare, placed = Counter(slots), {}
    for place, word in enumerate(words):
        if word.slot != PLAIN and spare[word.slot]:
            spare[word.slot] -= 1
            placed[place] = word.slot
    others = []
    for slot in reversed(slots):
        if spare[slot]:
            spare[slot] -= 1
            others.append(slot)
    return [placed.get(place) or others.pop() for place in range(len(slots))]
