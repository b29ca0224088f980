"""Erase the groups from the features, and train a head on what is left.

The eraser is folded into the head's first layer, so the saved model is an ordinary one.
"""

from __future__ import annotations

from abc import abstractmethod
from dataclasses import replace
from typing import TYPE_CHECKING, ClassVar, Literal

import numpy as np

from pipeline.errors import InputError
from pipeline.methods.backbones.encoders import Finetuned, Frozen
from pipeline.methods.base import TunedMethod
from pipeline.methods.recipe import Backbone, Fitted, Fitter, Recipe, Run, hard_labels
from pipeline.training.objective import Objective

if TYPE_CHECKING:
    from pipeline.metrics.cohort import Cohort
    from pipeline.models.base import Model, Rows
    from pipeline.training.erasure import Erasure


class Erasing(TunedMethod, Backbone, Fitter):
    """A backbone on the frozen encoder, and a post-processor of a fine-tuned one."""

    reads_features: ClassVar[bool] = True
    given_label: bool = True
    """Erase only what tells groups apart among rows of one label. Otherwise a group's share of toxic rows goes too."""
    head: Literal["network", "linear"] = "linear"
    """A network can find again what no linear probe can. On a fine-tuned encoder the head is always linear."""

    def recipe(self) -> Recipe:
        return Recipe(Finetuned(self.finetune), post=(self,)) if self.finetune else Recipe(self)

    def parts(self, cohort: Cohort) -> list[np.ndarray]:
        """The sets of rows within each of which the groups are to look alike."""
        return [~cohort.labels, cohort.labels] if self.given_label else [cohort.labels | True]

    @abstractmethod
    def eraser(self, features: np.ndarray, cohort: Cohort) -> Erasure: ...

    def train(self, objective: Objective, train: Rows, validation: Rows, run: Run) -> Fitted:
        if self.head == "linear":
            return self._with_linear_head(train, replace(run, base=None))
        from pipeline.models.frozen import FrozenModel

        assert train.features is not None and validation.features is not None
        erase = self._eraser_of(train.features, train)
        erased = (
            replace(train, features=erase(train.features)),
            replace(validation, features=erase(validation.features)),
        )
        fitted = Frozen(self.training).train(objective, *erased, run)
        assert isinstance(fitted.model, FrozenModel)
        layers = fitted.model.layers
        layers["first.weight"], layers["first.bias"] = erase.before(layers["first.weight"], layers["first.bias"])
        return fitted

    def correct(self, model: Model, train: Rows, validation: Rows, run: Run) -> Fitted:
        if model.kind != "transformer":
            raise InputError("Erasure needs the fine-tuned model itself. Name it before any other post-processor.")
        return self._with_linear_head(train, replace(run, base=model))

    def _eraser_of(self, features: np.ndarray, train: Rows) -> Erasure:
        """The groups are to look alike among the user's comments, whatever rows were added."""
        count = len(features) - train.added
        return self.eraser(features[:count], train.cohort.take(np.arange(count)))

    def _with_linear_head(self, train: Rows, run: Run) -> Fitted:
        from pipeline.methods.erasure.heads import features_of, with_linear_head
        from pipeline.training.erasure import logistic_regression

        features, (rows, labels, weights) = features_of(train, run), hard_labels(train)
        erase = self._eraser_of(features, train)
        return Fitted(
            with_linear_head(*erase.before(*logistic_regression(erase(features)[rows], labels, weights)), run)
        )
