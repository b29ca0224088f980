"""An ONNX export: model.onnx, tokenizer.json and, for a model with offsets, words.json. It runs without torch."""

import os
from collections.abc import Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from functools import cached_property, partial
from pathlib import Path
from typing import Any, Self

import numpy as np
import onnxruntime
from tokenizers import Tokenizer

from pipeline.errors import InputError
from pipeline.models.base import Model, Rows
from pipeline.models.windows import Reader

GRAPH = "model.onnx"
MOST_THREADS_FOR_ONE_TEXT = 4
Feed = Mapping[str, Sequence[int]]


def usable_cores() -> int:
    """ONNX Runtime would take every core of the machine, whatever a job was given."""
    if (limit := os.environ.get("OMP_NUM_THREADS", "")).isdecimal() and int(limit):
        return int(limit)
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


class Session:
    """Runs a graph on the CPU, one text at a time, so that no work goes into padding. Any thread may call it."""

    def __init__(self, graph: Path | bytes) -> None:
        self._graph, self._cores = graph, usable_cores()
        self._for_one_text = self._open(min(self._cores, MOST_THREADS_FOR_ONE_TEXT))

    def __reduce__(self) -> tuple[type, tuple[Path | bytes]]:
        """ONNX Runtime's sessions cannot be pickled, so another process opens its own."""
        return Session, (self._graph,)

    @cached_property
    def _for_each_core(self) -> onnxruntime.InferenceSession:
        return self._open(1)

    def run(self, texts: Sequence[Feed]) -> np.ndarray:
        """One row a text, from its values for each of the graph's inputs. The graph's outputs stand side by side."""
        if self._cores == 1 or len(texts) == 1:
            return np.concatenate([_run(self._for_one_text, text) for text in texts])
        with ThreadPoolExecutor(self._cores) as pool:
            return np.concatenate(list(pool.map(partial(_run, self._for_each_core), texts)))

    def _open(self, threads: int) -> onnxruntime.InferenceSession:
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = threads
        # Without VNNI, an x86 CPU overflows on weights of a full 8 bits unless this is set.
        options.add_session_config_entry("session.x64quantprecision", "1")
        # Idle threads would otherwise keep their cores busy after each call.
        options.add_session_config_entry("session.force_spinning_stop", "1")
        return onnxruntime.InferenceSession(self._graph, options, ["CPUExecutionProvider"])


def _run(session: onnxruntime.InferenceSession, text: Feed) -> np.ndarray:
    # A text with no token reads as the first one.
    return np.column_stack(session.run(None, {name: np.array([ids or [0]], np.int64) for name, ids in text.items()}))


@dataclass
class ExportedModel(Model):
    kind = "onnx"
    thread_safe = True
    session: Session
    pieces: Reader
    words: Tokenizer | None
    graph_has_windows: bool

    @property
    def reader(self) -> Reader:
        return self.pieces

    def score(self, rows: Rows) -> np.ndarray:
        return self.score_outputs(rows)[:, 0]

    def score_outputs(self, rows: Rows) -> np.ndarray:
        texts = list(rows.texts)
        if self.graph_has_windows and not (rows.windows and rows.windows.always):
            return self._scores(self.reader.encode(texts), texts, range(len(texts)))
        passages = self.reader.split(texts, rows.windows)
        return passages.combine(self._scores(passages.ids, texts, passages.owners.tolist()))

    def _scores(self, passages: list[list[int]], texts: list[str], owners: Sequence[int]) -> np.ndarray:
        feeds = [{"input_ids": ids, "attention_mask": [1] * (len(ids) or 1)} for ids in passages]
        if self.words:
            # The offsets depend on all words of a text, whichever part of it is read.
            word_ids = [words.ids for words in self.words.encode_batch_fast(texts)]
            feeds = [feed | {"word_ids": word_ids[owner]} for feed, owner in zip(feeds, owners, strict=True)]
        return self.session.run(feeds).astype(float) if feeds else np.empty((0, len(self.output_thresholds)))

    @classmethod
    def read(cls, folder: Path, description: Mapping[str, Any], device: str, encoder: str | None) -> Self:
        if encoder:
            raise InputError("An export holds its own encoder. Leave out --encoder.")
        if device not in ("auto", "cpu"):
            raise InputError(f"Evenhand runs an ONNX export on the CPU, not on {device!r}. Leave out --device.")
        tokenizers = {name: Tokenizer.from_file(str(folder / file)) for name, file in description["inputs"].items()}
        pieces, words = tokenizers["input_ids"], tokenizers.get("word_ids")
        if words:
            words.no_padding()
        # A tokenizer that truncates belongs to a graph that takes one passage.
        limit = pieces.truncation["max_length"] if pieces.truncation else description["windows"]["limit"]
        return cls(Session(folder / GRAPH), Reader.of_tokenizer(pieces, limit), words, not pieces.truncation)
