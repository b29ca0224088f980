"""Run a step: `python -m pipeline.workflow.runner MODULE:FUNCTION LOG SETTINGS NAME=PATH...`.

All output goes to the log. Progress, warnings and a failure's cause go to the terminal as well.
"""

import json
import logging
import os
import sys
import traceback
from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping
from importlib import import_module
from inspect import signature
from pathlib import Path
from typing import Any, TextIO

from pydantic import TypeAdapter

from pipeline.errors import InputError
from pipeline.startup import spare_the_collector


class _JobLines(logging.Formatter):
    """`evenhand run` tells warnings from progress by these lines."""

    def __init__(self, prefix: str) -> None:
        super().__init__()
        self.prefix = prefix

    def format(self, record: logging.LogRecord) -> str:
        message = super().format(record)
        if record.levelno >= logging.WARNING:
            message = f"Warning: {' '.join(message.splitlines())}"
        return f"{self.prefix} {message}"


def run(step: str, log: Path, settings: str, files: Iterable[str]) -> None:
    spare_the_collector()
    # Snakemake caps the threads of the numerical libraries, but not those of the tokenizers.
    if threads := os.environ.get("OMP_NUM_THREADS"):
        os.environ["RAYON_NUM_THREADS"] = threads
    # A log is no place for the bars of transformers and the hub.
    os.environ.setdefault("HF_HUB_DISABLE_PROGRESS_BARS", "1")
    # For a user's own method. Last, so that it hides nothing.
    sys.path.append(str(Path.cwd()))
    terminal, prefix = _send_output_to(log), f"[{log.stem}]"
    logger = logging.getLogger("pipeline")
    logger.setLevel(logging.INFO)
    logger.propagate = False
    for stream in (terminal, sys.stderr):
        handler = logging.StreamHandler(stream)
        handler.setFormatter(_JobLines(prefix))
        logger.addHandler(handler)
    try:
        module, _, function = step.partition(":")
        main = getattr(import_module(module), function or "main")
        main(**arguments(main, json.loads(settings), files))
    except Exception as error:
        cause = str(error) if isinstance(error, InputError | OSError) else traceback.format_exc()
        # The terminal first: on a full disk the log cannot be written.
        print(f"\n{prefix} Error: {cause}\n", file=terminal, flush=True)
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
