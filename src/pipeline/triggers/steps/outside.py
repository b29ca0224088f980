"""Score an outside set with every model."""

from pathlib import Path

import numpy as np

from pipeline.data.store import read_frame, with_ids, write_frame
from pipeline.models.base import Rows
from pipeline.models.loader import load_model
from pipeline.progress import progress
from pipeline.triggers.control import score_control
from pipeline.triggers.scores import Job, control_jobs, decided


def main(comments: Path, models: list[Path], controls: list[Path], validation: Path, device: str, out: Path) -> None:
    """`models` are each VARIANT/REPEAT/model.json."""
    table = read_frame(comments)
    rows, texts = table["row"].to_numpy(), table["text"].tolist()
    scores: dict[Job, tuple[np.ndarray, np.ndarray]] = {}
    for model in progress(models, "models", len(models)):
        job = model.parents[1].name, int(model.parent.name)
        scores[job] = rows, load_model(model.parent, device).score(Rows(texts))
    for job, control in control_jobs(controls).items():
        scores[job] = rows, score_control(read_frame(control), texts)
    write_frame(out, with_ids(decided(read_frame(validation), scores), table))
