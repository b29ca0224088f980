"""The rows that are scored, and what a model made of them."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import combinations, product
from typing import NamedTuple, Self

import numpy as np

NO_GROUP = "no group"


class Key(NamedTuple):
    """What a figure is of. The scope is overall (with the group "all"), identity, group or intersection."""

    scope: str
    group: str
    metric: str


def overall(metric: str) -> Key:
    return Key("overall", "all", metric)


def effective_rows(rows: np.ndarray, weights: np.ndarray | None) -> float:
    """Kish's effective number of the rows of a mask."""
    if weights is None or not rows.any():
        return int(np.count_nonzero(rows))
    return weights[rows].sum() ** 2 / np.square(weights[rows]).sum()


@dataclass(frozen=True)
class Cohort:
    labels: np.ndarray
    """True for toxic rows."""
    groups: Mapping[str, np.ndarray]
    """Each group's members, as a mask. Groups may overlap."""
    identities: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    """The groups of each identity. Eq. 6 and intersections need them."""
    weights: np.ndarray | None = None
    """How many comments each row stands for, if the rows were sampled with unequal chances."""

    def take(self, rows: np.ndarray) -> Self:
        groups = {name: members[rows] for name, members in self.groups.items()}
        weights = None if self.weights is None else self.weights[rows]
        return type(self)(self.labels[rows], groups, self.identities, weights)

    @property
    def row_weights(self) -> np.ndarray:
        return np.ones(len(self.labels)) if self.weights is None else self.weights

    @property
    def ungrouped(self) -> np.ndarray:
        """The rows that are in no group."""
        return ~np.any([np.zeros_like(self.labels), *self.groups.values()], axis=0)

    def pooled(self, identity: str) -> np.ndarray:
        return np.any([self.groups[group] for group in self.identities[identity]], axis=0)

    def subsets(self, min_intersection_rows: int | None = None) -> dict[tuple[str, str], np.ndarray]:
        """Every set of rows that has rates of its own, by scope and name."""
        return dict(self.each_subset(min_intersection_rows))

    def each_subset(self, min_intersection_rows: int | None = None) -> Iterator[tuple[tuple[str, str], np.ndarray]]:
        """One at a time, since many groups have more intersections than fit in memory."""
        yield ("overall", "all"), np.ones(len(self.labels), dtype=bool)
        yield from ((("identity", name), self.pooled(name)) for name in self.identities)
        yield from ((("group", name), members) for name, members in self.groups.items())
        if min_intersection_rows:
            for first, second in combinations(self.identities.values(), 2):
                for one, other in product(first, second):
                    both = self.groups[one] & self.groups[other]
                    if np.count_nonzero(both) >= min_intersection_rows:
                        yield ("intersection", f"{one} & {other}"), both


@dataclass(frozen=True)
class Decisions:
    """One value a row; or for `evaluate`, (layers, rows). A layer is a repeat on the same rows, or all folds."""

    scores: np.ndarray
    flagged: np.ndarray

    @classmethod
    def at(cls, scores: np.ndarray, threshold: float) -> Self:
        """The one place that applies a threshold. A row with no score is not flagged."""
        return cls(scores, scores >= threshold)

    @classmethod
    def stacked(cls, layers: Sequence[Self]) -> Self:
        return cls(np.vstack([layer.scores for layer in layers]), np.vstack([layer.flagged for layer in layers]))
