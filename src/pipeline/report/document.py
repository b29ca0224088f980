"""A document of typed blocks, and its three forms: an HTML page, a Markdown card and text for the terminal.

Every string is plain text, and stays so in each form. A string among the blocks is a paragraph.
"""

import base64
import hashlib
import string
import textwrap
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache
from itertools import count
from pathlib import Path
from typing import Any, Literal, Self

import pandas as pd
import yaml
from jinja2 import Environment, FileSystemLoader, StrictUndefined, Template

from pipeline.report.charts import Chart, Slider
from pipeline.report.drawing import for_page
from pipeline.report.tables import Digits, formatted, markdown_text
from pipeline.report.terms import Glossary

ASSETS = Path(__file__).parent / "assets"
SCRIPTS = ("vendor/vega.min.js", "vendor/vega-lite.min.js", "vendor/vega-embed.min.js", "charts.js", "tables.js")
IS_THERE, AGAINST_WHOM, WHAT_TO_DO = "Is there bias?", "Against whom?", "What should you do?"
COST, WHO_PAYS = "What does it cost?", "Who pays?"
Tone = Literal["good", "bad", "unsure"]
TONES: dict[str, Tone] = {
    **dict.fromkeys(("holds", "helps", "pass", "recommended", "gains"), "good"),
    **dict.fromkeys(("does not hold", "harms", "fail", "loses"), "bad"),
    **dict.fromkeys(("too little data", "trades"), "unsure"),
}
# A terminal would obey control characters, and those that turn the direction of writing.
CONTROLS = {
    code: ascii(chr(code))[1:-1]
    for code in (*range(32), *range(127, 160), *range(0x202A, 0x202F), *range(0x2066, 0x206A))
    if chr(code) not in "\n\t"
}
Cell = str | list[tuple[str, bool]]
"""Text, or the pieces of a quotation, each with whether it is marked."""


@dataclass(frozen=True)
class Notice:
    """A warning that stands out."""

    text: str


@dataclass(frozen=True)
class Bullets:
    """It is left out if it has no sentences."""

    title: str
    sentences: Sequence[str]


@dataclass(frozen=True)
class Code:
    text: str
    language: str = ""
    title: str = ""


@dataclass(frozen=True)
class Markdown:
    """A card that was written earlier. A card shows it as it is, with its headings two levels down."""

    text: str


@dataclass(frozen=True)
class Table:
    title: str
    caption: str
    header: list[str]
    rows: list[list[Cell]]
    folded: bool = False
    """A page shows it closed, and the terminal not at all."""
    file: str = ""
    """The CSV file that holds all of it, relative to the page, which links to it."""
    filter_by: str = ""
    """The header of a column of comma-separated names, by which the reader of a page can filter the rows."""
    shade_from: float | None = None
    """A page shades the cells whose figure is at least this."""

    @classmethod
    def of(
        cls,
        frame: pd.DataFrame,
        title: str = "",
        caption: str = "",
        headers: Mapping[str, str] | None = None,
        digits: Digits = 3,
        percent: Collection[str] = (),
        **options: Any,
    ) -> Self:
        """The frame's figures, as `tables.formatted` writes them. The `options` are the other fields."""
        shown = formatted(frame, headers, digits, percent)
        return cls(title, caption, list(shown.columns), shown.to_numpy().tolist(), **options)

    @classmethod
    def of_facts(cls, facts: Mapping[str, object], title: str = "") -> Self:
        return cls(title, "", ["item", "value"], [[name, str(value)] for name, value in facts.items()])

    def frame(self) -> pd.DataFrame:
        """The cells as plain text, each on one line."""
        texts = (
            [cell if isinstance(cell, str) else "".join(piece for piece, _ in cell) for cell in row]
            for row in self.rows
        )
        return pd.DataFrame(
            [[" ".join(text.split()) for text in row] for row in texts], columns=self.header, dtype=object
        )


@dataclass(frozen=True)
class Figure:
    """Only a page shows it."""

    title: str
    caption: str
    chart: Chart | Slider | str
    """A chart, or the data URL of a picture."""
    folded: bool = False


@dataclass(frozen=True)
class Claim:
    statement: str
    verdict: str
    facts: dict[str, str]


@dataclass(frozen=True)
class Decision:
    """What a document opens with."""

    headline: str
    tone: Tone
    answers: dict[str, list[str]]
    """Sentences under their question. One without any is left out."""
    commands: dict[str, str] = field(default_factory=dict)
    """Under a question, a command to copy."""


@dataclass(frozen=True)
class Sheet(Decision):
    """Facts under their names, which a page prints on a sheet of their own, with a place to sign."""


@dataclass(frozen=True)
class Part:
    """Blocks under a heading, which a page lists in its menu. It is left out if it shows nothing."""

    heading: str
    blocks: Sequence["Block"]
    offensive: bool = False
    """A page shows it behind a content warning, and a card or the terminal not at all."""


Block = str | Notice | Bullets | Code | Markdown | Table | Figure | Claim | Decision | Part


