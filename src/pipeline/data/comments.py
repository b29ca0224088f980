"""The one reader of comments, shared by the workflow and all commands."""

import logging
from collections import Counter, deque
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import ExitStack
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any, NamedTuple, Self

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.compute as pc

from pipeline.data.cells import parse_split, parse_weight
from pipeline.data.formats.table import Cells, Table, Wanted, split_names
from pipeline.data.group_columns import GroupColumns
from pipeline.data.kept_columns import keeping
from pipeline.data.label_columns import DROP, TIE, TOXIC_FROM, label_columns, wanted_labels
from pipeline.data.samples import followed_by, parse_draw, sample_columns
from pipeline.data.score_columns import ScoreColumns
from pipeline.data.tables import Source, open_table
from pipeline.data.text import open_text
from pipeline.errors import InputError
from pipeline.metrics.cohort import Cohort
from pipeline.settings.comments import Layout

TEXT_NAMES = ("comment_text", "text", "comment", "test_case", "phrase", "sentence", "tweet", "message")
OPTION_OF_ROLE = {"text": "`text` (--text)", "id": "`id` (--id)", "split": "`split_column`", "weight": "--weight"}
OPTION_OF_ROLE |= {"slice": "--slice", "draw": "--weight"}
SHIELDED = r"^'( *[=+@\t-])"
"""A cell of a sample with the apostrophe that keeps a spreadsheet from running it."""
ROUNDED_ID = r"(?i)^\s*-?\d([.,]\d+)?e\+\d+\s*$"
TEXTS_AT_ONCE = 200_000
log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Comments:
    frame: pd.DataFrame
    """`row` (0-based among the file's data rows); `label`, which is True if any target is toxic; and those asked for
    of `text`, `id`, `split`, `weight`, `draw`, `slice`, `score` and `score:NAME`."""
    targets: pd.DataFrame
    """A column for each label, from 0 to 1, with NaN where a row lacks it. Unlabelled comments have no column."""
    groups: dict[str, np.ndarray]
    """Each group's members, as a mask."""
    identities: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    """The groups of each identity. Empty if that is not known of all groups."""
    dropped: dict[str, int] = field(default_factory=dict)
    facts: dict[str, Any] = field(default_factory=dict)
    """How the file was read, and which columns were used."""
    group_cells: dict[str, dict[str, list[str]]] = field(default_factory=dict)
    """For each column of groups, its distinct cells as they are spelt, and the groups that each puts a row in."""
    unlabelled: dict[str, int] = field(default_factory=dict)
    """How many of the rows lack a label, for each reason."""
    wanted: Wanted = ()
    """The columns that were looked for. With them, the table opens again as it did."""

    @property
    def weights(self) -> np.ndarray:
        """How many comments each row stands for."""
        return np.asarray(self.frame.get("weight", np.ones(len(self.frame))))

    def take(self, rows: np.ndarray) -> Self:
        """By a mask or by positions."""
        frame, targets = (table.iloc[rows].reset_index(drop=True) for table in (self.frame, self.targets))
        return replace(
            self, frame=frame, targets=targets, groups={name: mask[rows] for name, mask in self.groups.items()}
        )

    def labelled(self, label: str | None = None) -> Self:
        """The rows that have this label. By default, those of which it is known whether any label is toxic."""
        return self.take(self.target(label) >= 0)

    def cohort(self, label: str | None = None) -> Cohort:
        """What metrics take: the rows by one label, or by default by any."""
        if np.isnan(target := self.target(label)).any():
            raise ValueError("Some comments lack the label, so take those that are `labelled` first.")
        return Cohort(target >= TOXIC_FROM, self.groups, self.identities)

    def target(self, label: str | None = None) -> np.ndarray:
        return _highest(self.targets.to_numpy(float).T) if label is None else self.targets[label].to_numpy(float)


