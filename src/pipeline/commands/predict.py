"""Score comments with a saved model."""

import logging
import re
import shutil
import sys
import tempfile
from collections.abc import Iterable, Iterator
from contextlib import ExitStack
from itertools import compress, islice
from pathlib import Path
from typing import TYPE_CHECKING, Any, Unpack, cast

import numpy as np
import pandas as pd
from pandas.api.types import is_numeric_dtype

from pipeline.data.comments import Row, stream_rows
from pipeline.data.tables import Source, as_source
from pipeline.errors import InputError
from pipeline.files import atomic, read_json
from pipeline.metrics.cohort import Cohort, Decisions
from pipeline.migrations import model_description
from pipeline.models.base import UNLABELLED, Model, Rows
from pipeline.models.loader import ModelLike, ModelOptions, as_scorer
from pipeline.models.scorer import ModelScorer
from pipeline.models.windows import Windows
from pipeline.progress import progress
from pipeline.report.tables import spreadsheet_text
from pipeline.settings.base import checked
from pipeline.settings.comments import Layout

if TYPE_CHECKING:
    from pipeline.models.offsets import OffsetModel

USUAL_LAYOUT = Layout()
PLAIN_ID = re.compile(r"-[\w.-]*")
"""Ids and numbers may begin with a minus. They call no function in a spreadsheet, and must stay as they are."""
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
        keep_columns: bool = False,
        **reading: Any,
    ) -> pd.DataFrame:
        """One row a text: `row`, `score` and `flagged`. An empty or missing text has no score and is not flagged.

        A model with several labels adds `score_LABEL` and `flagged_LABEL` for each.

        `texts` may also be a DataFrame or a file's path, with options such as `text` to say how it is read.
        Then `id` names a column to carry along, `keep_columns` carries them all, and `score` names the column that a
        repair corrects. The result has the index of a Series or a DataFrame, and its `attrs["truncated"]` counts the
        texts whose end was not read.
        """
        if isinstance(texts, str) and not Path(texts[:255]).is_file():
            raise TypeError("predict takes a list of texts, a DataFrame or a file's path, not one text")
        layout = checked(Layout, **reading) if reading else USUAL_LAYOUT
        windows = Windows.asked(worst_window, window_tokens)
        is_frame = isinstance(texts, pd.DataFrame)
        if isinstance(texts, str | Source):
            chunks = self.table_chunks(as_source(texts), layout, score, windows, keep_columns and not is_frame)
            table = with_own_ids(_joined(chunks), as_source(texts), layout)
        elif score or layout.id or keep_columns:
            raise InputError("`score`, `id` and `keep_columns` need a DataFrame or a file's path.")
        else:
            table = _joined(self.chunks((Row(_text(text), None, np.nan, {}) for text in texts), windows=windows))
        if isinstance(texts, pd.Series | pd.DataFrame):
            table.index = texts.index
        return _beside(texts, table) if keep_columns and is_frame else table

    def table_chunks(
        self,
        source: Source,
        layout: Layout,
        score: str | None,
        windows: Windows | None = None,
        keep_columns: bool = False,
    ) -> Iterator[pd.DataFrame]:
        if repair := _as_repair(self.model):
            return self.chunks(
                repair.read_rows(source, layout, score, keep_columns), bool(layout.id), bool(score), windows
            )
        if score:
            raise InputError("--score is for a repair. This model reads the text, and takes no scores.")
        return self.chunks(stream_rows(source, layout, keep_columns=keep_columns), bool(layout.id), windows=windows)

    def chunks(
        self, rows: Iterable[Row], ids: bool = False, scored: bool = False, windows: Windows | None = None
    ) -> Iterator[pd.DataFrame]:
        """Each chunk's `attrs["truncated"]` is the count so far."""
        if scored and (windows or self.windows):
            raise InputError("--worst-window is for a model that reads the text, so it does not go with --score.")
        remaining, repair = progress(rows, "comments scored"), _as_repair(self.model)
        given = repair.given if repair and not scored else None
        size = (ModelScorer(given.base_model) if given else self).texts_per_chunk
        start = empty = failed = truncated = 0
        while chunk := list(islice(remaining, size)):
            scores, cut = self._score(chunk, scored, windows)
            table = self._table(scores, start, [row.id for row in chunk] if ids else None)
            unscored = list(compress(chunk, np.isnan(self.overall(scores).scores)))
            blank = sum(scored or not row.text.strip() for row in unscored)
            empty, failed = empty + blank, failed + len(unscored) - blank
            start, truncated = start + len(chunk), truncated + cut
            table.attrs["truncated"] = truncated
            yield _beside(pd.DataFrame([row.cells for row in chunk]), table) if chunk[0].cells else table
        if not start:
            yield self._table(self.score([]), 0, [] if ids else None)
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

    def _table(self, scores: np.ndarray, start: int, ids: list[str | None] | None) -> pd.DataFrame:
        table, info = decisions_table(start + np.arange(len(scores)), ids, self.overall(scores)), self.info
        each: dict[str, np.ndarray] = {}
        for label, column, threshold in zip(info.labels, scores.T, info.thresholds, strict=True):
            each |= {f"score_{label}": column, f"flagged_{label}": Decisions.at(column, threshold).flagged}
        return table.join(pd.DataFrame(each)) if len(info.labels) > 1 else table

    def _score(self, chunk: list[Row], scored: bool, windows: Windows | None) -> tuple[np.ndarray, int]:
        """A column for each label, and how many texts were truncated."""
        texts, repair = [row.text for row in chunk], _as_repair(self.model)
        with self.turn:
            scorer = ModelScorer(self.model, self.info, windows or self.windows)
            truncated = 0 if scored else scorer.count_cut(texts)
            if not repair:
                return scorer.score(texts), truncated
            groups = {group: np.array([row.groups[group] for row in chunk]) for group in chunk[0].groups}
            given = np.array([row.score for row in chunk]) if scored else None
            rows = Rows(texts, Cohort(UNLABELLED.labels, groups), base_scores=given, windows=scorer.windows)
            return repair.score_outputs(rows), truncated


