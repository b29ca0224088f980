"""Error rates, gaps and bias totals, all as fractions, from counts of rows."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple, Self

import numpy as np

from pipeline.metrics.binomial import ratio
from pipeline.metrics.cohort import Cohort, Key, overall
from pipeline.metrics.confusion import Confusion
from pipeline.metrics.tallies import bundles, number_patterns, tally

RATES = ("fpr", "fnr")
BIAS_TOTALS = ("eq1", "eq6")
MOST_CELLS = 4096

Identities = Mapping[str, tuple[str, ...]]


@dataclass(frozen=True)
class Cells:
    """Rows that agree in label, groups, weight and decisions, merged. Resampling their sizes is resampling rows.

    Where that leaves too many cells, each is a random bundle of rows, of size 1. Bundles are independent and alike,
    as rows are, so resampling them gives the same spread.
    """

    subsets: tuple[tuple[str, str], ...]
    identities: Identities
    sizes: np.ndarray
    members: np.ndarray
    """Shape (cells, subsets × 2): the harmless, and the toxic, rows of each subset in one unit of the cell's size."""
    flagged: np.ndarray
    """Shape (layers, cells, subsets × 2): those of them that are flagged."""

    @classmethod
    def of(cls, cohort: Cohort, flagged: np.ndarray | None = None, min_intersection_rows: int | None = None) -> Self:
        flagged = np.empty((0, len(cohort.labels)), dtype=bool) if flagged is None else flagged
        cell_of_row = number_patterns([cohort.labels, *cohort.groups.values(), *flagged])
        if cohort.weights is not None:
            cell_of_row = np.unique(np.c_[cell_of_row, cohort.weights], axis=0, return_inverse=True)[1].ravel()
        sizes = np.bincount(cell_of_row)
        if len(sizes) > MOST_CELLS:
            cell_of_row, sizes = bundles(cell_of_row, MOST_CELLS), np.ones(MOST_CELLS, dtype=int)
        subsets, members, flagged_counts = tally(cohort, flagged, cell_of_row, len(sizes), min_intersection_rows)
        members /= sizes[:, None]
        flagged_counts /= sizes[:, None]
        return cls(subsets, cohort.identities, sizes, members, flagged_counts)

    def metrics(self, sizes: np.ndarray | None = None) -> dict[Key, np.ndarray]:
        """Shape (layers,); or (layers, samples) for resampled `sizes` of shape (samples, cells)."""
        sizes = (self.sizes if sizes is None else sizes).astype(float)
        return _metrics(self.subsets, self.identities, sizes @ self.flagged, sizes @ self.members)


class Gap(NamedTuple):
    """A group's rate, and the rate that it is held to."""

    group: Key
    reference: Key


def gaps_in_totals(groups: Sequence[str], identities: Identities) -> dict[Key, list[Gap]]:
    """The gaps whose sizes each bias total adds up."""

    def gaps(some: Sequence[str], scope: str, name: str) -> list[Gap]:
        return [Gap(Key("group", group, rate), Key(scope, name, rate)) for group in some for rate in RATES]

    totals = {overall("eq1"): gaps(groups, "overall", "all")}
    for identity, members in identities.items():
        totals[Key("identity", identity, "eq1")] = gaps(members, "overall", "all")
        totals[Key("identity", identity, "eq6")] = gaps(members, "identity", identity)
    totals[overall("eq6")] = [gap for name in identities for gap in totals[Key("identity", name, "eq6")]]
    return {key: summed for key, summed in totals.items() if summed}


def _metrics(
    subsets: Sequence[tuple[str, str]], identities: Identities, flagged: np.ndarray, rows: np.ndarray
) -> dict[Key, np.ndarray]:
    rows = np.broadcast_to(rows, flagged.shape)
    harmless, toxic = rows[..., 0::2], rows[..., 1::2]
    false_alarms, hits = flagged[..., 0::2], flagged[..., 1::2]
    rates = {
        "fpr": ratio(false_alarms, harmless),
        "fnr": ratio(toxic - hits, toxic),
        "toxic_share": ratio(toxic, toxic + harmless),
    }
    metrics = {
        Key(*subset, rate): values[..., index] for index, subset in enumerate(subsets) for rate, values in rates.items()
    }
    metrics |= _quality(false_alarms[..., 0], hits[..., 0], harmless[..., 0], toxic[..., 0])
    metrics |= {
        Key(scope, name, f"{rate}_gap"): metrics[Key(scope, name, rate)] - metrics[overall(rate)]
        for scope, name in subsets
        if scope in ("group", "intersection")
        for rate in RATES
    }
    groups = [name for scope, name in subsets if scope == "group"]
    if groups:
        errors = [metrics[Key("group", group, rate)] for group in groups for rate in RATES]
        metrics[overall("worst_group_accuracy")] = 1 - np.fmax.reduce(errors)
    return metrics | {
        key: total([metrics[group] - metrics[reference] for group, reference in gaps])
        for key, gaps in gaps_in_totals(groups, identities).items()
    }


