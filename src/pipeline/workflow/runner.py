"""Run a step: `python -m pipeline.workflow.runner MODULE:FUNCTION LOG SETTINGS NAME=PATH...`.

All output goes to the log. Progress, warnings and a failure's cause go to the terminal as well.
"""

import gc
import json
import logging
import os
import signal
import sys
import traceback
from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from importlib import import_module
from inspect import signature
from pathlib import Path
from typing import Any, TextIO

from pydantic import TypeAdapter

from pipeline.errors import InputError
from pipeline.startup import spare_the_collector
from pipeline.workflow.events import send_event

STOP_SIGNALS = (signal.SIGINT, signal.SIGTERM)


class _Report(logging.Handler):
    """Writes each message to the log and the terminal, and tells `evenhand run` of it."""

    def __init__(self, log: Path, terminal: TextIO) -> None:
        super().__init__()
        self.log, self.terminal = log, terminal

    def emit(self, record: logging.LogRecord) -> None:
        message, meter = self.format(record), getattr(record, "meter", None)
        if record.levelno >= logging.WARNING:
            message = f"Warning: {' '.join(message.splitlines())}"
            send_event("warning", message=message)
        else:
            counts = {"label": meter.label, "done": meter.done, "total": meter.total} if meter else {}
            send_event("progress", log=str(self.log), message=message, seconds=vars(record).get("seconds"), **counts)
        for stream in (self.terminal, sys.stderr):
            with suppress(OSError):
                print(f"[{self.log.stem}] {message}", file=stream, flush=True)


def run(step: str, log: Path, settings: str, files: Iterable[str]) -> None:
    spare_the_collector()
    for number in STOP_SIGNALS:
        signal.signal(number, _stop)
    # Snakemake caps the threads of the numerical libraries, but not those of the tokenizers.
    if threads := os.environ.get("OMP_NUM_THREADS"):
        os.environ["RAYON_NUM_THREADS"] = threads
    # A log is no place for the bars of transformers and the hub.
    os.environ.setdefault("HF_HUB_DISABLE_PROGRESS_BARS", "1")
    # For a user's own method. Last, so that it hides nothing.
    sys.path.append(str(Path.cwd()))
    terminal = _send_output_to(log)
    logger = logging.getLogger("pipeline")
    logger.setLevel(logging.INFO)
    logger.propagate = False
    logger.addHandler(_Report(log, terminal))
    try:
        main = _load(step)
        main(**arguments(main, json.loads(settings), files))
    except Exception as error:
        cause = str(error) if isinstance(error, InputError | OSError) else traceback.format_exc()
        if type(error).__name__ == "OutOfMemoryError":
            cause = f"The GPU is full. Lower the batch size, or run fewer jobs on it with --resources gpu=1. {error}"
        # The terminal first: on a full disk the log cannot be written.
        print(f"\n[{log.stem}] Error: {cause}\n", file=terminal, flush=True)
        print(f"Error: {cause}", file=sys.stderr)
        sys.exit(1)


def arguments(main: Callable[..., None], settings: Mapping[str, Any], files: Iterable[str]) -> dict[str, Any]:
    """What `main` asks for, in the types that it declares. A file that it does not name is only a dependency."""
    paths = defaultdict(list)
    for name, _, path in (file.partition("=") for file in files):
        paths[name].append(Path(path))
    values: dict[str, Any] = {}
    for name, parameter in signature(main).parameters.items():
        if name in settings:
            values[name] = TypeAdapter(parameter.annotation).validate_python(settings[name])
        elif parameter.annotation == list[Path]:
            values[name] = paths[name]
        elif paths[name] or parameter.annotation == Path | None:
            values[name] = next(iter(paths[name]), None)
    return values


def _load(step: str) -> Callable[..., None]:
    """What an import makes lives to the end, so searching it for garbage, then or later, is time lost."""
    module, function = step.split(":")
    gc.disable()
    main = getattr(import_module(module), function)
    gc.freeze()
    gc.enable()
    return main


def _stop(number: int, _: object) -> None:
    """Leave by an exception, so that half-written files are removed. No further signal may cut that short."""
    for other in STOP_SIGNALS:
        signal.signal(other, signal.SIG_IGN)
    sys.exit(128 + number)


def _send_output_to(log: Path) -> TextIO:
    """Redirect both streams, those of compiled libraries too, and return the former standard error."""
    terminal = os.fdopen(os.dup(2), "w", errors="backslashreplace")
    log.parent.mkdir(parents=True, exist_ok=True)
    with log.open("w") as stream:
        os.dup2(stream.fileno(), 1)
        os.dup2(stream.fileno(), 2)
    return terminal


if __name__ == "__main__":
    run(sys.argv[1], Path(sys.argv[2]), sys.argv[3], sys.argv[4:])
