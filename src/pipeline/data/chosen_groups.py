"""Turn the identities and lexicons that a command was given into groups and their terms."""

from collections.abc import Mapping, Sequence
from os import PathLike
from pathlib import Path
from typing import NamedTuple, TypeAlias

from pipeline.data.lexicons import Lexicon, Words, built_in_lexicons, built_in_terms, excluding, read_lexicon
from pipeline.errors import InputError
from pipeline.limits import MAX_GROUPS
from pipeline.settings.identities import (
    BUILT_IN_GROUPS,
    DIALECT,
    DIALECT_GROUPS,
    FURTHER_GROUPS,
    NAMED_GROUPS,
    PAPER_IDENTITIES,
    not_built_in,
)
from pipeline.settings.languages import get_language

Groups: TypeAlias = dict[str, tuple[str, ...]]
"""Each identity's groups."""
GivenIdentities: TypeAlias = str | Sequence[str] | Mapping[str, Sequence[str]] | None
GivenLexicons: TypeAlias = str | PathLike[str] | Sequence[str | PathLike[str]] | None

FURTHER = frozenset(group for groups in FURTHER_GROUPS.values() for group in groups)


class ChosenTerms(NamedTuple):
    terms: dict[str, Words]
    identities: Groups


def listed(names: Sequence[str] | str | None) -> list[str]:
    return [name.strip() for name in names.split(",") if name.strip()] if isinstance(names, str) else list(names or ())


def lexicon_files(lexicon: GivenLexicons) -> list[Path]:
    given = [lexicon] if isinstance(lexicon, str | PathLike) else lexicon or ()
    return list(dict.fromkeys(Path(path).expanduser() for path in given if path))


def choose_identities(identities: GivenIdentities) -> Groups:
    """A name has every group of its lexicon, and "all" is every built-in lexicon."""
    if isinstance(identities, Mapping):
        return {name: tuple(groups) for name, groups in identities.items()}
    names = identity_names(identities)
    for name in names:
        if name not in (*NAMED_GROUPS, "all"):
            raise InputError(f"{not_built_in(name)} Give a file of your own words with --lexicon.")
    # The dialect needs a download, and so must be asked for by name.
    names = [*BUILT_IN_GROUPS, *(name for name in names if name != "all")] if "all" in names else names
    return {name: NAMED_GROUPS[name] + FURTHER_GROUPS.get(name, ()) for name in names}


def identity_names(identities: GivenIdentities) -> list[str]:
    """Those that the user named, which a model's own were not."""
    names = [] if isinstance(identities, Mapping) else listed(",".join(listed(identities)))
    return [name.lower().replace("-", "_") for name in names]


def without_dialect(identities: Groups) -> Groups:
    """Those whose groups have terms or columns."""
    return {name: groups for name, groups in identities.items() if (name, groups) != (DIALECT, DIALECT_GROUPS)}


def choose_terms(
    identities: Groups,
    lexicon: GivenLexicons,
    terms: Mapping[str, Sequence[str]] | None,
    exclude: Sequence[str] | str | None,
    language: str,
) -> ChosenTerms:
    """All sources count, and a group that several list has the terms of each. With none, the language's default."""
    default_lexicon, built_in = get_language(language).default_lexicon, built_in_terms(language)
    identities = without_dialect(identities)
    files = {path: _read_terms(path) for path in lexicon_files(lexicon)}
    sources: list[Mapping[str, Sequence[str]]] = [terms or {}, *(file.mentions for file in files.values())]
    if not (identities or any(sources)):
        if default_lexicon:
            sources = [built_in_lexicons(language)[default_lexicon].terms]
        else:
            identities = {identity.name: identity.groups for identity in PAPER_IDENTITIES}
    wanted = [group for groups in identities.values() for group in groups if group not in (terms or ())]
    wanted = [group for group in wanted if group in built_in or group not in FURTHER]
    joined = {group: built_in.get(group, ()) for group in wanted}
    for group, words in (item for source in sources for item in source.items()):
        joined[group] = (*joined.get(group, ()), *words)
    if len(joined) > MAX_GROUPS:
        raise InputError(f"The lexicons have {len(joined)} groups, and the limit is {MAX_GROUPS}.")
    if unknown := [group for group in wanted if not joined[group]]:
        raise InputError(
            f"No {language} words are known for the group {unknown[0]!r}. Add a column of that name, or list "
            "its terms under `mentions` in a YAML file, and name that file with --lexicon."
        )
    by_file: Groups = {}
    for path, file in files.items():
        joined = file.restricted(joined)
        by_file[path.stem] = (*by_file.get(path.stem, ()), *file.mentions)
    phrases = [exclude] if isinstance(exclude, str) else exclude or ()
    return ChosenTerms(excluding(joined, phrases), identities_of(list(joined), identities, by_file))


def _read_terms(path: Path) -> Lexicon:
    lexicon = read_lexicon(path)
    if not (lexicon.mentions or any(lexicon.exclude.values())):
        raise InputError(f"{path} must list the terms of 1 to {MAX_GROUPS} groups under `mentions`.")
    return lexicon


def identities_of(groups: Sequence[str], named: Groups, files: Groups | None = None) -> Groups:
    """The named identities first, then the built-in ones whose groups are all there, then one for each file."""
    identities: Groups = {}
    left = list(groups)
    for whole, candidates in ((False, named), (True, BUILT_IN_GROUPS), (False, files or {})):
        for name, members in candidates.items():
            present = tuple(dict.fromkeys(group for group in members if group in left))
            if present and (present == members or not whole):
                identities[name] = (*identities.get(name, ()), *present)
                left = [group for group in left if group not in present]
    return {} if left else identities
