"""The one reader of labelled comments, shared by the workflow and all commands."""

import logging
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.compute as pc

from pipeline.data.cells import parse_score, parse_split
from pipeline.data.columns import Cells, read_cells
from pipeline.data.formats.table import Table, Wanted
from pipeline.data.group_columns import GroupColumns
from pipeline.data.label_columns import DROP, NO_LABEL, TOXIC, LabelColumns, wanted_labels
from pipeline.data.tables import Source, open_table
from pipeline.data.text import open_text
from pipeline.errors import InputError
from pipeline.settings.comments import Layout

TEXT_NAMES = ("comment_text", "text", "comment", "test_case", "phrase", "sentence", "tweet", "message")
OPTION_OF_ROLE = {"text": "`text` (--text)", "id": "`id` (--id)", "score": "--score", "split": "`split_column`"}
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
    text: bool | None = True,
    score: str | None = None,
    scores: Sequence[str] = (),
    split: str | None = None,
    keep_unscored: bool = False,
) -> CommentTable:
    """Read the label and `groups`, and the text, scores and split if asked for.

    Each of `groups` is a column of flags, a column of categories, or a value of `layout.categories`. Without any,
    the text is read in any case, since groups must then be matched in it. With `text=None` it is read if there is
    one, and may be empty. A row that lacks a score is dropped, or with `keep_unscored` has NaN for it.
    """
    layout = layout if groups else layout.replace(categories=())
    score_names = ({"score": score} if score else {}) | {f"score:{name}": name for name in scores}
    named = {**score_names, "id": layout.id, "split": split}
    wanted = [*wanted_labels(layout, score_names.values()), *_wanted(layout, groups, named)]
    with open_table(path, wanted, layout) as table:
        grouping = GroupColumns(table, layout, groups, groups_optional, pick=not groups_optional)
        needs_text = text or not grouping.columns
        has_text = text is None and (layout.text or len(table.matches(TEXT_NAMES)) == 1)
        columns = _columns(table, layout, bool(needs_text or has_text), named)
        required = ["text"] * needs_text + ([] if keep_unscored else list(score_names))
        labelling = LabelColumns(table, layout, score_names.values())
        batches = read_cells(table, [*labelling.columns, *columns.values()], grouping.columns)
        batches = batches if groups_optional else grouping.tell_categories(batches)
        parts, members, dropped, start, blanks = [], [], Counter[str](), 0, 0
        for cells in batches:
            labels, values = labelling.read(cells, batches), _values(cells, columns)
            flags, blank = grouping.read(cells)
            kept = _usable(values, labels, required, dropped)
            blanks += int((blank & kept).sum())
            if layout.unannotated == "drop":
                kept = _without(kept, blank, "no identity annotation", dropped)
            first = {"row": start + np.arange(len(cells))} | ({"text": values.pop("text")} if "text" in values else {})
            parts.append(pa.table({**first, "label": labels == TOXIC, **values}).filter(kept))
            members.append(({key: mask[kept] for key, mask in flags.items()}, len(parts[-1])))
            start += len(cells)
    if not any(map(len, parts)):
        hint = " If an empty group cell means 'not in this group', set `unannotated: absent`." * bool(blanks)
        raise InputError(f"{table.path} has no usable rows. Dropped: {describe_dropped(dropped)}.{hint}")
    facts = {
        **table.facts,
        **{f"{role}_column": table.header[column] for role, column in columns.items()},
        "label_column": ",".join(table.header[column] for column in labelling.columns),
        "unannotated_rows": blanks,
        "unannotated": layout.unannotated,
    }
    if grouping.categories:
        facts["categories"] = [table.header[column] for column in grouping.categories]
        facts["flag_columns"] = list(grouping.flags)
    frame = pa.concat_tables(parts).to_pandas(use_threads=False)
    return CommentTable(frame, grouping.joined(members), dict(dropped), facts)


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
    columns: Sequence[str] = (),
) -> Iterator[Row]:
    """Every data row in order, for prediction. The text is also read if `groups` are optional and none is there.

    `columns` are those of `groups` that must have a column, and cannot be values of `layout.categories`.
    """
    named = {"score": score, "id": layout.id}
    layout = layout if groups else layout.replace(categories=())
    with open_table(path, _wanted(layout, groups, named), layout) as table:
        for name in columns:
            table.column([name], "a group", "rename the column that holds this group")
        grouping = GroupColumns(table, layout, groups, groups_optional, pick=True)
        roles = _columns(table, layout, text or bool(groups and not grouping.columns), named)
        for cells in read_cells(table, roles.values(), grouping.columns):
            values = {role: array.tolist() for role, array in _values(cells, roles).items()}
            own = (
                values.get(role, [none] * len(cells)) for role, none in (("text", ""), ("id", None), ("score", np.nan))
            )
            members = grouping.read(cells)[0]
            flags = {name: members[name].tolist() for name in groups if name in members}
            yield from map(Row, *own, ({name: flags[name][row] for name in flags} for row in range(len(cells))))


