"""What a wire format must define."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, ClassVar

import numpy as np

from pipeline.settings.endpoints import EndpointSettings

Answer = Mapping[str, float]
"""One text's score for each of the server's classes."""


class Unscored(Exception):
    """A request gave no score. `reason` is counted, and quotes nothing that was sent or received."""

    def __init__(self, reason: str, detail: str = "") -> None:
        super().__init__(f"{reason}. {detail}".strip())
        self.reason = reason


@dataclass
class Api(ABC):
    settings: EndpointSettings
    toxic_class: str | None = None
    activation: str | None = None

    base: ClassVar[str] = "/v1"
    """What comes before the route, where the URL names only a host."""
    route: ClassVar[str]
    batch: ClassVar[int] = 32

    @abstractmethod
    def request(self, texts: Sequence[str]) -> dict[str, Any]: ...

    @abstractmethod
    def answers(self, reply: Any) -> list[Answer]:
        """One a text. It may fail in any way on a reply of another shape."""

    def labels(self, name: str, example: Answer) -> tuple[tuple[str, ...], tuple[str, ...]]:
        """The labels, and those of them that make the overall score. It is called once, before `scores`."""
        return tuple(sorted(example)), ()

    def scores(self, answers: np.ndarray) -> np.ndarray:
        """A column for each label, from a column for each class in the order of their names."""
        return answers


def number(value: Any, low: float = 0, high: float = 1) -> float:
    """Servers mark a failure with null, -1 or a word, and none of these may pass as a score."""
    if type(value) not in (int, float) or not low <= value <= high:
        raise ValueError("not a score")
    return float(value)
