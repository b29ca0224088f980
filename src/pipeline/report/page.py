"""One HTML file that needs no network: a decision, then the evidence. Only its charts and sorting need a script."""

import base64
import hashlib
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache
from itertools import count
from pathlib import Path
from typing import Any

import pandas as pd
from jinja2 import Environment, FileSystemLoader, StrictUndefined, Template

from pipeline.report.charts import Chart
from pipeline.report.decision import Decision
from pipeline.report.tables import displayed
from pipeline.report.terms import Glossary

ASSETS = Path(__file__).parent / "assets"
SCRIPTS = ("vendor/d3.min.js", "vendor/plot.umd.min.js", "charts.js", "tables.js")
TONES = {
    **dict.fromkeys(("holds", "helps", "pass", "recommended"), "good"),
    **dict.fromkeys(("does not hold", "harms", "fail"), "bad"),
    "too little data": "unsure",
}
Item = Mapping[str, Any]
"""A table, chart or figure as a Section records it. A cell is text, or pairs of a piece of text and whether it is
marked. An item whose `part` is "detail" is folded."""


def table_item(
    frame: pd.DataFrame, caption: str, headers: Mapping[str, str] | None = None, digits: int = 3, folded: bool = False
) -> Item:
    shown = displayed(frame, headers, digits)
    content = {"header": list(shown.columns), "rows": shown.to_numpy().tolist()}
    return {"kind": "table", "caption": caption, "part": "detail" if folded else "rates", **content}


def chart_item(chart: Chart, caption: str) -> Item:
    return {"kind": "chart", "caption": caption, "part": "rates", "chart": chart}


def title_and_rest(caption: str) -> tuple[str, str]:
    title, _, rest = (*re.split(r"(?<!\bEq)(\. |\.$)", caption, maxsplit=1), "", "")[:3]
    return title, rest


@dataclass(frozen=True)
class Part:
    """One is left out if it has neither items nor findings."""

    heading: str
    items: Sequence[Item] = ()
    findings: Mapping[str, Sequence[str]] = field(default_factory=dict)
    """Sentences under their headings. They come before the items."""
    introduction: str = ""
    offensive: bool = False
    """Whether the items stand behind a content warning."""


@dataclass(frozen=True)
class Page:
    title: str
    subtitle: str
    decision: Decision
    parts: Sequence[Part]
    warnings: Sequence[str] = ()
    """They stand right under the decision's headline."""
    synthetic: bool = False
    provenance: Mapping[str, str] = field(default_factory=dict)

    def html(self) -> str:
        parts = [part for part in self.parts if part.items or any(part.findings.values())]
        return _template().render(vars(self), parts=parts, glossary=Glossary(), next_number=count(1).__next__)


@cache
def _template() -> Template:
    environment = Environment(loader=FileSystemLoader(ASSETS), autoescape=True, undefined=StrictUndefined)
    environment.policies["json.dumps_kwargs"] = {"separators": (",", ":"), "ensure_ascii": False, "allow_nan": False}
    script = "\n".join((ASSETS / name).read_text(encoding="utf-8") for name in SCRIPTS)
    fixed = {
        "script": script,
        # The browser then runs this script and no other, whatever a comment holds.
        "script_hash": base64.b64encode(hashlib.sha256(script.encode()).digest()).decode(),
        "licences": "\n".join(path.read_text(encoding="utf-8") for path in sorted(ASSETS.glob("vendor/*.LICENSE"))),
        "tones": TONES,
        "title_and_rest": title_and_rest,
    }
    return environment.get_template("page.html", globals=fixed)
