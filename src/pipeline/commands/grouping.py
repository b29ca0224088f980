"""Find a table's groups without a config."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

import numpy as np

from pipeline.data.chosen_groups import (
    GivenIdentities,
    GivenLexicons,
    choose_identities,
    choose_terms,
    identities_of,
    listed,
)
from pipeline.data.comments import Comments, read_comments
from pipeline.data.languages import warn_of_language
from pipeline.data.mentions import Matcher
from pipeline.data.tables import Source, path_of
from pipeline.data.term_counts import count_terms
from pipeline.errors import InputError
from pipeline.limits import MAX_GROUPS
from pipeline.settings.comments import Layout
from pipeline.settings.identities import PAPER_IDENTITIES
from pipeline.settings.languages import DEFAULT_LANGUAGE

USUAL_GROUPS = tuple(group for identity in PAPER_IDENTITIES for group in identity.groups)


@dataclass(frozen=True, kw_only=True)
class GroupedComments(Comments):
    matcher: Matcher | None = None
    """What found the groups, with its `terms` and `language`. None if they came from columns."""
    term_rows: dict[str, dict[str, np.ndarray]] = field(default_factory=dict)
    """For each group and term, the positions in `frame` of the rows that hold it."""
    groups_not_found: tuple[str, ...] = ()
    """The columns that were looked for unasked and are not there, if others are."""
    other_language: str | None = None
    """A warning, if the terms seem to be of another language than the text."""


def read_with_groups(
    path: Source,
    layout: Layout,
    groups: Sequence[str] | str | None = None,
    lexicon: GivenLexicons = None,
    language: str = DEFAULT_LANGUAGE,
    text: bool | None = True,
    score: str | None = None,
    *,
    identities: GivenIdentities = None,
    terms: Mapping[str, Sequence[str]] | None = None,
    exclude: Sequence[str] | str | None = None,
    **reading: Any,
) -> GroupedComments:
    """`groups` names columns, or is "columns" or "lexicon". By default: the usual columns if any, else the lexicon.

    The built-in `identities`, the `lexicon` files and the `terms` all count, and each asks for words to be matched.
    A mapping as `identities` (a model's own) only takes the place of the usual ones.
    """
    names, chosen = listed(groups), choose_identities(identities)
    if len(names) > MAX_GROUPS:
        raise InputError(f"There are {len(names)} groups, and the limit is {MAX_GROUPS}.")
    named_built_in = bool(chosen) and not isinstance(identities, Mapping)
    if names not in ([], ["lexicon"]) and (lexicon or terms or exclude or (named_built_in and names != ["columns"])):
        raise InputError("Give group columns or a lexicon (--lexicon, --identities, --exclude), not both.")
    by_words = names == ["lexicon"] or (not names and bool(lexicon or terms or exclude or named_built_in))
    # A faulty lexicon is refused before a large table is read.
    words = choose_terms(chosen, lexicon, terms, exclude, language) if by_words else None
    usual = [group for members in chosen.values() for group in members] or USUAL_GROUPS
    columns = () if by_words else usual if names in ([], ["columns"]) else names
    comments = read_comments(path, layout, columns, groups_optional=not names, text=text, score=score, **reading)
    if comments.groups:
        missing = () if names else tuple(group for group in usual if group not in comments.groups)
        facts = {**comments.facts, "groups_from": "columns", "groups_not_found": list(missing)}
        known = identities_of(list(comments.groups), chosen)
        return _grouped(comments, facts=facts, identities=known, groups_not_found=missing)
    words = words or choose_terms(chosen, None, None, None, language)
    matcher, texts = Matcher(words.terms, language), comments.frame["text"].tolist()
    counts, mismatch = count_terms(matcher, texts), warn_of_language(path_of(path), matcher.terms, language, texts)
    facts = {**comments.facts, "groups_from": "lexicon", "matched_terms": counts.commonest()}
    if mismatch:
        facts["other_language"] = mismatch
    matched = {"matcher": matcher, "term_rows": counts.rows, "other_language": mismatch}
    return _grouped(comments, groups=counts.members(), facts=facts, identities=words.identities, **matched)


def _grouped(comments: Comments, **fields: Any) -> GroupedComments:
    return GroupedComments(**vars(comments) | fields)
