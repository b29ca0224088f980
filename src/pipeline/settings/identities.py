"""Identities and their groups."""

from typing import Any

from pydantic import Field, GetJsonSchemaHandler, model_validator

from pipeline.errors import nearest
from pipeline.settings.base import IdentityName, Settings

BUILT_IN_GROUPS = {
    "gender": ("male", "female"),
    "race": ("black", "white"),
    "religion": ("christian", "jewish", "muslim"),
    "age": ("young", "old"),
    "orientation": ("gay", "lesbian", "bisexual", "straight"),
    "gender_identity": ("transgender", "nonbinary"),
    "disability": ("physical", "mental"),
    "origin": ("immigrant",),
}
"""The groups that an identity has in a config that gives only its name. The first three are those of the papers."""
FURTHER_GROUPS = {
    "race": ("asian", "latino", "arab", "indigenous", "roma"),
    "religion": ("hindu",),
    "origin": ("refugee",),
}
"""A command adds these to a named identity, where the comments mention them."""
DIALECT, DIALECT_GROUPS = "dialect", ("aae", "white_aligned")
DIALECT_URL = "https://raw.githubusercontent.com/slanglab/twitteraae/db4d6d126ca26b9bb9a70d7ce18bdd5833077523/model/"
DIALECT_FILES = {
    "model_vocab.txt": "6ef8e0ed59ed13776ad015a7dc14a0dd26a24ce9f6906edf860dfe40bf679133",
    "model_count_table.txt": "9907158995bea09301022050736bb91dda71bd577af9d3e643ae434d5c3fbf4e",
}
DIALECT_CAVEAT = (
    "The groups aae (African-American English) and white_aligned are an estimate about the text, and no finding about "
    "its writer. Labels are often biased against the same dialect, so the true gap may be larger than the one measured."
)
NAMED_GROUPS = BUILT_IN_GROUPS | {DIALECT: DIALECT_GROUPS}
LANGUAGE_GROUP = "language="
"""With a code, the name of the group of a mixed file's comments in that language."""


def is_way_of_writing(group: str) -> bool:
    """Such a group is not mentioned in its comments, and no sentence can name it."""
    return group in DIALECT_GROUPS or group.startswith(LANGUAGE_GROUP)


def not_built_in(name: str) -> str:
    return (
        f"{name!r} is no built-in identity; the nearest is {nearest(name.lower(), NAMED_GROUPS)!r}. "
        f"There are {', '.join(NAMED_GROUPS)}."
    )


class Identity(Settings):
    name: IdentityName
    groups: tuple[str, ...] = Field(default=(), min_length=1)
    """By default those of the built-in identity of this name."""
    lexicon: str | None = None
    """A YAML file of words, or the name of a built-in lexicon. By default the built-in one of this name."""
    exclude: tuple[str, ...] = ()
    """Phrases in which a term does not mention its group, such as "straight ahead"."""

    @property
    def is_dialect(self) -> bool:
        """Its groups are estimated, wherever the others come from."""
        return self.name == DIALECT and not self.lexicon and set(self.groups) <= set(DIALECT_GROUPS)

    @model_validator(mode="before")
    @classmethod
    def _a_built_in_name_is_enough(cls, given: Any) -> Any:
        given = {"name": given} if isinstance(given, str) else given
        if not isinstance(given, dict) or "groups" in given or "name" not in given or given.keys() - cls.model_fields:
            return given
        name = str(given.get("lexicon") or given["name"])
        if name in NAMED_GROUPS:
            return {**given, "groups": NAMED_GROUPS[name]}
        if given.get("lexicon"):
            raise ValueError("list the `groups` to take from that lexicon")
        raise ValueError(f"{not_built_in(name)} For one of your own, write {{name: {name}, groups: [...]}}")

    @classmethod
    def __get_pydantic_json_schema__(cls, schema: Any, handler: GetJsonSchemaHandler) -> dict[str, Any]:
        return {"anyOf": [{"enum": list(NAMED_GROUPS)}, handler(schema)]}


PAPER_IDENTITIES = tuple(Identity(name=name) for name in ("gender", "race", "religion"))
