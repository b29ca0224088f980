"""Find lexicon terms in text: whole words, in any case and style, and in every form that the language knows."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import chain, combinations_with_replacement, product
from typing import NamedTuple

import numpy as np

from pipeline.data.languages import detect_language
from pipeline.data.lexicons import EXCLUDED, by_language
from pipeline.data.morphology import CACHED_WORDS, morphology
from pipeline.data.words import (
    TYPED_WORD,
    Span,
    hashtag_parts,
    may_hold_link,
    plain_ascii_words,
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
    return tuple(morphology(language).matching(unstyled(word)) for word in split_words(term.removeprefix(EXCLUDED)))


class Matcher:
    """Matches the terms of named classes. A term may have several words.

    A term does not count in a link, an e-mail address or a handle, nor inside one of its class's excluded phrases
    (see `lexicons.excluding`). A hashtag is split into its parts, unless it is a word of the lexicon as a whole.
    If there are terms for other languages too (see `lexicons.translated`), a text is matched with those of its own.
    """

    def __init__(self, terms: Mapping[str, Iterable[str]], language: str = DEFAULT_LANGUAGE) -> None:
        self.terms = {name: tuple(listed) for name, listed in terms.items()}
        self.language = language
        self.names = tuple(terms)
        self.base_form = base_form(language)
        languages = by_language(self.terms, language)
        self._others = {code: Matcher(listed, code) for code, listed in languages.items() if code != language}
        # By the first word and the second, which is None for a term of one word.
        self._by_start: dict[str, dict[str | None, list[tuple[Term, str, str]]]] = defaultdict(dict)
        self._known: set[str] = set()
        self._openers: set[str] = set()
        for name, listed in languages[language].items():
            for term in listed:
                if not (words := parse_term(term, language)):
                    raise InputError(f"The term {term.removeprefix(EXCLUDED)!r} of {name!r} holds no letter or digit.")
                self._known.update(*words)
                for first, second in product(words[0], words[1] if words[1:] else [None]):
                    self._by_start[first].setdefault(second, []).append((words, name, term))
                if not term.startswith(EXCLUDED):
                    self._openers.update(words[0])
        openings = {form[:OPENING_LETTERS] for word in self._known for form in morphology(language).forms(word)}
        self._key = _key_function(language, frozenset(openings))

    def __reduce__(self) -> tuple[type, tuple[object, ...]]:
        return Matcher, (self.terms, self.language)

    def matches(self, text: str, language: str | None = None) -> list[Match]:
        """In the order of the text. Those of different terms may overlap. Give its `language` if that is known."""
        if (matcher := self._matcher_of(text, language)) is not self:
            return matcher.matches(text)
        text = unescape(text)
        words = self._words(text)
        parts = self._hashtag_parts(text) if _has_hash(text) else {}
        if not parts and self._openers.isdisjoint(words):
            return []
        spans = word_spans(text)
        if parts or may_hold_link(text):
            spans = [part for span in spans for part in parts.get(span, [span])]
            words = [self._key(text[start:end]) for start, end in spans]
        terms: dict[Mention, str] = {}
        excluded: set[Mention] = set()
        for index, after, name, term in self._places(words):
            start, end = spans[index][0], spans[after - 1][1]
            if not term.startswith(EXCLUDED):
                terms.setdefault(Mention(start, end, name), term)
            # "I am straight. Ahead of me..." does not hold the phrase "straight ahead".
            elif not PAUSE.search(text, start, end) or PAUSE.search(term, len(EXCLUDED)):
                inner = combinations_with_replacement(spans[index:after], 2)
                excluded.update(Mention(first[0], last[1], name) for first, last in inner)
        return sorted(Match(*mention, term) for mention, term in terms.items() if mention not in excluded)

    def _matcher_of(self, text: str, language: str | None) -> "Matcher":
        return self._others.get(language or detect_language(text) or self.language, self) if self._others else self

    def _words(self, text: str) -> list[str]:
        return plain_ascii_words(text) if text.isascii() else list(map(self._key, split_words(text)))

    def _places(self, words: Sequence[str]) -> Iterator[tuple[int, int, str, str]]:
        """The first word of each term and excluded phrase, the word after its last, its class and the term."""
        for index in [index for index, word in enumerate(words) if word in self._by_start]:
            for second in (None, *words[index + 1 : index + 2]):
                for forms, name, term in self._by_start[words[index]].get(second, ()):
                    after = index + len(forms)
                    if after <= len(words) and all(map(frozenset.__contains__, forms, words[index:after])):
                        yield index, after, name, term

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

    def membership(self, texts: Sequence[str], languages: Sequence[str] = ()) -> dict[str, np.ndarray]:
        """For each class, which texts mention it."""
        members = {name: np.zeros(len(texts), dtype=bool) for name in self.names}
        for row, text in enumerate(progress(texts, "texts matched", len(texts))):
            for name in self.classes(text, languages[row] if languages else None):
                members[name][row] = True
        return members

    def classes(self, text: str, language: str | None = None) -> list[str]:
        """Those of `matches`. Most texts need no search for the places of their words, which takes the most time."""
        if (matcher := self._matcher_of(text, language)) is not self:
            return matcher.classes(text)
        if not _has_hash(text):
            if self._openers.isdisjoint(words := self._words(unescape(text))):
                return []
            found = list(self._places(words))
            if not (may_hold_link(text) or any(term.startswith(EXCLUDED) for *_, term in found)):
                return [name for *_, name, _ in found]
        return [match.group for match in self.matches(text, self.language)]


def _has_hash(text: str) -> bool:
    return "#" in text or "＃" in text


@lru_cache(maxsize=8)
def _key_function(language: str, openings: frozenset[str]) -> Callable[[str], str]:
    """The function that takes a word of a text to the form under which it is looked up."""

    @lru_cache(maxsize=CACHED_WORDS)
    def key(word: str) -> str:
        word = morphology(language).fold(unstyled(word))
        # A lemma takes a millisecond, and most words do not even begin like a term.
        return base_form(language)(word) if word[:OPENING_LETTERS] in openings else word

    return key
