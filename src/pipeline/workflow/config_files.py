"""A check of config files that Snakemake's own loader leaves out."""

from pathlib import Path

import yaml

from pipeline.errors import InputError


def refuse_repeated_keys(path: Path) -> None:
    """YAML readers keep the last of two equal keys, and silently drop the first with all that is under it."""
    waiting = [] if path.suffix == ".json" else [yaml.compose(path.read_bytes(), yaml.SafeLoader)]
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
