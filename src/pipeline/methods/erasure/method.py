"""Erase the groups from the features, and train a head on what is left.

The eraser is folded into the head's first layer, so the saved model is an ordinary one.
"""

from __future__ import annotations

from abc import abstractmethod
from dataclasses import replace
from typing import TYPE_CHECKING, Literal

from pipeline.methods.base import Run, TunedMethod
from pipeline.training.objective import Objective

if TYPE_CHECKING:
    import numpy as np

    from pipeline.metrics.cohort import Cohort
    from pipeline.models.base import Model, Rows
    from pipeline.training.erasure import Erasure


class Erasing(TunedMethod):
    given_label: bool = True
    """Erase only what tells groups apart among rows of one label. Otherwise a group's share of toxic rows goes too."""
    head: Literal["network", "linear"] = "linear"
    """A network can find again what no linear probe can. On a fine-tuned encoder the head is always linear."""

    @property
    def builds_on_baseline(self) -> bool:
        return bool(self.finetune)

    def parts(self, cohort: Cohort) -> list[np.ndarray]:
        """The sets of rows within each of which the groups are to look alike."""
        return [~cohort.labels, cohort.labels] if self.given_label else [cohort.labels | True]

    @abstractmethod
    def eraser(self, features: np.ndarray, cohort: Cohort) -> Erasure: ...

    def fit(self, train: Rows, validation: Rows, run: Run) -> Model:
        from pipeline.methods.backbones.frozen import fit_head
        from pipeline.methods.erasure.heads import features_of, with_linear_head
        from pipeline.training.erasure import logistic_regression

        features = features_of(train, run)
        erase = self.eraser(features, train.cohort)
        if self.finetune or self.head == "linear":
            return with_linear_head(*erase.before(*logistic_regression(erase(features), train.cohort.labels)), run)
        train, validation = (replace(rows, features=erase(features_of(rows, run))) for rows in (train, validation))
        model = fit_head(Objective(), self.training, train, validation, run)
        weight, bias = erase.before(model.layers["first.weight"], model.layers["first.bias"])
        return replace(model, layers=model.layers | {"first.weight": weight, "first.bias": bias})
