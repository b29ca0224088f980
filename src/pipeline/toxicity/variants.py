"""The models that the study trains, and the part that each plays in its tables."""

from dataclasses import dataclass
from typing import Any

THRESHOLD_ONLY = "threshold-only"
"""The control: the reference, with a higher threshold."""
GIVEN = "given-"
"""With a column's name, the variant of another model's scores."""


@dataclass(frozen=True)
class Variant:
    """All that one training depends on, but for the data."""

    name: str
    method: str
    """As `package.module:Class`."""
    settings: dict[str, Any]
    code: str


@dataclass(frozen=True)
class Roles:
    trained: tuple[str, ...]
    individual: dict[str, str]
    """The paper's individual models, each with its identity."""
    joint: str | None
    """The paper's final model. With one identity there is no joint one, and the individual one stands in."""
    frontier: tuple[tuple[str, float, float], ...]
    """The models that differ only in their tolerances, each with that for FNR and for FPR."""
    unmitigated: tuple[str, ...] = ()
    given: tuple[str, ...] = ()
    """The columns of other models' scores."""
    equal: str = "recall"
    """The measure that all thresholds are set by."""

    @property
    def reference(self) -> str:
        return self.trained[0]
