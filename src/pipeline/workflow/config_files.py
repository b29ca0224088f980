"""Checks of config files that Snakemake's own loader leaves out."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from snakemake_interface_common.exceptions import WorkflowError

from pipeline.data.yaml_files import load_yaml
from pipeline.errors import InputError


@contextmanager
def plain_errors() -> Iterator[None]:
    """Snakemake shows its own kind of error without a traceback."""
    try:
        yield
    except InputError as error:
        raise WorkflowError(str(error)) from None


def check_config_file(path: Path) -> None:
    """Snakemake names no line for a YAML mistake, and ends in a traceback at another encoding."""
    try:
        text = path.read_text(encoding="utf-8")
    except UnicodeError:
        raise InputError(f"{path} is not UTF-8 text. Save it as UTF-8.") from None
    # JSON is YAML, but for the tabs that may indent it.
    load_yaml(path, text.replace("\t", " ") if path.suffix == ".json" else text)
