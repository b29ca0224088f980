"""Peak memory and CPU time of a whole audit of many overlapping groups."""

import tempfile
import time
from pathlib import Path

import numpy as np
import pandas as pd

from benchmarks.processes import in_own_process, peak_megabytes
from benchmarks.simulation.shares import Table
from pipeline.commands.audit import audit

ROWS, GROUPS = 500_000, 64


def _audit(file: Path, groups: list[str]) -> tuple[float, float]:
    start = time.process_time()
    audit(file, file.parent / "audit", groups=groups)
    return time.process_time() - start, peak_megabytes()


def table(rng: np.random.Generator, draws: int) -> Table:
    labels = rng.random(ROWS) < 0.2
    groups = {f"group{index}": (rng.random(ROWS) < 0.15).astype(np.int8) for index in range(GROUPS)}
    scores = rng.beta(1 + 3 * labels, 3 - labels).round(6)
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder) / "scores.csv"
        pd.DataFrame({"label": labels.astype(int), "score": scores, **groups}).to_csv(file, index=False)
        seconds, megabytes = in_own_process(_audit, file, list(groups))
    yield {"audit": f"{ROWS:,} rows, {GROUPS} groups", "CPU seconds": f"{seconds:.0f}", "peak MB": f"{megabytes:,.0f}"}
