"""Score every trained model on an outside set, each at its own threshold."""

from collections import defaultdict
from pathlib import Path

from pipeline.data.cohorts import Identities, read_cohort
from pipeline.data.store import write_frame
from pipeline.metrics.cohort import Decisions
from pipeline.metrics.evaluation import evaluate
from pipeline.settings.statistics import Statistics
from pipeline.toxicity.features import read_rows
from pipeline.toxicity.scoring import decisions_of


def main(
    comments: Path,
    cohort: Path,
    features: list[Path],
    masked_features: list[Path],
    models: list[Path],
    bases: dict[str, str],
    device: str,
    identities: Identities,
    reference: str,
    statistics: Statistics,
    out: Path,
) -> None:
    (table, members), repeats = read_cohort(cohort, identities), defaultdict(list)
    plain, masked = (read_rows(comments, one, table["row"].to_numpy(), members) for one in (features, masked_features))
    for variant, _, decided in decisions_of(models, plain, masked, bases, device):
        repeats[variant].append(decided)
    decisions = {name: Decisions.stacked(layers) for name, layers in repeats.items()}
    write_frame(out, evaluate(members, decisions, statistics, reference))
