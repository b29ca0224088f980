"""Wrong failures of one gate over several labels and thresholds, at tolerances of 0, where they are commonest."""

import numpy as np

from benchmarks.simulation.shares import Table, percent
from pipeline.metrics.cohort import Cohort, Decisions
from pipeline.metrics.confusion import error_counts
from pipeline.metrics.gate import FAIL, judge_counts
from pipeline.metrics.regression import find_regressions

ROWS, GROUPS, LABELS, THRESHOLDS = 4000, 4, 3, (0.5, 1.5)
VERDICTS = LABELS * len(THRESHOLDS)


def fails(rng: np.random.Generator, against: bool) -> bool:
    """Scores ignore the groups, and the old ones are as good as the new."""
    groups = {str(name): members for name, members in enumerate(rng.random((GROUPS, ROWS)) < 0.2)}
    for toxic in rng.random((LABELS, ROWS)) < 0.4:
        cohort, scores = Cohort(toxic, groups), rng.normal(2.0 * toxic, size=(2, ROWS))
        for threshold in THRESHOLDS:
            new, old = (Decisions.at(side, threshold) for side in scores)
            if against:
                failed = find_regressions(cohort, new, old, {"fpr": 0, "fnr": 0}, verdicts=VERDICTS)["gate"] == FAIL
            else:
                failed = judge_counts(*error_counts(cohort, new.flagged), np.zeros(2), 0.95, VERDICTS).fails
            if failed.any():
                return True
    return False


def table(rng: np.random.Generator, draws: int) -> Table:
    for name, against in (("of a fair model", False), ("against an equal model", True)):
        yield {"gate": name, "fails": percent(np.array([fails(rng, against) for _ in range(draws)]))}
