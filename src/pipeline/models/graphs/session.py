"""Run a graph on the CPU, one text at a time.

An int8 graph rounds its activations by their range over the whole batch. Alone in its batch, a text scores the same
whatever comes with it, no work goes into padding, and the activations stay in the CPU's cache.
"""

import os
from collections.abc import Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import cached_property, partial
from pathlib import Path

import numpy as np
import onnxruntime

Feed = Mapping[str, Sequence[int] | np.ndarray]


def usable_cores() -> int:
    """ONNX Runtime would take every core of the machine, whatever a job was given."""
    if (limit := os.environ.get("OMP_NUM_THREADS", "")).isdecimal() and int(limit):
        return int(limit)
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


class Session:
    """Safe to call from several threads."""

    MOST_THREADS_FOR_ONE_TEXT = 4

    def __init__(self, graph: Path | bytes) -> None:
        self._graph, self._cores = graph, usable_cores()
        self._for_one_text = self._open(min(self._cores, self.MOST_THREADS_FOR_ONE_TEXT))

    def __reduce__(self) -> tuple[type, tuple[Path | bytes]]:
        """ONNX Runtime's sessions cannot be pickled, so another process opens its own."""
        return Session, (self._graph,)

    @cached_property
    def _for_each_core(self) -> onnxruntime.InferenceSession:
        return self._open(1)

    def run(self, texts: Sequence[Feed]) -> np.ndarray:
        """One row a text, from its `input_ids` and any other ids that the graph takes."""
        if self._cores == 1 or len(texts) == 1:
            return np.concatenate([_run(self._for_one_text, text) for text in texts])
        with ThreadPoolExecutor(self._cores) as pool:
            return np.concatenate(list(pool.map(partial(_run, self._for_each_core), texts)))

    def _open(self, threads: int) -> onnxruntime.InferenceSession:
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = threads
        # Without VNNI, an x86 CPU overflows in sums of int8 products unless this is set.
        options.add_session_config_entry("session.x64quantprecision", "1")
        # Idle threads would otherwise keep their cores busy after each call.
        options.add_session_config_entry("session.force_spinning_stop", "1")
        return onnxruntime.InferenceSession(self._graph, options, ["CPUExecutionProvider"])


def _run(session: onnxruntime.InferenceSession, text: Feed) -> np.ndarray:
    # A text with no token reads as the first one.
    feed = {name: np.array([ids if len(ids) else [0]], np.int64) for name, ids in text.items()}
    return session.run(None, feed | {"attention_mask": np.ones_like(feed["input_ids"])})[0]
