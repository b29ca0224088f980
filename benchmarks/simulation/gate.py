"""Wrong failures, wrong passes and power of the gate."""

from typing import NamedTuple

import numpy as np

from benchmarks.simulation.shares import Table, percent
from pipeline.metrics.binomial import Counts
from pipeline.metrics.gate import Judgement, judge_counts

TOLERANCES = (0.03, 0.02)


class Case(NamedTuple):
    """Pairs are for harmless rows and for toxic ones."""

    rows: tuple[int, int]
    rates: tuple[float, float]
    shares: tuple[float, float] = (0.02, 0.2)
    """Of the smallest group and the largest. Rows join each group independently, so groups overlap."""
    gaps: tuple[float, float] = (0, 0)
    """The size of every group's true gap. Signs alternate."""
    tolerances: tuple[float, float] = TOLERANCES


FAIR = {
    "fair, 1,500 rows": Case((1200, 300), (0.1, 0.25)),
    "fair, 20,000 rows": Case((16_000, 4000), (0.1, 0.25)),
    "fair, groups of 1 to 30 rows": Case((300, 100), (0.1, 0.25), (0.005, 0.07)),
    "fair, FPR 0.005 and FNR 0.98": Case((3000, 1000), (0.005, 0.98), (0.002, 0.2)),
    "fair, 1% toxic": Case((9900, 100), (0.02, 0.4)),
    "fair, tolerances of 0": Case((10_000, 10_000), (0.3, 0.5), tolerances=(0, 0)),
    "all gaps at the tolerance, 1,500 rows": Case((1200, 300), (0.45, 0.4), (0.05, 0.1), TOLERANCES),
    "all gaps at the tolerance, 40,000 rows": Case((20_000, 20_000), (0.45, 0.4), (0.05, 0.1), TOLERANCES),
}


def draw_counts(rng: np.random.Generator, members: np.ndarray, chances: np.ndarray, draws: int) -> list[np.ndarray]:
    """Errors and rows inside each group, then outside it, when each row is an error with its chance."""
    weights = np.vstack([members, np.ones(len(chances))]).astype(np.float32).T
    errors = np.array([(rng.random(len(chances), dtype=np.float32) < chances) @ weights for _ in range(draws)], float)
    rows = np.broadcast_to(members.sum(axis=1), errors[:, :-1].shape)
    return [errors[:, :-1], rows, errors[:, -1:] - errors[:, :-1], len(chances) - rows]


def judge(labels: list[list[np.ndarray]], tolerances: tuple[float, float] = TOLERANCES) -> Judgement:
    counts = np.stack(labels, axis=-1)
    return judge_counts(Counts(*counts[:2]), Counts(*counts[2:]), np.array(tolerances), 0.95)


def fails(rng: np.random.Generator, case: Case, groups: int, draws: int) -> np.ndarray:
    labels = []
    for rows, rate, gap in zip(case.rows, case.rates, case.gaps, strict=True):
        members = rng.random((groups, rows)) < np.geomspace(*case.shares, groups)[:, None]
        chances = np.full(rows, rate)
        if gap:
            # One effect a group, solved so that each true gap is exact in spite of the overlaps.
            centred = members - members.mean(axis=1, keepdims=True)
            wanted = gap * (-1) ** np.arange(groups) * members.sum(axis=1)
            chances += np.linalg.solve(members @ centred.T, wanted) @ centred
        if not 0 <= chances.min() <= chances.max() <= 1:
            raise ValueError("These gaps do not fit between rates of 0 and 1.")
        labels.append(draw_counts(rng, members, chances, draws))
    return judge(labels, case.tolerances).fails.any(axis=(1, 2))


def failures(rng: np.random.Generator, draws: int) -> Table:
    for name, case in FAIR.items():
        yield {"scorer": name} | {
            f"fails, {count} groups": percent(fails(rng, case, count, draws)) for count in (7, 64)
        }


def finds_planted(rng: np.random.Generator, fpr: float, gap: float, groups: int, draws: int) -> np.ndarray:
    """The first group has 1,000 of 10,000 harmless rows, which are flagged more often than the others by `gap`."""
    harmless, toxic = rng.random((groups, 10_000)) < 0.1, rng.random((groups, 3000)) < 0.1
    harmless[0] = np.arange(10_000) < 1000
    chances = fpr + gap * harmless[0], np.full(3000, 0.25)
    labels = [draw_counts(rng, *label, draws) for label in zip((harmless, toxic), chances, strict=True)]
    return judge(labels).fails[:, 0, 0]


def power(rng: np.random.Generator, draws: int) -> Table:
    for fpr in (0.01, 0.05, 0.1, 0.2, 0.3, 0.45):
        yield {"others' FPR": f"{fpr}"} | {
            f"above {reference}, {groups} groups": percent(finds_planted(rng, fpr, gap, groups, draws))
            for reference, gap in (("all rows", 0.1 / 0.9), ("the others", 0.1))
            for groups in (7, 64)
        }


def passes_at_tolerance(rng: np.random.Generator, rows: int, fpr: float, draws: int) -> np.ndarray:
    """The group is a tenth of all rows, and its true gap is the least that should not pass."""
    group = Counts(rng.binomial(rows, fpr + TOLERANCES[0] / 0.9, (draws, 1, 1)), np.array(rows))
    rest = Counts(rng.binomial(9 * rows, fpr, (draws, 1, 1)), np.array(9 * rows))
    return judge_counts(group, rest, np.array(TOLERANCES[0]), 0.95).passes.ravel()


def passes(rng: np.random.Generator, draws: int) -> Table:
    for rows in (30, 150, 1000, 20_000):
        yield {"harmless rows": f"{rows:,}"} | {
            f"others' FPR {fpr}": percent(passes_at_tolerance(rng, rows, fpr, 5 * draws)) for fpr in (0.001, 0.1, 0.45)
        }
