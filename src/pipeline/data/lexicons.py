"""An identity's word lists. docs/identities.md describes the file."""

import re
from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from pathlib import Path
from typing import Any, Self

import yaml
from pydantic import ValidationError, field_validator, model_validator

from pipeline.data.yaml_files import load_yaml
from pipeline.errors import InputError
from pipeline.paths import RESOURCES
from pipeline.settings.base import Settings, explain
from pipeline.settings.identities import BUILT_IN_GROUPS, Identity
from pipeline.settings.languages import DEFAULT_LANGUAGE, get_language

Words = tuple[str, ...]
EXCLUDED = "except:"
"""Marks an excluded phrase among a group's terms, so that whatever stores the terms stores it too."""
IN_LANGUAGE = re.compile(r"language=(\w+):(.*)", re.DOTALL)
"""Likewise marks a term for the comments in another language than the main one: "language=es:judío"."""
EVERY_GROUP = "*"
NAMED_BY_ANY_GROUPS = ("gender", "race", "religion", "age")


class AssociationTest(Settings):
    """A WEAT: is the first target list nearer to the first attribute list than the second target list is?"""

    targets: tuple[Words, Words]
    attributes: tuple[Words, Words]


class Lexicon(Settings):
    mentions: dict[str, Words] = {}
    """For each group, the terms that show that a comment mentions it."""
    exclude: dict[str, Words] = {}
    """Phrases in which a term does not mention its group, such as "straight ahead". By group, or one list for all."""
    defining_sets: tuple[Words, ...] = ()
    """Words that differ in this identity alone. They define its subspace, and are equalised."""
    attributes: dict[str, Words] = {}
    """Stereotyped words that should be neutral, under the word that they are held to lean to."""
    targets: tuple[Words, ...] = ()
    """MAC's target words. By default those of the defining sets."""
    specific: Words = ()
    """More words whose meaning includes the identity, such as "queen". They keep their component."""
    weat: dict[str, AssociationTest] = {}
    """Word embedding association tests, by name."""

    @field_validator("exclude", mode="before")
    @classmethod
    def _a_list_is_for_every_group(cls, given: Any) -> Any:
        return given if isinstance(given, dict) else {EVERY_GROUP: given or ()}

    @field_validator("mentions")
    @classmethod
    def _terms_mean_what_they_seem_to(cls, mentions: dict[str, Words]) -> dict[str, Words]:
        """Matching ignores punctuation, so these would silently match too little."""
        for group, terms in mentions.items():
            if twin := next((other for other in mentions if other != group and other.lower() == group.lower()), None):
                raise ValueError(f"{group!r} stands twice, once as {twin!r}. Join the two")
            for term in terms:
                if re.search(r"[^\W\d]\s*[,;|，、]\s*[^\W\d]", term):
                    raise ValueError(f"{term!r} of {group!r} is read as one phrase. List terms as [one, two]")
                if re.search(r"^\*\w+$|^\w+\.?\*$", term):
                    raise ValueError(f"{term!r} of {group!r}: * is no wildcard here. List each form of the word")
        return mentions

    @model_validator(mode="after")
    def _sets_are_aligned(self) -> Self:
        for words in self.defining_sets:
            if len(words) < 2 or not len(set(words)) == len(words) == len(self.defining_sets[0]):
                raise ValueError(
                    f"the defining set {list(words)} does not fit: each set needs a different word for each "
                    "of the same two or more groups, in the same order"
                )
        return self

    @property
    def terms(self) -> dict[str, Words]:
        """What a Matcher takes: the groups that have mentions, with the excluded phrases."""
        return {group: listed for group, listed in self.restricted(self.mentions).items() if self.mentions[group]}

    def restricted(self, terms: Mapping[str, Words]) -> dict[str, Words]:
        """These groups' terms, with this lexicon's excluded phrases."""
        if unknown := sorted(self.exclude.keys() - {*terms, EVERY_GROUP}):
            raise InputError(f"A lexicon's `exclude` names {unknown[0]!r}, and the groups are {', '.join(terms)}.")
        marked = {group: (*listed, *_marked(self.exclude.get(group, ()))) for group, listed in terms.items()}
        return excluding(marked, self.exclude.get(EVERY_GROUP, ()))

    @property
    def defining_words(self) -> Words:
        return _distinct(self.defining_sets)

    @property
    def attribute_words(self) -> Words:
        return _distinct(self.attributes.values())

    @property
    def specific_words(self) -> Words:
        """All words that keep their component in this identity's subspace."""
        listed = _distinct([*self.mentions.values(), *self.targets, self.specific])
        return _distinct([self.defining_words, [word for word in listed if word not in self.attribute_words]])

    @property
    def measured_words(self) -> Words:
        """All words that a subspace or a measure is computed from."""
        tests = [words for test in self.weat.values() for words in (*test.targets, *test.attributes)]
        return _distinct([self.defining_words, self.attribute_words, self.attributes, *self.targets, *tests])


def _distinct(lists: Iterable[Iterable[str]]) -> Words:
    return tuple(dict.fromkeys(word for words in lists for word in words))