@dataclass(frozen=True)
class Document:
    title: str
    blocks: Sequence[Block]
    metadata: Mapping[str, Any] = field(default_factory=dict)
    """The YAML at the top of a card, which the Hugging Face Hub reads."""
    files: Sequence[str] = ()
    """Those beside a page, to which it links."""
    records: Mapping[str, str] = field(default_factory=dict)
    """Long texts under their headings, folded at the foot of a page."""

    def html(self) -> str:
        """One file that needs no network. Only its charts and its sorting need a script."""
        return _template().render(vars(self), glossary=Glossary(), next_number=count(1).__next__)

    def markdown(self) -> str:
        front = [f"---\n{yaml.safe_dump(dict(self.metadata), allow_unicode=True)}---"] if self.metadata else []
        return "\n\n".join([*front, *_heading(self.title, 1), *_markdown(self.blocks, 2)]) + "\n"

    def text(self) -> str:
        """For the terminal. Lines are not wrapped, and there is no final line break."""
        return "\n\n".join(filter(None, [self.title, *_text(self.blocks)])).translate(CONTROLS)


def _shown(blocks: Sequence[Block]) -> list[Block]:
    def is_empty(block: Block) -> bool:
        if isinstance(block, Part):
            return not _shown(block.blocks)
        return not block.sentences if isinstance(block, Bullets) else not block

    return [block for block in blocks if not is_empty(block)]


def _heading(title: str, level: int) -> list[str]:
    return [f"{'#' * level} {markdown_text(title)}"] if title else []


def _paragraph(text: str) -> str:
    """At the start of a line, more characters have a meaning: those of lists, rules and links' definitions."""
    text = markdown_text(text)
    rest = text.lstrip(string.digits)
    starts = ("-", "+", "[") if rest == text else (". ", ") ")
    return f"{text.removesuffix(rest)}\\{rest}" if rest.startswith(starts) else text


def _markdown(blocks: Sequence[Block], level: int) -> Iterator[str]:
    for block in _shown(blocks):
        match block:
            case str():
                yield _paragraph(block)
            case Notice(text):
                yield f"**{markdown_text(text)}**"
            case Bullets(title, sentences):
                yield from _heading(title, level)
                yield "\n".join(f"- {_paragraph(sentence)}" for sentence in sentences)
            case Code(text, language, title):
                fence = "```"
                while fence in text:
                    fence += "`"
                yield from _heading(title, level)
                yield f"{fence}{language}\n{text.rstrip()}\n{fence}"
            case Markdown(text):
                yield "\n".join(f"##{line}" if line.startswith("#") else line for line in text.splitlines())
            case Table(title, caption, header):
                yield from (*_heading(title, level), *_markdown([caption], level))
                rows = [header, ["---"] * len(header), *block.frame().to_numpy()]
                yield "\n".join(f"| {' | '.join(map(markdown_text, row))} |" for row in rows)
            case Claim() | Decision():
                yield from _markdown(_spelt_out(block), level)
            case Part(heading, inner, offensive=False) if content := list(_markdown(inner, level + 1)):
                yield from (*_heading(heading, level), *content)


def _text(blocks: Sequence[Block]) -> Iterator[str]:
    for block in _shown(blocks):
        match block:
            case str(text) | Notice(text) | Markdown(text):
                yield text
            case Bullets(title, sentences):
                yield _under(title, "\n".join(f"  - {sentence}" if title else sentence for sentence in sentences))
            case Code(text, _, title):
                yield _under(title, textwrap.indent(text.rstrip(), "    "))
            case Table(title, rows=[_, *_], folded=False):
                yield _under(title, block.frame().to_string(index=False))
            case Claim() | Decision():
                yield "\n".join(_text(_spelt_out(block)))
            case Part(heading, inner, offensive=False) if content := list(_text(inner)):
                yield _under(heading, "\n\n".join(content))


def _under(title: str, text: str) -> str:
    return f"{title}\n{text}" if title else text


def _spelt_out(block: Claim | Decision) -> list[Block]:
    if isinstance(block, Claim):
        return [
            Bullets(f"{block.statement}: {block.verdict}", [f"{name}: {fact}" for name, fact in block.facts.items()])
        ]
    answers = [f"{question} {' '.join(answer)}" for question, answer in block.answers.items() if answer]
    return [Bullets(block.headline, answers), *(Code(command, "sh") for command in block.commands.values())]


@cache
def _template() -> Template:
    environment = Environment(loader=FileSystemLoader(ASSETS), autoescape=True, undefined=StrictUndefined)
    environment.policies["json.dumps_kwargs"] = {"separators": (",", ":"), "ensure_ascii": False, "allow_nan": False}
    environment.filters |= {"shown": _shown, "for_page": for_page, "kind": lambda block: type(block).__name__}
    script = "\n".join((ASSETS / name).read_text(encoding="utf-8") for name in SCRIPTS)
    fixed = {
        "script": script,
        # The browser then runs this script and no other, whatever a comment holds.
        "script_hash": base64.b64encode(hashlib.sha256(script.encode()).digest()).decode(),
        "licences": "\n".join(path.read_text(encoding="utf-8") for path in sorted(ASSETS.glob("vendor/*.LICENSE"))),
        "tones": TONES,
    }
    return environment.get_template("document.html", globals=fixed)
