from functools import partial
from pathlib import Path

import numpy as np
import pandas as pd

from pipeline.data.cohorts import Identities, read_cohort
from pipeline.data.store import read_frame, write_frame
from pipeline.files import read_json
from pipeline.metrics.cohort import Cohort, Decisions
from pipeline.metrics.evaluation import contrasts, evaluate, measure
from pipeline.progress import progress
from pipeline.settings.statistics import Statistics
from pipeline.toxicity.comparison import bias_curve, control_threshold, paper_contrasts, stack_decisions
from pipeline.toxicity.variants import THRESHOLD_ONLY, Roles

HISTORY = ["epoch", "auc", "f1", "recall", "eq1", "eq6"]


def main(
    cohort: Path,
    scores: list[Path],
    records: list[Path],
    identities: Identities,
    roles: Roles,
    pooled: bool,
    statistics: Statistics,
    tables: list[Path],
) -> None:
    """Write the study's long tables, each named by its file."""
    rows, members = read_cohort(cohort, identities)

    def cohort_of(some: np.ndarray) -> Cohort:
        return members.take(np.searchsorted(rows["row"], some))

    tested, repeats, history = [], [], []
    for path, record in progress(zip(scores, map(read_json, records), strict=True), "models", len(scores)):
        scored = read_frame(path)
        test, validation = scored[scored["test"]].drop(columns="test"), scored[~scored["test"]]
        thresholds = {record["variant"]: record["threshold"]}
        if record["variant"] == roles.reference:
            thresholds[THRESHOLD_ONLY] = control_threshold(
                cohort_of(validation["row"]), validation["score"].to_numpy(), record["recall"]
            )
        for name, threshold in thresholds.items():
            keys, decided = (
                {"variant": name, "repeat": record["repeat"]},
                Decisions.at(test["score"].to_numpy(), threshold),
            )
            tested.append(test.assign(**keys, flagged=decided.flagged))
            figures = measure(cohort_of(test["row"]), decided.scores, decided.flagged, statistics.min_rows)
            repeats.append(figures.assign(**keys))
        epochs = pd.DataFrame(record["history"], columns=HISTORY).astype(float).astype({"epoch": int})
        chosen = epochs["epoch"] == record.get("epoch")
        history.append(epochs.assign(variant=record["variant"], repeat=record["repeat"], chosen=chosen))
    predictions = pd.concat(tested)[["row", "variant", "repeat", "score", "flagged"]]
    scored_rows, decisions = stack_decisions(predictions, pooled)
    test_cohort = cohort_of(scored_rows)
    in_claims = {name: decisions[name] for name in (roles.reference, *roles.individual, roles.joint) if name}
    spanning = contrasts(test_cohort, in_claims, statistics, partial(paper_contrasts, roles))
    content = {
        "predictions": predictions[predictions["variant"] != THRESHOLD_ONLY],
        "metrics": evaluate(test_cohort, decisions, statistics, roles.reference),
        "repeats": pd.concat(repeats),
        "history": pd.concat(history),
        "curves": pd.concat(bias_curve(test_cohort, decisions[name]).assign(variant=name) for name in roles.trained),
        "contrasts": pd.DataFrame(
            [(name, *ends) for name, ends in spanning.items()], columns=["name", "value", "low", "high"]
        ),
    }
    for path in tables:
        write_frame(path, content[path.stem])
