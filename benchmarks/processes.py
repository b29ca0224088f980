"""Measure memory in a new process, so that no earlier peak counts."""

import multiprocessing
import resource
import sys
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from typing import Any


def in_own_process(work: Callable[..., Any], *arguments: Any) -> Any:
    # Linux hands a parent's peak on to its child, and the fork server's is small.
    with ProcessPoolExecutor(1, multiprocessing.get_context("forkserver")) as process:
        return process.submit(work, *arguments).result()


def peak_megabytes(who: int = resource.RUSAGE_SELF) -> float:
    bytes_per_unit = 1 if sys.platform == "darwin" else 1024
    return resource.getrusage(who).ru_maxrss * bytes_per_unit / 1e6
