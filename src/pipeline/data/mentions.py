"""Find lexicon terms in text: whole words, in any case, and in Russian by lemma."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from pipeline.errors import InputError
from pipeline.progress import progress

WORD = re.compile(r"[^\W_]+")


class Mention(NamedTuple):
    start: int
    end: int
    name: str


def base_form(language: str) -> Callable[[str], str]:
    """The function that takes a word to the form under which it is matched."""
    if language != "ru":
        return str.casefold
    import pymorphy3

    analyzer = pymorphy3.MorphAnalyzer()

    @lru_cache(maxsize=500_000)
    def lemma(word: str) -> str:
        return analyzer.parse(word.lower().replace("ё", "е"))[0].normal_form.replace("ё", "е")

    return lemma


class Matcher:
    """Matches the terms of named classes. A term may have several words."""

    def __init__(self, terms: Mapping[str, Iterable[str]], language: str = "en") -> None:
        self.names = tuple(terms)
        self.base_form = base_form(language)
        self._by_first_word: dict[str, set[tuple[tuple[str, ...], str]]] = defaultdict(set)
        for name, listed in terms.items():
            for term in listed:
                words = tuple(map(self.base_form, WORD.findall(term)))
                if not words:
                    raise InputError(f"The term {term!r} of {name!r} holds no letter or digit.")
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