def read_comments(
    source: Source,
    layout: Layout,
    groups: Sequence[str] = (),
    *,
    groups_optional: bool = False,
    text: bool | None = True,
    score: str | None = None,
    scores: Sequence[str] = (),
    split: str | None = None,
    weight: str | None = None,
    slice_by: str | None = None,
    keep_unscored: bool = False,
    labelled: bool | None = True,
    each_label: bool = False,
    as_sample: bool = False,
    also: Source | None = None,
    on_texts: Callable[[list[str], bool], None] | None = None,
) -> Comments:
    """Read the labels and `groups`, and the text, scores, split and weights if asked for.

    Each of `groups` is a column of flags, a column of categories, or a value of `layout.categories`. Without any,
    the text is read in any case, since groups must then be matched in it. With `text=None` it is read if there is
    one, and may be empty. So with `labelled=None` for the labels, and `labelled=False` reads none. A row that lacks
    a score is dropped, or with `keep_unscored` has NaN for it. With `each_label`, a row needs only one of the labels.

    `as_sample` looks for weights unasked, and keeps weighted rows that lack a label. The rows of `also` follow the
    others. With `on_texts` no text is kept: it is given them in batches, and whether groups come from columns.
    """
    layout = layout if groups else layout.replace(categories=())
    score_names = ({"score": score} if score else {}) | {f"score:{name}": name for name in scores}
    named = {"id": layout.id, "split": split, "weight": weight, "slice": slice_by}
    label_names = [] if labelled is False else wanted_labels(layout, score_names.values())
    wanted = [*label_names, *_wanted(layout, groups, named, score_names)]
    with ExitStack() as stack:
        table = stack.enter_context(open_table(source, wanted, layout))
        named |= sample_columns(table, weight) if as_sample else {}
        is_sample = as_sample and bool(named["weight"])
        if also is not None:
            earlier = stack.enter_context(open_table(also, wanted, Layout()))
            table = followed_by(table, earlier, [name for names in label_names for name in names])
        grouping = GroupColumns(table, layout, groups, groups_optional, pick=not groups_optional)
        needs_text = bool(text or not grouping.columns)
        has_text = text is None and (layout.text is not None or len(table.matches(TEXT_NAMES)) == 1)
        columns = _Columns(table, layout, needs_text or has_text, named, score_names)
        has_labels = labelled or (label_names and (layout.label or table.matches(label_names[0])))
        labels = label_columns(table, layout, label_names) if has_labels else []
        batches = table.read(columns.indices, [*(label.index for label in labels), *grouping.columns])
        batches = batches if groups_optional else grouping.tell_categories(batches)
        parts, targets, members, dropped, start, blanks = [], [], [], Counter[str](), 0, 0
        unlabelled, texts = Counter[str](), list[str]()
        for cells in batches:
            shares = np.reshape([label.read(cells, batches) for label in labels], (len(labels), len(cells)))
            target, values, (flags, blank) = _highest(shares), columns.read(cells), grouping.read(cells)
            if each_label:
                target = np.fmax.reduce(np.where(shares >= 0, shares, np.nan))
            columns.refuse_rounded_ids(cells)
            grouping.note_cells(cells)
            unusable = {"no text": pc.binary_length(values["text"]).to_numpy() == 0} if needs_text else {}
            why = {"a label mapped to drop": (shares == DROP).any(axis=0), "a tied vote": (shares == TIE).any(axis=0)}
            lacking = {reason: rows & np.isnan(target) for reason, rows in (why | {"no label": True}).items()}
            if not is_sample:
                unusable |= lacking if labelled else {"a label mapped to drop": lacking["a label mapped to drop"]}
            if not keep_unscored:
                unusable["no score"] = np.isnan([values[role] for role in score_names]).any(axis=0)
            kept = _usable(np.ones(len(cells), bool), unusable, dropped)
            blanks += int((blank & kept).sum())
            kept = _usable(kept, {"no identity annotation": blank} if layout.unannotated == "drop" else {}, dropped)
            _usable(kept, lacking, unlabelled)
            if on_texts and "text" in values:
                texts += values.pop("text").filter(kept).to_pylist()
                if len(texts) >= TEXTS_AT_ONCE:
                    on_texts(texts, bool(grouping.columns))
                    texts = []
            first = {"row": start + np.arange(len(cells))} | ({"text": values.pop("text")} if "text" in values else {})
            parts.append(pa.table(first | ({"label": target >= TOXIC_FROM} if labels else {}) | values).filter(kept))
            targets.append(np.where(shares >= 0, shares, np.nan)[:, kept])
            members.append(({key: mask[kept] for key, mask in flags.items()}, len(parts[-1])))
            start += len(cells)
    if on_texts and texts:
        on_texts(texts, bool(grouping.columns))
    if not any(map(len, parts)):
        hint = " If an empty group cell means 'not in this group', set `unannotated: absent`." if blanks else ""
        raise InputError(f"{table.path} has no usable rows. Dropped: {describe_dropped(dropped)}.{hint}")
    frame, shares = pa.concat_tables(parts).to_pandas(use_threads=False), np.hstack(targets)
    for role, score_columns in columns.scores.items():
        score_columns.check(frame[role].to_numpy())
    for label, target in zip(labels, shares, strict=True):
        label.check(target)
    facts = {
        **table.facts,
        **columns.facts,
        "label_column": ",".join(label.name for label in labels) or None,
        "label_guessed": bool(labels and not layout.label),
        "unannotated_rows": blanks,
        **layout.model_dump(include={"unannotated"}),
        **layout.model_dump(include={"separator", "score_map"}, exclude_defaults=True),
    }
    if grouping.categories:
        facts["categories"] = [table.header[column] for column in grouping.categories]
        facts["flag_columns"] = list(grouping.flags)
    by_label = pd.DataFrame(shares.T, columns=[label.name for label in labels])
    found, spellings = grouping.joined(members), grouping.groups_of_cells()
    return Comments(frame, by_label, found, {}, dict(dropped), facts, spellings, dict(unlabelled), wanted)


