from pathlib import Path

import numpy as np

from pipeline.data.cohorts import write_cohort
from pipeline.data.comments import read_comments, warn_of_dropped
from pipeline.data.mentions import Matcher
from pipeline.data.store import read_frame
from pipeline.settings.comments import Layout


def main(
    source: Path,
    comments: Path,
    layout: Layout,
    groups: tuple[str, ...] | dict[str, tuple[str, ...]],
    language: str,
    out: Path,
) -> None:
    """`groups` are the names of columns, or each group's terms to match in the text."""
    rows = read_frame(comments, ["row", "label", "position"])
    if isinstance(groups, dict):
        members = Matcher(groups, language).membership(read_frame(comments, ["text"])["text"].tolist())
    else:
        annotated = read_comments(source, layout, groups, text=False)
        kept = np.isin(annotated.frame["row"], rows["row"])
        if kept.sum() < len(rows):
            warn_of_dropped(source, annotated)
        rows = rows[rows["row"].isin(annotated.frame["row"])]
        members = {name: mask[kept] for name, mask in annotated.groups.items()}
    write_cohort(out, rows, members)
