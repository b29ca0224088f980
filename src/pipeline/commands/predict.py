"""Score comments with a saved model."""

import logging
import re
import shutil
import sys
import tempfile
from collections.abc import Iterable, Iterator
from contextlib import ExitStack
from itertools import islice
from pathlib import Path
from typing import TYPE_CHECKING, Any, cast

import numpy as np
import pandas as pd

from pipeline.data.comments import Row, stream_rows
from pipeline.data.tables import Source, as_source
from pipeline.errors import InputError
from pipeline.files import atomic, read_json
from pipeline.metrics.cohort import Cohort, Decisions
from pipeline.migrations import model_description
from pipeline.models.base import UNLABELLED, Model, Rows
from pipeline.models.loader import ModelLike, as_scorer
from pipeline.models.scorer import TEXTS_PER_CHUNK, ModelScorer
from pipeline.models.windows import Windows
from pipeline.progress import progress
from pipeline.report.tables import spreadsheet_text
from pipeline.settings.base import checked
from pipeline.settings.comments import Layout

if TYPE_CHECKING:
    from pipeline.models.offsets import OffsetModel

USUAL_LAYOUT = Layout()
PLAIN_ID = re.compile(r"-[\w.-]*")
"""Many ids begin with a minus. They call no function in a spreadsheet, and must stay as they are for a join."""
log = logging.getLogger(__name__)


class Predictor(ModelScorer):
    """A loaded model. Any number of threads may call `predict` and `score`."""

    def predict(
        self,
        texts: Iterable[str | None] | Source,
        score: str | None = None,
        *,
        worst_window: bool = False,
        window_tokens: int | None = None,
        **reading: Any,
    ) -> pd.DataFrame:
        """One row a text: `row`, `score` and `flagged`. An empty or missing text has no score and is not flagged.

        `texts` may also be a DataFrame or a file's path, with options such as `text` to say how it is read.
        Then `id` names a column to carry along, and `score` the column that a repair corrects. The result has the
        index of a Series or a DataFrame, and its `attrs["truncated"]` counts the texts whose end was not read.
        """
        if isinstance(texts, str) and not Path(texts[:255]).is_file():
            raise TypeError("predict takes a list of texts, a DataFrame or a file's path, not one text")
        layout = checked(Layout, **reading) if reading else USUAL_LAYOUT
        windows = Windows.asked(worst_window, window_tokens)
        if isinstance(texts, str | Source):
            chunks = self.table_chunks(as_source(texts), layout, score, windows)
            table = with_own_ids(_joined(chunks), as_source(texts), layout)
        elif score or layout.id:
            raise InputError("`score` and `id` name columns, so they need a DataFrame or a file's path.")
        else:
            table = _joined(self.chunks((Row(_text(text), None, np.nan, {}) for text in texts), windows=windows))
        if isinstance(texts, pd.Series | pd.DataFrame):
            table.index = texts.index
        return table

    def table_chunks(
        self, source: Source, layout: Layout, score: str | None, windows: Windows | None = None
    ) -> Iterator[pd.DataFrame]:
        if repair := _as_repair(self.model):
            return self.chunks(repair.read_rows(source, layout, score), bool(layout.id), bool(score), windows)
        if score:
            raise InputError("--score is for a repair. This model reads the text, and takes no scores.")
        return self.chunks(stream_rows(source, layout), bool(layout.id), windows=windows)

    def chunks(
        self, rows: Iterable[Row], ids: bool = False, scored: bool = False, windows: Windows | None = None
    ) -> Iterator[pd.DataFrame]:
        """Each chunk's `attrs["truncated"]` is the count so far."""
        if scored and (windows or self.windows):
            raise InputError("--worst-window is for a model that reads the text, so it does not go with --score.")
        remaining = progress(rows, "comments scored")
        start = empty = failed = truncated = 0
        while chunk := list(islice(remaining, TEXTS_PER_CHUNK)):
            decided, cut = self._decide(chunk, scored, windows)
            table = decisions_table(start + np.arange(len(chunk)), [row.id for row in chunk] if ids else None, decided)
            unscored = [chunk[place] for place in np.flatnonzero(np.isnan(decided.scores))]
            blank = sum(scored or not row.text.strip() for row in unscored)
            empty, failed = empty + blank, failed + len(unscored) - blank
            start, truncated = start + len(chunk), truncated + cut
            table.attrs["truncated"] = truncated
            yield table
        if not start:
            yield decisions_table(np.arange(0), [] if ids else None, Decisions.at(np.empty(0), 0))
        if empty:
            log.warning("Rows with no %s: %d.", "score to repair" if scored else "text, and so no score", empty)
        if failed:
            log.warning("Comments that the model gave no score, and that are not flagged: %d.", failed)
        if truncated:
            log.info(
                "%s of %s comments were truncated to what the model reads. --worst-window reads them whole.",
                f"{truncated:,}",
                f"{start:,}",
            )

    def _decide(self, chunk: list[Row], scored: bool, windows: Windows | None) -> tuple[Decisions, int]:
        """And how many texts were truncated."""
        texts, repair = [row.text for row in chunk], _as_repair(self.model)
        with self.turn:
            scorer = ModelScorer(self.model, self.info, windows or self.windows)
            truncated = 0 if scored else scorer.count_cut(texts)
            if not repair:
                return scorer.decide(texts), truncated
            groups = {group: np.array([row.groups[group] for row in chunk]) for group in chunk[0].groups}
            given = np.array([row.score for row in chunk]) if scored else None
            rows = Rows(texts, Cohort(UNLABELLED.labels, groups), base_scores=given, windows=scorer.windows)
            return repair.predict(rows), truncated


