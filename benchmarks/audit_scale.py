"""Memory and time of a whole audit of many overlapping groups: `python -m benchmarks.audit_scale FOLDER`.

The comments are synthetic: 40 words each, drawn by Zipf's law from 50,000. A row is in each group with a chance of 20%.
"""

import argparse
import time
from pathlib import Path

import numpy as np
import pandas as pd

from benchmarks.processes import in_own_process, peak_megabytes
from pipeline import audit
from pipeline.limits import MAX_GROUPS

GROUPS = [f"group{number}" for number in range(MAX_GROUPS)]
WORDS, WORDS_PER_COMMENT, ROWS_PER_PART = 50_000, 40, 50_000


def write_comments(path: Path, rows: int) -> None:
    rng, words = np.random.default_rng(0), np.array([f"word{number}" for number in range(WORDS)], dtype=object)
    weights = 1 / np.arange(1, WORDS + 1)
    for start in range(0, rows, ROWS_PER_PART):
        size = min(ROWS_PER_PART, rows - start)
        part = pd.DataFrame((rng.random((size, MAX_GROUPS)) < 0.2).astype(np.int8), columns=GROUPS)
        part["text"] = list(map(" ".join, rng.choice(words, (size, WORDS_PER_COMMENT), p=weights / weights.sum())))
        part["label"] = rng.random(size) < 0.3
        part["score"] = rng.normal(2.0 * part["label"] + 0.3 * part[GROUPS[0]])
        part["old"] = part["score"] + rng.normal(0, 0.3, size)
        part.to_csv(path, mode="a" if start else "w", header=not start, index=False)


def measure(folder: Path, against: str | None) -> str:
    start = time.process_time()
    audit(folder / "comments.csv", folder / "audit", groups=GROUPS, threshold=1, against=against)
    return f"{peak_megabytes():,.0f} MB, {time.process_time() - start:.0f} CPU seconds"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="it takes about 250 MB")
    parser.add_argument("--rows", type=int, default=500_000)
    parser.add_argument("--against", action="store_const", const="old", help="also compare with a second score")
    arguments = parser.parse_args()
    arguments.folder.mkdir(parents=True, exist_ok=True)
    in_own_process(write_comments, arguments.folder / "comments.csv", arguments.rows)
    print(in_own_process(measure, arguments.folder, arguments.against))


if __name__ == "__main__":
    main()
