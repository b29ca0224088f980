"""The one reader of labelled comments, shared by the workflow and all commands."""

import logging
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from operator import call
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
import pandas as pd

from pipeline.data.cells import LabelNames, parse_flag, parse_number, parse_split
from pipeline.data.tables import Source, Table, open_table, plain_name
from pipeline.data.text import open_text
from pipeline.errors import InputError
from pipeline.limits import MAX_ROW_CHARACTERS
from pipeline.progress import progress
from pipeline.settings.comments import Layout

TEXT_NAMES = ("comment_text", "text", "comment", "test_case", "phrase", "sentence", "tweet", "message")
LABEL_NAMES = ("target", "toxicity", "toxic", "label", "label_gold", "abusive")
FLAG_FORMS = "0 or 1, a fraction between them, true/false or yes/no"
SCORE_FORMS = "a finite number. Mend or empty the cell."
log = logging.getLogger(__name__)


@dataclass(frozen=True)
class CommentTable:
    frame: pd.DataFrame
    """`row` (0-based among the file's data rows) and `label`; also those asked for of `text`, `id`, `split`,
    `score` and `score:NAME`."""
    groups: dict[str, np.ndarray]
    dropped: dict[str, int]
    facts: dict[str, Any]
    """How the file was read."""


def read_comments(
    path: Source,
    layout: Layout,
    groups: Sequence[str] = (),
    *,
    groups_optional: bool = False,
    text: bool = True,
    score: str | None = None,
    scores: Sequence[str] = (),
    split: str | None = None,
    keep_unscored: bool = False,
) -> CommentTable:
    """Read the label, one column for each of `groups`, and the text and score if asked for.

    The text is read in any case where there are no group columns, since groups must then be matched in it.
    A row that lacks a score is dropped, or with `keep_unscored` has NaN for it.
    """
    score_names = ({"score": score} if score else {}) | {f"score:{name}": name for name in scores}
    taken = set(map(plain_name, score_names.values()))
    if layout.label and plain_name(layout.label) in taken:
        raise InputError(f"{layout.label!r} cannot be both the score and the label. Name another with --label.")
    label_names = [layout.label] if layout.label else [name for name in LABEL_NAMES if name not in taken]
    wanted = [label_names, _text_names(layout), *([name] for name in (*groups, *score_names.values()) if name)]
    with open_table(path, wanted, layout) as table:
        groups = [group for group in groups if table.matches([group]) or not groups_optional]
        columns = {"text": _text_column(table, layout)} if text or not groups else {}
        columns["label"] = table.column(label_names, "the label", "name the right one with `label` (--label)")
        for role, name in score_names.items():
            columns[role] = table.column([name], "the score", "name the right one with --score")
        if layout.id:
            columns["id"] = _id_column(table, layout.id)
        if split:
            columns["split"] = table.column([split], "the split", "name the right one with `split_column`")
        fix = "match identity words in the text with `groups: lexicon` (--groups lexicon)"
        group_columns = [table.column([group], "a group", fix) for group in groups]
        label_fix = "Map label names with `labels: {NAME: 1, OTHER: 0}` (--map NAME=1 --map OTHER=0)."
        parsers: dict[str, tuple[Callable[[str], Any], str]] = {
            "text": (_parse_text, f"a text of at most {MAX_ROW_CHARACTERS:,} characters. Shorten it."),
            "label": (LabelNames(layout.labels), f"among the names mapped. {label_fix}")
            if layout.labels
            else (parse_flag, f"{FLAG_FORMS}. {label_fix}"),
            **dict.fromkeys(score_names, (_score_or_nan if keep_unscored else parse_number, SCORE_FORMS)),
            "id": (str, ""),
            "split": (parse_split, "train, dev, val, validation or test. Mend the cell."),
        }
        readers = [(columns[role], *parsers[role]) for role in columns]
        readers += [(column, parse_flag, f"{FLAG_FORMS}. Mend or empty the cell.") for column in group_columns]
        frame, members, dropped, blanks = _collect(_parsed(table, readers), list(columns), layout)
        facts = {**table.facts, **{f"{role}_column": table.header[index] for role, index in columns.items()}}
    if frame.empty:
        hint = " If an empty group cell means 'not in this group', set `unannotated: absent`." * bool(blanks)
        raise InputError(f"{table.path} has no usable rows. Dropped: {describe_dropped(dropped)}.{hint}")
    facts |= {"unannotated_rows": blanks, "unannotated": layout.unannotated}
    masks = members.reshape(len(frame), len(groups)).T
    return CommentTable(frame, dict(zip(groups, masks, strict=True)), dropped, facts)