def stream_texts(path: Source, layout: Layout) -> Iterator[str]:
    """The text of every data row, empty ones too, for prediction."""
    return (row.text for row in stream_rows(path, layout))


def stream_lines(path: Path, layout: Layout) -> Iterator[str]:
    with open_text(path, layout.encoding, layout.member) as lines:
        yield from lines


def describe_dropped(dropped: Mapping[str, int]) -> str:
    return ", ".join(f"{count:,} with {reason}" for reason, count in dropped.items()) or "none"


def warn_of_dropped(path: Path, comments: CommentTable) -> None:
    if comments.dropped:
        log.warning(
            "%s: %s rows read. Dropped: %s.", path, f"{len(comments.frame):,}", describe_dropped(comments.dropped)
        )


def _text_names(layout: Layout) -> Sequence[str]:
    return [layout.text] if layout.text else TEXT_NAMES


def _wanted(layout: Layout, groups: Sequence[str], named: Mapping[str, str | None]) -> Wanted:
    return [_text_names(layout), *([name] for name in (*groups, *layout.categories, *named.values()) if name)]


def _columns(table: Table, layout: Layout, text: bool, named: Mapping[str, str | None]) -> dict[str, int]:
    """Where the column of each role is."""
    names = ({"text": _text_names(layout)} if text else {}) | {role: [name] for role, name in named.items() if name}
    kinds = {role: role.partition(":")[0] for role in names}
    return {
        role: table.column(names[role], f"the {kind}", f"name the right one with {OPTION_OF_ROLE[kind]}")
        for role, kind in kinds.items()
    }


def _values(cells: Cells, columns: Mapping[str, int]) -> dict[str, Any]:
    def read(role: str, column: int) -> Any:
        if role in ("text", "id"):
            return (cells.texts(column) if role == "text" else cells.columns[column]).cast(pa.large_string())
        if role == "split":
            return cells.parsed(column, parse_split, "train, dev, val, validation or test. Mend the cell.")
        return cells.parsed(column, parse_score, "a finite number, or true/false. Mend or empty the cell.")

    return {role: read(role, column) for role, column in columns.items()}


def _usable(
    values: Mapping[str, Any], labels: np.ndarray, required: Sequence[str], dropped: Counter[str]
) -> np.ndarray:
    kept = np.ones(len(labels), bool)
    if "text" in required:
        kept = _without(kept, pc.binary_length(values["text"]).to_numpy() == 0, "no text", dropped)
    kept = _without(kept, labels == NO_LABEL, "no label", dropped)
    kept = _without(kept, labels == DROP, "a label mapped to drop", dropped)
    for role in (role for role in required if role != "text"):
        kept = _without(kept, np.isnan(values[role]), "no score", dropped)
    return kept


def _without(kept: np.ndarray, unusable: np.ndarray, reason: str, dropped: Counter[str]) -> np.ndarray:
    """Each row is counted once, under the first reason to drop it."""
    if count := int((kept & unusable).sum()):
        dropped[reason] += count
    return np.asarray(kept & ~unusable)
