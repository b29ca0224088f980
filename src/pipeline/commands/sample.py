"""Choose which rows of a day's traffic to label."""

import hashlib
import re
from collections.abc import Mapping
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, Unpack

import numpy as np
import pandas as pd

from pipeline.auditing.choosing import draw, expected_margins, label_chances, toxic_chances
from pipeline.auditing.findings import cautions
from pipeline.commands.scoring import ScoredComments, TableOptions, default_threshold, listed_thresholds, read_scored
from pipeline.data.comments import describe_dropped
from pipeline.data.formats.label_studio import DRAW
from pipeline.data.formats.table import plain_name
from pipeline.data.samples import WEIGHT, draw_names
from pipeline.data.tables import Source, as_source, can_reread, path_of
from pipeline.errors import InputError
from pipeline.files import write_text
from pipeline.metrics.cohort import Decisions
from pipeline.outputs import output_file
from pipeline.report.document import Bullets, Document, Table
from pipeline.report.tables import spreadsheet_text

NEGATIVE_NUMBER = re.compile(r"-[\d.,]+(e[-+]?\d+)?", re.IGNORECASE)


@dataclass(frozen=True)
class Selection:
    rows: pd.DataFrame
    """The rows to label, in random order, with all their columns, `weight` and `sample_row`."""
    labelled: pd.DataFrame
    """The rows that had a label already. `audit` and `repair` take them as `also`."""
    margins: pd.DataFrame
    """For all comments and each group: its `rows`, those `chosen`, and half the expected width of each interval."""
    facts: dict[str, Any]
    """How the file was read."""


def sample(
    file: str | Source,
    out: str | Path | None = None,
    *,
    rows: int,
    score: str | None = None,
    threshold: float | None = None,
    unlabelled: bool = False,
    seed: int = 0,
    **options: Unpack[TableOptions],
) -> Selection:
    """Choose the `rows` whose labels say most about each group's error rates, and write them to the CSV file `out`.

    `file` is a path or a DataFrame. The result has `rows`, the rows that were `labelled` already, and the `margins`
    to expect. The other arguments are the options of `evenhand sample`.
    """
    source = as_source(file)
    if rows < 1 or seed < 0:
        raise InputError("--rows must be at least 1, and --seed at least 0.")
    if not can_reread(source):
        raise InputError("sample reads its file twice, which a pipe does not allow. Save it first.")
    if out is None:
        return _select(source, rows, score, threshold, unlabelled, seed, options)
    if (out := Path(out)).suffix.lower() not in ("", ".csv"):
        raise InputError(f"sample writes CSV, so {out} needs a name that ends in .csv.")
    with output_file(out, [source, options.get("lexicon")]) as scratch:
        selection = _select(source, rows, score, threshold, unlabelled, seed, options)
        _write(scratch, out, selection.rows)
        if len(selection.labelled):
            with output_file(labelled_path(out), [source]) as beside:
                _write(beside, labelled_path(out), selection.labelled)
    return selection


def labelled_path(out: Path) -> Path:
    return out.with_suffix(".labelled.csv")


def _select(
    source: Source,
    rows: int,
    score: str | None,
    threshold: float | None,
    unlabelled: bool,
    seed: int,
    options: Mapping[str, Any],
) -> Selection:
    read = read_scored(source, score, None, None, options, labelled=False if unlabelled else None)
    frame, cohort = read.frame, read.cohort
    [threshold] = listed_thresholds(threshold) or [default_threshold(frame["score"], "scores", "a --threshold")]
    scores, free = frame["score"].to_numpy(float), np.isnan(read.comments.target())
    if not free.any():
        raise InputError(
            f"Every row of {path_of(source)} has a label in {read.facts['label']!r}, so audit it as it is. If those "
            "are no true labels, add --unlabelled."
        )
    toxic = np.where(free, toxic_chances(scores, threshold), cohort.labels)
    flagged = Decisions.at(scores, threshold).flagged
    chances = label_chances(cohort, toxic, flagged, free, rows)
    chosen = draw(cohort, scores, chances, free, seed)
    both, weights = np.r_[chosen, np.flatnonzero(~free)], cohort.row_weights / chances
    subsets = {"all": free | True, **cohort.groups}
    margins = pd.DataFrame(
        [(name, members.sum(), members[chosen].sum()) for name, members in subsets.items()],
        columns=["group", "rows", "chosen"],
    ).join(expected_margins(replace(cohort, weights=weights).take(both), toxic[both], flagged[both]))
    table = _with_weights(read, source, both, weights, len(chosen))
    facts = read.facts | {"threshold": threshold}
    return Selection(table[: len(chosen)], table[len(chosen) :], margins, facts)


def _with_weights(read: ScoredComments, source: Source, at: np.ndarray, weights: np.ndarray, size: int) -> pd.DataFrame:
    """The first `size` rows are the chosen ones. A column of the user's that has a name of ours becomes input_NAME."""
    table = read.whole_rows(source, read.frame["row"].to_numpy()[at])
    table = table.rename(columns=lambda name: f"input_{name}" if plain_name(str(name)) in (WEIGHT, DRAW) else name)
    name = hashlib.sha256(table[:size].to_csv().encode(errors="replace")).hexdigest()[:6]
    draws = draw_names(name, size, len(at) - size) + [""] * (len(at) - size)
    return table.assign(**{WEIGHT: [float(f"{weight:.6g}") for weight in weights[at]], DRAW: draws})


def _write(scratch: Path, out: Path, table: pd.DataFrame) -> None:
    def safe(cell: object) -> object:
        return cell if isinstance(cell, str) and NEGATIVE_NUMBER.fullmatch(cell) else spreadsheet_text(cell)

    # Excel reads UTF-8 only after this mark.
    text = "\ufeff" + table.map(safe).rename(columns=spreadsheet_text).to_csv(index=False, lineterminator="\r\n")
    if out.is_file() and out.stat().st_size and out.read_bytes() != text.encode():
        raise InputError(
            f"{out} exists, and may hold labels that took long to make. Remove it, or choose another --out."
        )
    write_text(scratch, text)


def terminal_text(selection: Selection, out: Path) -> str:
    facts, earlier = selection.facts, len(selection.labelled)
    chosen = (
        f"{facts['file']}: {len(selection.rows):,} of {selection.margins['rows'][0]:,} comments were chosen by the "
        f"column “{facts['score']}”, flagged from {facts['threshold']:.6g}. Rows dropped: "
        f"{describe_dropped(facts['dropped'])}."
    )
    headers = {"fpr_margin": "false alarms, ± points", "fnr_margin": "misses, ± points"}
    title = "The 95% intervals to expect, if the scores are near each comment's chance of being toxic"
    steps = [f"Label {out} from the top, and keep its columns {WEIGHT} and {DRAW}. Then audit it for the same groups."]
    if earlier:
        steps.append(f"{earlier:,} rows had labels already. The audit needs them: add --also {labelled_path(out)}.")
    margins = Table.of(selection.margins, title, headers=headers, percent=list(headers))
    return Document("", [chosen, Bullets("", cautions(facts)), margins, Bullets("", steps)]).text()
