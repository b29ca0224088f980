"""A release check: is the new model clearly worse than the old one?

A check fails if its loss is both large enough to matter and beyond chance. The checks share one chance of a wrong
failure (Bonferroni), however many groups there are.
"""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
import pandas as pd

from pipeline.metrics.changes import EqualRecall, Loss, auc_loss, f1_loss, rate_rise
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
    copies: np.ndarray | None = None,
    max_auc_loss: float = MAX_AUC_LOSS,
) -> pd.DataFrame:
    """One row a check that has rows to judge: `scope`, `group`, `metric`, `loss`, `p` and `regression`.

    `p` is already multiplied by the number of checks.
    """
    copies = np.arange(len(cohort.labels)) if copies is None else copies
    auc = auc_loss(cohort.labels, new.scores, old.scores, copies)
    f1 = f1_loss(cohort.labels, new.flagged, old.flagged, copies)
    checks = [
        Check("overall", "all", "auc", auc.size, auc.p, auc.size > max_auc_loss),
        Check("overall", "all", "f1", f1.size, f1.p, f1.size > MAX_F1_LOSS),
        *_rate_checks(cohort, new, old, matched, copies),
    ]
    for group, rows in cohort.groups.items():
        auc = auc_loss(cohort.labels[rows], new.scores[rows], old.scores[rows], copies[rows])
        checks.append(Check("group", group, "subgroup_auc", auc.size, auc.p, auc.size > max_auc_loss))
    table = pd.DataFrame(checks).dropna(subset="p").reset_index(drop=True)
    table["p"] = (table["p"] * len(table)).clip(upper=1)
    return table.assign(regression=table["matters"] & (table["p"] < CHANCE)).drop(columns="matters")


def _rate_checks(
    cohort: Cohort, new: Decisions, old: Decisions, matched: EqualRecall | None, copies: np.ndarray
) -> Iterator[Check]:
    """A group's rate must have risen at both thresholds, so that a mere move of the threshold is no regression."""
    views = [(new.flagged, np.zeros(len(copies)))]
    if matched:
        views.append((Decisions.at(new.scores, matched.threshold).flagged, matched.blur * ~cohort.labels))
    old_wrong = old.flagged != cohort.labels
    for rate, labelled in zip(RATES, (~cohort.labels, cohort.labels), strict=True):
        errors = [(flagged != cohort.labels, blur) for flagged, blur in views]
        for group, members in cohort.groups.items():
            if not len(rows := np.flatnonzero(members & labelled)):
                continue
            rises: list[Loss] = [
                rate_rise(wrong[rows], old_wrong[rows], copies[rows], blur[rows].mean()) for wrong, blur in errors
            ]
            after, before = (wrong[rows].mean() - wrong[labelled].mean() for wrong in (errors[0][0], old_wrong))
            # A rise that brings a group up to the overall rate is the price of closing a gap.
            widened = after - abs(before) > MAX_WIDENING
            yield Check("group", group, rate, rises[0].size, max(rise.p for rise in rises), widened)
