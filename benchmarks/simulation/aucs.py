"""Coverage and width of the intervals of a small group's AUCs."""

from collections.abc import Callable
from itertools import product

import numpy as np
from scipy.special import ndtr, ndtri

from benchmarks.simulation.shares import Table, percent
from pipeline.metrics.auc import auc_values
from pipeline.metrics.auc_intervals import exact_intervals
from pipeline.metrics.cohort import Cohort

OTHER_ROWS = 150
Scores = Callable[[np.random.Generator, np.ndarray, float], tuple[np.ndarray, float]]
"""Scores for the labels with about the given AUC, and their true AUC."""


def normal(rng: np.random.Generator, labels: np.ndarray, auc: float) -> tuple[np.ndarray, float]:
    return rng.normal(labels * np.sqrt(2) * ndtri(auc)), auc


def unequal(rng: np.random.Generator, labels: np.ndarray, auc: float) -> tuple[np.ndarray, float]:
    return rng.normal(labels * np.sqrt(5) * ndtri(auc), 1 + labels), auc


def some_missed(rng: np.random.Generator, labels: np.ndarray, auc: float) -> tuple[np.ndarray, float]:
    """A toxic row is either plain to see, or scored like a harmless one."""
    return rng.normal(20 * labels * (rng.random(len(labels)) < 2 * auc - 1)), auc


def five_levels(rng: np.random.Generator, labels: np.ndarray, auc: float) -> tuple[np.ndarray, float]:
    shift = np.sqrt(2) * ndtri(auc)
    edges = shift / 2 + np.array([-np.inf, -1.5, -0.5, 0.5, 1.5, np.inf])
    toxic, harmless = np.diff(ndtr(edges - shift)), np.diff(ndtr(edges))
    return np.digitize(rng.normal(labels * shift), edges), toxic @ (harmless.cumsum() - harmless / 2)


def decisions(rng: np.random.Generator, labels: np.ndarray, auc: float) -> tuple[np.ndarray, float]:
    return (labels == (rng.random(len(labels)) < auc)).astype(float), auc


SCORES: tuple[Scores, ...] = (normal, unequal, some_missed, five_levels, decisions)


def intervals(
    rng: np.random.Generator, scores_of: Scores, auc: float, rows: int, draws: int
) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """For a group with `rows` of each label: its subgroup, BPSN and BNSP AUCs, whether their intervals cover, and
    their widths. Each has the shape (draws, 3).
    """
    place = np.arange(2 * (rows + OTHER_ROWS))
    cohort, results = Cohort(place % 2 == 0, {"small": place < 2 * rows}), []
    for _ in range(draws):
        scores, truth = scores_of(rng, cohort.labels, auc)
        aucs = auc_values(cohort, scores[None])
        low, high = exact_intervals(cohort, aucs, 0.025)
        results.append((np.concatenate(list(aucs[0].values())), (low <= truth) & (truth <= high), high - low))
    values, covered, widths = np.array(results)[:, :, 1:].transpose(1, 0, 2)
    return values, covered, widths


def table(rng: np.random.Generator, draws: int) -> Table:
    for rows in (1, 2, 3, 5, 10, 20, 50, 500):
        cases = {case: intervals(rng, *case, rows, draws // 4) for case in product(SCORES, (0.6, 0.8, 0.9, 0.99))}
        covered = np.hstack([one[1] for one in cases.values()])
        values, _, widths = cases[normal, 0.9]
        yield {
            "rows of each label": f"{rows}",
            "mean coverage": f"{100 * covered.mean():.1f}",
            "least coverage": percent(covered[:, covered.mean(axis=0).argmin()]),
            "width at AUC 0.9": f"{widths[:, 0].mean():.3f}",
            "range of 95% of the estimates": f"{np.ptp(np.quantile(values[:, 0], [0.025, 0.975])):.3f}",
        }
