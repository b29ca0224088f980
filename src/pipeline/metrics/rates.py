"""Error rates, gaps and bias totals, all as fractions, from counts of rows."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Self

import numpy as np

from pipeline.metrics.cohort import Cohort, Key, overall

RATES = ("fpr", "fnr")
BIAS_TOTALS = ("eq1", "eq6")


def ratio(numerator: np.ndarray, denominator: np.ndarray) -> np.ndarray:
    """NaN where there are no rows: such a rate is undefined, and never 0."""
    return numerator / np.where(denominator > 0, denominator, np.nan)


@dataclass(frozen=True)
class Cells:
    """Rows that agree in label, groups and decisions, merged. Resampling their sizes is resampling rows."""

    subsets: tuple[tuple[str, str], ...]
    identities: Mapping[str, tuple[str, ...]]
    sizes: np.ndarray
    labels: np.ndarray
    members: np.ndarray
    """Shape (cells, subsets × 2): whether the cell lies in the subset's harmless, and its toxic, rows."""
    flagged: np.ndarray
    """Shape (layers, cells)."""
    cell_of_row: np.ndarray

    @classmethod
    def of(cls, cohort: Cohort, flagged: np.ndarray | None = None, min_intersection_rows: int | None = None) -> Self:
        flagged = np.empty((0, len(cohort.labels)), dtype=bool) if flagged is None else flagged
        bits = np.packbits(np.column_stack([cohort.labels, *cohort.groups.values(), *flagged]), axis=1)
        words = np.pad(bits, ((0, 0), (0, -bits.shape[1] % 8)))
        patterns = np.ascontiguousarray(words).view("<u8" if words.shape[1] == 8 else f"V{words.shape[1]}")
        # Cells are few, so looking each row up is much faster than sorting the rows.
        distinct = np.unique(patterns)
        cell_of_row = np.searchsorted(distinct, patterns.ravel())
        sizes, example = np.bincount(cell_of_row), np.empty(len(distinct), dtype=np.intp)
        example[cell_of_row] = np.arange(len(cell_of_row))
        subsets = cohort.subsets(min_intersection_rows)
        labels = cohort.labels[example]
        members = [rows[example] & (labels == label) for rows in subsets.values() for label in (False, True)]
        return cls(
            tuple(subsets),
            cohort.identities,
            sizes,
            labels,
            np.array(members, dtype=float).T,
            flagged[:, example],
            cell_of_row,
        )

    def metrics(self, sizes: np.ndarray | None = None) -> dict[Key, np.ndarray]:
        """Shape (layers,); or (layers, samples) for resampled `sizes` of shape (samples, cells)."""
        sizes = (self.sizes if sizes is None else sizes).astype(float)
        flagged = np.array([sizes @ (self.members * layer[:, None]) for layer in self.flagged])
        return self.metrics_of_counts(flagged, sizes @ self.members)

    def metrics_when(self, flagged_in_cell: np.ndarray) -> dict[Key, np.ndarray]:
        """Shape (samples,), given how many rows of each cell are flagged in each sample."""
        return self.metrics_of_counts(flagged_in_cell @ self.members, self.sizes @ self.members)

    def metrics_of_counts(self, flagged: np.ndarray, rows: np.ndarray) -> dict[Key, np.ndarray]:
        rows = np.broadcast_to(rows, flagged.shape)
        harmless, toxic = rows[..., 0::2], rows[..., 1::2]
        false_alarms, hits = flagged[..., 0::2], flagged[..., 1::2]
        rates = {
            "fpr": ratio(false_alarms, harmless),
            "fnr": ratio(toxic - hits, toxic),
            "toxic_share": ratio(toxic, toxic + harmless),
        }
        metrics = {
            Key(*subset, rate): values[..., index]
            for index, subset in enumerate(self.subsets)
            for rate, values in rates.items()
        }
        metrics |= _quality(false_alarms[..., 0], hits[..., 0], harmless[..., 0], toxic[..., 0])
        return metrics | self._gaps(metrics)

    def _gaps(self, rates: Mapping[Key, np.ndarray]) -> dict[Key, np.ndarray]:
        gaps = {
            Key(scope, name, f"{rate}_gap"): rates[Key(scope, name, rate)] - rates[overall(rate)]
            for scope, name in self.subsets
            if scope in ("group", "intersection")
            for rate in RATES
        }
        groups = [name for scope, name in self.subsets if scope == "group"]
        if not groups:
            return gaps
        gaps[overall("eq1")] = _total([gaps[Key("group", g, f"{rate}_gap")] for g in groups for rate in RATES])
        errors = [rates[Key("group", group, rate)] for group in groups for rate in RATES]
        gaps[overall("worst_group_accuracy")] = 1 - np.fmax.reduce(errors)
        for identity, own in self.identities.items():
            for total, reference in (("eq1", ("overall", "all")), ("eq6", ("identity", identity))):
                gaps[Key("identity", identity, total)] = _total(
                    [rates[Key("group", g, rate)] - rates[Key(*reference, rate)] for g in own for rate in RATES]
                )
        if self.identities:
            gaps[overall("eq6")] = _total([gaps[Key("identity", name, "eq6")] for name in self.identities])
        return gaps


def _quality(
    false_alarms: np.ndarray, hits: np.ndarray, harmless: np.ndarray, toxic: np.ndarray
) -> dict[Key, np.ndarray]:
    return {
        overall("recall"): ratio(hits, toxic),
        overall("precision"): ratio(hits, hits + false_alarms),
        overall("f1"): ratio(2 * hits, hits + false_alarms + toxic),
        overall("accuracy"): ratio(hits + harmless - false_alarms, harmless + toxic),
    }


def _total(gaps: list[np.ndarray]) -> np.ndarray:
    """The sum of the defined gaps' sizes; undefined if none is defined."""
    sizes = np.abs(gaps)
    return np.where(np.isnan(sizes).all(axis=0), np.nan, np.nansum(sizes, axis=0))


def noise_floor(cohort: Cohort, flagged: np.ndarray, samples: int, rng: np.random.Generator) -> dict[Key, float]:
    """The bias totals of a fair model: their mean when decisions are shuffled within each label."""
    cells = Cells.of(cohort)
    shuffled = np.zeros((len(flagged), -(-samples // len(flagged)), len(cells.sizes)))
    for layer, draws in zip(flagged, shuffled, strict=True):
        for label in np.unique(cells.labels):
            draws[:, cells.labels == label] = rng.multivariate_hypergeometric(
                cells.sizes[cells.labels == label], layer[cohort.labels == label].sum(), len(draws)
            )
    metrics = cells.metrics_when(shuffled.reshape(-1, len(cells.sizes)))
    return {key: float(values.mean()) for key, values in metrics.items() if key.metric in BIAS_TOTALS}


def sweep(cohort: Cohort, scores: np.ndarray, thresholds: np.ndarray) -> dict[Key, np.ndarray]:
    """Every metric at each of the ascending thresholds."""
    cells = Cells.of(cohort)
    passed = np.searchsorted(thresholds, scores, side="right")
    shape = (len(thresholds) + 1, len(cells.sizes))
    counts = np.bincount(passed * shape[1] + cells.cell_of_row, minlength=shape[0] * shape[1]).reshape(shape)
    return cells.metrics_when(counts[::-1].cumsum(axis=0)[::-1][1:])
