"""Score an outside set with every model."""

from pathlib import Path

import numpy as np

from pipeline.data.store import read_frame, with_ids, write_frame
from pipeline.models.base import Rows
from pipeline.models.loader import load_model
from pipeline.progress import progress
from pipeline.triggers.control import score_control
from pipeline.triggers.scores import Job, decided
from pipeline.triggers.variants import CONTROL


def main(comments: Path, models: list[Path], controls: list[Path], validation: Path, out: Path) -> None:
    """`models` are each VARIANT/REPEAT/model.json, and `controls` have one file a repeat."""
    table = read_frame(comments)
    rows, texts = table["row"].to_numpy(), table["text"].tolist()
    scores: dict[Job, tuple[np.ndarray, np.ndarray]] = {}
    for model in progress(models, "models", len(models)):
        scores[model.parents[1].name, int(model.parent.name)] = rows, load_model(model.parent, "cpu").score(Rows(texts))
    for repeat, control in enumerate(controls):
        scores[CONTROL, repeat] = rows, score_control(read_frame(control), texts)
    write_frame(out, with_ids(decided(read_frame(validation), scores), table))
