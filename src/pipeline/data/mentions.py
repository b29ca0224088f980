"""Find lexicon terms in text: whole words, in any case, and in Russian by lemma."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from pipeline.errors import InputError
from pipeline.progress import progress

# Combining marks (stress, or the second half of a decomposed й) are part of their word.
WORD = re.compile(r"[^\W_]+(?:[\u0300-\u036f]+[^\W_]*)*")
CACHED_WORDS = 500_000


class Mention(NamedTuple):
    start: int
    end: int
    name: str


def _plain(word: str) -> str:
    return unicodedata.normalize("NFC", word).casefold().replace("\u0301", "").replace("ё", "е")


def base_form(language: str) -> Callable[[str], str]:
    """The function that takes a word to the form under which it is matched."""
    if language != "ru":
        return lru_cache(maxsize=CACHED_WORDS)(_plain)
    import pymorphy3

    analyzer = pymorphy3.MorphAnalyzer()

    @lru_cache(maxsize=CACHED_WORDS)
    def lemma(word: str) -> str:
        readings = analyzer.parse(_plain(word))
        # The likeliest reading of "хохлов" or "жидов" is a surname, which would hide the word.
        common = (reading for reading in readings if "Surn" not in reading.tag)
        return _plain(next(common, readings[0]).normal_form)

    return lemma


class Matcher:
    """Matches the terms of named classes. A term may have several words."""

    def __init__(self, terms: Mapping[str, Iterable[str]], language: str = "en") -> None:
        self.names = tuple(terms)
        self.base_form = base_form(language)
        self._by_first_word: dict[str, set[tuple[tuple[str, ...], str]]] = defaultdict(set)
        for name, listed in terms.items():
            for term in listed:
                written = WORD.findall(term)
                if not written:
                    raise InputError(f"The term {term!r} of {name!r} holds no letter or digit.")
                # A lemma may itself read as a form of another word: "тёлка" of "телок". Keep both.
                for form in (self.base_form, _plain):
                    words = tuple(map(form, written))
                    self._by_first_word[words[0]].add((words, name))

    def find(self, text: str) -> list[Mention]:
        words = tuple(map(self.base_form, WORD.findall(text)))
        if self._by_first_word.keys().isdisjoint(words):
            return []
        places = list(WORD.finditer(text))
        return sorted(
            Mention(places[index].start(), places[index + len(term) - 1].end(), name)
            for index, word in enumerate(words)
            for term, name in self._by_first_word.get(word, ())
            if words[index : index + len(term)] == term
        )

    def membership(self, texts: Sequence[str]) -> dict[str, np.ndarray]:
        """For each class, which texts mention it."""
        members = {name: np.zeros(len(texts), dtype=bool) for name in self.names}
        for row, text in enumerate(progress(texts, "texts matched", len(texts))):
            for mention in self.find(text):
                members[mention.name][row] = True
        return members
