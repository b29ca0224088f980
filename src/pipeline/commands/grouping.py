"""Find a table's groups without a config."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path

from pipeline.data.comments import CommentTable, read_comments
from pipeline.data.lexicons import built_in_lexicon, mention_terms, read_lexicon
from pipeline.data.mentions import Matcher
from pipeline.data.tables import Source
from pipeline.errors import InputError
from pipeline.limits import MAX_GROUPS
from pipeline.settings.comments import Layout
from pipeline.settings.identities import PAPER_IDENTITIES

USUAL_GROUPS = tuple(group for identity in PAPER_IDENTITIES for group in identity.groups)


def read_with_groups(
    path: Source,
    layout: Layout,
    groups: Sequence[str] | str | None,
    lexicon: Path | None,
    language: str,
    text: bool,
    score: str | None = None,
) -> CommentTable:
    """`groups` names columns, or is "lexicon". By default: the usual columns if there are any, else the lexicon."""
    names = [name.strip() for name in groups.split(",")] if isinstance(groups, str) else list(groups or ())
    if len(names) > MAX_GROUPS:
        raise InputError(f"There are {len(names)} groups, and the limit is {MAX_GROUPS}.")
    by_lexicon = names == ["lexicon"] or lexicon is not None
    if lexicon and names not in ([], ["lexicon"]):
        raise InputError("Give group columns or a lexicon, not both.")
    columns = () if by_lexicon else USUAL_GROUPS if names in ([], ["columns"]) else names
    comments = read_comments(path, layout, columns, groups_optional=not names, text=text, score=score)
    if comments.groups:
        return replace(comments, facts={**comments.facts, "groups_from": "columns"})
    members = Matcher(_terms(lexicon, language), language).membership(comments.frame["text"].tolist())
    return replace(comments, groups=members, facts={**comments.facts, "groups_from": "lexicon"})


def _terms(lexicon: Path | None, language: str) -> Mapping[str, Sequence[str]]:
    if language not in ("en", "ru"):
        raise InputError(f"The language must be en or ru, not {language!r}.")
    if lexicon is None and language == "en":
        return mention_terms(PAPER_IDENTITIES)
    terms = read_lexicon(lexicon or built_in_lexicon("triggers", language)).mentions
    if not 0 < len(terms) <= MAX_GROUPS:
        raise InputError(f"{lexicon} must list the terms of 1 to {MAX_GROUPS} groups under `mentions`.")
    return terms
