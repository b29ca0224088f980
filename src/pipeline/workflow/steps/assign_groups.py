import logging
from pathlib import Path

import numpy as np

from pipeline.data.comments import read_comments, warn_of_dropped
from pipeline.data.languages import language_mismatch
from pipeline.data.mentions import Matcher
from pipeline.data.store import read_frame, write_cohort
from pipeline.errors import InputError
from pipeline.settings.comments import Layout


def main(
    source: Path,
    comments: Path,
    layout: Layout,
    groups: tuple[str, ...] | dict[str, tuple[str, ...]],
    language: str,
    out: Path,
) -> None:
    """`groups` are the names of columns and of categories, or each group's terms to match in the text."""
    rows = read_frame(comments, ["row", "label", "position"])
    if isinstance(groups, dict):
        texts = read_frame(comments, ["text"])["text"].tolist()
        members = Matcher(groups, language).membership(texts)
        if mismatch := language_mismatch(groups, texts):
            logging.getLogger(__name__).warning("%s: %s", source, mismatch)
    else:
        annotated = read_comments(source, layout, groups, text=False)
        if unread := [name for name in groups if name not in annotated.groups]:
            raise InputError(
                f"{source}: the column {unread[0]!r} holds names, not 0 and 1. List it in `comments.categories`, and "
                f"its values as the identity's groups. The groups found are: {', '.join(annotated.groups)}."
            )
        kept = np.isin(annotated.frame["row"], rows["row"])
        if kept.sum() < len(rows):
            warn_of_dropped(source, annotated)
        rows = rows[rows["row"].isin(annotated.frame["row"])]
        members = {name: annotated.groups[name][kept] for name in groups}
    write_cohort(out, rows, members)
