"""Fit offsets, and keep them only if they clearly help on rows that they were not fitted on."""

from dataclasses import dataclass, replace

import numpy as np
import pandas as pd

from pipeline.auditing.comparison import EQUAL, OWN, Comparison, Scored, compare
from pipeline.auditing.repeats import FOLDS, assign_folds, merge_repeats
from pipeline.metrics.changes import RECALL_SLACK
from pipeline.metrics.cohort import Cohort
from pipeline.metrics.gate import FAIL, judge_groups
from pipeline.metrics.offsets import Offsets, fit_offsets
from pipeline.metrics.rates import RATES


@dataclass(frozen=True)
class Outcome:
    offsets: Offsets
    """Fitted on all rows. Empty if there is a `refusal`."""
    scores: np.ndarray
    """Each row's score by the offsets of the other folds."""
    comparison: Comparison
    """Of those scores with the given ones. Repeated comments count once."""
    comments: int
    refusal: str | None = None
    """Why nothing was changed."""


def repair_scores(
    rows: pd.DataFrame, cohort: Cohort, threshold: float, probabilities: bool, max_auc_loss: float, texts: bool
) -> Outcome:
    """`rows` has `row` and `score`, and may have `id` and `text`."""
    rows = rows.assign(fold=assign_folds(rows), position=np.arange(len(rows)))
    once, distinct = merge_repeats(rows, cohort, ["score"])
    given, before = rows["score"].to_numpy(float), Scored("before", once["score"].to_numpy(float), threshold)

    def fit(chosen: np.ndarray) -> Offsets:
        scores, part = before.scores[chosen], distinct.take(chosen)
        return fit_offsets(scores, part, threshold, probabilities=probabilities, max_auc_loss=max_auc_loss)

    def outcome(scores: np.ndarray) -> Outcome:
        after = Scored("after", scores[once["position"]], threshold)
        comparison = compare(once, distinct, after, before, texts, max_auc_loss)
        return Outcome(Offsets(probabilities), scores, comparison, len(once))

    # Offsets can always cancel the luck of the sample at hand, so there must first be a gap that is not luck.
    if FAIL not in set(judge_groups(distinct, before.decisions.flagged, dict.fromkeys(RATES, 0.0))["gate"]):
        return replace(outcome(given), refusal="No group's error rate clearly differs from the overall rate.")
    scores = np.empty(len(rows))
    for fold in range(FOLDS):
        held_out = rows["fold"].to_numpy() == fold
        offsets = fit(once["fold"].to_numpy() != fold)
        scores[held_out] = offsets(given[held_out], cohort.take(held_out).groups)
    tried, offsets = outcome(scores), fit(np.ones(len(once), bool))
    if refusal := _refusal(tried.comparison, offsets, max_auc_loss):
        return replace(outcome(given), refusal=refusal)
    return replace(tried, offsets=offsets)


def _refusal(comparison: Comparison, offsets: Offsets, max_auc_loss: float) -> str | None:
    overall = comparison.summary["overall"]
    gaps, auc, recall = (overall[OWN][metric] for metric in ("eq1", "auc", "recall"))
    if not offsets.groups:
        return f"No shift narrows the gaps and surely costs at most {max_auc_loss:g} AUC on these rows."
    if -auc["change"] > max_auc_loss:
        return f"The shifts cost {-auc['change']:.4f} AUC on held-out rows, and the limit is {max_auc_loss:g}."
    if EQUAL not in overall or recall["change_low"] > RECALL_SLACK or recall["change_high"] < -RECALL_SLACK:
        return "The scores have too few distinct values for shifts that keep the recall."
    if not (gaps["change_high"] < 0 and overall[EQUAL]["eq1"]["change"] < 0):
        old, new, low, high = (gaps[part] * 100 for part in ("old", "new", "change_low", "change_high"))
        held_back = (
            f" The limit on AUC held them to {offsets.strength:.0%} of their size." if offsets.strength < 1 else ""
        )
        return (
            f"Shifts do not clearly narrow the gaps: on held-out rows they took Eq. 1 from {old:.1f} to {new:.1f} "
            f"points ({new - old:+.1f} [{low:+.1f}, {high:+.1f}]).{held_back}"
        )
    return None
