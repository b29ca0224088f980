"""Score comments with a saved model."""

import logging
import sys
from collections.abc import Iterable, Iterator
from contextlib import ExitStack
from itertools import chain, islice
from pathlib import Path

import numpy as np
import pandas as pd

from pipeline.commands.models import load_model, score_in_chunks
from pipeline.files import atomic
from pipeline.progress import progress

log = logging.getLogger(__name__)


def predict(
    model: str | Path,
    texts: Iterable[str],
    *,
    device: str = "auto",
    encoder: str | None = None,
    toxic_class: str | None = None,
) -> pd.DataFrame:
    """One row a text: `row`, `score` and `flagged`. An empty text has no score and is not flagged."""
    if isinstance(texts, str):
        raise TypeError("predict takes a list of texts, not one text")
    return pd.concat(decisions(model, texts, device, encoder, toxic_class), ignore_index=True)


def decisions(
    model: str | Path, texts: Iterable[str], device: str, encoder: str | None, toxic_class: str | None
) -> Iterator[pd.DataFrame]:
    """The same, a chunk at a time."""
    remaining = iter(texts)
    first = list(islice(remaining, 1))  # An unreadable file should fail before a model is loaded.
    scorer = load_model(model, device, encoder, toxic_class)
    start = empty = 0
    for scores in (
        score_in_chunks(scorer, progress(chain(first, remaining), "comments scored")) if first else [np.empty(0)]
    ):
        yield pd.DataFrame(
            {"row": start + np.arange(len(scores)), "score": scores, "flagged": scores >= scorer.threshold}
        )
        start, empty = start + len(scores), empty + np.isnan(scores).sum()
    if empty:
        log.warning("%d rows have no text, and so no score.", empty)


def write_decisions(chunks: Iterable[pd.DataFrame], out: Path | None) -> None:
    """As CSV; to standard output if there is no `out`."""
    with ExitStack() as stack:
        stream = stack.enter_context(stack.enter_context(atomic(out)).open("w")) if out else sys.stdout
        for index, chunk in enumerate(chunks):
            chunk.to_csv(stream, header=index == 0, index=False, lineterminator="\n")
            stream.flush()
