"""The rates of rows that lie in two groups at once."""

from itertools import combinations, compress

import numpy as np
import pandas as pd

from pipeline.auditing.sample import KINDS, STATISTICS, TAIL, Sample
from pipeline.metrics.binomial import gap_interval
from pipeline.metrics.threshold_rates import error_columns


def intersections(scored: Sample) -> pd.DataFrame:
    """One row a pair of groups that share enough rows, unless both are known to be of one identity.

    `worse_than_both` names the rates that are clearly above those of the rest of either group.
    """
    cohort, names = scored.cohort, np.array(list(scored.cohort.groups), dtype=object)
    identity = {group: name for name, groups in cohort.identities.items() for group in groups}
    identities = [identity.get(name, place) for place, name in enumerate(names)]
    masks = list(cohort.groups.values())
    pairs = [
        (left, right)
        for left, right in combinations(range(len(names)), 2)
        if identities[left] != identities[right] and np.count_nonzero(masks[left] & masks[right]) >= STATISTICS.min_rows
    ]
    first, second = np.array(pairs, dtype=int).reshape(-1, 2).T
    groups, both = scored.confusion(masks), scored.confusion(masks[left] & masks[right] for left, right in pairs)
    tail = TAIL / max(len(pairs), 1)
    worse = np.all(
        [gap_interval(both.errors, (groups[at] - both).errors, tail)[0] > 0 for at in (first, second)], axis=0
    )
    table = {
        "group": names[first],
        "other_group": names[second],
        "rows": both.rows.sum(axis=1),
        "toxic": both.rows[:, 1],
    }
    clear = [" and ".join(compress(KINDS, rates)) or "no" for rates in worse]
    return pd.DataFrame(table | error_columns(both)).assign(worse_than_both=clear)