def _marked(phrases: Iterable[str]) -> Words:
    return tuple(EXCLUDED + phrase for phrase in phrases)


def excluding(terms: Mapping[str, Iterable[str]], phrases: Sequence[str]) -> dict[str, Words]:
    return {group: _distinct([listed, _marked(phrases)]) for group, listed in terms.items()}


def included(terms: Iterable[str]) -> Words:
    """The terms of the main language, without the excluded phrases."""
    return tuple(term for term in terms if not (term.startswith(EXCLUDED) or IN_LANGUAGE.match(term)))


def by_language(terms: Mapping[str, Iterable[str]], main: str) -> dict[str, dict[str, Words]]:
    """Each language's terms without their marks. The main language is first."""
    split = {main: {group: list[str]() for group in terms}}
    for group, term in ((group, term) for group, listed in terms.items() for term in listed):
        code, word = marked.groups() if (marked := IN_LANGUAGE.match(term)) else (main, term)
        split.setdefault(code, {name: [] for name in terms})[group].append(word)
    return {code: {group: tuple(listed) for group, listed in groups.items()} for code, groups in split.items()}


def translated(terms: Mapping[str, Iterable[str]], source: str, main: str, others: Iterable[str]) -> dict[str, Words]:
    """The terms for a file in these languages. Built-in ones become each language's, and a user's count in all."""
    known = by_language(terms, source)

    def terms_in(code: str, group: str) -> Words:
        if code in known:
            return known[code][group]
        listed, built_in = known[source][group], built_in_terms(source).get(group, ())
        # A model of an earlier release holds a shorter built-in list.
        if 3 * len(set(built_in) & set(listed)) <= len(included(built_in)):
            return listed
        return (*built_in_terms(code).get(group, ()), *(term for term in listed if term not in built_in))

    marks = {main: ""} | {code: f"language={code}:" for code in others if code != main}
    return {
        group: tuple(mark + term for code, mark in marks.items() for term in terms_in(code, group)) for group in terms
    }


def built_in_lexicon(name: str, language: str = DEFAULT_LANGUAGE) -> Path:
    return get_language(language).folder / "lexicons" / f"{name}.yaml"


@cache
def built_in_lexicons(language: str = DEFAULT_LANGUAGE) -> dict[str, Lexicon]:
    return {name: read_lexicon(path) for name, path in get_language(language).lexicons.items()}


@cache
def built_in_terms(language: str) -> dict[str, Words]:
    """Those of every group of the built-in identities."""
    lexicons = [lexicon for name, lexicon in built_in_lexicons(language).items() if name in BUILT_IN_GROUPS]
    return {group: terms for lexicon in lexicons for group, terms in lexicon.terms.items()}


def lexicon_path(identity: Identity, language: str = DEFAULT_LANGUAGE) -> Path | None:
    """The identity's lexicon file, or None if it names none and none of its name is built in."""
    built_in = built_in_lexicon(identity.lexicon or identity.name, language)
    # An `origin` or `disability` with groups of the user's own is not the built-in one.
    is_namesake = identity.name not in NAMED_BY_ANY_GROUPS and set(identity.groups).isdisjoint(
        BUILT_IN_GROUPS.get(identity.name, identity.groups)
    )
    if built_in.is_file() and (identity.lexicon or not is_namesake):
        return built_in
    return Path(identity.lexicon) if identity.lexicon else None


def read_lexicon(path: Path) -> Lexicon:
    if not path.is_file():
        raise InputError(f"The lexicon {path} is not a file.")
    # Both keep "no", "null" and "1984" as words. The one in C is ten times as fast, but crashes on deep nesting.
    loader = yaml.CBaseLoader if path.is_relative_to(RESOURCES) else yaml.BaseLoader
    content = load_yaml(path, path.read_bytes(), loader)
    if not isinstance(content, dict):
        raise InputError(f"{path} is empty or has no keys. A lexicon reads like `mentions: {{cooks: [cook, chef]}}`.")
    try:
        return Lexicon.model_validate(content)
    except ValidationError as error:
        raise InputError(f"{path}: {explain(error)}") from error


def known_terms(identities: tuple[Identity, ...], language: str = DEFAULT_LANGUAGE) -> dict[str, Words]:
    """The terms of those groups that have some. A group that comes from a column needs none."""
    terms: dict[str, Words] = {}
    for identity in identities:
        path = lexicon_path(identity, language)
        mentions = excluding(read_lexicon(path).terms, identity.exclude) if path else {}
        terms |= {group: mentions[group] for group in identity.groups if mentions.get(group)}
    return terms


def mention_terms(identities: tuple[Identity, ...], language: str = DEFAULT_LANGUAGE) -> dict[str, Words]:
    """The terms of every group of these identities."""
    terms = known_terms(identities, language)
    for identity in identities:
        if unknown := [group for group in identity.groups if group not in terms]:
            path = lexicon_path(identity, language)
            raise InputError(
                f"No {language} words are known for the group {unknown[0]!r} of {identity.name!r}. List them under "
                f"`mentions` in {path or 'a YAML file, and name that file as the lexicon of the identity'}."
            )
    return terms
