"""Counts of rows by subset and label, in units that are few enough to resample quickly."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from pipeline.metrics.cohort import Cohort


class Tally(NamedTuple):
    subsets: tuple[tuple[str, str], ...]
    rows: np.ndarray
    """Shape (units, subsets × 2): the unit's harmless, and its toxic, rows in each subset, by their weights."""
    flagged: np.ndarray
    """Shape (layers, units, subsets × 2): those of them that are flagged."""


def tally(
    cohort: Cohort, flagged: np.ndarray, unit_of_row: np.ndarray, units: int, min_intersection_rows: int | None = None
) -> Tally:
    bin_of_row = 2 * unit_of_row + cohort.labels
    subsets, counts, weights = [], [], cohort.weights
    for subset, members in cohort.each_subset(min_intersection_rows):
        rows = np.flatnonzero(members)
        bins = bin_of_row[rows]
        subsets.append(subset)
        layers = [None, *flagged[:, rows]] if weights is None else [weights[rows], *weights[rows] * flagged[:, rows]]
        counts.append([np.bincount(bins, layer, 2 * units) for layer in layers])
    stacked = np.concatenate([np.array(one, dtype=float).reshape(-1, units, 2) for one in counts], axis=2)
    return Tally(tuple(subsets), stacked[0], stacked[1:])


def number_patterns(masks: Sequence[np.ndarray]) -> np.ndarray:
    """For each row, the rank of its pattern of bits among those that occur."""
    ranks = np.zeros(len(masks[0]), dtype=np.int64)
    for start in range(0, len(masks), 24):
        for mask in masks[start : start + 24]:
            ranks <<= 1
            ranks |= mask
        ranks = np.unique(ranks, return_inverse=True)[1]
    return ranks


def bundles(pattern_of_row: np.ndarray, count: int) -> np.ndarray:
    """Deal the rows at random into bundles of equal size. What each bundle holds does not depend on the rows' order."""
    bundle_of_row = np.empty_like(pattern_of_row)
    bundle_of_row[np.argsort(pattern_of_row)] = np.random.default_rng(0).permutation(len(pattern_of_row)) % count
    return bundle_of_row
