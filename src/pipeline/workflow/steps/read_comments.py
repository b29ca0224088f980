import logging
from pathlib import Path

import numpy as np
import pandas as pd

from pipeline.data.comments import read_comments, warn_of_dropped
from pipeline.data.splits import positions, text_keys
from pipeline.data.store import write_frame
from pipeline.files import write_json
from pipeline.settings.comments import Layout


def main(
    source: Path,
    layout: Layout,
    annotated: tuple[str, ...],
    max_rows: int | None,
    seed: int,
    out: Path,
    summary: Path,
    scores: tuple[str, ...] = (),
    split_column: str | None = None,
) -> None:
    """Keep the usable rows, and give each its position for splitting."""
    comments = read_comments(source, layout, annotated, groups_optional=True, scores=scores, split=split_column)
    warn_of_dropped(source, comments)
    frame, dropped = comments.frame, dict(comments.dropped)
    if max_rows and len(frame) > max_rows:
        dropped["no place under max_rows"] = len(frame) - max_rows
        # A larger cap keeps a smaller one's rows, whose embeddings are cached.
        frame = frame.iloc[np.sort(np.random.default_rng(seed).permutation(len(frame))[:max_rows])]
    facts = dict(comments.facts)
    if split_column:
        facts["texts_in_several_splits"] = _warn_of_shared_texts(source, frame)
    write_frame(out, frame.assign(position=positions(frame["text"], frame["label"].to_numpy(), seed)))
    write_json(summary, {"rows": len(frame), "toxic": int(frame["label"].sum()), "dropped": dropped, **facts})


def _warn_of_shared_texts(source: Path, frame: pd.DataFrame) -> int:
    shared = int((frame["split"].groupby(text_keys(frame["text"])).nunique() > 1).sum())
    if shared:
        logging.getLogger(__name__).warning(
            "%s: %s texts stand in more than one of your splits, so models are judged on texts that they have seen. "
            "Remove the repeats, or use `split: holdout`.",
            source,
            f"{shared:,}",
        )
    return shared
