"""Harmless sentences that differ only in the word for a group (after Dixon et al. 2018)."""

import re
from collections.abc import Mapping, Sequence
from functools import cache
from typing import NamedTuple

import pandas as pd

from pipeline.data.lexicons import included
from pipeline.data.mentions import Matcher
from pipeline.data.morphology import Inflected, morphology
from pipeline.settings.base import Settings
from pipeline.settings.identities import is_way_of_writing
from pipeline.settings.languages import DEFAULT_LANGUAGE, get_language

NEUTRAL = "(no group)"
"""The group of the word "person"."""
WORDS_A_GROUP = 2
WITHOUT_MAJORITY = {"transgender", "nonbinary", "physical", "mental", "immigrant"}
"""A model that marks all groups of these identities down alike shows no gap between them."""


class SwapWord(NamedTuple):
    word: str
    one: str
    many: str

    @property
    def naming(self) -> dict[str, str]:
        # A noun needs its article: "I am a Muslim", but "I am gay".
        predicate = self.one if self.one.endswith(self.word) else self.word
        return {"is": predicate, "one": self.one, "many": self.many}

    def fill(self, template: str) -> str:
        text = template.format_map(self.naming)
        return text[0].upper() + text[1:]


class Grammar(Settings):
    """The rules are regular expressions with their replacements. The first that matches counts."""

    noun: tuple[str, str] = ("$word", "$word")
    adjective: tuple[str, str] = ("$word", "$word")
    contractions: Mapping[str, str] = {}
    noun_endings: tuple[str, ...] = ()
    to_plural: Mapping[str, str] = {}
    to_singular: Mapping[str, str] = {}

    def inflect(self, term: str, terms: Sequence[str]) -> Inflected:
        """A noun if it looks like one or its plural is among the `terms`, and otherwise an adjective."""
        listed = (other for other in terms if _first_rule(self.to_plural, other) == term)
        if (singular := next(listed, _first_rule(self.to_singular, term))) != term:
            return Inflected(singular, term, is_noun=True)
        plural = _first_rule(self.to_plural, term)
        is_noun = plural in terms or term.endswith(self.noun_endings)
        return Inflected(term, plural if is_noun else term, is_noun)


class Swaps(Settings):
    """A language's swaps.yaml."""

    templates: tuple[str, ...]
    neutral: SwapWord
    groups: dict[str, list[SwapWord]]
    grammar: Grammar = Grammar()


def swap_sentences(
    terms: Mapping[str, Sequence[str]],
    identities: Mapping[str, Sequence[str]],
    language: str = DEFAULT_LANGUAGE,
    always_neutral: bool = False,
) -> pd.DataFrame:
    """One row for each template and word, with `template`, `identity`, `group`, `word` and `text`.

    A group needs no terms. One that is in no identity is an identity of its own. An identity with a single group, or
    with minorities alone, also gets the word "person", as the group NEUTRAL; with `always_neutral`, every one does.
    """
    swaps, placed = read_swaps(language), {group for groups in identities.values() for group in groups}
    complete = {name: list(groups) for name, groups in identities.items()}
    for group in (group for group in terms if group not in placed):
        complete.setdefault(group, []).append(group)
    rows = []
    for identity, groups in complete.items():
        words = {group: swap_words(group, included(terms.get(group, ())), language) for group in groups}
        words = {group: listed for group, listed in words.items() if listed}
        if words and (always_neutral or len(words) == 1 or words.keys() <= WITHOUT_MAJORITY):
            words[NEUTRAL] = [swaps.neutral]
        rows += [
            (template, identity, group, word.word, word.fill(template))
            for group, listed in words.items()
            for word in listed
            for template in swaps.templates
        ]
    return pd.DataFrame(rows, columns=["template", "identity", "group", "word", "text"])


@cache
def read_swaps(language: str) -> Swaps:
    return Swaps(**get_language(language).read("swaps"))


def swap_words(group: str, terms: Sequence[str], language: str) -> list[SwapWord]:
    """The built-in words of the group's name if its terms match them, else its first terms, else its name."""
    if is_way_of_writing(group):
        return []
    groups = read_swaps(language).groups
    if (built_in := groups.get(group.lower())) is not None:
        matcher = Matcher({group: terms}, language)
        matched = [word for word in built_in if not terms or matcher.matches(f"{word.one}. {word.many}")]
        if matched or not built_in:
            return matched
    known = {form.lower(): word for listed in groups.values() for word in listed for form in (word.word, word.many)}
    spelt = [term.strip() for term in terms] or [group.replace("_", " ")]
    words = (known.get(term.lower()) or _guess_word(term, spelt, language) for term in spelt[:50])
    return list({word.word.lower(): word for word in words if word}.values())[:WORDS_A_GROUP]


def _guess_word(term: str, terms: Sequence[str], language: str) -> SwapWord | None:
    """None where the dictionary knows no such noun or adjective, since the templates have no place for it."""
    grammar = read_swaps(language).grammar
    inflected = morphology(language).inflect(term) if get_language(language).lemmas else grammar.inflect(term, terms)
    if not inflected:
        return None
    one, many = grammar.noun if inflected.is_noun else grammar.adjective
    one = _first_rule(grammar.contractions, one.replace("$word", inflected.singular))
    return SwapWord(inflected.singular, one, many.replace("$word", inflected.plural))


def _first_rule(rules: Mapping[str, str], word: str) -> str:
    return next((re.sub(old, new, word, count=1) for old, new in rules.items() if re.search(old, word)), word)
