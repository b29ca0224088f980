"""Read a split's generated rows. A variant without them gives no path."""

from pathlib import Path

import numpy as np

from pipeline.data.store import read_frame
from pipeline.files import read_json


def generated_texts(path: Path | None) -> list[str]:
    return read_frame(path)["text"].tolist() if path else []


def form_of(record: Path | None) -> dict[str, np.ndarray]:
    """The form probe's AUC, to be stored with the scores of the model that learnt from these rows."""
    auc = read_json(record)["form_auc"] if record else None
    return {} if auc is None else {"form_auc": np.array([auc])}
