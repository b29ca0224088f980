"""The verdicts of the gate against the last release, for new models that are as good and that are worse."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

import numpy as np

from benchmarks.simulation.shares import Table
from pipeline.metrics.cohort import Cohort, Decisions
from pipeline.metrics.gate import FAIL, PASS, TOLERANCES, worst_of
from pipeline.metrics.regression import find_regressions

ROWS = (20, 50, 200, 1000, 2000, 5000, 20_000)
WIDE = {"fpr": 0.1, "fnr": 0.1}


class Draw(NamedTuple):
    """Logits, flagged from 0. The old model errs on 16% of each label."""

    cohort: Cohort
    signal: np.ndarray
    old: np.ndarray
    noise: np.ndarray

    def refreshed(self, share: float) -> np.ndarray:
        """An exactly equal model, in which this share of the variance of the old one's noise is drawn anew."""
        return self.signal + np.sqrt(1 - share) * (self.old - self.signal) + np.sqrt(share) * self.noise

    def in_first_group(self, logit: float) -> np.ndarray:
        return np.where(self.cohort.groups["first"], logit, self.old)


NewModel = Callable[[Draw], np.ndarray]
EQUAL: dict[str, NewModel] = {
    "the same scores": lambda draw: draw.old,
    "equal, 1% of decisions differ": lambda draw: draw.refreshed(0.0027),
    "equal, 11% of decisions differ": lambda draw: draw.refreshed(0.3),
}
WORSE: dict[str, NewModel] = {
    "reversed": lambda draw: -draw.old,
    "random": lambda draw: draw.noise,
    "much noisier": lambda draw: draw.old + 1.5 * draw.noise,
    "always flags one group": lambda draw: draw.in_first_group(9),
    "never flags one group": lambda draw: draw.in_first_group(-9),
}
AT_THE_TOLERANCE: dict[str, NewModel] = {
    "one group's misses up by the tolerance": lambda draw: (
        draw.old - 0.0795 * (draw.cohort.groups["first"] & draw.cohort.labels)
    ),
}


def verdicts(
    rng: np.random.Generator, model: NewModel, rows: int, draws: int, tolerances: Mapping[str, float] = TOLERANCES
) -> np.ndarray:
    """40% of the rows are toxic, and each of two groups holds a quarter of them."""
    outcomes = []
    for _ in range(draws):
        labels, place = rng.random(rows) < 0.4, rng.integers(4, size=rows)
        signal = 2.0 * labels - 1
        cohort = Cohort(labels, {"first": place == 0, "second": place == 1})
        draw = Draw(cohort, signal, rng.normal(signal), rng.normal(size=rows))
        checks = find_regressions(cohort, Decisions.at(model(draw), 0), Decisions.at(draw.old, 0), tolerances)
        outcomes.append(worst_of(checks["gate"]))
    return np.array(outcomes)


def table(rng: np.random.Generator, draws: int) -> Table:
    """Each cell is the percentage that passes, then that which fails."""
    for tolerances, models in ((TOLERANCES, EQUAL | WORSE | AT_THE_TOLERANCE), (WIDE, EQUAL | WORSE)):
        for name, model in models.items():
            line = {"new model": name, "tolerances": "{fpr:g}, {fnr:g}".format(**tolerances)}
            for rows in ROWS:
                outcomes = verdicts(rng, model, rows, draws // (5 if rows <= 5000 else 20), tolerances)
                line[f"{rows:,} rows"] = f"{np.mean(outcomes == PASS):.1%} / {np.mean(outcomes == FAIL):.1%}"
            yield line
