from collections import defaultdict
from pathlib import Path

import numpy as np

from pipeline.data.cohorts import read_cohort
from pipeline.data.store import write_frame
from pipeline.files import read_json
from pipeline.metrics.cohort import Decisions
from pipeline.metrics.evaluation import evaluate
from pipeline.settings.statistics import Statistics
from pipeline.steps.runner import run
from pipeline.toxicity.features import read_features
from pipeline.toxicity.head import Head
from pipeline.toxicity.variants import BASELINE


def score_outside(
    cohort: Path,
    features: list[Path],
    heads: list[Path],
    records: list[Path],
    identities: list[tuple[str, tuple[str, ...]]],
    statistics: Statistics,
    out: Path,
) -> None:
    """Score every trained model on an outside set, each at its own threshold."""
    rows, members = read_cohort(cohort, dict(identities))
    embedded = read_features(features, rows["row"].to_numpy())
    layers = defaultdict(list)
    for head, record in zip(heads, map(read_json, records), strict=True):
        scores = Head.load(head).score(embedded)
        layers[record["variant"]].append((scores, scores >= record["threshold"]))
    decisions = {name: Decisions(*map(np.array, zip(*own, strict=True))) for name, own in layers.items()}
    write_frame(out, evaluate(members, decisions, statistics, BASELINE))


if __name__ == "__main__":
    run(score_outside)
