"""A table as LaTeX that fits a page. One that is too wide or too long is cut into parts that repeat its row names."""

from collections.abc import Iterable, Iterator
from math import ceil

import pandas as pd

SHORT = {
    **{"finetuned": "FT", "individual": "ind", "sequential": "seq", "attention": "att"},
    **{"dropout": "drop", "generated": "gen", "multitask": "multi"},
    **{"gender": "G", "race": "Ra", "religion": "Re", "orientation": "Or", "gender_identity": "GI"},
    **{"disability": "Di", "origin": "Og"},
}
ESCAPES = str.maketrans(
    {
        **{character: "\\" + character for character in "&%$#_{}"},
        **{"\\": r"\textbackslash{}", "~": r"\textasciitilde{}", "^": r"\textasciicircum{}"},
        **{"<": r"\textless{}", ">": r"\textgreater{}", "|": r"\textbar{}", "[": "{[}", "]": "{]}", "*": "{*}"},
        **{"±": r"$\pm$", "−": "$-$", "≥": r"$\geq$", "≤": r"$\leq$", "Δ": r"$\Delta$", "×": r"$\times$"},
        **{"→": r"$\rightarrow$", "°": r"$^\circ$"},
    }
)
PREAMBLE = r"% Needs \usepackage{booktabs,graphicx}, and for Cyrillic text \usepackage[T2A]{fontenc}."
VARIANT_COLUMNS = ("variant", "debiased")
# What a page holds at \footnotesize, in characters and lines.
PAGE_WIDTH, PAGE_LINES = 105, 40
WIDEST_CELL, COLUMN_GAP, EM_PER_CHARACTER = 26, 3, 0.5
# LaTeX stops when some fifty floats are waiting for a place.
FLOATS_BETWEEN_FLUSHES = 10


def short_name(variant: str) -> str:
    """A variant's name for a paper's figures and tables. A name of one word stays whole."""
    name, at, tolerance = variant.partition("@")
    return "-".join(SHORT.get(part, part) for part in name.split("-")) + at + tolerance if "-" in name else variant


def _legend_of(variants: Iterable[str]) -> str:
    """A sentence that spells out the short forms in these names, or nothing."""
    parts = {part for name in variants if "-" in name for part in name.partition("@")[0].split("-")}
    used = [f"{short}: {word}" for word, short in SHORT.items() if word in parts]
    return f" {'; '.join(used)}." if used else ""


def latex(shown: pd.DataFrame, title: str, caption: str, label: str) -> str:
    for column in (name for name in VARIANT_COLUMNS if name in shown):
        caption += _legend_of(shown[column])
        shown = shown.assign(**{column: shown[column].map(short_name)})
    lines = [PREAMBLE]
    for number, part in enumerate(part for columns in _by_width(shown) for part in _by_length(columns)):
        if number and number % FLOATS_BETWEEN_FLUSHES == 0:
            lines.append(r"\clearpage")
        heading = f"{title}, continued." if number else f"{title}. {caption}"
        lines += _float(part, heading, f"{label}-{number + 1}" if number else label)
    return "\n".join([*lines, ""])


def _escaped(text: str) -> str:
    return " ".join(text.split()).translate(ESCAPES)


def _width(column: pd.Series) -> int:
    """A header wraps, and so does a cell of prose. No word is broken."""
    longest_word = max(map(len, " ".join([str(column.name), *column]).split()), default=0)
    return max(longest_word, min(max(map(len, column), default=0), WIDEST_CELL))


def _by_width(shown: pd.DataFrame) -> Iterator[pd.DataFrame]:
    widths = {name: _width(shown[name]) + COLUMN_GAP for name in shown}
    # The first columns, as many as it takes to tell the rows apart.
    keys = list(shown.columns[:1])
    for name in shown.columns[1:]:
        if not shown.duplicated(keys).any() or sum(map(widths.__getitem__, [*keys, name])) > PAGE_WIDTH * 0.7:
            break
        keys.append(name)
    part: list[str] = []
    for name in shown.columns[len(keys) :]:
        if part and sum(map(widths.__getitem__, [*keys, *part, name])) > PAGE_WIDTH:
            yield shown[[*keys, *part]]
            part = []
        part.append(name)
    yield shown[[*keys, *part]]


def _by_length(shown: pd.DataFrame) -> list[pd.DataFrame]:
    heights = shown.map(lambda cell: 1 if len(cell) <= WIDEST_CELL else ceil(1.2 * len(cell) / WIDEST_CELL)).max(axis=1)
    return [part for _, part in shown.groupby((heights.cumsum() - 1) // PAGE_LINES)] or [shown]


def _float(part: pd.DataFrame, caption: str, label: str) -> list[str]:
    widths = [_width(part[name]) for name in part]

    def line(cells: list[str], anchor: str) -> str:
        boxed = (
            rf"\parbox[{anchor}]{{{width * EM_PER_CHARACTER:g}em}}{{\raggedright {_escaped(cell)}\strut}}"
            if len(cell) > width
            else _escaped(cell)
            for cell, width in zip(cells, widths, strict=True)
        )
        return " & ".join(boxed) + r" \\"

    return [
        *(
            r"\begin{table*}",
            r"\centering\footnotesize",
            rf"\caption{{{_escaped(caption)}}}",
            rf"\label{{tab:{label}}}",
        ),
        r"\resizebox{\ifdim\width>\linewidth\linewidth\else\width\fi}{!}{%",
        *(rf"\begin{{tabular}}{{{'l' * len(widths)}}}", r"\toprule", line(list(part.columns), "b"), r"\midrule"),
        *(line(row, "t") for row in part.to_numpy().tolist()),
        *(r"\bottomrule", r"\end{tabular}}", r"\end{table*}"),
    ]
