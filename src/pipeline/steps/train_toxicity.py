from pathlib import Path

import numpy as np
import pandas as pd

from pipeline.checkpoints import Checkpoint, fingerprint
from pipeline.data.cohorts import read_cohort
from pipeline.data.splits import split_rows
from pipeline.data.store import write_frame
from pipeline.devices import choose_device, describe_device
from pipeline.files import read_json, write_json
from pipeline.settings.toxicity import Constraints, Training
from pipeline.steps.runner import run
from pipeline.toxicity.features import read_features
from pipeline.toxicity.trainer import Task, train
from pipeline.toxicity.variants import Variant

HELD_OUT = 0.15


def train_toxicity(
    cohort: Path,
    features: list[Path],
    baseline: Path | None,
    identities: list[tuple[str, tuple[str, ...]]],
    variant: Variant,
    training: Training,
    constraints: Constraints | None,
    recall: float | None,
    repeat: int,
    folds: int | None,
    seed: int,
    device: str,
    code: str,
    head: Path,
    scores: Path,
    record: Path,
) -> None:
    """`baseline` is the record of this repeat's baseline, whose recall a constrained model must match."""
    rows, members = read_cohort(cohort, dict(identities))
    split = split_rows(rows["position"].to_numpy(), HELD_OUT, repeat, folds)
    recall = read_json(baseline)["recall"] if baseline else recall
    task = Task(read_features(features, rows["row"].to_numpy()), members, split, variant, recall)
    depends_on = fingerprint([cohort, *features], identities, training, constraints, recall, folds, seed, code)
    checkpoint = Checkpoint(head.with_suffix(".checkpoint"), depends_on)
    chosen = choose_device(device)
    trained = train(task, training, constraints or Constraints(), seed * 1000 + repeat, chosen, checkpoint)
    held_out = np.flatnonzero(~split.train)
    scored = {"row": rows["row"].to_numpy()[held_out], "test": split.test[held_out]}
    trained.head.save(head)
    write_frame(scores, pd.DataFrame({**scored, "score": trained.head.score(task.features, held_out)}))
    write_json(
        record,
        {
            "variant": variant.name,
            "repeat": repeat,
            **{key: getattr(trained, key) for key in ("threshold", "recall", "epoch", "history")},
            "training_rows": int(split.train.sum()),
            "training": training.model_dump(),
            "constraints": constraints.model_dump() if constraints else None,
            "device": describe_device(chosen),
        },
    )
    checkpoint.remove()


if __name__ == "__main__":
    run(train_toxicity)
