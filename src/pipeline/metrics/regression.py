"""A release check: is the new model surely no worse than the old one, surely worse, or is that unknown?

Any one check can fail the gate, so all share one chance of a wrong failure (Bonferroni). A wrong pass needs the
check that should have failed to pass, so that chance does not grow with their number.
"""

from collections.abc import Iterator, Mapping

import numpy as np
import pandas as pd

from pipeline.metrics.binomial import gap_interval, rise_interval
from pipeline.metrics.changes import Loss, auc_loss, f1_loss
from pipeline.metrics.cohort import NO_GROUP, Cohort, Decisions, Key, overall
from pipeline.metrics.confusion import Confusion, changed_errors
from pipeline.metrics.gate import FAIL, PASS, TOLERANCES, TOO_LITTLE_DATA
from pipeline.metrics.rates import RATES

MAX_AUC_LOSS = 0.02
"""The most that AUC or F1 may fall at the default tolerances."""


def max_quality_loss(tolerances: Mapping[str, float]) -> float:
    """For AUC and F1. It grows with the tolerances, so that it does not forbid what they allow."""
    return round(MAX_AUC_LOSS + sum(max(tolerances[rate] - TOLERANCES[rate], 0) for rate in RATES), 9)


def find_regressions(
    cohort: Cohort,
    new: Decisions,
    old: Decisions,
    tolerances: Mapping[str, float] = TOLERANCES,
    max_auc_loss: float | None = None,
    confidence: float = 0.95,
    verdicts: int = 1,
) -> pd.DataFrame:
    """One row a check: `scope`, `group`, `metric`, the `loss`, its `limit` and the verdict `gate`.

    The checks of FPR and FNR also have `old`, `new`, their `rows`, and the least tolerance that they would pass,
    `supported`. Those of AUC and F1 can only fail, since the rates decide whether there are rows enough.
    """
    chance, subsets = 1 - confidence, {("overall", "all"): np.ones(len(cohort.labels), bool)}
    subsets |= {("group", name): members for name, members in cohort.groups.items()}
    subsets["rest", NO_GROUP] = cohort.ungrouped
    losses = {key: loss for key, loss in _quality_losses(cohort, new, old) if not np.isnan(loss.p)}
    share = chance / verdicts / (len(RATES) * len(subsets) + len(losses))
    rates = _rate_checks(subsets, cohort, new.flagged, old.flagged, tolerances, chance, share)
    checks = rates[(rates["rows"] > 0) | (rates["scope"] != "rest")].to_dict("records")
    for key, loss in losses.items():
        limit = max_quality_loss(tolerances) if key.metric == "f1" or max_auc_loss is None else max_auc_loss
        gate = FAIL if loss.size > limit and loss.p < share else PASS
        checks.append(key._asdict() | {"loss": loss.size, "limit": limit, "gate": gate})
    return pd.DataFrame(checks)


def _quality_losses(cohort: Cohort, new: Decisions, old: Decisions) -> Iterator[tuple[Key, Loss]]:
    yield overall("f1"), f1_loss(cohort.labels, new.flagged, old.flagged, cohort.weights)
    # Bare decisions (flagged, not flagged, no score) rank worse than the scores behind them, and are no worse for it.
    if len(np.unique(new.scores)) in (2, 3):
        return
    yield overall("auc"), auc_loss(cohort.labels, new.scores, old.scores, cohort.weights)
    for group, rows in cohort.groups.items():
        weights = None if cohort.weights is None else cohort.weights[rows]
        loss = auc_loss(cohort.labels[rows], new.scores[rows], old.scores[rows], weights)
        yield Key("group", group, "subgroup_auc"), loss


def _rate_checks(
    subsets: Mapping[tuple[str, str], np.ndarray],
    cohort: Cohort,
    new: np.ndarray,
    old: np.ndarray,
    tolerances: Mapping[str, float],
    pass_tail: float,
    fail_tail: float,
) -> pd.DataFrame:
    """The first of the `subsets` holds all rows. Each array below has the shape (subsets, 2): FPR, then FNR."""
    worse, better = changed_errors(cohort, new, old, subsets.values())
    before, after = (Confusion.of(cohort, flagged != cohort.labels, subsets.values()) for flagged in (old, new))
    rows, limits = after.rows, np.array([tolerances[rate] for rate in RATES])

    def gap(inside: Confusion, tail: float) -> tuple[np.ndarray, np.ndarray]:
        return gap_interval(inside.errors, (inside[0] - inside).errors, tail)

    least, most = rise_interval(worse, better, fail_tail)[0], rise_interval(worse, better, pass_tail)[1]
    # Ending a bias raises the group's other rate. That rate may then rise as far as that of all comments.
    mended = (gap(before, fail_tail)[0] > limits) & (most < 0) & [[scope == "group"] for scope, _ in subsets]
    least = np.where(mended[:, ::-1], np.fmin(least, gap(after, fail_tail)[0]), least)
    most = np.where(mended[:, ::-1], np.fmin(most, gap(after, pass_tail)[1]), most)
    gate = np.select([least > limits, most <= limits], [FAIL, PASS], TOO_LITTLE_DATA)
    figures = {"rows": rows, "old": before.errors.rate, "new": after.errors.rate}
    figures["loss"] = figures["new"] - figures["old"]
    figures |= {"limit": np.broadcast_to(limits, rows.shape), "supported": most.clip(0, 1), "gate": gate}
    keys = pd.DataFrame([Key(*subset, rate) for subset in subsets for rate in RATES])
    return keys.assign(**{name: values.ravel() for name, values in figures.items()})