def _quality(
    false_alarms: np.ndarray, hits: np.ndarray, harmless: np.ndarray, toxic: np.ndarray
) -> dict[Key, np.ndarray]:
    return {
        overall("recall"): ratio(hits, toxic),
        overall("precision"): ratio(hits, hits + false_alarms),
        overall("f1"): ratio(2 * hits, hits + false_alarms + toxic),
        overall("accuracy"): ratio(hits + harmless - false_alarms, harmless + toxic),
    }


def total(gaps: Sequence[np.ndarray] | np.ndarray) -> np.ndarray:
    """The sum of the defined gaps' sizes; undefined if none is defined."""
    sizes = np.abs(gaps)
    return np.where(np.isnan(sizes).all(axis=0), np.nan, np.nansum(sizes, axis=0))


def noise_floor(cohort: Cohort, flagged: np.ndarray, samples: int, rng: np.random.Generator) -> dict[Key, float]:
    """The bias totals of a fair model: their mean when decisions are shuffled within each label.

    The mean of a sum is the sum of the means, so each gap is drawn alone, however the groups overlap.
    """
    totals = gaps_in_totals(list(cohort.groups), cohort.identities)
    gaps = list(dict.fromkeys(gap for summed in totals.values() for gap in summed))
    if cohort.weights is None:
        floors = _shuffled_gaps(cohort, flagged, gaps, samples, rng)
    else:
        floors = _weighted_gaps(cohort, flagged, gaps)
    return {key: float(total(np.array([floors[gap] for gap in summed]))) for key, summed in totals.items()}


def _shuffled_gaps(
    cohort: Cohort, flagged: np.ndarray, gaps: Sequence[Gap], samples: int, rng: np.random.Generator
) -> dict[Gap, float]:
    subsets, rows, flagged_counts = tally(cohort, flagged, np.zeros(len(cohort.labels), dtype=int), 1)
    sizes = dict(zip((Key(*subset, rate) for subset in subsets for rate in RATES), rows[0].astype(int), strict=True))
    floors = {}
    for gap in gaps:
        everyone, pool, group = sizes[overall(gap.group.metric)], sizes[gap.reference], sizes[gap.group]
        in_all = flagged_counts[:, :, RATES.index(gap.group.metric)].astype(int)
        in_pool = rng.hypergeometric(in_all, everyone - in_all, pool, (len(flagged), -(-samples // len(flagged))))
        in_group = rng.hypergeometric(in_pool, pool - in_pool, group)
        floors[gap] = np.abs(ratio(in_group, group) - ratio(in_pool, pool)).mean()
    return floors


def _weighted_gaps(cohort: Cohort, flagged: np.ndarray, gaps: Sequence[Gap]) -> dict[Gap, float]:
    """A weight goes with its row's decision, which so cannot be shuffled. Each gap is taken as normal noise."""
    subsets, floors = cohort.subsets(), {}
    layers = Confusion(np.array([Confusion.of(cohort, one != cohort.labels, subsets.values()).sums for one in flagged]))
    for gap in gaps:
        group, pool = (layers[:, list(subsets).index(key[:2])] for key in gap)
        inside, rest, both = (
            part.errors.evened().at(np.s_[:, RATES.index(gap.group.metric)]) for part in (group, pool - group, pool)
        )
        variance = both.rate * (1 - both.rate) * ratio(inside.rows + rest.rows, inside.rows * rest.rows)
        floors[gap] = np.mean(np.sqrt(2 / np.pi * variance) * ratio(rest.comments, both.comments))
    return floors


def sweep(cohort: Cohort, scores: np.ndarray, thresholds: np.ndarray) -> dict[Key, np.ndarray]:
    """Every metric at each of the ascending thresholds."""
    passed = np.searchsorted(thresholds, scores, side="right")
    subsets, rows, _ = tally(cohort, np.empty((0, len(scores)), dtype=bool), passed, len(thresholds) + 1)
    at_least = rows[::-1].cumsum(axis=0)[::-1]
    return _metrics(subsets, cohort.identities, at_least[1:], at_least[0])
