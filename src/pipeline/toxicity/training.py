"""Train one variant once: try each of its candidate settings, keep the best, set its threshold, score the test rows."""

import time
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd

from pipeline.data.arrays import read_arrays, write_arrays
from pipeline.data.hub import LocalModel
from pipeline.data.splits import Split, split_table, text_keys
from pipeline.data.store import Identities, label_targets, read_cohort, read_frame, write_frame
from pipeline.errors import InputError
from pipeline.files import atomic, read_json, write_json
from pipeline.methods.base import Method
from pipeline.methods.masking import Masking
from pipeline.methods.offsets import Offsets
from pipeline.methods.recipe import Fitted, Run, fit
from pipeline.methods.registry import Variant
from pipeline.metrics.auc import auc
from pipeline.metrics.cohort import Cohort, Decisions, overall
from pipeline.metrics.rates import Cells
from pipeline.metrics.thresholds import OperatingPoint, recall_at, threshold_at
from pipeline.migrations import current_encoder
from pipeline.models.base import Model, Rows
from pipeline.models.loader import load_model
from pipeline.models.masked import MaskedModel
from pipeline.plugins import find_class
from pipeline.toxicity.features import CachedEncoder, read_rows, starts_of
from pipeline.toxicity.labels import SCORE_PREFIX, check_labels, label_thresholds
from pipeline.toxicity.variants import UNSEEN_SCORES, Job
from pipeline.training.checkpoints import Checkpoint, fingerprint
from pipeline.training.devices import choose_device, describe_device


@dataclass(frozen=True)
class Trial:
    variant: Variant
    fitted: Fitted
    checkpoint: Checkpoint | None
    seconds: float
    auc: float
    eq1: float
    """NaN if the operating point is out of this model's reach."""


@dataclass(frozen=True)
class Outcome:
    model: Model
    split: Split
    scores: np.ndarray
    """Of all rows. NaN for those that the model had learnt."""
    facts: dict[str, Any]
    """For model.json."""
    record: dict[str, Any]
    """What the study's tables need besides."""
    checkpoints: list[Checkpoint]
    added_keys: np.ndarray
    """Of the texts that augmenters added, so that an audit can tell that the model has learnt them."""
    label_scores: dict[str, np.ndarray]
    """Of all rows, for each label that has an output. NaN for the training rows."""

    def remove_checkpoints(self) -> None:
        for checkpoint in self.checkpoints:
            checkpoint.remove()


def train(job: Job, comments: Path, cohort: Path, identities: Identities, code: str, model: Path) -> None:
    """Beside the folder `model` go its held-out scores, in MODEL.parquet, and its record, in MODEL.json."""
    table, members = read_cohort(cohort, identities)
    numbers = table["row"].to_numpy()
    outcome = train_job(job, comments, numbers, members, code, model.with_suffix(".checkpoint"))
    with atomic(model) as folder:
        outcome.model.save(folder, outcome.facts)
        write_arrays(folder / UNSEEN_SCORES, {"scores": outcome.scores, "added_keys": outcome.added_keys})
    scores = pd.DataFrame({"row": numbers, "test": outcome.split.test, "score": outcome.scores})
    scores = scores.join(pd.DataFrame(outcome.label_scores).add_prefix(SCORE_PREFIX))
    write_frame(model.with_suffix(".parquet"), scores[~outcome.split.train])
    write_json(model.with_suffix(".json"), outcome.facts | outcome.record)
    outcome.remove_checkpoints()


def train_job(job: Job, comments: Path, numbers: np.ndarray, cohort: Cohort, code: str, checkpoint: Path) -> Outcome:
    """`numbers` are the rows of `comments` that `cohort` describes."""
    methods = tuple(find_class(name, Method)(**settings) for name, settings, _ in job.methods)
    variant, table = Variant(job.variant, methods, job.search), read_frame(comments).set_index("row").loc[numbers]
    split, base = split_table(table, *job.fold), job.files.get("base")
    base_scores = read_arrays(base / UNSEEN_SCORES)["scores"] if base else None
    targets = label_targets(table) if job.each_label else {}
    if job.each_label:
        check_labels(targets, split)

    def rows(part: np.ndarray) -> Rows:
        return replace(
            read_rows(comments, job.features, numbers[part], cohort.take(part)),
            base_scores=None if base_scores is None else base_scores[part],
            label_targets={label: target[part] for label, target in targets.items()},
        )

    run = _run(job, table["text"][split.test].tolist())
    # An operating point that proves out of reach can then be changed without fine-tuning again.
    aim = None if variant.finetune and not variant.needs_recall else run.recall
    files = [comments, *job.features, *(path for name, path in job.files.items() if name not in ("base", "reference"))]
    groups = [(name, np.packbits(members).tobytes()) for name, members in cohort.groups.items()]
    settings = job.methods, job.search, job.fold, run.seed, aim, code
    depends_on = fingerprint(files, numbers.tobytes(), groups, cohort.identities, *settings)
    run = replace(run, checkpoint=Checkpoint(checkpoint, depends_on))
    trials = run_trials(variant, rows(split.train), rows(split.validation), run)
    best = best_trial(trials, job.max_auc_loss)

    model, labels, scores = best.fitted.model, cohort.labels[split.validation], np.empty(len(numbers))
    scores[split.train], scores[split.validation] = best.fitted.unseen_scores, best.fitted.validation_scores
    by_label = np.full((len(numbers), len(targets)), np.nan)
    try:
        model.threshold = threshold_at(labels, scores[split.validation], run.point)
        if targets:
            validation = rows(split.validation)
            by_label[split.validation] = model.score_outputs(validation)[:, 1:]
            # Not `run.point`, which may be the recall that the reference has for any label.
            model.label_thresholds = label_thresholds(validation.label_targets, by_label[split.validation], job.point)
    except InputError as error:
        raise InputError(f"{job.variant}: {error}") from None
    tested = model.score_outputs(rows(split.test))
    scores[split.test], by_label[split.test] = tested[:, 0], tested[:, 1:]
    chosen = {key: value for method in best.variant.methods for key, value in method.model_dump(mode="json").items()}
    reported = dict(best.fitted.record)
    added_keys = text_keys(reported.pop("added_texts", []))
    if base:
        added_keys = read_arrays(base / UNSEEN_SCORES).get("added_keys", added_keys)
        reported["added_rows"] = read_json(base / "model.json").get("added_rows", 0)
    record = {
        "history": reported.pop("history", []),
        "seconds": sum(trial.seconds for trial in trials),
        "base": base and base.parent.name,
        "groups_in_use": "guessed" if variant.has(Offsets) else "word list" if variant.has(Masking) else "none",
    }
    facts = {
        "variant": job.variant,
        "repeat": job.fold.number,
        "threshold": model.threshold,
        "operating_point": {run.point.measure: run.point.target} if run.point else None,
        "recall": recall_at(labels, scores[split.validation], run.point),
        "training_rows": int(split.train.sum()),
        "settings": {key: value for key, value in chosen.items() if key != "search"},
        "search": describe(variant, trials, best),
        **{key: chosen.get(key) for key in ("training", "constraints")},
        "notes": [*model.notes(), *(note for method in best.variant.methods for note in method.notes(run))],
        "device": describe_device(run.device),
        **reported,
    }
    checkpoints = [trial.checkpoint for trial in trials if trial.checkpoint]
    return Outcome(
        model, split, scores, facts, record, checkpoints, added_keys, dict(zip(targets, by_label.T, strict=True))
    )


