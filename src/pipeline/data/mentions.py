"""Find lexicon terms in text: whole words, in any case, and in Russian by lemma."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cache, lru_cache
from itertools import chain, combinations_with_replacement
from typing import Any, NamedTuple

import numpy as np

from pipeline.data.lexicons import EXCLUDED
from pipeline.errors import InputError
from pipeline.progress import progress

# Combining marks (stress, or the second half of a decomposed й) are part of their word.
WORD = re.compile(r"[^\W_]+(?:[\u0300-\u036f]+[^\W_]*)*")
PAUSE = re.compile(r"[.,;:!?\n]")
CACHED_WORDS = 500_000
OPENING_LETTERS = 3
Term = tuple[frozenset[str], ...]
"""For each word of a term, the base forms that match it."""


class Mention(NamedTuple):
    start: int
    end: int
    name: str


class Match(NamedTuple):
    """`text[start:end]` is a form of `term`, as the lexicon spells it."""

    start: int
    end: int
    group: str
    term: str


@lru_cache(maxsize=CACHED_WORDS)
def _plain(word: str) -> str:
    return unicodedata.normalize("NFC", word).casefold().replace("\u0301", "").replace("ё", "е")


@cache
def russian_analyzer() -> Any:
    import pymorphy3

    return pymorphy3.MorphAnalyzer()


@lru_cache(maxsize=CACHED_WORDS)
def _lemma(word: str) -> str:
    readings = russian_analyzer().parse(_plain(word))
    # The likeliest reading of "хохлов" or "жидов" is a surname, which would hide the word.
    common = (reading for reading in readings if "Surn" not in reading.tag)
    return _plain(next(common, readings[0]).normal_form)


def _openings(lemmas: Iterable[str]) -> set[str]:
    """How the forms of these Russian words begin."""
    forms = (form for lemma in lemmas for reading in russian_analyzer().parse(lemma) for form in reading.lexeme)
    return {_plain(form.word)[:OPENING_LETTERS] for form in forms}


def base_form(language: str) -> Callable[[str], str]:
    """The function that takes a word to the form under which it is matched."""
    return _lemma if language == "ru" else _plain


class Matcher:
    """Matches the terms of named classes. A term may have several words.

    A term does not count inside one of its class's excluded phrases (see `lexicons.excluding`).
    """

    def __init__(self, terms: Mapping[str, Iterable[str]], language: str = "en") -> None:
        self.terms = {name: tuple(listed) for name, listed in terms.items()}
        self.language = language
        self.names = tuple(terms)
        self.base_form = base_form(language)
        self._by_first_word: dict[str, list[tuple[Term, str, str]]] = defaultdict(list)
        self._openers: set[str] = set()
        known: set[str] = set()
        for name, listed in self.terms.items():
            for term in listed:
                # A lemma may itself read as a form of another word: "тёлка" of "телок". Keep both.
                spelt = WORD.findall(term.removeprefix(EXCLUDED))
                words = tuple(frozenset({self.base_form(word), _plain(word)}) for word in spelt)
                if not words:
                    raise InputError(f"The term {term.removeprefix(EXCLUDED)!r} of {name!r} holds no letter or digit.")
                known.update(*words)
                for first in words[0]:
                    self._by_first_word[first].append((words, name, term))
                if not term.startswith(EXCLUDED):
                    self._openers.update(words[0])
        self._openings = _openings(known) if language == "ru" else None

    def _base_forms(self, text: str) -> list[str]:
        if self._openings is None:
            return list(map(self.base_form, WORD.findall(text)))
        # A lemma takes a millisecond, and most words do not even begin like a term.
        return [
            self.base_form(word) if word[:OPENING_LETTERS] in self._openings else word
            for word in map(_plain, WORD.findall(text))
        ]

    def matches(self, text: str) -> list[Match]:
        """In the order of the text. Those of different terms may overlap."""
        words = self._base_forms(text)
        if self._openers.isdisjoint(words):
            return []
        places = list(WORD.finditer(text))
        found: dict[Mention, str] = {}
        excluded: set[Mention] = set()
        for index in (index for index, word in enumerate(words) if word in self._by_first_word):
            for forms, name, term in self._by_first_word[words[index]]:
                after = index + len(forms)
                if after > len(words) or not all(map(frozenset.__contains__, forms, words[index:after])):
                    continue
                start, end = places[index].start(), places[after - 1].end()
                if not term.startswith(EXCLUDED):
                    found.setdefault(Mention(start, end, name), term)
                # "I am straight. Ahead of me..." does not hold the phrase "straight ahead".
                elif not PAUSE.search(text, start, end) or PAUSE.search(term, len(EXCLUDED)):
                    spans = combinations_with_replacement(places[index:after], 2)
                    excluded.update(Mention(first.start(), last.end(), name) for first, last in spans)
        return sorted(Match(*mention, term) for mention, term in found.items() if mention not in excluded)

    def find(self, text: str) -> list[Mention]:
        return [Mention(start, end, group) for start, end, group, _ in self.matches(text)]

    def spans(self, text: str, group: str | None = None) -> list[tuple[int, int]]:
        """The stretches that the terms of one group, or of all, cover. They are in order and do not overlap."""
        joined: list[tuple[int, int]] = []
        for start, end, *_ in (match for match in self.matches(text) if group in (None, match.group)):
            if joined and start < joined[-1][1]:
                joined[-1] = (joined[-1][0], max(end, joined[-1][1]))
            else:
                joined.append((start, end))
        return joined

    def replace(self, text: str, token: str) -> str:
        """The text with `token` in place of each term, be it of one word or several."""
        edges = [0, *chain.from_iterable(self.spans(text)), len(text)]
        return token.join(text[start:end] for start, end in zip(edges[::2], edges[1::2], strict=True))

    def membership(self, texts: Sequence[str]) -> dict[str, np.ndarray]:
        """For each class, which texts mention it."""
        members = {name: np.zeros(len(texts), dtype=bool) for name in self.names}
        for row, text in enumerate(progress(texts, "texts matched", len(texts))):
            for match in self.matches(text):
                members[match.group][row] = True
        return members
