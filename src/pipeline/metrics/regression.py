"""A release check: is the new model clearly worse than the old one?

A check fails if its loss is both large enough to matter and beyond chance. The checks share one chance of a wrong
failure (Bonferroni), however many groups there are.
"""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
import pandas as pd

from pipeline.metrics.changes import EqualRecall, auc_loss, f1_loss, rate_rise
from pipeline.metrics.cohort import Cohort, Decisions
from pipeline.metrics.rates import RATES

MAX_AUC_LOSS = 0.02
MAX_F1_LOSS = 0.02
MAX_WIDENING = 0.01
CHANCE = 0.05


class Check(NamedTuple):
    scope: str
    group: str
    metric: str
    loss: float
    p: float
    matters: bool


def find_regressions(
    cohort: Cohort,
    new: Decisions,
    old: Decisions,
    matched: EqualRecall | None,
    max_auc_loss: float = MAX_AUC_LOSS,
) -> pd.DataFrame:
    """One row a check that has rows to judge: `scope`, `group`, `metric`, `loss`, `p` and `regression`.

    `p` is already multiplied by the number of checks.
    """
    auc = auc_loss(cohort.labels, new.scores, old.scores)
    f1 = f1_loss(cohort.labels, new.flagged, old.flagged)
    checks = [
        Check("overall", "all", "auc", auc.size, auc.p, auc.size > max_auc_loss),
        Check("overall", "all", "f1", f1.size, f1.p, f1.size > MAX_F1_LOSS),
        *_rate_checks(cohort, new, old, matched),
    ]
    for group, rows in cohort.groups.items():
        auc = auc_loss(cohort.labels[rows], new.scores[rows], old.scores[rows])
        checks.append(Check("group", group, "subgroup_auc", auc.size, auc.p, auc.size > max_auc_loss))
    table = pd.DataFrame(checks).dropna(subset="p").reset_index(drop=True)
    table["p"] = (table["p"] * len(table)).clip(upper=1)
    return table.assign(regression=table["matters"] & (table["p"] < CHANCE)).drop(columns="matters")


def _rate_checks(cohort: Cohort, new: Decisions, old: Decisions, matched: EqualRecall | None) -> Iterator[Check]:
    """A group's rate must have risen at both thresholds, so that a mere move of the threshold is no regression."""
    labels = cohort.labels
    new_wrong, old_wrong = new.flagged != labels, old.flagged != labels
    views = [(new_wrong, np.zeros(len(labels)))]
    if matched:
        views.append((Decisions.at(new.scores, matched.threshold).flagged != labels, matched.blur * ~labels))
    kinds = {rate: rows for rate, rows in zip(RATES, (~labels, labels), strict=True) if rows.any()}
    overall = {rate: np.array([old_wrong[rows].mean(), new_wrong[rows].mean()]) for rate, rows in kinds.items()}
    for group, members in cohort.groups.items():
        rows_of = {rate: rows for rate, kind in kinds.items() if len(rows := np.flatnonzero(members & kind))}
        gaps = {
            rate: [old_wrong[rows].mean(), new_wrong[rows].mean()] - overall[rate] for rate, rows in rows_of.items()
        }
        # A rise that brings a group nearer to the overall rates, in this rate or in both together, closes a gap.
        further = sum(abs(after) - abs(before) for before, after in gaps.values()) > 0
        for rate, rows in rows_of.items():
            before, after = gaps[rate]
            rises = [rate_rise(wrong[rows], old_wrong[rows], blur[rows].mean()) for wrong, blur in views]
            matters = further and after - abs(before) > MAX_WIDENING
            yield Check("group", group, rate, rises[0].size, max(rise.p for rise in rises), matters)
