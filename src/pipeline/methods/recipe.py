"""A recipe is a backbone with augmenters, objectives and post-processors, and `fit` trains one."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any, ClassVar

import numpy as np

from pipeline.data.mentions import Matcher
from pipeline.errors import InputError
from pipeline.metrics.cohort import Cohort
from pipeline.settings.languages import DEFAULT_LANGUAGE
from pipeline.training.objective import Objective, Sum

if TYPE_CHECKING:
    import torch

    from pipeline.metrics.thresholds import OperatingPoint
    from pipeline.models.base import Model, Rows
    from pipeline.training.checkpoints import Checkpoint


@dataclass(frozen=True)
class Run:
    """What a training is given besides its rows."""

    seed: int
    device: torch.device
    recall: float | None
    """The recall to operate at. For the reference it may be None, for that of the best validation F1."""
    encoder: Mapping[str, str] = field(default_factory=dict)
    """The name, revision and precision of the encoder: that behind the rows' features, or that to fine-tune."""
    checkpoint: Checkpoint | None = None
    point: OperatingPoint | None = None
    """Where the threshold will be set. For a precision or an FPR, `recall` is the reference's there."""
    language: str = DEFAULT_LANGUAGE
    encoder_folder: str = ""
    base: Model | None = None
    """The model to post-process, if it is trained already. The rows then have its `base_scores`."""
    terms: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    """Each group's words."""
    files: Mapping[str, Path] = field(default_factory=dict)
    """Those that the methods name in their `inputs`."""
    embed: Callable[[Sequence[str]], np.ndarray] | None = None
    """The frozen encoder, for texts that augmenters add or change."""
    test_texts: Sequence[str] = ()
    """An added row that equals one of these, or a validation row, is left out."""
    backbone: Backbone | None = None
    """That of the recipe which is being fitted."""

    @cached_property
    def matcher(self) -> Matcher:
        return Matcher(self.terms, self.language)


@dataclass(frozen=True)
class Fitted:
    model: Model
    validation_scores: np.ndarray | None = None
    """The threshold is set on these. If a backbone or a post-processor gives none, `fit` asks the model."""
    unseen_scores: np.ndarray | None = None
    """Of the training rows, from before the model had learnt each. NaN where there is none."""
    record: Mapping[str, Any] = field(default_factory=dict)
    """What the training has to report, such as its `history`."""


class Backbone:
    """A kind of model, and how it is trained."""

    reads_features: ClassVar[bool] = False
    """Whether its rows need the frozen encoder's embeddings."""
    redraws_dropout: ClassVar[bool] = False
    """Whether it draws `Rows.dropout` anew in each epoch. Any other gets texts without the terms of one draw."""
    learns_each_label: ClassVar[bool] = False
    """Whether its model gets an output for each of `Rows.label_targets`."""

    def train(self, objective: Objective, train: Rows, validation: Rows, run: Run) -> Fitted:
        raise NotImplementedError

    def shortened(self, epochs: int) -> Backbone:
        """The same, trained for so many epochs if it has any."""
        return self


class Network(Backbone):
    """A backbone that is trained by gradient steps. Only such a one takes objectives."""

    def width(self, run: Run) -> int:
        """Of `Output.hidden`."""
        raise NotImplementedError

    def objective_rate(self) -> float:
        """The learning rate of an objective's modules."""
        raise NotImplementedError


class Augmenter:
    """Changes what a backbone learns from. Each step below is taken by all augmenters before the next."""

    def added_rows(self, train: Rows, run: Run) -> Rows | None:
        """Further rows to learn from, which never enter validation, test, thresholds or post-processors.

        They need `texts` and the labels of a `cohort`, and may have `targets` and `weights`. A group that their
        cohort lacks is found by its words.
        """
        return None

    def prepare(self, rows: Rows, run: Run) -> Rows:
        """The rows as the model reads them, in training and in use."""
        return rows

    def transform(self, train: Rows, run: Run) -> Rows:
        """The training rows, added ones included, with other `weights`, a `dropout` or a `rewritten` form."""
        return train

    def wrap(self, model: Model, run: Run) -> Model:
        """The trained model, made to do to new texts what `prepare` did."""
        return model


class Fitter:
    """A post-processor."""

    def correct(self, model: Model, train: Rows, validation: Rows, run: Run) -> Fitted:
        """The rows' `base_scores` are those of `model`, or NaN where it has learnt the row."""
        raise NotImplementedError


@dataclass(frozen=True)
class Recipe:
    backbone: Backbone
    augment: tuple[Augmenter, ...] = ()
    objectives: tuple[Callable[[Rows, Run], Objective], ...] = ()
    """Each makes its objective from the training rows. What they add to the cross-entropy is summed."""
    post: tuple[Fitter, ...] = ()

    def __post_init__(self) -> None:
        if self.objectives and not isinstance(self.backbone, Network):
            raise InputError("This model takes no further loss. Use the frozen head, finetuned, cnn or attention.")