def _as_repair(model: Model) -> "OffsetModel | None":
    """By its kind, since importing the class would add a quarter of a second to every start."""
    offset_model = cast("OffsetModel", model)
    return offset_model if model.kind == "offsets" and offset_model.given else None


def _joined(chunks: Iterable[pd.DataFrame]) -> pd.DataFrame:
    parts = list(chunks)
    table = parts[0] if len(parts) == 1 else pd.concat(parts, ignore_index=True)
    table.attrs["truncated"] = parts[-1].attrs.get("truncated", 0)
    return table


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
    return description.is_file() and "scale" in model_description(read_json(description))


def load(
    model: ModelLike,
    *,
    device: str = "auto",
    encoder: str | None = None,
    toxic_class: str | None = None,
    activation: str | None = None,
    worst_window: bool = False,
    window_tokens: int | None = None,
) -> Predictor:
    """Load a model once, for many calls of `predict`, or to pass to `audit` and `repair`.

    `model` is a folder, a name on the hub, a function from a list of texts to their scores, or `module:function`.
    """
    scorer = as_scorer(model, device=device, encoder=encoder, toxic_class=toxic_class, activation=activation)
    return Predictor(scorer.model, scorer.info, Windows.asked(worst_window, window_tokens) or scorer.windows)


def predict(
    model: ModelLike,
    texts: Iterable[str | None] | Source,
    *,
    device: str = "auto",
    encoder: str | None = None,
    toxic_class: str | None = None,
    activation: str | None = None,
    **reading: Any,
) -> pd.DataFrame:
    """`load(model).predict(texts)` in one call, but the rows of a Series are numbered anew."""
    loaded = load(model, device=device, encoder=encoder, toxic_class=toxic_class, activation=activation)
    return loaded.predict(texts.tolist() if isinstance(texts, pd.Series) else texts, **reading)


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
                chunk = chunk.assign(
                    id=[name if PLAIN_ID.fullmatch(name) else spreadsheet_text(name) for name in chunk["id"]]
                )
            chunk.to_csv(stream, header=index == 0, index=False, lineterminator="\n")
            stream.flush()
        if whole and not out:
            stream.seek(0)
            shutil.copyfileobj(stream, sys.stdout)
