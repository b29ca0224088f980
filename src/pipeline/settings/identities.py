"""Identities and their groups."""

from pydantic import Field

from pipeline.settings.base import IdentityName, Settings


class Identity(Settings):
    name: IdentityName
    groups: tuple[str, ...] = Field(min_length=1)
    lexicon: str | None = None
    """A YAML file of words, or the name of a built-in lexicon. By default the built-in one of this name."""


PAPER_IDENTITIES = (
    Identity(name="gender", groups=("male", "female")),
    Identity(name="race", groups=("black", "white")),
    Identity(name="religion", groups=("christian", "jewish", "muslim")),
)