def run_trials(variant: Variant, train: Rows, validation: Rows, run: Run) -> list[Trial]:
    """One trial for each of `variant.candidates()`, all from the same seed."""
    return [
        _trial(candidate, train, validation, replace(run, checkpoint=_numbered(run.checkpoint, index)))
        for index, candidate in enumerate(variant.candidates())
    ]


def best_trial(trials: Sequence[Trial], max_auc_loss: float) -> Trial:
    """The least biased within `max_auc_loss` of the most accurate. A control takes the most accurate."""
    usable = [trial for trial in trials if not np.isnan(trial.eq1)] or trials
    most_accurate = max(usable, key=lambda trial: trial.auc)
    if not most_accurate.variant.mitigates:
        return most_accurate
    accurate = (trial for trial in usable if trial.auc >= most_accurate.auc - max_auc_loss)
    return min(accurate, key=lambda trial: trial.eq1)


def describe(variant: Variant, trials: Sequence[Trial], best: Trial) -> list[dict[str, Any]]:
    """For the record. Empty if nothing was searched."""
    return [
        {
            "settings": tried,
            "auc": trial.auc,
            "eq1": None if np.isnan(trial.eq1) else trial.eq1,
            "chosen": trial is best,
        }
        for tried, trial in zip(variant.search, trials, strict=False)
    ]


def _run(job: Job, test_texts: list[str]) -> Run:
    recall = job.point.target if job.point and job.point.measure == "recall" else None
    if "reference" in job.files:
        recall = read_json(job.files["reference"])["recall"]
    run = Run(
        job.seed * 1000 + job.fold.number,
        choose_device(job.device),
        recall,
        point=job.point or (OperatingPoint("recall", recall) if recall else None),
        language=job.language,
        base=_unmasked(job.files["base"], job.device) if "base" in job.files else None,
        terms=read_json(job.files["lexicon"])["terms"] if "lexicon" in job.files else {},
        files=job.files,
        test_texts=test_texts,
    )
    if "encoder" not in job.files:
        return run
    source = LocalModel.load(job.files["encoder"])
    encoder = {"name": source.name, "revision": source.revision}
    if job.features:
        encoder |= current_encoder(read_json(job.features[0].with_suffix(".json")).get("encoder", {}), job.precision)
    embed = partial(_embed, job, source, encoder)
    return replace(run, encoder=encoder, encoder_folder=source.folder, embed=embed if job.cache else None)


def _embed(job: Job, source: LocalModel, facts: dict[str, Any], texts: Sequence[str]) -> np.ndarray:
    assert job.cache
    return starts_of(CachedEncoder(source, facts["precision"], facts["prefix"], job.cache, job.device).passages(texts))


def _unmasked(folder: Path, device: str) -> Model:
    """The recipe masks its rows itself."""
    loaded = load_model(folder, device)
    return loaded.inner if isinstance(loaded, MaskedModel) else loaded


def _numbered(checkpoint: Checkpoint | None, index: int) -> Checkpoint | None:
    if not (checkpoint and index):
        return checkpoint
    return replace(checkpoint, path=checkpoint.path.with_suffix(f".{index}{checkpoint.path.suffix}"))


def _trial(variant: Variant, train: Rows, validation: Rows, run: Run) -> Trial:
    # CPU time does not depend on what else the machine is doing, but it would miss a GPU's work.
    clock = time.process_time if run.device.type == "cpu" else time.perf_counter
    started = clock()
    fitted = fit(variant.recipe, train, validation, run)
    seconds, labels, scores = clock() - started, validation.cohort.labels, np.asarray(fitted.validation_scores)
    try:
        flagged = Decisions.at(scores[None], threshold_at(labels, scores, run.point)).flagged
        eq1 = float(np.nan_to_num(Cells.of(validation.cohort, flagged).metrics()[overall("eq1")][0]))
    except InputError:
        eq1 = np.nan
    return Trial(variant, fitted, run.checkpoint, seconds, auc(labels, scores), eq1)
