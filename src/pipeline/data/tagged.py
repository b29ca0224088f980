"""Read tagged sentences: CoNLL columns, with any of IOB1, IOB2 and BIOES, and CoNLL-U."""

import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from pipeline.data.text import open_text
from pipeline.errors import InputError
from pipeline.limits import MAX_COLUMNS

TASKS = ("ner", "pos", "chunk")
SPAN_TASKS = ("ner", "chunk")
MAX_TAGS = 1000
SPAN_TAG = re.compile(r"O|[BIESLU]-.+")
SEVERAL_TAGS = re.compile(r"(O|[BIESLU]-.+?)[,;|+ ]+(O([,;|+ ].*)?|[BIESLU]-.+)")
WORD_NUMBER = re.compile(r"\d+([-.]\d+)?")
METADATA = re.compile(r"#\s*(new(doc|par)\b|[\w.:-]+ ?= )")
PHRASE_TYPES = {"NP", "VP", "PP", "NC", "VC", "PC"}
NAME_THE_COLUMNS = "Name the columns with tagging.columns, such as [word, pos, skip, ner]."

Sentence = dict[str, list[str]]
"""The words under "word", and each task's tags under its name. Spans are tagged in IOB2."""
Span = tuple[int, int, str]
Row = tuple[int, list[str]]


@dataclass(frozen=True)
class TaggedFile:
    sentences: list[Sentence]
    format: str
    columns: dict[str, int]
    """Where the words and each task's tags were, counted from 0."""

    @property
    def tasks(self) -> list[str]:
        return [task for task in TASKS if task in self.columns]


def spans(tags: Iterable[str]) -> list[Span]:
    """(start, end, type) in any tagging scheme. As in conlleval, a stray I- opens a span."""
    result: list[Span] = []
    open_type = None
    for position, tag in enumerate(tags):
        prefix, _, kind = tag.partition("-")
        if prefix in "IEL" and kind == open_type:
            result[-1] = (result[-1][0], position + 1, kind)
        elif prefix != "O":
            result.append((position, position + 1, kind))
        open_type = kind if prefix in "BI" else None
    return result


def as_iob2(tags: Sequence[str]) -> list[str]:
    converted = ["O"] * len(tags)
    for start, end, kind in spans(tags):
        converted[start:end] = [f"B-{kind}"] + [f"I-{kind}"] * (end - start - 1)
    return converted


def read_tagged(
    path: Path, columns: Sequence[str] | None = None, encoding: str | None = None, member: str | None = None
) -> TaggedFile:
    """`columns` says what each holds: word, pos, chunk, ner or skip. By default the content tells."""
    blocks = _blocks(path, encoding, member)
    rows = [row for block in blocks for row in block if not row[1][0].startswith("#")]
    if not rows:
        raise InputError(f"{path} holds no tagged words. It needs a word a line, and a blank line after a sentence.")
    width = len(columns or rows[0][1])
    if not 2 <= width <= MAX_COLUMNS:
        raise InputError(
            f"{path}, line {rows[0][0]}: expected a word and its tags in 2 to {MAX_COLUMNS:,} columns, "
            f"with spaces or tabs between them, but found {width:,}."
        )
    for number, fields in rows:
        _require_width(path, number, fields, width)
    cells = list(zip(*(fields for _, fields in rows), strict=True))
    numbered = width > 2 and _is_numbered(path, rows)
    conllu = numbered and width == 10
    if columns:
        places = {name: place for place, name in enumerate(columns) if name != "skip"}
    elif conllu:
        places = {"word": 1} | ({"pos": 3} if set(cells[3]) != {"_"} else {})
    else:
        places = _guess_columns(path, cells, word=int(numbered))
    if len(places) < 2:
        raise InputError(f"{path} has no column that looks like POS, chunk or NER tags. {NAME_THE_COLUMNS}")
    words = (_word_rows(path, block, width, places, numbered) for block in blocks)
    sentences = [_sentence(path, block, places) for block in words if block]
    for task in places.keys() - {"word"}:
        if len({tag for sentence in sentences for tag in sentence[task]}) > MAX_TAGS:
            raise InputError(
                f"{path}, column {places[task] + 1}: more than the limit of {MAX_TAGS:,} {task} tags. "
                f"{NAME_THE_COLUMNS}"
            )
    return TaggedFile(sentences, "CoNLL-U" if conllu else "CoNLL columns", places)


def _blocks(path: Path, encoding: str | None, member: str | None) -> list[list[Row]]:
    with open_text(path, encoding, member) as stream:
        # Only ASCII separates: a no-break space is part of a word.
        lines = [line.rstrip(" \t\n") for line in stream]
    ordinary = [line for line in lines if line and not line.lstrip(" \t").startswith(("#", "-DOCSTART-"))]
    split = _splitter(ordinary)
    blocks: list[list[Row]] = [[]]
    for number, line in enumerate(lines, 1):
        bare = line.lstrip(" \t")
        if not bare or bare.startswith("-DOCSTART-"):
            blocks.append([])
        elif not METADATA.match(bare):
            blocks[-1].append((number, split(line)))
    return blocks