def fit(recipe: Recipe, train: Rows, validation: Rows, run: Run) -> Fitted:
    """Train the recipe. The result always has its validation scores and its unseen scores."""
    run = replace(run, backbone=recipe.backbone)
    held_out = [*validation.texts, *run.test_texts]
    rows, validation = _prepared(recipe, train, run), _prepared(recipe, validation, run)
    if recipe.post and run.base:
        fitted = Fitted(run.base, validation.base_scores, rows.base_scores)
    else:
        augmented = _augmented(recipe, train, rows, held_out, run)
        objectives = [make(augmented, run) for make in recipe.objectives] or [Objective()]
        objective = objectives[0] if len(objectives) == 1 else Sum(objectives)
        fitted = recipe.backbone.train(objective, augmented, validation, run)
        added = {"added_rows": augmented.added, "added_texts": augmented.texts[len(train.texts) :]}
        fitted = replace(fitted, record={**fitted.record, **added})
    fitted = _with_scores(fitted, rows, validation)
    for fitter in recipe.post:
        scored = replace(rows, base_scores=fitted.unseen_scores)
        corrected = fitter.correct(fitted.model, scored, replace(validation, base_scores=fitted.validation_scores), run)
        fitted = _with_scores(replace(corrected, record={**fitted.record, **corrected.record}), rows, validation)
    for augmenter in reversed(recipe.augment):
        fitted = replace(fitted, model=augmenter.wrap(fitted.model, run))
    return fitted


def reworded(rows: Rows, texts: Sequence[str], run: Run) -> Rows:
    """The rows with these texts, and with new features where a text has changed."""
    changed = [row for row, (old, new) in enumerate(zip(rows.texts, texts, strict=True)) if old != new]
    if rows.features is None or not changed:
        return replace(rows, texts=texts)
    features = rows.features.copy()
    features[changed] = _embedded([texts[row] for row in changed], run)
    return replace(rows, texts=texts, features=features)


def reweighted(rows: Rows, factors: np.ndarray) -> Rows:
    """The factors are scaled to a mean of 1."""
    return replace(rows, weights=weights_of(rows) * factors / factors.mean())


def targets_of(rows: Rows) -> np.ndarray:
    return rows.cohort.labels.astype(float) if rows.targets is None else rows.targets


def weights_of(rows: Rows) -> np.ndarray:
    return np.ones(len(rows.texts)) if rows.weights is None else rows.weights


def hard_labels(rows: Rows) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """For scikit-learn: row numbers, labels and weights, in which a row with a soft target stands with both labels."""
    targets = targets_of(rows)
    shares = np.column_stack([1 - targets, targets])
    numbers, labels = shares.nonzero()
    return numbers, labels.astype(bool), shares[numbers, labels] * weights_of(rows)[numbers]


def _prepared(recipe: Recipe, rows: Rows, run: Run) -> Rows:
    for augmenter in recipe.augment:
        rows = augmenter.prepare(rows, run)
    if recipe.backbone.reads_features and rows.features is None:
        return replace(rows, features=_embedded(rows.texts, run))
    return rows


def _augmented(recipe: Recipe, train: Rows, prepared: Rows, held_out: list[str], run: Run) -> Rows:
    rows = prepared
    for added in filter(None, (augmenter.added_rows(train, run) for augmenter in recipe.augment)):
        rows = _joined(recipe, rows, added, held_out, run)
    for augmenter in recipe.augment:
        rows = augmenter.transform(rows, run)
    if rows.dropout and not recipe.backbone.redraws_dropout:
        texts = rows.dropout.draw(rows.texts, " ", np.random.default_rng(run.seed))
        return replace(reworded(rows, texts, run), dropout=None)
    return rows


def _joined(recipe: Recipe, rows: Rows, added: Rows, held_out: list[str], run: Run) -> Rows:
    from pipeline.data.splits import text_keys

    kept = np.flatnonzero(~np.isin(text_keys(added.texts), text_keys(held_out)))
    if not len(kept):
        return rows
    groups, read = dict(added.cohort.groups), _prepared(recipe, added, run)
    if (rows.cohort.groups.keys() & run.terms.keys()) - groups.keys():
        groups = run.matcher.membership(added.texts) | groups

    def both(first: np.ndarray, second: Any) -> np.ndarray:
        return np.concatenate([first, np.asarray(second)[kept].astype(first.dtype)])

    nobody = np.zeros(len(added.texts), bool)
    members = {name: both(column, groups.get(name, nobody)) for name, column in rows.cohort.groups.items()}
    return replace(
        rows,
        texts=[*rows.texts, *(read.texts[row] for row in kept.tolist())],
        cohort=Cohort(both(rows.cohort.labels, added.cohort.labels), members, rows.cohort.identities),
        features=None if read.features is None or rows.features is None else both(rows.features, read.features),
        targets=both(targets_of(rows), targets_of(added)),
        # Of a toxic row that was added, it is not known which labels it has.
        label_targets={
            label: both(targets, np.where(added.cohort.labels, np.nan, 0))
            for label, targets in rows.label_targets.items()
        },
        weights=both(weights_of(rows), weights_of(added)),
        added=rows.added + len(kept),
    )


def _embedded(texts: Sequence[str], run: Run) -> np.ndarray:
    if run.embed is None:
        raise InputError("The frozen head needs the embeddings of these texts. Give the run an `embed` function.")
    return run.embed(texts)


def _with_scores(fitted: Fitted, train: Rows, validation: Rows) -> Fitted:
    """Added rows come last, and their scores are cut off."""
    count, scores = len(train.texts), fitted.validation_scores
    return replace(
        fitted,
        validation_scores=fitted.model.score(validation) if scores is None else scores,
        unseen_scores=np.full(count, np.nan) if fitted.unseen_scores is None else fitted.unseen_scores[:count],
    )
