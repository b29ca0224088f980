"""Score every trained model on an outside set, each at its own threshold."""

from collections import defaultdict
from pathlib import Path

from pipeline.data.cohorts import Identities, read_cohort
from pipeline.data.store import write_frame
from pipeline.metrics.cohort import Decisions
from pipeline.metrics.evaluation import evaluate
from pipeline.models.loader import load_model
from pipeline.progress import progress
from pipeline.settings.statistics import Statistics
from pipeline.toxicity.features import read_rows


def main(
    comments: Path,
    cohort: Path,
    features: list[Path],
    models: list[Path],
    identities: Identities,
    reference: str,
    statistics: Statistics,
    out: Path,
) -> None:
    """`models` are each VARIANT/REPEAT."""
    table, members = read_cohort(cohort, identities)
    rows, repeats = read_rows(comments, features, table["row"].to_numpy(), members), defaultdict(list)
    for model in progress(models, "models", len(models)):
        repeats[model.parent.name].append(load_model(model, "cpu").predict(rows))
    decisions = {name: Decisions.stacked(layers) for name, layers in repeats.items()}
    write_frame(out, evaluate(members, decisions, statistics, reference))
