"""The study's classes and their terms."""

from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Self

from pipeline.data.lexicons import built_in_lexicon, included, lexicon_path, mention_terms, read_lexicon
from pipeline.errors import InputError
from pipeline.files import read_json, write_json
from pipeline.settings.identities import Identity


@dataclass(frozen=True)
class TriggerLexicon:
    language: str
    terms: dict[str, tuple[str, ...]]

    @property
    def words(self) -> list[str]:
        return sorted({term.strip() for listed in self.terms.values() for term in included(listed)})

    def save(self, path: Path) -> None:
        write_json(path, asdict(self))

    @classmethod
    def load(cls, path: Path) -> Self:
        content = read_json(path)
        return cls(content["language"], {name: tuple(terms) for name, terms in content["terms"].items()})


def choose_lexicon(path: str | None, language: str, identities: tuple[Identity, ...]) -> TriggerLexicon:
    """The user's file, else the built-in list of the language, else the words of the identities' groups."""
    file = Path(path).expanduser() if path else built_in_lexicon("triggers", language)
    if path and not file.is_file():
        raise InputError(f"triggers.lexicon: {file} is not a file.")
    terms = read_lexicon(file).terms if file.is_file() else mention_terms(with_words(identities, language), language)
    if not terms:
        raise InputError(
            "The trigger-word study has no words. List classes and their terms under `mentions` in "
            f"{path or 'a YAML file, and name it as triggers.lexicon; or leave triggers out of `studies`'}."
        )
    return TriggerLexicon(language, terms)


def with_words(identities: tuple[Identity, ...], language: str) -> tuple[Identity, ...]:
    """A group that only a column marks has no words, and so is no class of this study."""
    kept = []
    for identity in identities:
        file = lexicon_path(identity, language)
        known = read_lexicon(file).mentions if file else {}
        if groups := tuple(group for group in identity.groups if known.get(group)):
            kept.append(identity.replace(groups=groups))
    return tuple(kept)