def _splitter(lines: Sequence[str]) -> Callable[[str], list[str]]:
    """Between tabs a cell may hold a space, unless spaces separate columns as well."""
    tabs = {line.count("\t") for line in lines}
    spaced = [" " in line.rpartition("\t")[2].strip(" ").split("=")[0] for line in lines]
    by_tabs = 0 not in tabs and (tabs == {9} or not (_mostly(spaced) if len(tabs) == 1 else any(spaced)))
    separator = re.compile(r"\t" if by_tabs else r"[ \t]+")
    width = next((len(separator.split(line)) for line in lines if line[0] not in " \t"), 0)

    def split(line: str) -> list[str]:
        cells = [cell.strip(" ") or cell for cell in separator.split(line.lstrip(" \t"))]
        # A line that opens with a space and a separator, and so lacks a cell, has that space as its word.
        return [" ", *cells] if len(cells) == width - 1 and line.startswith(("  ", " \t")) else cells

    return split


def _require_width(path: Path, number: int, fields: Sequence[str], width: int) -> None:
    if len(fields) != width:
        raise InputError(
            f"{path}, line {number}: expected {width} columns, but found {len(fields)}. Mend or remove the "
            "line. A word may hold a space only if tabs separate the columns."
        )


def _is_numbered(path: Path, rows: Sequence[Row]) -> bool:
    """One damaged number must be reported, and not turn all numbers into words."""
    others = [(number, fields[0]) for number, fields in rows if not WORD_NUMBER.fullmatch(fields[0])]
    if others and 2 * len(others) < len(rows) and "1" in (fields[0] for _, fields in rows[:10]):
        raise InputError(f"{path}, line {others[0][0]}: {others[0][1]!r:.40} is not a word's number. Mend the line.")
    return not others


def _guess_columns(path: Path, cells: Sequence[Sequence[str]], word: int) -> dict[str, int]:
    if any(_mostly(" " in cell for cell in column) for column in cells):
        raise InputError(
            f"{path} holds a phrase a line, not a word. If these are comments with no header, set `header: false` "
            "and name the columns by number (--no-header --text 1 --label 2)."
        )
    places = {"word": word}
    for place, tags in list(enumerate(cells))[word + 1 :]:
        # Most, and not all: one mistyped tag must be reported, and not make its column vanish.
        if _mostly(bool(SPAN_TAG.fullmatch(tag) or SEVERAL_TAGS.fullmatch(tag)) for tag in tags):
            task = "chunk" if {tag[2:] for tag in tags} & PHRASE_TYPES else "ner"
            if task in places:
                raise InputError(
                    f"{path}: columns {places[task] + 1} and {place + 1} both look like {task} tags. {NAME_THE_COLUMNS}"
                )
            places[task] = place
        elif _mostly(map(_looks_like_pos, tags, cells[word])):
            places.setdefault("pos", place)
    return places


def _looks_like_pos(tag: str, word: str) -> bool:
    """A lemma may have a capital too, but starts as its word does."""
    return tag[:1].isupper() and tag[0] != word[:1].upper()


def _mostly(flags: Iterable[bool]) -> bool:
    listed = list(flags)
    return 2 * sum(listed) > len(listed)


def _word_rows(path: Path, block: Sequence[Row], width: int, places: dict[str, int], numbered: bool) -> list[Row]:
    """Without comments, and without CoNLL-U's lines for contractions (1-2) and empty nodes (1.1)."""
    if numbered:
        return [row for row in block if row[1][0].isdigit()]

    def is_comment(fields: list[str]) -> bool:
        if not fields[0].startswith("#"):
            return False
        return len(fields) != width or not all(
            SPAN_TAG.fullmatch(fields[place]) if task in SPAN_TASKS else task == "word" or not fields[place].islower()
            for task, place in places.items()
        )

    start = next((at for at, (_, fields) in enumerate(block) if not is_comment(fields)), len(block))
    for number, fields in block[start:]:
        _require_width(path, number, fields, width)
    return list(block[start:])


def _sentence(path: Path, block: Sequence[Row], places: dict[str, int]) -> Sentence:
    sentence = {name: [fields[place] for _, fields in block] for name, place in places.items()}
    for task in (task for task in SPAN_TASKS if task in places):
        for (number, _), tag in zip(block, sentence[task], strict=True):
            if SEVERAL_TAGS.fullmatch(tag):
                raise InputError(
                    f"{path}, line {number}: {tag!r:.40} is several tags in one cell, and a tagger learns one a word. "
                    "Keep one layer of them, or give each layer a column."
                )
            if not SPAN_TAG.fullmatch(tag) or " " in tag:
                raise InputError(
                    f"{path}, line {number}: {tag!r:.40} is no {task} tag. Write O, or a type after B-, I-, E- or S-."
                )
        sentence[task] = as_iob2(sentence[task])
    return sentence


def describe_tagged(
    path: Path, columns: Sequence[str] | None = None, encoding: str | None = None, member: str | None = None
) -> dict[str, Any]:
    file = read_tagged(path, columns, encoding, member)
    return {
        "format": file.format,
        "sentences": len(file.sentences),
        "words": sum(len(sentence["word"]) for sentence in file.sentences),
        "columns": {name: place + 1 for name, place in file.columns.items()},
        "tags": {task: sorted({tag for sentence in file.sentences for tag in sentence[task]}) for task in file.tasks},
        "skipped_tasks": [task for task in TASKS if task not in file.tasks],
    }
