"""Turn a step's function into a command: `python -m pipeline.steps.NAME --argument VALUE`."""

import argparse
import inspect
import logging
import os
import sys
import traceback
from collections.abc import Callable
from pathlib import Path
from typing import Any, TextIO, get_args, get_origin

from pydantic import TypeAdapter

from pipeline.errors import InputError


def run(step: Callable[..., None]) -> None:
    """Call `step` with one option for each parameter.

    Paths and strings are taken as typed, lists of them as several values, and all else as JSON.
    With `--log`, all output goes to that file; progress, warnings and a failure's cause go to the
    terminal as well.
    """
    parser = argparse.ArgumentParser(description=step.__doc__)
    parser.add_argument("--log", type=Path)
    for name, parameter in inspect.signature(step).parameters.items():
        parser.add_argument(
            "--" + name.replace("_", "-"),
            required=parameter.default is parameter.empty,
            default=parameter.default,
            **_parsing(parameter.annotation),
        )
    arguments = vars(parser.parse_args())
    # Snakemake caps the threads of the numerical libraries, but not those of the tokenizers.
    if threads := os.environ.get("OMP_NUM_THREADS"):
        os.environ["RAYON_NUM_THREADS"] = threads
    log = arguments.pop("log")
    terminal = _send_output_to(log) if log else sys.stderr
    prefix = f"[{log.stem if log else step.__name__}]"
    logger = logging.getLogger("pipeline")
    logger.setLevel(logging.INFO)
    logger.propagate = False
    for stream in {terminal, sys.stderr}:
        handler = logging.StreamHandler(stream)
        handler.setFormatter(logging.Formatter(prefix.replace("%", "%%") + " %(message)s"))
        logger.addHandler(handler)
    try:
        step(**arguments)
    except Exception as error:
        cause = str(error) if isinstance(error, InputError | OSError) else traceback.format_exc()
        # The terminal first: on a full disk the log cannot be written.
        print(f"\n{prefix} Error: {cause}\n", file=terminal, flush=True)
        if log:
            print(f"Error: {cause}", file=sys.stderr)
        sys.exit(1)


def _parsing(annotation: Any) -> dict[str, Any]:
    if annotation in (Path, str):
        return {"type": annotation}
    if annotation == Path | None:
        # A rule's input that is an empty list leaves the option without a value.
        return {"type": Path, "nargs": "?"}
    if get_origin(annotation) is list and get_args(annotation)[0] in (Path, str):
        return {"type": get_args(annotation)[0], "nargs": "*"}
    return {"type": TypeAdapter(annotation).validate_json}


def _send_output_to(log: Path) -> TextIO:
    """Redirect both streams, those of compiled libraries too, and return the former standard error."""
    terminal = os.fdopen(os.dup(2), "w", errors="backslashreplace")
    log.parent.mkdir(parents=True, exist_ok=True)
    with log.open("w") as stream:
        os.dup2(stream.fileno(), 1)
        os.dup2(stream.fileno(), 2)
    return terminal