def stream_texts(path: Source, layout: Layout) -> Iterator[str]:
    """The text of every data row, empty ones too, for prediction."""
    with open_table(path, [_text_names(layout)], layout) as table:
        column = _text_column(table, layout)
        for (text,) in _parsed(table, [(column, _parse_text, f"a text of at most {MAX_ROW_CHARACTERS:,} characters.")]):
            yield text or ""


class Row(NamedTuple):
    text: str
    """Empty if the row has none, or if it was not read."""
    id: str | None
    score: float
    """NaN if the row has none, or if none was asked for."""
    groups: dict[str, bool]
    """Every row has the same keys. An empty cell means "not in this group"."""


def stream_rows(
    path: Source,
    layout: Layout,
    groups: Sequence[str] = (),
    *,
    groups_optional: bool = False,
    text: bool = True,
    score: str | None = None,
) -> Iterator[Row]:
    """Every data row in order, for prediction. The text is also read if `groups` are optional and none is there."""
    wanted = [_text_names(layout), *([name] for name in (*groups, score, layout.id) if name)]
    with open_table(path, wanted, layout) as table:
        found = [group for group in groups if table.matches([group]) or not groups_optional]
        readers: dict[str, tuple[int, Callable[[str], Any], str]] = {}
        if text or (groups and not found):
            readers["text"] = (_text_column(table, layout), _parse_text, "a text within the limit. Shorten it.")
        if layout.id:
            readers["id"] = (_id_column(table, layout.id), str, "")
        if score:
            column = table.column([score], "the score", "name the right one with --score")
            readers["score"] = (column, _score_or_nan, SCORE_FORMS)
        flags = [(table.column([group], "a group", "rename one"), parse_flag, FLAG_FORMS) for group in found]
        for values in _parsed(table, [*readers.values(), *flags]):
            own = dict(zip(readers, values, strict=False))
            members = dict(zip(found, map(bool, values[len(readers) :]), strict=True))
            yield Row(own.get("text") or "", own.get("id"), own.get("score", np.nan), members)


def stream_lines(path: Path, layout: Layout) -> Iterator[str]:
    with open_text(path, layout.encoding) as lines:
        yield from lines


def describe_dropped(dropped: dict[str, int]) -> str:
    return ", ".join(f"{count:,} with {reason}" for reason, count in dropped.items()) or "none"


def warn_of_dropped(path: Path, comments: CommentTable) -> None:
    if comments.dropped:
        log.warning(
            "%s: %s rows read. Dropped: %s.", path, f"{len(comments.frame):,}", describe_dropped(comments.dropped)
        )


def _text_names(layout: Layout) -> Sequence[str]:
    return [layout.text] if layout.text else TEXT_NAMES


def _text_column(table: Table, layout: Layout) -> int:
    return table.column(_text_names(layout), "the text", "name the right one with `text` (--text)")


def _id_column(table: Table, name: str) -> int:
    return table.column([name], "the id", "name the right one with `id` (--id)")


def _score_or_nan(cell: str) -> float:
    return np.nan if (number := parse_number(cell)) is None else number


def _parse_text(cell: str) -> str | None:
    if len(cell) > MAX_ROW_CHARACTERS:
        raise ValueError(cell)
    return cell.strip() or None


def _parsed(table: Table, readers: list[tuple[int, Callable[[str], Any], str]]) -> Iterator[list[Any]]:
    columns, parsers, expected = zip(*readers, strict=True)
    for number, cells in progress(table.select(columns), "rows read"):
        values: list[Any] = []
        try:
            values.extend(map(call, parsers, cells))
        except ValueError:
            refused = len(values)
            place = f"{table.place(number)}, column {table.header[columns[refused]]!r}"
            raise InputError(f"{place}: {cells[refused][:40]!r} is not {expected[refused]}") from None
        yield values


def _collect(
    rows: Iterator[list[Any]], roles: list[str], layout: Layout
) -> tuple[pd.DataFrame, np.ndarray, dict[str, int], int]:
    kept: dict[str, list[Any]] = {name: [] for name in ("row", *roles)}
    members, dropped, blanks = bytearray(), Counter[str](), 0
    for row, values in enumerate(rows):
        own, flags = values[: len(roles)], values[len(roles) :]
        if None in own:
            dropped[f"no {roles[own.index(None)].partition(':')[0]}"] += 1
            continue
        if None in flags:
            blanks += 1
            if layout.unannotated == "drop":
                dropped["no identity annotation"] += 1
                continue
        members.extend(map(bool, flags))
        for column, value in zip(kept.values(), (row, *own), strict=True):
            column.append(value)
    return pd.DataFrame(kept), np.frombuffer(members, dtype=bool), dict(dropped), blanks