class Row(NamedTuple):
    text: str
    """Empty if the row has none, or if it was not read."""
    id: str | None
    score: float
    """NaN if the row has none, or if none was asked for."""
    groups: dict[str, bool]
    """Every row has the same keys. An empty cell means "not in this group"."""
    cells: dict[str, str] | None = None
    """The whole row, if its columns are kept."""


def stream_rows(
    source: Source,
    layout: Layout,
    groups: Sequence[str] = (),
    *,
    groups_optional: bool = False,
    text: bool = True,
    score: str | None = None,
    columns: Sequence[str] = (),
    keep_columns: bool = False,
) -> Iterator[Row]:
    """Every data row in order, for prediction. The text is also read if `groups` are optional and none is there.

    `columns` are those of `groups` that must have a column, and cannot be values of `layout.categories`.
    """
    named, scores = {"id": layout.id}, {"score": score} if score else {}
    layout = layout if groups else layout.replace(categories=())
    with open_table(source, _wanted(layout, groups, named, scores), layout) as table:
        for name in columns:
            table.column([name], "a group", "rename the column that holds this group")
        grouping = GroupColumns(table, layout, groups, groups_optional, pick=True)
        roles = _Columns(table, layout, text or bool(groups and not grouping.columns), named, scores)
        kept = deque[dict[str, str]]()
        for cells in (keeping(table, kept) if keep_columns else table).read(roles.indices, grouping.columns):
            values: dict[str, list[Any]] = {
                "text": [""] * len(cells),
                "id": [None] * len(cells),
                "score": [np.nan] * len(cells),
            }
            values |= {role: array.tolist() for role, array in roles.read(cells).items()}
            members = grouping.read(cells)[0]
            flags = {name: members[name].tolist() for name in groups if name in members}
            memberships = ({name: flags[name][row] for name in flags} for row in range(len(cells)))
            whole = (kept.popleft() if kept else None for _ in range(len(cells)))
            yield from map(Row, values["text"], values["id"], values["score"], memberships, whole)


def stream_texts(source: Source, layout: Layout) -> Iterator[str]:
    """The text of every data row, empty ones too, for prediction."""
    return (row.text for row in stream_rows(source, layout))


def stream_lines(path: Path, layout: Layout) -> Iterator[str]:
    with open_text(path, layout.encoding, layout.member) as lines:
        yield from lines


