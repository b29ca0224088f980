from functools import partial
from pathlib import Path

import numpy as np
import pandas as pd

from pipeline.data.cohorts import read_cohort
from pipeline.data.store import read_frame, write_frame
from pipeline.files import read_json
from pipeline.metrics.cohort import Cohort
from pipeline.metrics.evaluation import contrasts, evaluate, measure
from pipeline.progress import progress
from pipeline.settings.statistics import Statistics
from pipeline.steps.runner import run
from pipeline.toxicity.comparison import bias_curve, control_threshold, paper_contrasts, stack_decisions
from pipeline.toxicity.variants import BASELINE, THRESHOLD_ONLY, Variant


def evaluate_toxicity(
    cohort: Path,
    scores: list[Path],
    records: list[Path],
    identities: list[tuple[str, tuple[str, ...]]],
    variants: list[Variant],
    pooled: bool,
    statistics: Statistics,
    out: Path,
) -> None:
    """Write the study's long tables into the folder `out`."""
    rows, members = read_cohort(cohort, dict(identities))

    def cohort_of(some: np.ndarray) -> Cohort:
        return members.take(np.searchsorted(rows["row"], some))

    tested, repeats, history = [], [], []
    for path, record in progress(zip(scores, map(read_json, records), strict=True), "models", len(scores)):
        scored = read_frame(path)
        test, validation = scored[scored["test"]].drop(columns="test"), scored[~scored["test"]]
        thresholds = {record["variant"]: record["threshold"]}
        if record["variant"] == BASELINE:
            thresholds[THRESHOLD_ONLY] = control_threshold(
                cohort_of(validation["row"]), validation["score"].to_numpy(), record["recall"]
            )
        for name, threshold in thresholds.items():
            keys, flagged = {"variant": name, "repeat": record["repeat"]}, test["score"].to_numpy() >= threshold
            tested.append(test.assign(**keys, flagged=flagged))
            own = measure(cohort_of(test["row"]), test["score"].to_numpy(), flagged, statistics.min_rows)
            repeats.append(own.assign(**keys))
        epochs = pd.DataFrame(record["history"]).assign(variant=record["variant"], repeat=record["repeat"])
        history.append(epochs.assign(chosen=epochs["epoch"] == record["epoch"]))
    predictions = pd.concat(tested)[["row", "variant", "repeat", "score", "flagged"]]
    scored_rows, decisions = stack_decisions(predictions, pooled)
    test_cohort, plan = cohort_of(scored_rows), {variant.name: variant for variant in variants}
    in_claims = {
        name: decisions[name]
        for name, variant in plan.items()
        if variant.kind != "uniform" and (variant.kind != "joint" or len(variant.identities) == len(identities))
    }
    spanning = contrasts(test_cohort, in_claims, statistics, partial(paper_contrasts, plan))
    tables = {
        "predictions": predictions[predictions["variant"] != THRESHOLD_ONLY],
        "metrics": evaluate(test_cohort, decisions, statistics, BASELINE),
        "repeats": pd.concat(repeats),
        "history": pd.concat(history),
        "curves": pd.concat(bias_curve(test_cohort, decisions[name]).assign(variant=name) for name in plan),
        "contrasts": pd.DataFrame(
            [(name, *ends) for name, ends in spanning.items()], columns=["name", "value", "low", "high"]
        ),
    }
    for name, table in tables.items():
        write_frame(out / f"{name}.parquet", table)


if __name__ == "__main__":
    run(evaluate_toxicity)
