"""Find a table's groups and languages without a config."""

import logging
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from pathlib import Path
from typing import Any, Self

import numpy as np

from pipeline.data.chosen_groups import (
    FURTHER,
    ChosenTerms,
    GivenIdentities,
    GivenLexicons,
    choose_identities,
    choose_terms,
    identities_of,
    identity_names,
    listed,
    without_dialect,
)
from pipeline.data.comments import Comments, read_comments
from pipeline.data.dialect import DialectModel, open_dialect_model
from pipeline.data.languages import comment_languages, describe_languages, file_languages, warn_of_language
from pipeline.data.lexicons import translated
from pipeline.data.mentions import Matcher
from pipeline.data.tables import Source, path_of
from pipeline.data.term_counts import TermCounts, count_terms
from pipeline.errors import InputError
from pipeline.limits import MAX_GROUPS
from pipeline.settings.comments import Layout
from pipeline.settings.identities import DIALECT, DIALECT_CAVEAT, DIALECT_GROUPS, LANGUAGE_GROUP, PAPER_IDENTITIES
from pipeline.settings.languages import DEFAULT_LANGUAGE, LANGUAGE_CODES, MULTILINGUAL_ENCODER, get_language

USUAL_GROUPS = tuple(group for identity in PAPER_IDENTITIES for group in identity.groups)
log = logging.getLogger(__name__)


@dataclass(frozen=True, kw_only=True)
class GroupedComments(Comments):
    language: str = DEFAULT_LANGUAGE
    """That of the main lexicon, and of test sentences: the file's main language, if it has a folder."""
    languages: dict[str, np.ndarray] = field(default_factory=dict)
    """The comments of each language, by its code. The main one is first."""
    matcher: Matcher | None = None
    """What found the groups, with its `terms` and `language`. None if no words were matched."""
    term_rows: dict[str, dict[str, np.ndarray]] = field(default_factory=dict)
    """For each group and term, the positions in `frame` of the rows that hold it."""
    groups_not_found: tuple[str, ...] = ()
    """The columns that were looked for unasked and are not there, if others are."""
    other_language: str | None = None
    """A warning, if the terms seem to be of another language than the text."""
    notes: tuple[str, ...] = ()
    """What every output must say of these groups."""
    has_dialect: bool = False
    """Whether the dialect's groups were estimated. Columns of the same names do not count."""

    @property
    def encoder(self) -> str:
        is_foreign = self.other_language or self.languages.keys() - {self.language}
        return MULTILINGUAL_ENCODER if is_foreign else get_language(self.language).encoder

    @property
    def other_lexicon_languages(self) -> list[str]:
        """Those of a mixed file, besides `language`, that have a folder."""
        return [code for code in self.languages if code in LANGUAGE_CODES and code != self.language]

    def with_languages(self) -> Self:
        """With a group for each language of a mixed file, so that their error rates are judged like any others."""
        if len(self.languages) < 2:
            return self
        added = {LANGUAGE_GROUP + code: rows for code, rows in self.languages.items()}
        identities = {**self.identities, "language": (*self.identities.get("language", ()), *added)}
        return replace(self, groups=self.groups | added, identities=identities if self.identities else {})


@dataclass
class TextSearch:
    """Finds the languages and groups of texts, which may come in batches. The first settles the main language."""

    source: Path
    choose: Callable[[str], ChosenTerms] | None
    """Gives the terms in a language. None if no words are to be matched."""
    given_language: str | None
    usual_language: str
    """That of a model's own terms, and of a file that is not clearly in another."""
    has_model_terms: bool
    dialect: DialectModel | None
    languages: list[str] = field(default_factory=list)
    matcher: Matcher | None = None
    identities: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    mismatch: str | None = None
    counts: TermCounts | None = None
    parts: list[dict[str, np.ndarray]] = field(default_factory=list)

    @property
    def language(self) -> str:
        return next((code for code in self.languages[:1] if code in LANGUAGE_CODES), self.usual_language)

    def add(self, texts: Sequence[str], count: bool = False) -> None:
        """`count` also finds which terms matched, which is slower, and only for a file that is one batch."""
        found = [self.given_language] if self.given_language else file_languages(texts, self.usual_language)
        if new := [code for code in found if code not in self.languages]:
            self.languages += new
            self._choose_terms(texts)
        codes = comment_languages(texts, self.languages[0], self.languages[1:])
        as_array = np.array(codes)
        part = {LANGUAGE_GROUP + code: as_array == code for code in self.languages}
        if self.matcher:
            self.counts = count_terms(self.matcher, texts, codes) if count else None
            part |= self.counts.members() if self.counts else self.matcher.membership(texts, codes)
        self.parts.append(part | (self.dialect.membership(texts, as_array) if self.dialect else {}))

    def _choose_terms(self, texts: Sequence[str]) -> None:
        if not self.choose:
            return
        others = [code for code in self.languages if code in LANGUAGE_CODES and code != self.language]
        if self.matcher:
            terms, source = self.matcher.terms, self.language
        else:
            # A language's own default lexicon has groups that the others lack.
            source = self.usual_language if self.has_model_terms or others else self.language
            terms, self.identities = self.choose(source)
        self.matcher = Matcher(translated(terms, source, self.language, others), self.language)
        if not self.parts:
            self.mismatch = warn_of_language(self.source, self.matcher.terms, self.language, texts)

    def members(self, name: str) -> np.ndarray:
        sizes = (len(next(iter(part.values()))) for part in self.parts)
        return np.concatenate(
            [part.get(name, np.zeros(size, bool)) for part, size in zip(self.parts, sizes, strict=True)]
        )


