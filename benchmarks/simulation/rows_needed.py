"""Do the rows that a group is told it needs suffice?"""

from typing import NamedTuple

import numpy as np

from benchmarks.simulation.gate import TOLERANCES
from benchmarks.simulation.shares import Table, percent
from pipeline.metrics.binomial import Counts
from pipeline.metrics.gate import judge_counts, more_rows

GROUPS = 7


class Case(NamedTuple):
    rows: tuple[int, int]
    """Each group's harmless and toxic rows. There are nine times as many outside it."""
    rates: tuple[float, float] = (0.1, 0.25)
    fpr_gap: float = 0
    """Of the first group, which is the one that is followed."""


CASES = {
    "fair, 10 harmless and 2 toxic rows": Case((10, 2)),
    "fair, 150 and 40": Case((150, 40)),
    "fair, 1,000 and 1,000": Case((1000, 1000)),
    "fair, 50 and 50, rates of 0.005": Case((50, 50), (0.005, 0.005)),
    "FPR gap of 1 point, 150 and 40": Case((150, 40), fpr_gap=0.01),
    "FPR gap of 3 points, 150 and 40": Case((150, 40), fpr_gap=0.03),
    "FPR gap of 6 points, 150 and 40": Case((150, 40), fpr_gap=0.06),
    "FPR gap of 10 points, 150 and 40": Case((150, 40), fpr_gap=0.1),
}


def follow(rng: np.random.Generator, case: Case, draws: int, part: float = 1) -> tuple[np.ndarray, np.ndarray]:
    """For each draw in which the group is undecided: the rows asked for, and whether `part` of them gave a verdict."""
    tolerances, own_rates = np.array(TOLERANCES), np.tile(case.rates, (GROUPS, 1))
    own_rates[0, 0] += case.fpr_gap / 0.9

    def gather(rows: np.ndarray) -> tuple[Counts, Counts]:
        return Counts(rng.binomial(rows, own_rates), rows), Counts(rng.binomial(9 * rows, case.rates), 9 * rows)

    group, rest = gather(np.tile(case.rows, (draws, GROUPS, 1)))
    before = judge_counts(group, rest, tolerances, 0.95)
    first = (Counts(one.errors[:, 0], one.rows[:, 0]) for one in (group, rest))
    asked = np.where(before.passes[:, 0], 0, more_rows(*first, tolerances, 0.025, before.fail_tail[:, 0]))
    added, added_rest = gather(np.repeat(np.nan_to_num(part * asked).astype(int)[:, None], GROUPS, axis=1))
    after = judge_counts(group.plus(added), rest.plus(added_rest), tolerances, 0.95)
    undecided, still = (~one.passes[:, 0].all(axis=1) & ~one.fails[:, 0].any(axis=1) for one in (before, after))
    return asked[undecided], ~still[undecided]


def table(rng: np.random.Generator, draws: int) -> Table:
    for name, case in CASES.items():
        asked, decided = follow(rng, case, draws // 2)
        yield {
            "group": name,
            "median asked, harmless and toxic": " and ".join(f"{rows:,.0f}" for rows in np.nanmedian(asked, axis=0)),
            "verdict with them": percent(decided),
            "with half of them": percent(follow(rng, case, draws // 2, 0.5)[1]),
        }
