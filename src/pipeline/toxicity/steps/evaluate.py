from collections.abc import Iterator
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd

from pipeline.data.cohorts import Identities, read_cohort
from pipeline.data.store import read_frame, with_ids, write_frame
from pipeline.errors import InputError
from pipeline.files import read_json
from pipeline.metrics.cohort import Cohort, Decisions
from pipeline.metrics.evaluation import contrasts, evaluate, measure
from pipeline.metrics.thresholds import OperatingPoint, threshold_at
from pipeline.progress import progress
from pipeline.settings.statistics import Statistics
from pipeline.toxicity.comparison import bias_curve, control_threshold, paper_contrasts, stack_decisions
from pipeline.toxicity.variants import GIVEN, THRESHOLD_ONLY, Roles

HISTORY = ["epoch", "auc", "f1", "recall", "eq1", "eq6"]
Scored = tuple[pd.DataFrame, dict[str, Any]]
"""One model's scores of its validation and test rows, and its record."""


def main(
    comments: Path,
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
    table = read_frame(comments).set_index("row")
    models = [(read_frame(path), read_json(record)) for path, record in zip(scores, records, strict=True)]
    models += list(_given(table, roles, [model for model in models if model[1]["variant"] == roles.reference]))
    for scored, record in progress(models, "models", len(models)):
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
        "predictions": with_ids(predictions[predictions["variant"] != THRESHOLD_ONLY], table.reset_index()),
        "metrics": evaluate(test_cohort, decisions, statistics, roles.reference),
        "repeats": pd.concat(repeats),
        "history": pd.concat(history),
        "curves": pd.concat(
            bias_curve(test_cohort, decisions[name]).assign(variant=name)
            for name in decisions
            if name != THRESHOLD_ONLY
        ),
        "contrasts": pd.DataFrame(
            [(name, *ends) for name, ends in spanning.items()], columns=["name", "value", "low", "high"]
        ),
    }
    for path in tables:
        write_frame(path, content[path.stem])


def _given(table: pd.DataFrame, roles: Roles, references: list[Scored]) -> Iterator[Scored]:
    """Other models' scores on the reference's rows, each with a threshold set as ours are."""
    for column in roles.given:
        for scored, record in references:
            theirs = scored.assign(score=table[f"score:{column}"][scored["row"]].to_numpy())
            validation = theirs[~theirs["test"]]
            point = OperatingPoint(*dict(record.get("operating_point") or {"recall": record["recall"]}).popitem())
            try:
                threshold = threshold_at(
                    table["label"][validation["row"]].to_numpy(), validation["score"].to_numpy(), point
                )
            except InputError as error:
                raise InputError(f"comments.scores, column {column!r}: {error}") from None
            yield theirs, {"variant": GIVEN + column, "repeat": record["repeat"], "threshold": threshold, "history": []}
