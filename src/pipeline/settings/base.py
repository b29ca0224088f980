"""What all settings share."""

import re
import unicodedata
from collections.abc import Mapping
from typing import Annotated, Any, Self, TypeVar

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, ValidationError, model_validator

from pipeline.errors import InputError, nearest


class Settings(BaseModel):
    """Frozen and checked. A field's docstring is its entry in config/config.yaml and the schema."""

    model_config = ConfigDict(
        frozen=True,
        extra="forbid",
        allow_inf_nan=False,
        coerce_numbers_to_str=True,
        defer_build=True,
    )

    @model_validator(mode="before")
    @classmethod
    def _name_the_nearest_key(cls, given: Any) -> Any:
        for key in given if isinstance(given, dict) else ():
            if key not in cls.model_fields:
                suggestion = nearest(str(key).lower(), cls.model_fields)
                raise ValueError(f"unknown key {key!r}; the nearest valid one is {suggestion!r}")
        return given

    def replace(self, **changes: Any) -> Self:
        return self.model_validate({**dict(self), **changes})


def explain(error: ValidationError) -> str:
    """One line for each mistake, led by the key's path."""
    lines = []
    for mistake in error.errors():
        place = ".".join(map(str, mistake["loc"])) or "top level"
        message = mistake["msg"].removeprefix("Value error, ")
        if mistake["type"] not in ("value_error", "missing"):
            message = message.replace("a valid tuple", "a list") + f", not {mistake['input']!r:.80}"
        lines.append(f"{place}: {message}")
    return "\n".join(lines)


Kind = TypeVar("Kind", bound=Settings)


def checked(kind: type[Kind], **values: Any) -> Kind:
    """Settings from a user's arguments."""
    try:
        return kind(**values)
    except ValidationError as error:
        raise InputError(explain(error)) from None


def merged(base: Mapping[str, Any], changes: Mapping[str, Any]) -> dict[str, Any]:
    """A section keeps the keys that `changes` does not name."""
    result = dict(base)
    for key, value in changes.items():
        is_section = isinstance(base.get(key), Mapping) and isinstance(value, Mapping | None)
        result[key] = merged(base[key], value or {}) if is_section else value
    return result


def _matching(pattern: str, allowed: str) -> AfterValidator:
    def check(name: str) -> str:
        # macOS spells й and é in two parts, of which the second is no letter.
        name = unicodedata.normalize("NFC", name)
        if not re.fullmatch(pattern, name):
            raise ValueError(f"{name!r} becomes part of file names, so use only {allowed}")
        return name

    return AfterValidator(check)


FolderName = Annotated[
    str, _matching(r"\w([\w .-]{0,62}\w)?", "up to 64 letters, digits and _, with spaces, - or . between them")
]
# A hyphen separates the identities in a variant's name.
IdentityName = Annotated[str, _matching(r"\w{1,24}", "up to 24 letters, digits and _")]
Share = Annotated[float, Field(gt=0, lt=1)]
Sha256 = Annotated[str, Field(pattern=r"^[0-9a-fA-F]{64}$")]
