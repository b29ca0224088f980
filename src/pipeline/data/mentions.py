"""Find lexicon terms in text: whole words, in any case and style, and by lemma where the language has them."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import lru_cache
from itertools import chain, combinations_with_replacement
from typing import NamedTuple

import numpy as np

from pipeline.data.lexicons import EXCLUDED
from pipeline.data.morphology import CACHED_WORDS, morphology
from pipeline.data.words import (
    TYPED_WORD,
    Span,
    hashtag_parts,
    may_hold_link,
    split_words,
    unescape,
    unstyled,
    word_spans,
)
from pipeline.errors import InputError
from pipeline.progress import progress
from pipeline.settings.languages import DEFAULT_LANGUAGE

WORD = TYPED_WORD
"""How the models that learn a weight for each word split a text."""
PAUSE = re.compile(r"[.,;:!?\n]")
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


def base_form(language: str) -> Callable[[str], str]:
    """The function that takes a word to the form under which it is matched."""
    return morphology(language).base_form


def parse_term(term: str, language: str) -> Term:
    words = map(unstyled, split_words(term.removeprefix(EXCLUDED)))
    # A lemma may itself read as a form of another word: "тёлка" of "телок". Keep both.
    return tuple(frozenset({base_form(language)(word), word}) for word in words)


class Matcher:
    """Matches the terms of named classes. A term may have several words.

    A term does not count in a link, an e-mail address or a handle, nor inside one of its class's excluded phrases
    (see `lexicons.excluding`). A hashtag is split into its parts, unless it is a word of the lexicon as a whole.
    """

    def __init__(self, terms: Mapping[str, Iterable[str]], language: str = DEFAULT_LANGUAGE) -> None:
        self.terms = {name: tuple(listed) for name, listed in terms.items()}
        self.language = language
        self.names = tuple(terms)
        self.base_form = base_form(language)
        self._by_first_word: dict[str, list[tuple[Term, str, str]]] = defaultdict(list)
        self._known: set[str] = set()
        self._openers: set[str] = set()
        for name, listed in self.terms.items():
            for term in listed:
                if not (words := parse_term(term, language)):
                    raise InputError(f"The term {term.removeprefix(EXCLUDED)!r} of {name!r} holds no letter or digit.")
                self._known.update(*words)
                for first in words[0]:
                    self._by_first_word[first].append((words, name, term))
                if not term.startswith(EXCLUDED):
                    self._openers.update(words[0])
        openings = {form[:OPENING_LETTERS] for word in self._known for form in morphology(language).forms(word)}
        self._key = _key_function(language, frozenset(openings))

    def __reduce__(self) -> tuple[type, tuple[object, ...]]:
        return Matcher, (self.terms, self.language)

    def matches(self, text: str) -> list[Match]:
        """In the order of the text. Those of different terms may overlap."""
        text = unescape(text)
        words = list(map(self._key, split_words(text)))
        parts = self._hashtag_parts(text) if "#" in text or "＃" in text else {}
        if not parts and self._openers.isdisjoint(words):
            return []
        spans = word_spans(text)
        if parts or may_hold_link(text):
            spans = [part for span in spans for part in parts.get(span, [span])]
            words = [self._key(text[start:end]) for start, end in spans]
        terms: dict[Mention, str] = {}
        excluded: set[Mention] = set()
        for index in (index for index, word in enumerate(words) if word in self._by_first_word):
            for forms, name, term in self._by_first_word[words[index]]:
                after = index + len(forms)
                if after > len(words) or not all(map(frozenset.__contains__, forms, words[index:after])):
                    continue
                start, end = spans[index][0], spans[after - 1][1]
                if not term.startswith(EXCLUDED):
                    terms.setdefault(Mention(start, end, name), term)
                # "I am straight. Ahead of me..." does not hold the phrase "straight ahead".
                elif not PAUSE.search(text, start, end) or PAUSE.search(term, len(EXCLUDED)):
                    inner = combinations_with_replacement(spans[index:after], 2)
                    excluded.update(Mention(first[0], last[1], name) for first, last in inner)
        return sorted(Match(*mention, term) for mention, term in terms.items() if mention not in excluded)

    def _hashtag_parts(self, text: str) -> dict[Span, list[Span]]:
        return {span: parts for span, parts in hashtag_parts(text) if self._key(text[slice(*span)]) not in self._known}

    def find(self, text: str) -> list[Mention]:
        return [Mention(start, end, group) for start, end, group, _ in self.matches(text)]

    def spans(self, text: str, group: str | None = None) -> list[Span]:
        """The stretches that the terms of one group, or of all, cover. They are in order and do not overlap."""
        joined: list[Span] = []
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


@lru_cache(maxsize=8)
def _key_function(language: str, openings: frozenset[str]) -> Callable[[str], str]:
    """The function that takes a word of a text to the form under which it is looked up."""

    @lru_cache(maxsize=CACHED_WORDS)
    def key(word: str) -> str:
        word = unstyled(word)
        # A lemma takes a millisecond, and most words do not even begin like a term.
        return base_form(language)(word) if word[:OPENING_LETTERS] in openings else word

    return key
