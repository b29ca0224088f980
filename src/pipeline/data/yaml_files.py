"""Read a user's YAML, and refuse what YAML readers silently lose or never finish."""

from pathlib import Path
from typing import Any

import yaml

from pipeline.errors import InputError

MAX_VALUES = 1_000_000
MAX_DEPTH = 50


def load_yaml(path: Path, content: str | bytes, loader: Any = yaml.SafeLoader) -> Any:
    """The one document in `content`, which came from `path`. Bytes may be UTF-8 or UTF-16."""
    try:
        if root := yaml.compose(content, loader):
            _checked_size(path, root, (), {})
        return yaml.load(content, loader)
    except yaml.reader.ReaderError as error:
        raise InputError(f"{path} is not YAML in UTF-8 or UTF-16. Save it as UTF-8.\n{error}") from None
    except yaml.YAMLError as error:
        raise InputError(
            f"{path} is not YAML. Indent with spaces, and quote text that holds a colon.\n{error}"
        ) from None
    except RecursionError:
        raise InputError(f"{path} is nested more than {MAX_DEPTH} levels deep.") from None


def _checked_size(path: Path, node: yaml.Node, above: tuple[yaml.Node, ...], sizes: dict[yaml.Node, int]) -> int:
    """How many values the node holds once its aliases are written out."""
    if node in sizes:
        return sizes[node]
    place = f"{path}, line {node.start_mark.line + 1}"
    if node in above:
        raise InputError(f"{place}: this anchor holds an alias of itself, and so has no end. Remove the alias.")
    if len(above) > MAX_DEPTH:
        raise InputError(f"{place}: this is nested more than {MAX_DEPTH} levels deep.")
    children = node.value if isinstance(node, yaml.SequenceNode) else []
    if isinstance(node, yaml.MappingNode):
        _refuse_repeated_keys(path, node)
        children = [child for pair in node.value for child in pair]
    sizes[node] = 1 + sum(_checked_size(path, child, (*above, node), sizes) for child in children)
    if sizes[node] > MAX_VALUES:
        raise InputError(f"{place}: this holds more than the limit of {MAX_VALUES:,} values, aliases included.")
    return sizes[node]


def _refuse_repeated_keys(path: Path, mapping: yaml.MappingNode) -> None:
    """YAML readers keep the last of two equal keys, and silently drop the first with all that is under it."""
    seen = set()
    for key in (key for key, _ in mapping.value if isinstance(key, yaml.ScalarNode)):
        if key.value in seen:
            raise InputError(f"{path}, line {key.start_mark.line + 1}: {key.value!r} stands twice. Join the two.")
        seen.add(key.value)
