"""Notice that a lexicon is of another language than the text."""

from collections.abc import Mapping, Sequence


def language_mismatch(terms: Mapping[str, Sequence[str]], texts: Sequence[str]) -> str | None:
    return None
