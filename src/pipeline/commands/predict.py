"""Score comments with a saved model."""

import logging
import sys
from collections.abc import Iterable, Iterator
from contextlib import ExitStack
from dataclasses import dataclass
from itertools import chain, islice
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd

from pipeline.data.comments import stream_texts
from pipeline.data.tables import Source, as_source
from pipeline.files import atomic
from pipeline.metrics.cohort import Decisions
from pipeline.models.base import Model
from pipeline.models.loader import load_model
from pipeline.progress import progress
from pipeline.settings.base import checked
from pipeline.settings.comments import Layout

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Predictor:
    model: Model

    def predict(self, texts: Iterable[str] | Source, **reading: Any) -> pd.DataFrame:
        """One row a text: `row`, `score` and `flagged`. An empty text has no score and is not flagged.

        `texts` may also be a DataFrame or a file's path, with options such as `text` to say how it is read.
        """
        if isinstance(texts, str) and not Path(texts[:255]).is_file():
            raise TypeError("predict takes a list of texts, a DataFrame or a file's path, not one text")
        if isinstance(texts, str | Source):
            texts = stream_texts(as_source(texts), checked(Layout, **reading))
        return pd.concat(self.chunks(texts), ignore_index=True)

    def chunks(self, texts: Iterable[str]) -> Iterator[pd.DataFrame]:
        decided = self.model.stream(progress(texts, "comments scored"))
        start = empty = 0
        for chunk in chain(list(islice(decided, 1)) or [Decisions.at(np.empty(0), 0)], decided):
            yield pd.DataFrame(
                {"row": start + np.arange(len(chunk.scores)), "score": chunk.scores, "flagged": chunk.flagged}
            )
            start, empty = start + len(chunk.scores), empty + np.isnan(chunk.scores).sum()
        if empty:
            log.warning("%d rows have no text, and so no score.", empty)


def load(
    model: str | Path, *, device: str = "auto", encoder: str | None = None, toxic_class: str | None = None
) -> Predictor:
    """Load a model once, for many calls of `predict`."""
    return Predictor(load_model(model, device, encoder, toxic_class))


def predict(
    model: str | Path,
    texts: Iterable[str] | Source,
    *,
    device: str = "auto",
    encoder: str | None = None,
    toxic_class: str | None = None,
    **reading: Any,
) -> pd.DataFrame:
    """`load(model).predict(texts)` in one call."""
    return load(model, device=device, encoder=encoder, toxic_class=toxic_class).predict(texts, **reading)


def write_decisions(chunks: Iterable[pd.DataFrame], out: Path | None) -> None:
    """As CSV; to standard output if there is no `out`."""
    with ExitStack() as stack:
        stream = stack.enter_context(stack.enter_context(atomic(out)).open("w")) if out else sys.stdout
        for index, chunk in enumerate(chunks):
            chunk.to_csv(stream, header=index == 0, index=False, lineterminator="\n")
            stream.flush()
