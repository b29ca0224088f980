"""Checks of config files that Snakemake's own loader leaves out."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import yaml
from snakemake_interface_common.exceptions import WorkflowError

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
        root = None if path.suffix == ".json" else yaml.compose(text, yaml.SafeLoader)
    except UnicodeError:
        raise InputError(f"{path} is not UTF-8 text. Save it as UTF-8.") from None
    except yaml.YAMLError as error:
        raise InputError(
            f"{path} is not YAML. Indent with spaces, and quote text that holds a colon.\n{error}"
        ) from None
    _refuse_repeated_keys(path, root)


def _refuse_repeated_keys(path: Path, root: yaml.Node | None) -> None:
    """YAML readers keep the last of two equal keys, and silently drop the first with all that is under it."""
    waiting = [root]
    while waiting:
        node = waiting.pop()
        if isinstance(node, yaml.SequenceNode):
            waiting += node.value
        elif isinstance(node, yaml.MappingNode):
            seen = set()
            for key, value in node.value:
                if str(key.value) in seen:
                    raise InputError(
                        f"{path}, line {key.start_mark.line + 1}: {key.value!r} stands twice. Join the two."
                    )
                seen.add(str(key.value))
                waiting.append(value)
