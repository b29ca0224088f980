from pathlib import Path

import numpy as np

from pipeline.data.comments import read_comments, warn_of_dropped
from pipeline.data.splits import positions
from pipeline.data.store import write_frame
from pipeline.files import write_json
from pipeline.settings.comments import Layout


def main(
    source: Path, layout: Layout, annotated: tuple[str, ...], max_rows: int | None, seed: int, out: Path, summary: Path
) -> None:
    """Keep the usable rows, and give each its position for splitting."""
    comments = read_comments(source, layout, annotated, groups_optional=True)
    warn_of_dropped(source, comments)
    frame, dropped = comments.frame, dict(comments.dropped)
    if max_rows and len(frame) > max_rows:
        dropped["no place under max_rows"] = len(frame) - max_rows
        # A larger cap keeps a smaller one's rows, whose embeddings are cached.
        frame = frame.iloc[np.sort(np.random.default_rng(seed).permutation(len(frame))[:max_rows])]
    write_frame(out, frame.assign(position=positions(frame["text"], frame["label"].to_numpy(), seed)))
    write_json(summary, {"rows": len(frame), "toxic": int(frame["label"].sum()), "dropped": dropped, **comments.facts})
