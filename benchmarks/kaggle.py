"""Our reader against pandas.read_csv, on a generated file of the size and shape of Kaggle's train.csv."""

import tempfile
import time
from pathlib import Path

import numpy as np
import pandas as pd

from benchmarks.processes import in_own_process, peak_megabytes
from benchmarks.synthetic import GROUPS
from pipeline.data.comments import read_comments
from pipeline.data.demo_comments import generate_comments
from pipeline.settings.comments import Layout

PARTS, ROWS_PER_PART = 40, 45_000
ANNOTATED_SHARE = 0.225
IDENTITY_COLUMNS, OTHER_COLUMNS = 24, 18
# Two paragraphs of this many generated sentences bring the file to the real one's size.
SENTENCES = 4


def write_file(path: Path) -> None:
    rng = np.random.default_rng(0)
    for part in range(PARTS):
        comments = generate_comments(ROWS_PER_PART, seed=part)
        sentences = comments["comment_text"].to_numpy()
        paragraphs = (rng.choice(sentences + ". ", (SENTENCES, ROWS_PER_PART)).sum(axis=0) for _ in range(2))
        comments["comment_text"] = next(paragraphs) + "\n" + next(paragraphs)
        identities = comments[GROUPS].assign(**{f"identity {at}": 0 for at in range(len(GROUPS), IDENTITY_COLUMNS)})
        identities = identities.astype(float).where(pd.Series(rng.random(ROWS_PER_PART) < ANNOTATED_SHARE), axis=0)
        others = pd.DataFrame(rng.integers(100, size=(ROWS_PER_PART, OTHER_COLUMNS))).add_prefix("other ")
        others["created_date"] = "2016-12-25 10:50:41.987077+00"
        table = pd.concat([comments[["target", "comment_text"]], identities, others], axis=1)
        table.to_csv(path, mode="a", header=part == 0, index=False)


def read(path: Path, ours: bool) -> tuple[float, float, int]:
    start = time.process_time()
    frame = read_comments(path, Layout(), GROUPS).frame if ours else pd.read_csv(path).dropna(subset=GROUPS)
    return time.process_time() - start, peak_megabytes(), len(frame)


def measure() -> list[dict]:
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "train.csv"
        in_own_process(write_file, path)
        size = path.stat().st_size / 1e6
        baseline, ours = (in_own_process(read, path, is_ours) for is_ours in (False, True))
    return [
        {
            "work": f"reading {size:,.0f} MB in Kaggle's layout",
            "baseline_seconds": baseline[0],
            "our_seconds": ours[0],
            "note": f"peak memory {baseline[1]:,.0f} and {ours[1]:,.0f} MB; {baseline[2]:,} and {ours[2]:,} rows kept",
        }
    ]
