"""The rates of rows that lie in two groups at once."""

from itertools import combinations

import numpy as np
import pandas as pd

from pipeline.auditing.sample import LABELS, STATISTICS, TAIL, Sample, rate_columns
from pipeline.metrics.binomial import Counts, gap_interval


def intersections(scored: Sample) -> pd.DataFrame:
    """One row a pair of groups that share enough rows, unless both are known to be of one identity.

    `worse_than_both` names the rates that are clearly above those of the rest of either group.
    """
    cohort, names = scored.cohort, np.array(list(scored.cohort.groups), dtype=object)
    identity = {group: name for name, groups in cohort.identities.items() for group in groups}
    identities = [identity.get(name, place) for place, name in enumerate(names)]
    shared = {rate: _shared_counts(scored, label) for rate, label in LABELS.items()}
    rows = shared["fpr"].rows + shared["fnr"].rows
    pairs = [
        (left, right)
        for left, right in combinations(range(len(names)), 2)
        if identities[left] != identities[right] and rows[left, right] >= STATISTICS.min_rows
    ]
    first, second = np.array(pairs, dtype=int).reshape(-1, 2).T
    table = {"group": names[first], "other_group": names[second], "rows": rows[first, second]}
    table["toxic"] = shared["fnr"].rows[first, second]
    worse = {}
    for rate, counts in shared.items():
        both = Counts(counts.errors[first, second], counts.rows[first, second])
        table |= rate_columns(rate, both)
        rests = (Counts(counts.errors[at, at] - both.errors, counts.rows[at, at] - both.rows) for at in (first, second))
        worse[rate] = np.all([gap_interval(both, rest, TAIL / max(len(pairs), 1))[0] > 0 for rest in rests], axis=0)
    clear = [" and ".join(rate for rate in worse if worse[rate][pair]) or "no" for pair in range(len(pairs))]
    return pd.DataFrame(table).assign(worse_than_both=clear)


def _shared_counts(scored: Sample, label: bool) -> Counts:
    """Shape (groups, groups). A bit a row keeps 2,016 pairs of 64 groups small and quick."""

    def shared(rows: np.ndarray) -> np.ndarray:
        bits = np.array([np.packbits(members[rows]) for members in scored.cohort.groups.values()])
        return np.array([np.bitwise_count(bits & group).sum(axis=1, dtype=int) for group in bits])

    rows = scored.cohort.labels == label
    return Counts(shared(rows & scored.wrong), shared(rows))
