"""Paired changes between two models on the same rows, with their tests. They need no resampling."""

from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike
from scipy.special import betainc, stdtr, stdtrit

from pipeline.metrics.auc import auc_with_influence
from pipeline.metrics.cohort import Decisions, effective_rows

LEAST_ROWS = 10
"""Of each label, for a test of AUC or F1."""
RECALL_SLACK = 0.02


class Loss(NamedTuple):
    """How much worse the new model is."""

    size: float
    error: float
    """The standard error."""
    p: float
    """The chance of so large a loss, if the models are equally good."""


UNDEFINED = Loss(np.nan, np.nan, np.nan)


def rate_rise(new_wrong: np.ndarray, old_wrong: np.ndarray, other_error: float = 0) -> Loss:
    """The rise in the share of errors, by McNemar's exact test. `other_error` is noise that these rows do not show."""
    if not (rows := len(new_wrong)):
        return UNDEFINED
    worse, better = (new_wrong & ~old_wrong).sum(), (old_wrong & ~new_wrong).sum()
    variance = worse + better + (other_error * rows) ** 2
    # Without other noise this is 1, and the test is the binomial's own tail.
    inflation = variance / max(worse + better, 1)
    p = betainc(worse / inflation, better / inflation + 1, 0.5) if worse else 1.0
    return Loss((worse - better) / rows, np.sqrt(variance) / rows, float(p))


def auc_loss(labels: np.ndarray, new: np.ndarray, old: np.ndarray, weights: np.ndarray | None = None) -> Loss:
    """By DeLong's test."""
    if (rows := _smaller_side(labels, weights)) < LEAST_ROWS:
        return UNDEFINED
    (before, old_influence), (after, new_influence) = (
        auc_with_influence(labels, scores, weights) for scores in (old, new)
    )
    return _tested(before - after, old_influence - new_influence, rows)


def f1_loss(labels: np.ndarray, new: np.ndarray, old: np.ndarray, weights: np.ndarray | None = None) -> Loss:
    """From each model's decisions, by the delta method."""
    if (rows := _smaller_side(labels, weights)) < LEAST_ROWS:
        return UNDEFINED
    values, influences, weight = [], [], 1.0 if weights is None else weights
    for flagged in (old, new):
        hits, counted = 2 * weight * (flagged & labels), weight * (flagged.astype(float) + labels)
        values.append(hits.sum() / counted.sum())
        influences.append((hits - values[-1] * counted) / counted.sum())
    return _tested(values[0] - values[1], influences[0] - influences[1], rows)


class EqualRecall(NamedTuple):
    threshold: float
    """At which the new model catches as many toxic rows as the old one."""
    blur: np.ndarray
    """For each row, how much its decision varies with that threshold's own standard error."""


def weight_from(thresholds: np.ndarray, scores: np.ndarray, weights: np.ndarray) -> np.ndarray:
    """For each threshold, the weight of the rows that it flags."""
    order = np.argsort(scores)
    return np.append(weights[order][::-1].cumsum()[::-1], 0)[np.searchsorted(scores[order], thresholds)]


def equal_recall(
    labels: np.ndarray, scores: np.ndarray, threshold: float, old: Decisions, weights: np.ndarray | None = None
) -> EqualRecall | None:
    """`threshold` is the new model's own. None if tied scores put that recall out of reach."""
    if not labels.any():
        return None
    weights = np.ones(len(labels)) if weights is None else weights
    candidates, toxic = np.append(np.unique(scores), [threshold, np.nextafter(scores.max(), np.inf)]), weights[labels]
    caught, wanted = weight_from(candidates, scores[labels], toxic), toxic @ old.flagged[labels]
    surplus = np.abs(weight_from(candidates, scores, weights) - weights @ old.flagged)

    def catching(count: float) -> float:
        nearest = (distance := np.abs(caught - count)) == distance.min()
        # Of these, one that flags as many rows as the old model: a mere change of scale then changes nothing.
        return float(min(candidates[nearest & (surplus == surplus[nearest].min())], key=lambda at: abs(at - threshold)))

    if np.abs(caught - wanted).min() > max(toxic.max(), RECALL_SLACK * toxic.sum()):
        return None
    matched = catching(wanted)
    # The two models' catches differ by chance, with the root of their disagreements as its standard error.
    spread = 2 * np.sqrt(toxic**2 @ (Decisions.at(scores, matched).flagged != old.flagged)[labels])
    lenient, strict = (Decisions.at(scores, catching(wanted + step)).flagged for step in (spread, -spread))
    return EqualRecall(matched, (lenient & ~strict) / 4)


def _smaller_side(labels: np.ndarray, weights: np.ndarray | None) -> float:
    return min(effective_rows(labels, weights), effective_rows(~labels, weights))


def _tested(size: float, influence: np.ndarray, rows: float) -> Loss:
    error = float(np.linalg.norm(influence) * np.sqrt(rows / (rows - 1)))
    return Loss(float(size), error, float(stdtr(rows - 1, -size / error) if error else size <= 0))


class Change(NamedTuple):
    change: float
    change_low: float
    change_high: float
    p: float
    """Two-sided."""


def paired_change(differences: ArrayLike, confidence: float, weights: ArrayLike | None = None) -> Change:
    """The mean difference and its interval by Student's t. A single difference has no interval."""
    values = np.asarray(differences, float)
    if not len(values):
        return Change(np.nan, np.nan, np.nan, np.nan)
    shares = np.ones(len(values)) if weights is None else np.asarray(weights, float)
    shares = shares / shares.sum()
    mean, freedom = float(shares @ values), len(values) - 1
    if not freedom or np.isnan(mean):
        return Change(mean, np.nan, np.nan, np.nan)
    error = float(np.sqrt(((shares * (values - mean)) ** 2).sum() * len(values) / freedom))
    margin = error * float(stdtrit(freedom, (1 + confidence) / 2))
    p = 2 * stdtr(freedom, -abs(mean) / error) if error else mean == 0
    return Change(mean, mean - margin, mean + margin, float(p))
