"""Eq. 2 of "Toward Understanding Bias Correlations for Mitigation in NLP" for all identities at once.

The paper dismisses this model without testing it.
"""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Any, Literal, Self

from pipeline.methods.base import Run
from pipeline.methods.constrained.method import Constrained
from pipeline.settings.toxicity import UNIFORM_TRAINING, Tolerance, Toxicity, Training

if TYPE_CHECKING:
    from pipeline.models.base import Model, Rows


class Uniform(Constrained):
    """Every group's error rates are held close to those of all rows."""

    training: Training = UNIFORM_TRAINING
    sweep: tuple[Tolerance, ...] = ()
    """Further tolerances, for both rates, at which to train."""
    solver: Literal["lagrangian", "offsets"] | None = None
    """By default the Lagrangian for a head, and offsets after fine-tuning, which is too short for its multipliers."""

    @property
    def builds_on_baseline(self) -> bool:
        return self.solver == "offsets" if self.solver else bool(self.finetune)

    @property
    def groups_in_use(self) -> str:
        return "guessed" if self.builds_on_baseline else super().groups_in_use

    @classmethod
    def defaults(cls, study: Toxicity) -> dict[str, Any]:
        return super().defaults(study) | {"training": study.uniform, "sweep": study.sweep}

    def variants(self, identities: Sequence[str]) -> Mapping[str, Self]:
        main = self.replace(identities=self.identities or identities, sweep=())
        name = "-".join(["", *main.identities])
        if self.builds_on_baseline:
            return {name: main}
        bounds = {value: self.constraints.replace(fnr_tolerance=value, fpr_tolerance=value) for value in self.sweep}
        return {name: main} | {f"{name}@{value:g}": main.replace(constraints=bounds[value]) for value in sorted(bounds)}

    def notes(self) -> list[str]:
        return [] if self.builds_on_baseline else super().notes()

    def fit(self, train: Rows, validation: Rows, run: Run) -> Model:
        if not run.base:
            return super().fit(train, validation, run)
        from pipeline.methods.constrained.offsets import fit_shifted

        return fit_shifted(run.base, self.identities, train, validation, run)
