"""Values inside a cell, which go by their path: scores.toxicity, results.0.score or results.toxic.score."""

from collections.abc import Sequence
from typing import Any

from pipeline.errors import InputError

NAMING_KEYS = ("label", "name", "from_name", "class", "class_name", "category", "attribute", "type", "key")


class NestedColumn:
    """A step into a list is an item's position, its name, or * for all items."""

    def __init__(self, path: str, steps: Sequence[str]) -> None:
        self.path, self.steps = path, steps
        self._first_names: dict[tuple[int, str], str] = {}

    def value(self, holder: Any, place: str, depth: int = 0) -> Any:
        """None if the path leads nowhere. `place` is for messages."""
        if depth == len(self.steps):
            return holder
        step = self.steps[depth]
        if not isinstance(holder, list):
            return self.value(holder.get(step), place, depth + 1) if isinstance(holder, dict) else None
        if step.isdecimal():
            items = holder[int(step) : int(step) + 1]
            for item in items:
                self._require_same_name(item, place, depth)
        else:
            items = [item for item in holder if step == "*" or step in _names(item).values()]
        values = [value for item in items if (value := self.value(item, place, depth + 1)) is not None]
        return values if len(values) > 1 else next(iter(values), None)

    def _require_same_name(self, item: Any, place: str, depth: int) -> None:
        """A list that is ranked, or in any order, has another thing at this position from row to row."""
        if depth + 1 == len(self.steps) or self.steps[depth + 1] in NAMING_KEYS:
            return
        for key, name in _names(item).items():
            if (first := self._first_names.setdefault((depth, key), name)) != name:
                before, after = self.path.rsplit(f".{'.'.join(self.steps[depth:])}", 1)[0], self.steps[depth + 1 :]
                raise InputError(
                    f"{place}: the {key!r} of {before}.{self.steps[depth]} is {name!r:.40}, but was {first!r:.40} "
                    f"before. Pick the item by its name, as in {'.'.join([before, first, *after])}."
                )


def _names(item: Any) -> dict[str, str]:
    return {key: item[key] for key in NAMING_KEYS if isinstance(item.get(key), str)} if isinstance(item, dict) else {}
