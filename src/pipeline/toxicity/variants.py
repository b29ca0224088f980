"""Which models the study trains, and their names."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import combinations
from typing import Literal

from pipeline.settings.toxicity import Toxicity

BASELINE = "baseline"
THRESHOLD_ONLY = "threshold-only"


@dataclass(frozen=True)
class Variant:
    kind: Literal["baseline", "individual", "joint", "uniform"]
    identities: tuple[str, ...] = ()
    tolerance: float | None = None
    """Set for the points of a sweep."""

    @property
    def name(self) -> str:
        return "-".join([self.kind, *self.identities]) + ("" if self.tolerance is None else f"@{self.tolerance:g}")


def plan_variants(identities: Sequence[str], settings: Toxicity) -> dict[str, Variant]:
    smallest_joint = 2 if settings.joint == "all" else max(2, len(identities))
    subsets = (
        subset for size in range(smallest_joint, len(identities) + 1) for subset in combinations(identities, size)
    )
    variants = [
        Variant("baseline"),
        *(Variant("individual", (identity,)) for identity in identities),
        *(Variant("joint", subset) for subset in subsets),
        *(Variant("uniform", tuple(identities), tolerance) for tolerance in (None, *sorted(settings.sweep))),
    ]
    return {variant.name: variant for variant in variants}
