"""Replace every identity word by one token."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property

from pipeline.data.mentions import Matcher


@dataclass(frozen=True)
class Mask:
    terms: dict[str, tuple[str, ...]]
    language: str
    token: str = "[MASK]"

    @cached_property
    def _matcher(self) -> Matcher:
        return Matcher(self.terms, self.language)

    def apply(self, texts: Iterable[str]) -> list[str]:
        return [self._matcher.replace(text, self.token) for text in texts]
