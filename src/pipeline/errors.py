"""The one exception that users are meant to see."""

from collections.abc import Iterable
from difflib import get_close_matches


class InputError(ValueError):
    """A file, setting or argument cannot be used. The message names the place and the fix."""


def nearest(name: str, choices: Iterable[str]) -> str:
    """The choice that is spelt most like `name`, or "" if there are no choices."""
    return next(iter(get_close_matches(name, list(choices), n=1, cutoff=0)), "")
