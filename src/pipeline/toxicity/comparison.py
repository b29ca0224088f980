"""Set the trained variants side by side: held-out decisions, the control, curves and contrasts."""

from collections.abc import Iterator, Mapping
from functools import partial
from itertools import product
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd

from pipeline.data.store import Identities, read_cohort, read_frame, with_ids, write_frame
from pipeline.errors import InputError
from pipeline.files import read_json
from pipeline.metrics.cohort import Cohort, Decisions, Key, overall
from pipeline.metrics.evaluation import contrasts, evaluate, evaluate_with_rest, measure
from pipeline.metrics.rates import sweep
from pipeline.metrics.thresholds import OperatingPoint, threshold_at
from pipeline.progress import progress
from pipeline.settings.statistics import Statistics
from pipeline.toxicity.method_facts import searches, swap_gaps, training_costs
from pipeline.toxicity.variants import GIVEN, THRESHOLD_ONLY, Roles

HISTORY = ["epoch", "auc", "f1", "recall", "eq1", "eq6"]
Scored = tuple[pd.DataFrame, dict[str, Any]]
"""One model's scores of its validation and test rows, and its record."""
# In the results that the paper builds on, debiasing took recall from 0.75 to 0.49.
LOWEST_CONTROL_RECALL = 0.49 / 0.75
CURVE_RECALLS = np.linspace(0.01, 1, 100)


def write_long_tables(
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
        "metrics": evaluate_with_rest(test_cohort, decisions, statistics, roles.reference),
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


def compare_methods(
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
    """Write the swap gaps, costs and changes from the recommended model. Each table is named by its file."""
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


def control_threshold(validation: Cohort, scores: np.ndarray, recall: float) -> float:
    """The threshold with the least Eq. 1 total among those that give up no more recall than that."""
    recalls = np.linspace(LOWEST_CONTROL_RECALL * recall, recall, 36)
    thresholds = np.unique(np.quantile(scores[validation.labels], 1 - recalls))
    bias = sweep(validation, scores, thresholds)[overall("eq1")]
    return float(thresholds[np.argmin(np.nan_to_num(bias))])


def stack_decisions(predictions: pd.DataFrame, pooled: bool) -> tuple[np.ndarray, dict[str, Decisions]]:
    """The rows that were scored, and each variant's decisions on them. Pooled folds make one layer."""
    rows = np.unique(predictions["row"])
    variants = {}
    for name, scored in predictions.groupby("variant", sort=False):
        ordered = scored.sort_values(["row"] if pooled else ["repeat", "row"])
        variants[str(name)] = Decisions(
            *(ordered[column].to_numpy().reshape(-1, len(rows)) for column in ("score", "flagged"))
        )
    return rows, variants


def bias_curve(cohort: Cohort, decisions: Decisions) -> pd.DataFrame:
    """Bias totals and F1 over all thresholds, averaged over repeats at equal recall."""
    toxic_scores = (scores[cohort.labels] for scores in decisions.scores)
    layers = [
        sweep(cohort, scores, np.quantile(toxic, 1 - CURVE_RECALLS[::-1], method="lower"))
        for scores, toxic in zip(decisions.scores, toxic_scores, strict=True)
    ]
    metrics = ("recall", "f1", "eq1", "eq6")
    return pd.DataFrame({name: np.mean([layer[overall(name)] for layer in layers], axis=0) for name in metrics})


def paper_contrasts(roles: Roles, metrics: Mapping[str, Mapping[Key, np.ndarray]]) -> dict[str, np.ndarray]:
    """The quantities that the paper's findings are about, each of which spans several variants or groups."""
    if not roles.joint or len(roles.individual) < 2:
        return {}
    individual, joint = roles.individual, metrics[roles.joint]
    spilt = [
        metrics[name][key] - metrics[roles.reference][key]
        for name, debiased in individual.items()
        for key in (Key("identity", other, "eq1") for other in individual.values() if other != debiased)
    ]
    figures = {"spillover": _mean_of_defined(spilt)}
    for total in ("eq1", "eq6"):
        best = np.fmin.reduce([metrics[name][overall(total)] for name in individual])
        figures[f"joint_{total}"] = joint[overall(total)] - best
    groups = [key.group for key in joint if key.scope == "group" and key.metric == "fpr"]
    pairs = [pair for pair in product(groups, repeat=2) if Key("intersection", " & ".join(pair), "fpr") in joint]
    for rate, extreme in (("toxic_share", np.maximum), ("fpr", np.maximum), ("fnr", np.minimum)):
        excess = [
            joint[Key("intersection", " & ".join(pair), rate)] - extreme(*(joint[Key("group", g, rate)] for g in pair))
            for pair in pairs
        ]
        figures[f"intersection_{rate}"] = _mean_of_defined(excess or [figures["spillover"] * np.nan])
    return figures


def _mean_of_defined(values: list[np.ndarray]) -> np.ndarray:
    defined = (~np.isnan(values)).sum(axis=0)
    return np.nansum(values, axis=0) / np.where(defined, defined, np.nan)
