"""Threshold-free metrics (Borkan et al. 2019), with DeLong's covariance for their intervals."""

from collections import defaultdict
from collections.abc import Iterator, Mapping

import numpy as np

from pipeline.metrics.cohort import Cohort, Key, overall

BIAS_AUCS = ("subgroup_auc", "bpsn_auc", "bnsp_auc")
POWER = -5
ROWS_PER_CHUNK = 20_000


def auc(labels: np.ndarray, scores: np.ndarray) -> float:
    return auc_with_influence(labels, scores)[0]


def auc_with_influence(
    labels: np.ndarray, scores: np.ndarray, weights: np.ndarray | None = None
) -> tuple[float, np.ndarray]:
    """The AUC, and each row's influence on it."""
    ranking, influence = _Ranking(scores, weights), np.empty(len(scores))
    toxic = labels[ranking.order]
    value, influence[ranking.order] = ranking.compare(toxic, ~toxic)
    return float(value), influence


class _Ranking:
    """Works on rows in the order of their scores: millions of rows in any other order miss the CPU's cache."""

    def __init__(self, scores: np.ndarray, weights: np.ndarray | None) -> None:
        self.order = np.argsort(scores)
        self._weights = None if weights is None else weights[self.order]
        ascending = scores[self.order]
        self._level_of_rank = np.zeros(len(scores), dtype=np.intp)
        np.cumsum(ascending[1:] != ascending[:-1], out=self._level_of_rank[1:])

    def compare(self, higher: np.ndarray, lower: np.ndarray) -> tuple[float, np.ndarray]:
        """The chance that a row of `higher` outscores one of `lower`, and each row's influence on it."""
        influence = np.zeros(len(self.order), dtype=np.float32)
        high, low = np.flatnonzero(higher), np.flatnonzero(lower)
        if not (len(high) and len(low)):
            return np.nan, influence
        high_weights, low_weights = (None if self._weights is None else self._weights[rows] for rows in (high, low))
        wins, losses = self._share_below(low, low_weights, high), 1 - self._share_below(high, high_weights, low)
        value = np.average(wins, weights=high_weights)
        for rows, shares, weights in ((high, wins, high_weights), (low, losses, low_weights)):
            influence[rows] = (shares - value) / (len(rows) if weights is None else weights.sum() / weights)
        return value, influence

    def _share_below(self, rows: np.ndarray, weights: np.ndarray | None, others: np.ndarray) -> np.ndarray:
        """For each of `others`, the share of `rows` below it. A tie counts half."""
        counts = np.bincount(self._level_of_rank[rows], weights, self._level_of_rank[-1] + 1)
        up_to, levels = counts.cumsum(), self._level_of_rank[others]
        return (up_to[levels] - counts[levels] / 2) / up_to[-1]


def _comparisons(cohort: Cohort) -> Iterator[tuple[Key, np.ndarray, np.ndarray]]:
    toxic, harmless = cohort.labels, ~cohort.labels
    yield overall("auc"), toxic, harmless
    for name, members in cohort.groups.items():
        yield Key("group", name, "subgroup_auc"), toxic & members, harmless & members
        yield Key("group", name, "bpsn_auc"), toxic & ~members, harmless & members
        yield Key("group", name, "bnsp_auc"), toxic & members, harmless & ~members


def auc_values(cohort: Cohort, scores: np.ndarray) -> tuple[dict[Key, np.ndarray], np.ndarray]:
    """Each AUC for each layer of `scores`; and each row's influence on their means, shape (AUCs, rows)."""
    influence = np.zeros((1 + 3 * len(cohort.groups), len(cohort.labels)), dtype=np.float32)
    values: dict[Key, list[float]] = defaultdict(list)
    for ranking in (_Ranking(layer, cohort.weights) for layer in scores):
        rank_of_row = np.empty_like(ranking.order)
        rank_of_row[ranking.order] = np.arange(len(rank_of_row))
        for total, (key, higher, lower) in zip(influence, _comparisons(cohort.take(ranking.order)), strict=True):
            value, by_rank = ranking.compare(higher, lower)
            values[key].append(value)
            total += by_rank[rank_of_row]
    influence /= len(scores)
    return {key: np.array(layers) for key, layers in values.items()}, influence


def sampling_errors(influences: list[np.ndarray], samples: int, rng: np.random.Generator) -> np.ndarray:
    """Joint normal draws of the AUCs' errors, shape (models, AUCs, samples). Shared rows pair the models."""
    starts = range(0, influences[0].shape[1], ROWS_PER_CHUNK)
    chunks = (np.vstack([part[:, start : start + ROWS_PER_CHUNK] for part in influences]) for start in starts)
    covariance = sum((chunk @ chunk.T for chunk in chunks), np.zeros(()))
    variances, axes = np.linalg.eigh(covariance)
    # The symmetric root does not depend on the signs that the solver gives the axes.
    root = axes * np.sqrt(variances.clip(0)) @ axes.T
    return (root @ rng.standard_normal((len(root), samples))).reshape(len(influences), -1, samples)


def with_summaries(aucs: Mapping[Key, np.ndarray]) -> dict[Key, np.ndarray]:
    """Add the power means over groups, GMB-AUC and the Kaggle-style score. Undefined AUCs are left out of them."""
    by_kind = {kind: [value for key, value in aucs.items() if key.metric == kind] for kind in BIAS_AUCS}
    if not by_kind[BIAS_AUCS[0]]:
        return dict(aucs)
    means = {overall(kind): _power_mean(values) for kind, values in by_kind.items()}
    return {
        **aucs,
        **means,
        overall("gmb_auc"): _power_mean([value for values in by_kind.values() for value in values]),
        overall("kaggle_score"): np.mean([aucs[overall("auc")], *means.values()], axis=0),
    }


def _power_mean(values: list[np.ndarray]) -> np.ndarray:
    with np.errstate(divide="ignore", invalid="ignore"):
        powers = np.array(values) ** POWER
        return (np.nansum(powers, axis=0) / (~np.isnan(powers)).sum(axis=0)) ** (1 / POWER)
