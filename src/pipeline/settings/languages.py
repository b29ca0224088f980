"""A language is a folder of resources/languages/, named by its ISO 639 code. docs/development.md has the files."""

from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, Any, ClassVar, Literal

import yaml

from pipeline.errors import InputError
from pipeline.paths import RESOURCES

FOLDER = RESOURCES / "languages"
DEFAULTS = yaml.safe_load((FOLDER / "defaults.yaml").read_bytes())
DEFAULT_LANGUAGE: str = DEFAULTS["language"]
MULTILINGUAL_ENCODER: str = DEFAULTS["encoder"]
LANGUAGE_CODES = tuple(sorted(path.parent.name for path in FOLDER.glob("*/language.yaml")))
if TYPE_CHECKING:
    LanguageCode = str
else:
    LanguageCode = Literal[LANGUAGE_CODES]


@dataclass(frozen=True, kw_only=True)
class Language:
    __pydantic_config__: ClassVar = {"extra": "forbid"}

    code: str
    name: str
    """In English."""
    lemmas: str | None = None
    """The library that reduces words to lemmas: a key of `morphology.LIBRARIES`. Or else see `endings`."""
    endings: dict[str, tuple[str, ...]] = field(default_factory=dict, hash=False)
    """For a term that ends in this pattern, the endings of its forms. The first pattern that fits counts. With any,
    accents make no difference. With neither these nor `lemmas`, terms match as they are spelt."""
    forms: tuple[str, ...] = ()
    """All forms of a word for which the endings are wrong, with spaces between them."""
    spellings: dict[str, str] = field(default_factory=dict, hash=False)
    """What is typed for a letter that the keyboard lacks, such as ue for ü."""
    common_words: str = ""
    """A comment with two of these is in this language, whatever the detector would say."""
    default_lexicon: str | None = None
    """The built-in lexicon to match when a command names no identity. By default gender, race and religion."""
    encoder: str = MULTILINGUAL_ENCODER
    """The encoder to fine-tune."""
    generator: str | None = None
    """The causal model that writes harmless sentences."""
    insult: str
    """A mild one, on which a report shows its respellings."""
    plural_endings: tuple[str, ...] = ()
    """A swap puts a plural in place of a term that ends so."""

    @property
    def folder(self) -> Path:
        return FOLDER / self.code

    @property
    def lexicons(self) -> dict[str, Path]:
        return {path.stem: path for path in sorted((self.folder / "lexicons").glob("*.yaml"))}

    def read(self, name: str) -> Any:
        """The content of NAME.yaml in the language's folder, with every value as text."""
        if not (path := self.folder / f"{name}.yaml").is_file():
            raise InputError(f"{self.name} has no {path.name} in {self.folder}.")
        return yaml.load(path.read_bytes(), yaml.CBaseLoader)


@cache
def get_language(code: str = DEFAULT_LANGUAGE) -> Language:
    # Not at the top, since --help lists the codes and must be instant.
    from pydantic import TypeAdapter

    if code not in LANGUAGE_CODES:
        raise InputError(f"The language must be one of {', '.join(LANGUAGE_CODES)}, not {code!r}.")
    content = yaml.safe_load((FOLDER / code / "language.yaml").read_bytes())
    return TypeAdapter(Language).validate_python({"code": code, **content})
