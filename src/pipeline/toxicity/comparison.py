"""Set the trained variants side by side: held-out decisions, the control, curves and contrasts."""

from collections.abc import Mapping

import numpy as np
import pandas as pd

from pipeline.metrics.cohort import Cohort, Decisions, Key, overall
from pipeline.metrics.rates import sweep
from pipeline.toxicity.variants import Roles

# In the results that the paper builds on, debiasing took recall from 0.75 to 0.49.
LOWEST_CONTROL_RECALL = 0.49 / 0.75
CURVE_RECALLS = np.linspace(0.01, 1, 100)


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
    pairs = [
        (one, other) for one in groups for other in groups if Key("intersection", f"{one} & {other}", "fpr") in joint
    ]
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
