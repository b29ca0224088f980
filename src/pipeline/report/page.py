"""One HTML file that needs no script and no network."""

import base64
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from jinja2 import Environment, FileSystemLoader, StrictUndefined

Item = Mapping[str, Any]
"""A table or figure as a Section records it. A cell is text, or pairs of a piece of text and whether it is marked."""


def with_image(item: Item, run_folder: Path) -> Item:
    if item["kind"] != "figure":
        return item
    return {**item, "image": base64.b64encode((run_folder / "figures" / f"{item['name']}.png").read_bytes()).decode()}


def title_and_rest(caption: str) -> tuple[str, str]:
    title, _, rest = (*re.split(r"(?<!\bEq)(\. |\.$)", caption, maxsplit=1), "", "")[:3]
    return title, rest


@dataclass(frozen=True)
class Page:
    title: str
    subtitle: str
    findings: Mapping[str, Sequence[tuple[str, str]]]
    """Under each heading, sentences with the study that each comes from."""
    parts: Mapping[str, Sequence[Item]]
    synthetic: bool = False
    examples: Sequence[Item] = ()
    provenance: Mapping[str, str] = field(default_factory=dict)
    verdict: str = ""
    """A gate's outcome, shown with the `warnings` above all else."""
    warnings: Sequence[str] = ()
    code: Mapping[str, str] = field(default_factory=dict)
    """Under each heading, text to copy. It stands open, after the findings."""

    def html(self) -> str:
        environment = Environment(
            loader=FileSystemLoader(Path(__file__).parent), autoescape=True, undefined=StrictUndefined
        )
        return environment.get_template("page.html").render(**vars(self), title_and_rest=title_and_rest)
