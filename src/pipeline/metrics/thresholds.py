"""Choose a threshold on validation rows. A row is flagged when its score is at least the threshold."""

from typing import Literal, NamedTuple

import numpy as np

from pipeline.errors import InputError

FEWEST_FLAGS = 10
"""The precision of fewer flagged rows says too little to operate on."""


class OperatingPoint(NamedTuple):
    measure: Literal["recall", "precision", "fpr"]
    target: float


class _Candidates(NamedTuple):
    thresholds: np.ndarray
    """Descending, and midway between scores so that rounding flips no row."""
    hits: np.ndarray
    flagged: np.ndarray


def _candidates(labels: np.ndarray, scores: np.ndarray) -> _Candidates:
    levels, level_of_row = np.unique(-scores.astype(float), return_inverse=True)
    thresholds = -(levels + np.append(levels[1:], levels[-1])) / 2
    return _Candidates(thresholds, np.bincount(level_of_row, labels).cumsum(), np.bincount(level_of_row).cumsum())


def best_f1_threshold(labels: np.ndarray, scores: np.ndarray) -> float:
    thresholds, hits, flagged = _candidates(labels, scores)
    return float(thresholds[(2 * hits / (flagged + labels.sum())).argmax()])


def choose_threshold(labels: np.ndarray, scores: np.ndarray, recall: float | None) -> float:
    return threshold_at_recall(labels, scores, recall) if recall else best_f1_threshold(labels, scores)


def threshold_at_recall(labels: np.ndarray, scores: np.ndarray, recall: float) -> float:
    """The highest threshold that reaches `recall`."""
    thresholds, hits, _ = _candidates(labels, scores)
    return float(thresholds[np.argmax(hits / labels.sum() >= recall - 1e-12)])


def threshold_at(labels: np.ndarray, scores: np.ndarray, point: OperatingPoint | None) -> float:
    """For a precision or an FPR, the threshold that catches most while it holds. With no point, that of the best F1."""
    if point is None or point.measure == "recall":
        return choose_threshold(labels, scores, point.target if point else None)
    thresholds, hits, flagged = _candidates(labels, scores)
    usable = (hits > 0) & (flagged >= min(FEWEST_FLAGS, labels.sum()))
    sign = 1 if point.measure == "precision" else -1
    values = hits / flagged if point.measure == "precision" else (flagged - hits) / (~labels).sum()
    merit = np.where(usable, sign * values, -np.inf)
    if not (reached := merit >= sign * point.target - 1e-12).any():
        best = len(merit) - 1 - merit[::-1].argmax()
        # Rounded to the side that can be reached.
        reachable = abs(np.floor(merit[best] * 1e4) / 1e4)
        raise InputError(
            f"No threshold gives {point.measure} {point.target:g} on the {len(labels):,} validation rows. The best "
            f"reachable is {reachable:g}, at recall {hits[best] / labels.sum():.3f}."
        )
    return float(thresholds[np.where(reached, hits, -1).argmax()])


def recall_at(labels: np.ndarray, scores: np.ndarray, point: OperatingPoint | None) -> float:
    if point and point.measure == "recall":
        return point.target
    thresholds, hits, _ = _candidates(labels, scores)
    return float(hits[thresholds == threshold_at(labels, scores, point)][0] / labels.sum())
