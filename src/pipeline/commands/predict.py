"""Score comments with a saved model."""

import logging
import re
import shutil
import sys
import tempfile
from collections.abc import Iterable, Iterator
from contextlib import ExitStack
from dataclasses import dataclass
from itertools import islice
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd

from pipeline.data.comments import Row, stream_rows
from pipeline.data.tables import Source, as_source
from pipeline.errors import InputError
from pipeline.files import atomic, read_json
from pipeline.metrics.cohort import Cohort, Decisions
from pipeline.models.base import TEXTS_PER_CHUNK, UNLABELLED, Model, Rows
from pipeline.models.loader import load_model
from pipeline.models.repaired import RepairedModel
from pipeline.progress import progress
from pipeline.report.tables import inert
from pipeline.settings.base import checked
from pipeline.settings.comments import Layout

PLAIN_ID = re.compile(r"-[\w.-]*")
"""Many ids begin with a minus. They call no function in a spreadsheet, and must stay as they are for a join."""
log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Predictor:
    model: Model

    def predict(self, texts: Iterable[str | None] | Source, score: str | None = None, **reading: Any) -> pd.DataFrame:
        """One row a text: `row`, `score` and `flagged`. An empty or missing text has no score and is not flagged.

        `texts` may also be a DataFrame or a file's path, with options such as `text` to say how it is read.
        Then `id` names a column to carry along, and `score` the column that a repair corrects.
        """
        if isinstance(texts, str) and not Path(texts[:255]).is_file():
            raise TypeError("predict takes a list of texts, a DataFrame or a file's path, not one text")
        layout = checked(Layout, **reading)
        if not isinstance(texts, str | Source):
            if score or layout.id:
                raise InputError("`score` and `id` name columns, so they need a DataFrame or a file's path.")
            return pd.concat(self.chunks(Row(_text(text), None, np.nan, {}) for text in texts), ignore_index=True)
        table = pd.concat(self.table_chunks(as_source(texts), layout, score), ignore_index=True)
        return with_own_ids(table, as_source(texts), layout)

    def table_chunks(self, source: Source, layout: Layout, score: str | None) -> Iterator[pd.DataFrame]:
        if isinstance(self.model, RepairedModel):
            return self.chunks(self.model.read_rows(source, layout, score), bool(layout.id), bool(score))
        if score:
            raise InputError("--score is for a repair. This model reads the text, and takes no scores.")
        return self.chunks(stream_rows(source, layout), bool(layout.id))

    def chunks(self, rows: Iterable[Row], ids: bool = False, scored: bool = False) -> Iterator[pd.DataFrame]:
        remaining, start, empty = progress(rows, "comments scored"), 0, 0
        while chunk := list(islice(remaining, TEXTS_PER_CHUNK)):
            decided = self._decide(chunk, scored)
            yield decisions_table(start + np.arange(len(chunk)), [row.id for row in chunk] if ids else None, decided)
            start, empty = start + len(chunk), empty + np.isnan(decided.scores).sum()
        if not start:
            yield decisions_table(np.arange(0), [] if ids else None, Decisions.at(np.empty(0), 0))
        if empty:
            log.warning("%d rows have no %s.", empty, "score to repair" if scored else "text, and so no score")

    def _decide(self, chunk: list[Row], scored: bool) -> Decisions:
        texts = [row.text for row in chunk]
        if not isinstance(self.model, RepairedModel):
            [decided] = self.model.stream(texts)
            return decided
        groups = {group: np.array([row.groups[group] for row in chunk]) for group in chunk[0].groups}
        scores = np.array([row.score for row in chunk]) if scored else None
        return self.model.predict(Rows(texts, Cohort(UNLABELLED.labels, groups), base_scores=scores))


def _text(value: object) -> str:
    if isinstance(value, str):
        return value
    if pd.api.types.is_scalar(value) and pd.isna(value):
        return ""
    raise InputError(f"A text must be a string, or None if it is missing; {value!r:.40} is neither.")


def decisions_table(rows: np.ndarray, ids: Iterable[str | None] | None, decided: Decisions) -> pd.DataFrame:
    named = {} if ids is None else {"id": list(ids)}
    return pd.DataFrame({"row": rows, **named, "score": decided.scores, "flagged": decided.flagged})


def with_own_ids(table: pd.DataFrame, source: Source, layout: Layout) -> pd.DataFrame:
    """The reader makes text of all cells. A DataFrame's ids go back in their own type, so that a merge finds them."""
    if isinstance(source, pd.DataFrame) and layout.id in source:
        return table.assign(id=source[layout.id].array[table["row"].to_numpy()])
    return table


def is_repair(model: str | Path) -> bool:
    description = Path(model) / "model.json"
    return description.is_file() and read_json(description).get("kind") == RepairedModel.kind


def load(
    model: str | Path,
    *,
    device: str = "auto",
    encoder: str | None = None,
    toxic_class: str | None = None,
    activation: str | None = None,
) -> Predictor:
    """Load a model once, for many calls of `predict`."""
    return Predictor(load_model(model, device, encoder, toxic_class, activation))


def predict(
    model: str | Path,
    texts: Iterable[str | None] | Source,
    *,
    device: str = "auto",
    encoder: str | None = None,
    toxic_class: str | None = None,
    activation: str | None = None,
    **reading: Any,
) -> pd.DataFrame:
    """`load(model).predict(texts)` in one call."""
    loaded = load(model, device=device, encoder=encoder, toxic_class=toxic_class, activation=activation)
    return loaded.predict(texts, **reading)


def write_decisions(chunks: Iterable[pd.DataFrame], out: Path | None, whole: bool = False) -> None:
    """As CSV; to standard output if there is no `out`. With `whole`, an error leaves nothing there either."""
    with ExitStack() as stack:
        stream: Any = sys.stdout
        if out:
            stream = stack.enter_context(stack.enter_context(atomic(out)).open("w", encoding="utf-8", newline=""))
        elif whole:
            stream = stack.enter_context(tempfile.TemporaryFile("w+", encoding="utf-8", newline=""))
        for index, chunk in enumerate(chunks):
            if "id" in chunk:
                chunk = chunk.assign(id=[name if PLAIN_ID.fullmatch(name) else inert(name) for name in chunk["id"]])
            chunk.to_csv(stream, header=index == 0, index=False, lineterminator="\n")
            stream.flush()
        if whole and not out:
            stream.seek(0)
            shutil.copyfileobj(stream, sys.stdout)