def describe_dropped(dropped: Mapping[str, int]) -> str:
    return ", ".join(f"{count:,} with {reason}" for reason, count in dropped.items()) or "none"


def warn_of_dropped(path: Path, comments: Comments) -> None:
    if comments.dropped:
        log.warning(
            "%s: %s rows read. Dropped: %s.", path, f"{len(comments.frame):,}", describe_dropped(comments.dropped)
        )


class _Columns:
    """The columns that are neither labels nor groups, by their names in `Comments.frame`."""

    def __init__(
        self, table: Table, layout: Layout, text: bool, named: Mapping[str, str | None], scores: Mapping[str, str]
    ) -> None:
        names = ({"text": _text_names(layout)} if text else {}) | {
            role: [name] for role, name in named.items() if name is not None
        }
        self.plain = {
            role: table.column(names[role], f"the {role}", f"name the right one with {OPTION_OF_ROLE[role]}")
            for role in names
        }
        self.scores = {role: ScoreColumns(table, name, layout.score_map) for role, name in scores.items()}
        self.indices = [*self.plain.values(), *(index for score in self.scores.values() for index in score.columns)]
        self.facts = {f"{role}_column": table.header[index] for role, index in self.plain.items()}
        self.facts |= {f"{role}_column": score.name for role, score in self.scores.items()}

    def read(self, cells: Cells) -> dict[str, Any]:
        readers: dict[str, Any] = {
            "text": cells.texts,
            "id": cells.columns.get,
            "slice": cells.texts,
            "split": lambda at: cells.parsed(at, parse_split, "train, dev, val, validation or test. Mend the cell."),
            "weight": lambda at: cells.parsed(at, parse_weight, "a weight above 0. Mend the cell."),
            "draw": lambda at: cells.parsed(at, parse_draw, "as evenhand sample wrote it. Restore the cell."),
        }
        if "draw" in self.plain:
            self._restore(cells)
        values = {role: readers[role](index) for role, index in self.plain.items()}
        return values | {role: score.read(cells) for role, score in self.scores.items()}

    def _restore(self, cells: Cells) -> None:
        """A sample's cells as they were in the traffic. A row that was added to it stands for itself."""
        for index, column in cells.columns.items():
            cells.columns[index] = pc.replace_substring_regex(column, SHIELDED, r"\1")
        draws, weights = (cells.columns[self.plain[role]] for role in ("draw", "weight"))
        is_added = pc.and_(pc.equal(draws, ""), pc.equal(weights, ""))
        cells.columns[self.plain["weight"]] = pc.if_else(is_added, pa.scalar("1", weights.type), weights)

    def refuse_rounded_ids(self, cells: Cells) -> None:
        """Different comments would count as one."""
        if (index := self.plain.get("id")) is None:
            return
        if (row := pc.index(pc.match_substring_regex(cells.columns[index], ROUNDED_ID), True).as_py()) >= 0:
            fix = "Export the ids again as text, or leave out `id` (--id)."
            raise cells.refusal(index, row, f"an id, but a number that was rounded into e-notation. {fix}")


def _text_names(layout: Layout) -> Sequence[str]:
    return TEXT_NAMES if layout.text is None else [layout.text]


def _wanted(
    layout: Layout, groups: Sequence[str], named: Mapping[str, str | None], scores: Mapping[str, str]
) -> Wanted:
    others = ([name] for name in (*groups, *layout.categories, *named.values()) if name)
    return [_text_names(layout), *others, *([name, names] for names in scores.values() for name in split_names(names))]


def _highest(targets: np.ndarray) -> np.ndarray:
    """Over the labels, which are the first axis. NaN where one is lacking and none is toxic."""
    highest = np.fmax.reduce(targets, initial=np.nan)
    return np.where((highest >= TOXIC_FROM) | (targets >= 0).all(axis=0), highest, np.nan)


def _usable(kept: np.ndarray, unusable: Mapping[str, np.ndarray], dropped: Counter[str]) -> np.ndarray:
    """Each row is counted once, under the first reason to drop it."""
    for reason, rows in unusable.items():
        if count := int((kept & rows).sum()):
            dropped[reason] += count
        kept = kept & ~rows
    return kept
