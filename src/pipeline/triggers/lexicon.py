"""The classes and terms that a study matches."""

import hashlib
import logging
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from pipeline.data.lexicons import built_in_lexicon, included, known_terms, read_lexicon
from pipeline.data.mentions import Matcher
from pipeline.errors import InputError
from pipeline.files import read_json, write_json
from pipeline.settings.config import Config
from pipeline.settings.identities import Identity

Terms = dict[str, tuple[str, ...]]


def choose_terms(study: str, path: str | None, language: str, identities: tuple[Identity, ...]) -> Terms:
    """The words of the identities' groups. The trigger-word study prefers the user's file, and then a built-in list."""
    if study != "triggers":
        return known_terms(identities, language)
    file = Path(path).expanduser() if path else built_in_lexicon("triggers", language)
    if path and not file.is_file():
        raise InputError(f"triggers.lexicon: {file} is not a file.")
    if not (terms := read_lexicon(file).terms if file.is_file() else known_terms(identities, language)):
        raise InputError(
            "The trigger-word study has no words. List classes and their terms under `mentions` in "
            f"{path or 'a YAML file, and name it as triggers.lexicon; or leave triggers out of `studies`'}."
        )
    return terms


def lexicon_source(config: Config, study: str) -> dict[str, Any]:
    """The settings of `write_lexicon`. They change with the terms alone, so that nothing else trains a model again."""
    path, language = config.triggers.lexicon if study == "triggers" else None, config.comments.language
    terms = choose_terms(study, path, language, config.identities)
    has_file = study == "triggers" and (path or built_in_lexicon("triggers", language).is_file())
    # A group that only a column marks has no words.
    with_words = ((identity, [group for group in identity.groups if group in terms]) for identity in config.identities)
    identities = [] if has_file else [identity.replace(groups=groups) for identity, groups in with_words if groups]
    digest = hashlib.sha256(repr(terms).encode()).hexdigest()[:16]
    return {"path": path, "language": language, "identities": identities, "digest": digest}


def write_lexicon(study: str, source: dict[str, Any], out: Path) -> None:
    identities, language = tuple(map(Identity.model_validate, source["identities"])), source["language"]
    terms = choose_terms(study, source["path"], language, identities)
    logging.getLogger(__name__).info("%d terms in the classes %s", len(words_of(terms)), ", ".join(terms))
    write_json(out, {"language": language, "terms": terms})


def read_matcher(lexicon: Path) -> Matcher:
    content = read_json(lexicon)
    return Matcher(content["terms"], content["language"])


def words_of(terms: Mapping[str, Sequence[str]]) -> list[str]:
    return sorted({term.strip() for listed in terms.values() for term in included(listed)})
