"""Train one variant once, set its threshold, and score its validation and test rows."""

from dataclasses import replace
from pathlib import Path

import numpy as np
import pandas as pd

from pipeline.data.arrays import read_arrays, write_arrays
from pipeline.data.cohorts import Identities, read_cohort
from pipeline.data.hub import LocalModel
from pipeline.data.masks import Mask
from pipeline.data.splits import split_table
from pipeline.data.store import read_frame, write_frame
from pipeline.errors import InputError
from pipeline.files import atomic, read_json, write_json
from pipeline.methods.base import Method, Run
from pipeline.metrics.thresholds import OperatingPoint, recall_at, threshold_at
from pipeline.models.base import Model, Rows
from pipeline.models.loader import load_model
from pipeline.models.masked import MaskedModel
from pipeline.plugins import find_class
from pipeline.settings.toxicity import HELD_OUT
from pipeline.toxicity.features import read_rows, with_rewritten
from pipeline.toxicity.search import best_trial, describe, run_trials
from pipeline.toxicity.variants import Variant
from pipeline.training.checkpoints import Checkpoint, fingerprint
from pipeline.training.devices import choose_device, describe_device

UNSEEN_SCORES = ".unseen.safetensors"
"""In a trained model's folder, for a method that builds on it. It is not shipped."""


def main(
    comments: Path,
    cohort: Path,
    features: list[Path],
    rewritten: Path | None,
    rewritten_features: list[Path],
    encoder: Path | None,
    reference: Path | None,
    base: Path | None,
    identities: Identities,
    variant: Variant,
    mask: Mask | None,
    language: str,
    precision: str | None,
    point: OperatingPoint | None,
    max_auc_loss: float,
    repeat: int,
    folds: int | None,
    seed: int,
    device: str,
    code: str,
    model: Path,
    scores: Path,
    record: Path,
) -> None:
    """`reference` is the record of this repeat's reference, and `base` the model that the method builds on."""
    table, members = read_cohort(cohort, identities)
    numbers = table["row"].to_numpy()
    split = split_table(read_frame(comments).set_index("row").loc[numbers], HELD_OUT, repeat, folds)
    base_scores = read_arrays(base / UNSEEN_SCORES)["scores"] if base else None

    def rows(part: np.ndarray) -> Rows:
        found = read_rows(comments, features, numbers[part], members.take(part))
        texts = mask.apply(found.texts) if mask else found.texts
        return replace(found, texts=texts, base_scores=None if base_scores is None else base_scores[part])

    method, source = find_class(variant.method, Method)(**variant.settings), encoder and LocalModel.load(encoder)
    recall = (
        read_json(reference)["recall"] if reference else point.target if point and point.measure == "recall" else None
    )
    point = point or (OperatingPoint("recall", recall) if recall else None)
    # An operating point that proves out of reach can then be changed without fine-tuning again.
    aim = None if method.finetune and not method.needs_recall else recall
    read = [comments, cohort, *features, *filter(None, [rewritten])]
    depends_on = fingerprint(read, identities, variant, mask, source, aim, folds, seed, code)
    checkpoint = Checkpoint(record.with_suffix(".checkpoint"), depends_on)
    run = Run(seed * 1000 + repeat, choose_device(device), recall, {}, checkpoint, point, language)
    if source:
        named = {"name": source.name, "revision": source.revision} | ({"precision": precision} if precision else {})
        # The prefix and fingerprint, from the job that made the features.
        named |= read_json(features[0].with_suffix(".json")).get("encoder", {}) if precision and features else {}
        run = replace(run, encoder=named, encoder_folder=source.folder)
    train, validation = rows(split.train), rows(split.validation)
    if rewritten:
        train = with_rewritten(train, numbers[split.train], rewritten, rewritten_features)
    trials = run_trials(method, train, validation, replace(run, base=_unmasked(base, device)) if base else run)
    del train
    best = best_trial(trials, max_auc_loss)
    fitted, run, settings = best.model, best.run, best.method.model_dump(mode="json")

    scored, labels = np.full(len(numbers), np.nan), validation.cohort.labels
    scored[split.train] = run.scores.get("train", np.nan)
    scored[split.validation] = run.scores["validation"]
    try:
        threshold = threshold_at(labels, scored[split.validation], point)
    except InputError as error:
        raise InputError(f"{variant.name}: {error}") from None
    scored[split.test] = fitted.score(rows(split.test))
    fitted = MaskedModel(fitted, mask) if mask else fitted
    fitted.threshold = threshold
    facts = {
        "variant": variant.name,
        "repeat": repeat,
        "threshold": threshold,
        "operating_point": {point.measure: point.target} if point else None,
        "recall": recall_at(labels, scored[split.validation], point),
        "training_rows": int(split.train.sum()),
        "settings": settings,
        "search": describe(method, trials, best),
        **{key: settings.get(key) for key in ("training", "constraints")},
        "notes": [*fitted.notes(), *best.method.notes()],
        "device": describe_device(run.device),
        **{key: value for key, value in run.record.items() if key != "history"},
    }
    with atomic(model) as folder:
        fitted.save(folder, facts)
        write_arrays(folder / UNSEEN_SCORES, {"scores": scored})
    write_frame(scores, pd.DataFrame({"row": numbers, "test": split.test, "score": scored})[~split.train])
    costs = {
        "seconds": sum(trial.seconds for trial in trials),
        "base": base and base.parent.name,
        "groups_in_use": method.groups_in_use,
    }
    write_json(record, facts | costs | {"history": run.record.get("history", [])})
    for saved in filter(None, (trial.run.checkpoint for trial in trials)):
        saved.remove()


def _unmasked(folder: Path, device: str) -> Model:
    """A method sees texts that are masked already."""
    loaded = load_model(folder, device)
    return loaded.inner if isinstance(loaded, MaskedModel) else loaded
