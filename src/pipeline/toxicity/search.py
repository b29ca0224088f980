"""Train a method with each of its candidate settings, and keep the one that does best on the validation rows."""

import time
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from pipeline.errors import InputError
from pipeline.methods.base import Method, Run
from pipeline.metrics.auc import auc
from pipeline.metrics.cohort import Decisions, overall
from pipeline.metrics.rates import Cells
from pipeline.metrics.thresholds import threshold_at
from pipeline.models.base import Model, Rows
from pipeline.training.checkpoints import Checkpoint


@dataclass(frozen=True)
class Trial:
    method: Method
    model: Model
    run: Run
    """Its `scores` always hold those of the validation rows."""
    seconds: float
    auc: float
    eq1: float
    """NaN if the operating point is out of this model's reach."""


def run_trials(method: Method, train: Rows, validation: Rows, run: Run) -> list[Trial]:
    """One trial for each of `method.candidates()`, all from the same seed."""
    run = replace(run, shared={})
    return [
        _trial(one, train, validation, replace(run, checkpoint=_numbered(run.checkpoint, index), scores={}, record={}))
        for index, one in enumerate(method.candidates())
    ]


def best_trial(trials: Sequence[Trial], max_auc_loss: float) -> Trial:
    """The least biased within `max_auc_loss` of the most accurate. A control takes the most accurate."""
    usable = [trial for trial in trials if not np.isnan(trial.eq1)] or trials
    most_accurate = max(usable, key=lambda trial: trial.auc)
    if not most_accurate.method.mitigates and not most_accurate.method.mask:
        return most_accurate
    return min((one for one in usable if one.auc >= most_accurate.auc - max_auc_loss), key=lambda trial: trial.eq1)


def describe(method: Method, trials: Sequence[Trial], best: Trial) -> list[dict[str, Any]]:
    """For the record. Empty if nothing was searched."""
    return [
        {"settings": tried, "auc": one.auc, "eq1": None if np.isnan(one.eq1) else one.eq1, "chosen": one is best}
        for tried, one in zip(method.search, trials, strict=False)
    ]


def _numbered(checkpoint: Checkpoint | None, index: int) -> Checkpoint | None:
    if not (checkpoint and index):
        return checkpoint
    return replace(checkpoint, path=checkpoint.path.with_suffix(f".{index}{checkpoint.path.suffix}"))


def _trial(method: Method, train: Rows, validation: Rows, run: Run) -> Trial:
    # CPU time does not depend on what else the machine is doing, but it would miss a GPU's work.
    clock = time.process_time if run.device.type == "cpu" else time.perf_counter
    started = clock()
    model = method.fit(train, validation, run)
    seconds, labels = clock() - started, validation.cohort.labels
    if "validation" not in run.scores:
        run.scores["validation"] = model.score(validation)
    scores = run.scores["validation"]
    try:
        flagged = Decisions.at(scores[None], threshold_at(labels, scores, run.point)).flagged
        eq1 = float(np.nan_to_num(Cells.of(validation.cohort, flagged).metrics()[overall("eq1")][0]))
    except InputError:
        eq1 = np.nan
    return Trial(method, model, run, seconds, auc(labels, scores), eq1)
