"""Train one variant once, set its threshold, and score its validation and test rows."""

from pathlib import Path

import numpy as np
import pandas as pd

from pipeline.data.cohorts import Identities, read_cohort
from pipeline.data.hub import LocalModel
from pipeline.data.splits import require_both_labels, split_rows
from pipeline.data.store import write_frame
from pipeline.files import atomic, read_json, write_json
from pipeline.methods.base import Method, Run
from pipeline.metrics.cohort import Decisions
from pipeline.metrics.thresholds import choose_threshold
from pipeline.models.base import Rows
from pipeline.plugins import find_class
from pipeline.toxicity.features import read_rows
from pipeline.toxicity.variants import Variant
from pipeline.training.checkpoints import Checkpoint, fingerprint
from pipeline.training.devices import choose_device, describe_device

HELD_OUT = 0.15


def main(
    comments: Path,
    cohort: Path,
    features: list[Path],
    encoder: Path,
    reference: Path | None,
    identities: Identities,
    variant: Variant,
    precision: str,
    recall: float | None,
    repeat: int,
    folds: int | None,
    seed: int,
    device: str,
    code: str,
    model: Path,
    scores: Path,
    record: Path,
) -> None:
    """`reference` is the record of this repeat's reference, whose recall the model must match."""
    table, members = read_cohort(cohort, identities)
    numbers, split = table["row"].to_numpy(), split_rows(table["position"].to_numpy(), HELD_OUT, repeat, folds)
    require_both_labels(split, members.labels)

    def rows(part: np.ndarray) -> Rows:
        return read_rows(comments, features, numbers[part], members.take(part))

    recall, source = read_json(reference)["recall"] if reference else recall, LocalModel.load(encoder)
    depends_on = fingerprint([comments, cohort, *features], identities, variant, source, recall, folds, seed, code)
    checkpoint = Checkpoint(record.with_suffix(".checkpoint"), depends_on)
    named = {"name": source.name, "revision": source.revision, "precision": precision}
    run = Run(seed * 1000 + repeat, choose_device(device), recall, named, checkpoint)
    validation = rows(split.validation)
    fitted = find_class(variant.method, Method)(**variant.settings).fit(rows(split.train), validation, run)
    scored, labels = np.zeros(len(numbers)), validation.cohort.labels
    scored[split.validation], scored[split.test] = fitted.score(validation), fitted.score(rows(split.test))
    fitted.threshold = choose_threshold(labels, scored[split.validation], recall)
    facts = {
        "variant": variant.name,
        "repeat": repeat,
        "threshold": fitted.threshold,
        "recall": recall or Decisions.at(scored[split.validation][labels], fitted.threshold).flagged.mean(),
        "training_rows": int(split.train.sum()),
        "settings": variant.settings,
        **{key: variant.settings.get(key) for key in ("training", "constraints")},
        "device": describe_device(run.device),
        **{key: value for key, value in run.record.items() if key != "history"},
    }
    with atomic(model) as folder:
        fitted.save(folder, facts)
    write_frame(scores, pd.DataFrame({"row": numbers, "test": split.test, "score": scored})[~split.train])
    write_json(record, facts | {"history": run.record.get("history", [])})
    checkpoint.remove()
