"""Apply the rule to the validation rows. No test row is read."""

from pathlib import Path

import numpy as np
import pandas as pd

from pipeline.data.cohorts import Identities, read_cohort
from pipeline.data.store import read_frame, write_frame
from pipeline.files import read_json, write_json
from pipeline.metrics.cohort import Decisions
from pipeline.settings.statistics import Statistics
from pipeline.toxicity.comparison import stack_decisions
from pipeline.toxicity.recommendation import RULE, recommend
from pipeline.toxicity.variants import Roles


def main(
    cohort: Path,
    scores: list[Path],
    records: list[Path],
    swaps: Path,
    identities: Identities,
    roles: Roles,
    pooled: bool,
    statistics: Statistics,
    max_auc_loss: float,
    choice: Path,
    table: Path,
) -> None:
    parts = []
    for path, record in zip(scores, map(read_json, records), strict=True):
        scored = read_frame(path).query("not test")
        flagged = Decisions.at(scored["score"].to_numpy(), record["threshold"]).flagged
        parts.append(scored.assign(variant=record["variant"], repeat=record["repeat"], flagged=flagged))
    # With many folds, their validation rows overlap.
    validation = pd.concat(parts).drop_duplicates(["variant", "row"] if pooled else None)
    (rows, members), (numbers, decisions) = read_cohort(cohort, identities), stack_decisions(validation, pooled)
    gaps = read_frame(swaps).groupby("variant")["gap"].mean().to_dict()
    members = members.take(np.searchsorted(rows["row"], numbers))
    found = recommend(members, decisions, gaps, roles.unmitigated, max_auc_loss, statistics)
    write_frame(table, found.table)
    write_json(
        choice, {"variant": found.variant, "reason": found.reason, "rule": RULE.format(max_auc_loss=max_auc_loss)}
    )
