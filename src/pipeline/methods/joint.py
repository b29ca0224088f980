"""Eq. 5 of "Toward Understanding Bias Correlations for Mitigation in NLP"."""

from collections.abc import Mapping, Sequence
from itertools import combinations
from typing import Any, Literal, Self

from pipeline.methods.constrained.method import Constrained
from pipeline.settings.config import Config


class Joint(Constrained):
    """For several identities at once, each group's error rates are held close to those of its own identity."""

    within_identity = True
    subsets: Literal["all", "largest"] = "all"
    """A model for every subset of two or more identities, or only for the whole set."""

    @classmethod
    def defaults(cls, config: Config) -> dict[str, Any]:
        return super().defaults(config) | {"subsets": config.toxicity.joint}

    def variants(self, identities: Sequence[str]) -> Mapping[str, Self]:
        identities = self.identities or identities
        sizes = range(2 if self.subsets == "all" else max(2, len(identities)), len(identities) + 1)
        subsets = (subset for size in sizes for subset in combinations(identities, size))
        return {"-".join(["", *subset]): self.replace(identities=subset, subsets="all") for subset in subsets}