def read_with_groups(
    path: Source,
    layout: Layout,
    groups: Sequence[str] | str | None = None,
    lexicon: GivenLexicons = None,
    language: str | None = None,
    text: bool | None = True,
    score: str | None = None,
    *,
    identities: GivenIdentities = None,
    terms: Mapping[str, Sequence[str]] | None = None,
    model_language: str | None = None,
    exclude: Sequence[str] | str | None = None,
    dialect_model: str | Path | None = None,
    keep_text: bool = True,
    **reading: Any,
) -> GroupedComments:
    """`groups` names columns, or is "columns" or "lexicon". By default: the usual columns if any, else the lexicon.

    The built-in `identities`, the `lexicon` files and the `terms` all count, and each asks for words to be matched.
    A mapping as `identities` (a model's own) only takes the place of the usual ones. The dialect goes with either.
    Without a `language`, each comment's is detected. Without `keep_text`, the texts are searched as they are read.
    """
    names, named, everything = listed(groups), identity_names(identities), choose_identities(identities)
    chosen = without_dialect(everything)
    usual_language = get_language(language or model_language or DEFAULT_LANGUAGE).code
    if len(names) > MAX_GROUPS:
        raise InputError(f"There are {len(names)} groups, and the limit is {MAX_GROUPS}.")
    if dialect_model and chosen == everything:
        raise InputError("--dialect-model is for --identities dialect.")
    asks_for_words = bool(lexicon or terms or exclude or (named and chosen and names != ["columns"]))
    if asks_for_words and names not in ([], ["lexicon"]):
        raise InputError("Give group columns or a lexicon (--lexicon, --identities, --exclude), not both.")
    by_words = asks_for_words or names == ["lexicon"]
    dialect_alone = bool(everything) and not (chosen or by_words or names not in ([], ["columns"]))
    choose = partial(choose_terms, chosen, lexicon, terms, exclude)
    if by_words:
        choose(usual_language)  # A faulty lexicon is refused before a large table is read.
    dialect = open_dialect_model(dialect_model) if chosen != everything else None
    usual = [group for members in chosen.values() for group in members if not (named and group in FURTHER)]
    columns = () if by_words or dialect_alone else (usual or USUAL_GROUPS) if names in ([], ["columns"]) else names
    text = True if dialect else text
    search = TextSearch(
        path_of(path), None if dialect_alone else choose, language, usual_language, bool(terms), dialect
    )

    def add(texts: Sequence[str], has_columns: bool) -> None:
        search.choose = None if has_columns else search.choose
        search.add(texts, count=keep_text)

    reading |= {"groups_optional": not names, "on_texts": None if keep_text else add}
    comments = read_comments(path, layout, columns, text=text, score=score, **reading)
    matches = not (comments.groups or dialect_alone)
    if "text" in comments.frame:
        add(comments.frame["text"].fillna("").tolist(), bool(comments.groups))
    missing = tuple(group for group in columns if comments.groups and not names and group not in comments.groups)
    known = search.identities if matches else identities_of(list(comments.groups), chosen)
    return _grouped(replace(comments, identities=known), search, missing, bool(named) and "all" not in named)


def _grouped(comments: Comments, search: TextSearch, missing: tuple[str, ...], drop_empty: bool) -> GroupedComments:
    """`drop_empty` leaves out those of a named identity's further groups that no comment mentions."""
    groups, identities, matcher = dict(comments.groups), dict(comments.identities), search.matcher
    facts = comments.facts | {"groups_from": "columns" if groups else "lexicon" if matcher else DIALECT}
    if groups:
        facts["groups_not_found"] = list(missing)
    if matcher:
        groups = {name: search.members(name) for name in matcher.names}
        groups = {name: rows for name, rows in groups.items() if rows.any() or not (drop_empty and name in FURTHER)}
        if len(groups) < len(matcher.names):
            matcher = Matcher({name: matcher.terms[name] for name in groups}, matcher.language)
            identities = identities_of(list(groups), identities)
    if search.dialect:
        identities |= {DIALECT: DIALECT_GROUPS} if identities or not groups else {}
        groups |= {name: search.members(name) for name in DIALECT_GROUPS}
    languages = {code: search.members(LANGUAGE_GROUP + code) for code in search.languages}
    sizes = {code: int(rows.sum()) for code, rows in languages.items()}
    notes = describe_languages(sizes, matcher.language if matcher else None)
    notes += [DIALECT_CAVEAT] if search.dialect else []
    for note in notes:
        log.warning("%s", note)
    if search.counts:
        facts["matched_terms"] = search.counts.commonest()
    told = {"languages": sizes, "other_language": search.mismatch, "notes": notes}
    facts |= {name: fact for name, fact in told.items() if fact}
    return GroupedComments(
        **vars(replace(comments, groups=groups, identities=identities, facts=facts)),
        language=search.language,
        languages=languages,
        matcher=matcher,
        term_rows={name: rows for name, rows in search.counts.rows.items() if name in groups} if search.counts else {},
        groups_not_found=missing,
        other_language=search.mismatch,
        notes=tuple(notes),
        has_dialect=search.dialect is not None,
    )
