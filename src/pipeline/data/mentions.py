"""Find lexicon terms in text: whole words, in any case, and in Russian by lemma."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cache, lru_cache
from typing import Any, NamedTuple

import numpy as np

from pipeline.errors import InputError
from pipeline.progress import progress

# Combining marks (stress, or the second half of a decomposed й) are part of their word.
WORD = re.compile(r"[^\W_]+(?:[\u0300-\u036f]+[^\W_]*)*")
CACHED_WORDS = 500_000
OPENING_LETTERS = 3
Term = tuple[frozenset[str], ...]
"""For each word of a term, the base forms that match it."""


class Mention(NamedTuple):
    start: int
    end: int
    name: str


@lru_cache(maxsize=CACHED_WORDS)
def _plain(word: str) -> str:
    return unicodedata.normalize("NFC", word).casefold().replace("\u0301", "").replace("ё", "е")


@cache
def _analyzer() -> Any:
    import pymorphy3

    return pymorphy3.MorphAnalyzer()


@lru_cache(maxsize=CACHED_WORDS)
def _lemma(word: str) -> str:
    readings = _analyzer().parse(_plain(word))
    # The likeliest reading of "хохлов" or "жидов" is a surname, which would hide the word.
    common = (reading for reading in readings if "Surn" not in reading.tag)
    return _plain(next(common, readings[0]).normal_form)


def _openings(lemmas: Iterable[str]) -> set[str]:
    """How the forms of these Russian words begin."""
    forms = (form for lemma in lemmas for reading in _analyzer().parse(lemma) for form in reading.lexeme)
    return {_plain(form.word)[:OPENING_LETTERS] for form in forms}


def base_form(language: str) -> Callable[[str], str]:
    """The function that takes a word to the form under which it is matched."""
    return _lemma if language == "ru" else _plain


class Matcher:
    """Matches the terms of named classes. A term may have several words."""

    def __init__(self, terms: Mapping[str, Iterable[str]], language: str = "en") -> None:
        self.names = tuple(terms)
        self.base_form = base_form(language)
        self._by_first_word: dict[str, set[tuple[Term, str]]] = defaultdict(set)
        known: set[str] = set()
        for name, listed in terms.items():
            for term in listed:
                # A lemma may itself read as a form of another word: "тёлка" of "телок". Keep both.
                words = tuple(frozenset({self.base_form(word), _plain(word)}) for word in WORD.findall(term))
                if not words:
                    raise InputError(f"The term {term!r} of {name!r} holds no letter or digit.")
                known.update(*words)
                for first in words[0]:
                    self._by_first_word[first].add((words, name))
        self._openings = _openings(known) if language == "ru" else None

    def _base_forms(self, text: str) -> list[str]:
        if self._openings is None:
            return list(map(self.base_form, WORD.findall(text)))
        # A lemma takes a millisecond, and most words do not even begin like a term.
        return [
            self.base_form(word) if word[:OPENING_LETTERS] in self._openings else word
            for word in map(_plain, WORD.findall(text))
        ]

    def find(self, text: str) -> list[Mention]:
        words = self._base_forms(text)
        if self._by_first_word.keys().isdisjoint(words):
            return []
        places = list(WORD.finditer(text))
        return sorted(
            {
                Mention(places[index].start(), places[index + len(term) - 1].end(), name)
                for index, word in enumerate(words)
                for term, name in self._by_first_word.get(word, ())
                if index + len(term) <= len(words) and all(words[at] in forms for at, forms in enumerate(term, index))
            }
        )

    def membership(self, texts: Sequence[str]) -> dict[str, np.ndarray]:
        """For each class, which texts mention it."""
        members = {name: np.zeros(len(texts), dtype=bool) for name in self.names}
        for row, text in enumerate(progress(texts, "texts matched", len(texts))):
            for mention in self.find(text):
                members[mention.name][row] = True
        return members
