"""Refuse, before any job starts, the config files and the few paths that Snakemake cannot carry."""

import re
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

from snakemake_interface_common.exceptions import WorkflowError

from pipeline.data.yaml_files import load_yaml
from pipeline.errors import InputError
from pipeline.workflow.events import send_event

FIX = "Rename it, or name a link to it in the config."


@contextmanager
def plain_errors() -> Iterator[None]:
    """Snakemake shows its own kind of error without a traceback."""
    try:
        yield
    except InputError as error:
        send_event("refused", message=str(error))
        raise WorkflowError(str(error)) from None


def check_config_file(path: Path) -> None:
    """Snakemake names no line for a YAML mistake, and ends in a traceback at another encoding."""
    try:
        text = path.read_text(encoding="utf-8")
    except UnicodeError:
        raise InputError(f"{path} is not UTF-8 text. Save it as UTF-8.") from None
    # JSON is YAML, but for the tabs that may indent it.
    load_yaml(path, text.replace("\t", " ") if path.suffix == ".json" else text)


def refuse_wildcards(paths: Iterable[str]) -> None:
    for path in paths:
        if re.search(r"\{.*\}", path):
            raise InputError(f"The path {path!r} holds braces, which Snakemake reads as a wildcard. {FIX}")


def refuse_unsafe_on_cluster(paths: Iterable[str]) -> None:
    """Snakemake puts a job's input paths into a shell command with Python's quoting, not the shell's."""
    for path in paths:
        if repr(path)[1:-1] != path or re.search(r"[$`]", path):
            raise InputError(
                "On a cluster a path cannot hold $, `, \\, an unprintable character, or both kinds of "
                f"quotation mark, as {path} does. {FIX}"
            )
