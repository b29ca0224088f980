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
"""The groups that an identity has when only its name is given."""


def not_built_in(name: str) -> str:
    return (
        f"{name!r} is no built-in identity; the nearest is {nearest(name.lower(), BUILT_IN_GROUPS)!r}. "
        f"There are {', '.join(BUILT_IN_GROUPS)}."
    )


class Identity(Settings):
    name: IdentityName
    groups: tuple[str, ...] = Field(default=(), min_length=1)
    """By default those of the built-in identity of this name."""
    lexicon: str | None = None
    """A YAML file of words, or the name of a built-in lexicon. By default the built-in one of this name."""
    exclude: tuple[str, ...] = ()
    """Phrases in which a term does not mention its group, such as "straight ahead"."""

    @model_validator(mode="before")
    @classmethod
    def _a_built_in_name_is_enough(cls, given: Any) -> Any:
        given = {"name": given} if isinstance(given, str) else given
        if not isinstance(given, dict) or "groups" in given or "name" not in given or given.keys() - cls.model_fields:
            return given
        name = str(given.get("lexicon") or given["name"])
        if name in BUILT_IN_GROUPS:
            return {**given, "groups": BUILT_IN_GROUPS[name]}
        if given.get("lexicon"):
            raise ValueError("list the `groups` to take from that lexicon")
        raise ValueError(f"{not_built_in(name)} For one of your own, write {{name: {name}, groups: [...]}}")

    @classmethod
    def __get_pydantic_json_schema__(cls, schema: Any, handler: GetJsonSchemaHandler) -> dict[str, Any]:
        return {"anyOf": [{"enum": list(BUILT_IN_GROUPS)}, handler(schema)]}


PAPER_IDENTITIES = tuple(Identity(name=name) for name in ("gender", "race", "religion"))
