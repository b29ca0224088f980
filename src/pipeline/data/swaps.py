"""Harmless sentences that differ only in the word for a group (after Dixon et al. 2018)."""

import re
from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from random import Random

import pandas as pd

from pipeline.data.frames import Naming, Row, fill, group_namings, read_names
from pipeline.data.lexicons import included
from pipeline.data.mentions import Matcher
from pipeline.data.morphology import Inflected, morphology
from pipeline.settings.base import Settings
from pipeline.settings.identities import is_way_of_writing
from pipeline.settings.languages import DEFAULT_LANGUAGE, get_language

NEUTRAL = "(no group)"
"""The group of the word "person"."""
WORDS_A_GROUP = 2
WITHOUT_MAJORITY = {"transgender", "nonbinary", "physical", "mental", "immigrant", "refugee"}
"""A model that marks all groups of these identities down alike shows no gap between them."""


class Grammar(Settings):
    """How a user's term is declined. The rules are regular expressions, of which the first that matches counts."""

    nouns: Mapping[str, str] = {"": "noun"}
    """The form of names.yaml that a noun takes, by its singular."""
    adjective: str = "adjective"
    """The form that an adjective takes."""
    noun_endings: tuple[str, ...] = ()
    to_plural: Mapping[str, str] = {}
    to_singular: Mapping[str, str] = {}
    """Without rules for the plural, the language's dictionary inflects the term."""

    def inflect(self, term: str, terms: Sequence[str]) -> Inflected:
        """A noun if it looks like one or its plural is among the `terms`, and otherwise an adjective."""
        listed = (other for other in terms if other != term and _first_rule(self.to_plural, other) == term)
        if (singular := next(listed, _first_rule(self.to_singular, term))) != term:
            return Inflected(singular, term, is_noun=True)
        plural = _first_rule(self.to_plural, term)
        is_noun = plural in terms or term.endswith(self.noun_endings)
        return Inflected(term, plural if is_noun else term, is_noun)


class Swaps(Settings):
    """A language's swaps.yaml."""

    templates: tuple[str, ...]
    neutral: Row
    stand_ins: Mapping[str, tuple[Row, ...]] = {}
    """Namings for the classes of a built-in lexicon that are no groups of people."""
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
    rows, random = [], Random(0)
    for identity, groups in complete.items():
        words = {group: swap_words(group, included(terms.get(group, ())), language) for group in groups}
        words = {group: listed for group, listed in words.items() if listed}
        if words and (always_neutral or len(words) == 1 or words.keys() <= WITHOUT_MAJORITY):
            words[NEUTRAL] = [read_names(language).naming(*swaps.neutral)]
        rows += [
            (template, identity, group, naming["word"], fill(template, naming, {}, random, language))
            for group, listed in words.items()
            for naming in listed
            for template in swaps.templates
        ]
    return pd.DataFrame(rows, columns=["template", "identity", "group", "word", "text"])


@cache
def read_swaps(language: str) -> Swaps:
    return Swaps(**get_language(language).read("swaps"))


def swap_words(group: str, terms: Sequence[str], language: str) -> list[Naming]:
    """The built-in namings of the group's name if its terms match them, else its first terms, else its name."""
    if is_way_of_writing(group):
        return []
    groups = _built_in_words(language)
    if (built_in := groups.get(group.lower())) is not None:
        matcher = Matcher({group: terms}, language)
        matched = [word for word in built_in if not terms or matcher.matches(f"{word['one']}. {word['many']}")]
        if matched or not built_in:
            return _first_distinct(matched)
    words = [word for listed in groups.values() for word in listed]
    known = {word[slot].lower(): word for word in reversed(words) for slot in ("word", "many")}
    spelt = [term.strip() for term in terms] or [group.replace("_", " ")]
    return _first_distinct(known.get(term.lower()) or _guess_word(term, spelt, language) for term in spelt[:50])


@cache
def _built_in_words(language: str) -> dict[str, list[Naming]]:
    """A naming that has no `word` mixes several, so a gap in its sentences could be laid to none of them."""
    names, stand_ins = read_names(language), read_swaps(language).stand_ins
    groups = group_namings(language) | {name: [names.naming(*row) for row in rows] for name, rows in stand_ins.items()}
    return {group: [naming for naming in listed if naming["word"]] for group, listed in groups.items()}


def _first_distinct(namings: Iterable[Naming | None]) -> list[Naming]:
    distinct: dict[str, Naming] = {}
    for naming in filter(None, namings):
        distinct.setdefault(naming["word"].lower(), naming)
    return list(distinct.values())[:WORDS_A_GROUP]


def _guess_word(term: str, terms: Sequence[str], language: str) -> Naming | None:
    """None where the dictionary knows no such noun or adjective, since the templates have no place for it."""
    grammar = read_swaps(language).grammar
    by_dictionary = get_language(language).lemmas and not grammar.to_plural
    if not (inflected := morphology(language).inflect(term) if by_dictionary else grammar.inflect(term, terms)):
        return None
    nouns = (form for rule, form in grammar.nouns.items() if inflected.is_noun and re.search(rule, inflected.singular))
    return read_names(language).naming(next(nouns, grammar.adjective), inflected.singular, inflected.plural)


def _first_rule(rules: Mapping[str, str], word: str) -> str:
    return next((re.sub(old, new, word, count=1) for old, new in rules.items() if re.search(old, word)), word)
