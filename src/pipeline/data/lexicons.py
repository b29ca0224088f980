"""An identity's word lists. docs/identities.md describes the file."""

from pathlib import Path

import yaml
from pydantic import ValidationError

from pipeline.errors import InputError
from pipeline.paths import RESOURCES
from pipeline.settings.base import Settings, explain
from pipeline.settings.identities import Identity

Words = tuple[str, ...]


class Lexicon(Settings):
    mentions: dict[str, Words] = {}
    """For each group, the terms that show that a comment mentions it."""
    defining_sets: tuple[Words, ...] = ()
    """Words that differ in this identity alone. They define its subspace, and are equalised."""
    attributes: dict[str, Words] = {}
    """Stereotyped words that should be neutral, under the word that they are held to lean to."""
    targets: tuple[Words, ...] = ()
    """MAC's target words."""


def built_in_lexicon(name: str, language: str = "en") -> Path:
    return RESOURCES / "lexicons" / language / f"{name}.yaml"


def lexicon_path(identity: Identity, language: str = "en") -> Path | None:
    """The identity's lexicon file, or None if it names none and none of its name is built in."""
    built_in = built_in_lexicon(identity.lexicon or identity.name, language)
    if built_in.is_file():
        return built_in
    return Path(identity.lexicon) if identity.lexicon else None


def read_lexicon(path: Path) -> Lexicon:
    try:
        # BaseLoader keeps "no", "null" and "1984" as words.
        return Lexicon.model_validate(yaml.load(path.read_bytes(), yaml.BaseLoader))
    except yaml.YAMLError as error:
        raise InputError(f"{path} is not YAML in UTF-8 or UTF-16: {error}") from error
    except ValidationError as error:
        raise InputError(f"{path}: {explain(error)}") from error


def mention_terms(identities: tuple[Identity, ...], language: str = "en") -> dict[str, Words]:
    """The terms of every group of these identities."""
    terms = {}
    for identity in identities:
        path = lexicon_path(identity, language)
        mentions = read_lexicon(path).mentions if path else {}
        for group in identity.groups:
            if not mentions.get(group):
                raise InputError(
                    f"No {language} words are known for the group {group!r} of {identity.name!r}. List them under "
                    f"`mentions` in {path or 'a YAML file, and name that file as the lexicon of the identity'}."
                )
            terms[group] = mentions[group]
    return terms
