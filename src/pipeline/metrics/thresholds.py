"""Choose a threshold on validation rows. A row is flagged when its score is at least the threshold."""

import numpy as np


def _candidates(labels: np.ndarray, scores: np.ndarray) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """Descending thresholds, midway between scores so that rounding flips no row; their recall and F1."""
    levels, level_of_row = np.unique(-scores.astype(float), return_inverse=True)
    hits, flagged = np.bincount(level_of_row, labels).cumsum(), np.bincount(level_of_row).cumsum()
    thresholds = -(levels + np.append(levels[1:], levels[-1])) / 2
    return thresholds, hits / labels.sum(), 2 * hits / (flagged + labels.sum())


def best_f1_threshold(labels: np.ndarray, scores: np.ndarray) -> float:
    thresholds, _, f1 = _candidates(labels, scores)
    return float(thresholds[f1.argmax()])


def choose_threshold(labels: np.ndarray, scores: np.ndarray, recall: float | None) -> float:
    return threshold_at_recall(labels, scores, recall) if recall else best_f1_threshold(labels, scores)


def threshold_at_recall(labels: np.ndarray, scores: np.ndarray, recall: float) -> float:
    """The highest threshold that reaches `recall`."""
    thresholds, recalls, _ = _candidates(labels, scores)
    return float(thresholds[np.argmax(recalls >= recall - 1e-12)])
