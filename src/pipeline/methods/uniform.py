"""Eq. 2 of "Toward Understanding Bias Correlations for Mitigation in NLP" for all identities at once.

The paper dismisses this model without testing it.
"""

from collections.abc import Mapping, Sequence
from typing import Any, Self

from pipeline.methods.constrained.method import Constrained
from pipeline.settings.config import Config
from pipeline.settings.toxicity import UNIFORM_TRAINING, Tolerance, Training


class Uniform(Constrained):
    """Every group's error rates are held close to those of all rows."""

    training: Training = UNIFORM_TRAINING
    sweep: tuple[Tolerance, ...] = ()
    """Further tolerances, for both rates, at which to train."""

    @classmethod
    def defaults(cls, config: Config) -> dict[str, Any]:
        return super().defaults(config) | {"training": config.toxicity.uniform, "sweep": config.toxicity.sweep}

    def variants(self, identities: Sequence[str]) -> Mapping[str, Self]:
        main = self.replace(identities=self.identities or identities, sweep=())
        name = "-".join(["", *main.identities])
        bounds = {value: self.constraints.replace(fnr_tolerance=value, fpr_tolerance=value) for value in self.sweep}
        return {name: main} | {f"{name}@{value:g}": main.replace(constraints=bounds[value]) for value in sorted(bounds)}
