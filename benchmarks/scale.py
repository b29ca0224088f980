"""Time and memory as the rows grow tenfold: `python -m benchmarks.scale study|reading FOLDER`.

Synthetic features, put into the embedding cache beforehand, stand in for the encoder.
"""

import argparse
import json
import resource
import subprocess
import sys
import time
from pathlib import Path

import numpy as np
import pandas as pd

from benchmarks.processes import in_own_process, peak_megabytes
from benchmarks.synthetic import GROUPS, IDENTITIES, cohort_of, synthetic_features
from pipeline.data.comments import read_comments
from pipeline.data.demo_comments import generate_comments
from pipeline.data.hub import fetch_model
from pipeline.metrics.cohort import Cohort, Decisions
from pipeline.metrics.evaluation import evaluate
from pipeline.models.cache import EmbeddingCache
from pipeline.paths import ROOT
from pipeline.settings.comments import Layout
from pipeline.settings.statistics import Statistics

ROWS_PER_PART = 45_000


def write_comments(folder: Path, rows: int, with_features: bool) -> None:
    (folder / "encoder").mkdir(parents=True)
    cache = EmbeddingCache(folder / "results/.cache", fetch_model(str(folder / "encoder")).revision, "auto")
    for part in range(rows // ROWS_PER_PART):
        comments = generate_comments(ROWS_PER_PART, seed=part)
        comments["comment_text"] += [f" ({part}.{row})" for row in range(ROWS_PER_PART)]
        comments.to_csv(folder / "comments.csv", mode="a", header=part == 0, index=False)
        if with_features:
            features = synthetic_features(cohort_of(comments), part)
            cache.add(comments["comment_text"].tolist(), list(features[:, None]))


def study(folder: Path) -> dict[str, float]:
    config = {"repeats": 1, "comments": {"path": "comments.csv"}, "toxicity": {"encoder": {"model": "encoder"}}}
    (folder / "config.json").write_text(json.dumps(config))
    options = ["-s", ROOT / "Snakefile", "--configfile", "config.json", "--cores", "all", "--quiet", "all"]
    start = time.perf_counter()
    subprocess.run([sys.executable, "-m", "snakemake", "toxicity", *options], cwd=folder, check=True)
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return {
        "seconds": time.perf_counter() - start,
        "CPU seconds": usage.ru_utime + usage.ru_stime,
        "largest job, MB": peak_megabytes(resource.RUSAGE_CHILDREN),
    }


def reading(folder: Path) -> dict[str, float]:
    start = time.process_time()
    comments = read_comments(folder / "comments.csv", Layout(), GROUPS)
    middle = time.process_time()
    cohort = Cohort(comments.frame["label"].to_numpy(), comments.groups, IDENTITIES)
    scores = np.random.default_rng(0).normal(1.5 * cohort.labels)[None]
    evaluate(cohort, {"model": Decisions(scores, scores >= 1)}, Statistics())
    return {
        "reading, CPU seconds": middle - start,
        "metrics, CPU seconds": time.process_time() - middle,
        "MB": peak_megabytes(),
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("work", choices=["study", "reading"])
    parser.add_argument("folder", type=Path, help="a new folder; it takes about 2 GB")
    arguments = parser.parse_args()
    work, largest = (study, 450_000) if arguments.work == "study" else (reading, 4_500_000)
    results = {}
    for rows in (largest // 10, largest):
        folder = arguments.folder.resolve() / str(rows)
        in_own_process(write_comments, folder, rows, work is study)
        results[f"{rows:,} rows"] = in_own_process(work, folder)
    table = pd.DataFrame(results)
    print(table.assign(growth=table.iloc[:, 1] / table.iloc[:, 0]).round(1).to_string())


if __name__ == "__main__":
    main()
