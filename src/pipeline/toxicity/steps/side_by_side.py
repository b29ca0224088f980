"""What the table of methods needs beside the metrics: swap gaps, costs, and changes from the recommended model."""

from pathlib import Path

import numpy as np

from pipeline.data.cohorts import Identities, read_cohort
from pipeline.data.store import read_frame, write_frame
from pipeline.files import read_json
from pipeline.metrics.evaluation import evaluate
from pipeline.settings.statistics import Statistics
from pipeline.toxicity.comparison import stack_decisions
from pipeline.toxicity.method_facts import searches, swap_gaps, training_costs
from pipeline.toxicity.variants import Roles


def main(
    cohort: Path,
    predictions: Path,
    records: list[Path],
    swaps: Path,
    choice: Path,
    identities: Identities,
    roles: Roles,
    pooled: bool,
    statistics: Statistics,
    tables: list[Path],
) -> None:
    """Each table is named by its file."""
    trainings, recommended = list(map(read_json, records)), read_json(choice)["variant"]
    rows, members = read_cohort(cohort, identities)
    numbers, decisions = stack_decisions(read_frame(predictions), pooled)
    changes = evaluate(members.take(np.searchsorted(rows["row"], numbers)), decisions, statistics, recommended)
    gaps = swap_gaps(read_frame(swaps), roles.reference, statistics.confidence)
    content = {
        "methods": training_costs(trainings).merge(gaps, "left", "variant"),
        "search": searches(trainings),
        "against_recommended": changes.query("scope == 'overall'"),
    }
    for path in tables:
        write_frame(path, content[path.stem])
