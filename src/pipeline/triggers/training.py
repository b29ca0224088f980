"""Train one variant once, as the classifier study does, with the lexicon's classes as its groups."""

from pathlib import Path
from typing import TYPE_CHECKING, cast

import numpy as np

from pipeline.data.arrays import write_arrays
from pipeline.data.store import read_frame, write_frame
from pipeline.files import atomic, read_json
from pipeline.toxicity.training import train_job
from pipeline.toxicity.variants import Job
from pipeline.triggers.evaluation import read_cohort

if TYPE_CHECKING:
    from pipeline.models.tfidf import TfidfModel


def train(job: Job, comments: Path, classes: Path, code: str, model: Path, scores: Path) -> None:
    """`model` is the model.json of a network, or the table of a TF-IDF control."""
    numbers, checkpoint = read_frame(comments, ["row"])["row"].to_numpy(), scores.with_suffix(".checkpoint")
    outcome = train_job(job, comments, numbers, read_cohort(comments, classes), code, checkpoint)
    if model.suffix == ".parquet":
        write_frame(model, cast("TfidfModel", outcome.model).table())
    else:
        with atomic(model.parent) as folder:
            outcome.model.save(folder, outcome.facts)
    arrays: dict[str, np.ndarray] = {}
    for part, rows in {"validation": outcome.split.validation, "test": outcome.split.test}.items():
        arrays |= {part: outcome.scores[rows], f"{part}_rows": np.flatnonzero(rows)}
    if "form" in job.files:
        arrays["form_auc"] = np.array([read_json(job.files["form"])["form_auc"]], float)
    write_arrays(scores, arrays)
    outcome.remove_checkpoints()
