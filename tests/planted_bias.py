"""Features in which two groups go with toxicity by design, and the means to train a method on them."""

from dataclasses import dataclass

import numpy as np
import torch

from pipeline.data.splits import Split
from pipeline.methods.recipe import Run, fit
from pipeline.metrics.auc import auc
from pipeline.metrics.cohort import Cohort
from pipeline.metrics.rates import Cells
from pipeline.metrics.thresholds import choose_threshold
from pipeline.models.base import Rows

CPU = torch.device("cpu")
IDENTITIES = {"x": ("a", "b"), "y": ("c", "d")}


@dataclass(frozen=True)
class Task:
    features: np.ndarray
    cohort: Cohort
    split: Split
    recall: float | None = 0.7

    def rows(self, part):
        return Rows([""] * part.sum(), self.cohort.take(part), self.features[part])

    def fit(self, method, seed=0, device=CPU, checkpoint=None):
        """The model, with its threshold, and what its training recorded."""
        run, validation = Run(seed, device, self.recall, checkpoint=checkpoint), self.rows(self.split.validation)
        fitted = fit(method.recipe(), self.rows(self.split.train), validation, run)
        model = fitted.model
        model.threshold = choose_threshold(validation.cohort.labels, model.score(validation), self.recall)
        return model, fitted.record

    def scores(self, model):
        return model.score(self.rows(self.split.test))

    def held_out(self, model):
        test = self.rows(self.split.test)
        decided = model.predict(test)
        metrics = Cells.of(test.cohort, decided.flagged[None]).metrics()
        return {key: value[0] for key, value in metrics.items()} | {"auc": auc(test.cohort.labels, decided.scores)}

    def outcome(self, method, device=CPU):
        return self.held_out(self.fit(method, device=device)[0])


def planted(rows=24_000, base_rate=0.21, lift=0.28):
    """The groups a and c are labelled toxic more often, and show in the features; so a model flags them more."""
    rng = np.random.default_rng(0)
    groups = {name: rng.random(rows) < 0.2 for name in "abcd"}
    labels = rng.random(rows) < base_rate + lift * groups["a"] + lift * groups["c"]
    features = np.column_stack([rng.normal(1.6 * labels), *groups.values(), rng.normal(size=(rows, 3))])
    # As in a sentence embedding, each signal is spread over many features.
    features = features @ rng.normal(0, 0.125, (8, 64))
    split = Split(*(np.isin(np.arange(rows) % 6, part) for part in ([0, 1], [2], [3, 4, 5])))
    return Task(features.astype(np.float32), Cohort(labels, groups, IDENTITIES), split)