def _as_repair(model: Model) -> "OffsetModel | None":
    """By its kind, since importing the class would add a quarter of a second to every start."""
    offset_model = cast("OffsetModel", model)
    return offset_model if model.kind == "offsets" and offset_model.given else None


def _joined(chunks: Iterable[pd.DataFrame]) -> pd.DataFrame:
    parts = list(chunks)
    table = parts[0] if len(parts) == 1 else pd.concat(parts, ignore_index=True)
    table.attrs["truncated"] = parts[-1].attrs.get("truncated", 0)
    return table


def _beside(kept: pd.DataFrame, table: pd.DataFrame) -> pd.DataFrame:
    """The input's columns, then ours. One that has a name of ours, such as `score`, becomes `input_score`."""
    table, names = table.drop(columns="id", errors="ignore"), {}
    for name in kept.columns.intersection(table.columns):
        names[name] = name
        while names[name] in kept or names[name] in table:
            names[name] = f"input_{names[name]}"
    joined = pd.concat([kept.rename(columns=names), table], axis=1)
    joined.attrs = table.attrs
    return joined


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


def load(model: ModelLike, **options: Unpack[ModelOptions]) -> Predictor:
    """Load a model once, for many calls of `predict`, or to pass to `audit` and `repair`.

    `model` is a folder, a name on the hub, a URL with its `api`, a function from a list of texts to their scores, or
    `module:function`. The options are those of `evenhand predict`: `device`, `encoder`, `toxic_class`, `activation`,
    `worst_window` and `window_tokens`; and for a URL `api`, `api_model`, `policy`, `toxic_word`, `harmless_word`,
    `rate`, `concurrency`, `timeout` and `cache`.
    """
    scorer = as_scorer(model, **options)
    return Predictor(scorer.model, scorer.info, scorer.windows)


def predict(model: ModelLike, texts: Iterable[str | None] | Source, **options: Any) -> pd.DataFrame:
    """`load(model).predict(texts)` in one call, with the options of both. The rows of a Series are numbered anew."""
    loading: Any = {name: options.pop(name) for name in ModelOptions.__annotations__ if name in options}
    return load(model, **loading).predict(texts.tolist() if isinstance(texts, pd.Series) else texts, **options)


def _cell(text: str) -> object:
    return text if PLAIN_ID.fullmatch(text) else spreadsheet_text(text)


def write_decisions(chunks: Iterable[pd.DataFrame], out: Path | None, whole: bool = False) -> None:
    """As CSV; to standard output if there is no `out`. With `whole`, an error leaves nothing there either."""
    with ExitStack() as stack:
        stream: Any = sys.stdout
        if out:
            stream = stack.enter_context(stack.enter_context(atomic(out)).open("w", encoding="utf-8", newline=""))
        elif whole:
            stream = stack.enter_context(tempfile.TemporaryFile("w+", encoding="utf-8", newline=""))
        for index, chunk in enumerate(chunks):
            safe = chunk.apply(lambda column: column if is_numeric_dtype(column) else column.map(_cell))
            safe.rename(columns=spreadsheet_text).to_csv(stream, header=index == 0, index=False, lineterminator="\n")
            stream.flush()
        if whole and not out:
            stream.seek(0)
            shutil.copyfileobj(stream, sys.stdout)
