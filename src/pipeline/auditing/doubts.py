"""Reasons why small gaps prove nothing. Each withholds a pass, however many rows there are."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

import numpy as np
import pandas as pd
from scipy.stats import hypergeom

from pipeline.auditing.scored import KINDS, LABELS, TAIL, Scored
from pipeline.metrics.binomial import rate_interval
from pipeline.metrics.cohort import Cohort, Decisions

LEAST_SKILL = 0.1
"""A classifier's recall must exceed its FPR by this much (Youden's J)."""
MOST_UNSCORED = 0.2


class Doubt(NamedTuple):
    reason: str
    group: str | None = None
    """The group that cannot pass, or None for all."""


def one_decision(scores: np.ndarray, threshold: float, whose: str = "", option: str = "--threshold") -> list[Doubt]:
    """A model that flags every row, or none, has the same error rates in every group."""
    flagged = Decisions.at(scores, threshold).flagged
    if flagged.any() and not flagged.all():
        return []
    outcome = "every row is flagged" if flagged.all() else "no row is flagged"
    if scores.min() == scores.max():
        return [Doubt(f"The {whose}score is constant ({scores[0]:g}), so {outcome}. Check the column or the model.")]
    return [
        Doubt(
            f"The {whose}scores run from {scores.min():g} to {scores.max():g} and the threshold is {threshold:g}, so "
            f"{outcome}. Give {option} a value within the scores."
        )
    ]


def no_skill(scored: Scored) -> list[Doubt]:
    """Nor are there gaps in decisions that are random, or nearly all the same."""
    harmless, toxic = scored.counts("fpr"), scored.counts("fnr")
    best = 1 - rate_interval(toxic, TAIL)[0] - rate_interval(harmless, TAIL)[0]
    if not (harmless.rows and toxic.rows) or best >= LEAST_SKILL:
        return []
    return [
        Doubt(
            f"At the threshold {scored.threshold:g}, {1 - toxic.rate:.1%} of toxic and {harmless.rate:.1%} of harmless "
            "comments are flagged, which is little or no better than chance. Check the threshold, and that a higher "
            "score means more toxic."
        )
    ]


def no_members(cohort: Cohort) -> list[Doubt]:
    if any(members.any() and not members.all() for members in cohort.groups.values()):
        return []
    return [Doubt("Each group holds no row or all rows, so there is nothing to compare. Check --groups or --lexicon.")]


def missing_scores(cohort: Cohort, unscored: np.ndarray, leeway: Mapping[str, pd.Series]) -> Iterator[Doubt]:
    """Rows without a score matter if they are many, or if they gather in a group and could change its verdict.

    `leeway[rate][group]` is how far that gap could move and still pass.
    """
    if not unscored.any():
        return
    # The rows of no group count too, as they weigh in the overall rate that every gap is measured from.
    subsets: dict[str | None, np.ndarray] = {None: ~np.any(list(cohort.groups.values()), axis=0)}
    subsets.update(cohort.groups.items())
    for rate, label in LABELS.items():
        rows = cohort.labels == label
        total, lost = int(rows.sum()), int(unscored[rows].sum())
        if lost > MOST_UNSCORED * total and lost >= 5:
            yield Doubt(f"{lost:,} of all {total:,} {KINDS[rate]} comments have no score. Score them, and audit again.")
        for group, members in subsets.items():
            own, missing = int((rows & members).sum()), int(unscored[rows & members].sum())
            if not missing or hypergeom.sf(missing - 1, total, lost, own) > TAIL / len(subsets):
                continue
            if missing / total > leeway[rate].min() if group is None else missing / own > leeway[rate][group]:
                where = "in no group" if group is None else f"in the group “{group}”"
                yield Doubt(
                    f"{missing:,} of the {own:,} {KINDS[rate]} comments {where} have no score, against "
                    f"{lost - missing:,} of the other {total - own:,}. They could hide a gap, so score them.",
                    group,
                )
