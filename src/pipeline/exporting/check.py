"""Compare an export's decisions with the model's, and say whether it may be shipped."""

from dataclasses import dataclass
from typing import Self

import numpy as np
import pandas as pd

from pipeline.exporting.held_out import CheckRows
from pipeline.metrics.changes import rate_rise
from pipeline.metrics.cohort import Cohort, Decisions
from pipeline.metrics.offsets import threshold_that_flags
from pipeline.metrics.rates import RATES

CHANCE = 0.05
"""Of refusing a sound export, over all groups together."""
SMALLEST_MOVE = 0.01
MOST_CHANGED = 0.05
# Without int8 only the model's own bf16 sets the two apart.
FAR_APART, MOST_FAR_APART = 0.05, 0.005


@dataclass(frozen=True)
class Check:
    threshold: float
    """The export's."""
    groups: pd.DataFrame
    """For all rows and for each group: `rows`, `changed`, each rate before and after, and which rates `moved`."""
    distances: np.ndarray
    """Between each row's two scores."""

    @classmethod
    def of(cls, rows: CheckRows, original: Decisions, scores: np.ndarray, threshold: float) -> Self:
        """`scores` are the export's, and `threshold` is the model's."""
        chosen = rows.for_threshold
        threshold = threshold_that_flags(int(original.flagged[chosen].sum()), scores[chosen], scores[chosen], threshold)
        flagged = Decisions.at(scores, threshold).flagged
        return cls(threshold, _changes(rows.cohort, original.flagged, flagged), np.abs(scores - original.scores))

    def refusal(self, int8: bool) -> str | None:
        if not int8 and (far := (~(self.distances <= FAR_APART)).sum()) > MOST_FAR_APART * len(self.distances):
            return f"{far:,} of {len(self.distances):,} scores differ from the model's by more than {FAR_APART}"
        moves = [
            f"the {rate.upper()} of {row['group']} moved from {row[f'{rate}_before']:.1%} to {row[f'{rate}_after']:.1%}"
            for row in self.groups.to_dict("records")
            for rate in row.get("moved", "").split()
        ]
        changed, rows = self.groups.loc[0, ["changed", "rows"]]
        # Changes in both directions move no rate, and yet make it another model.
        if int8 and changed > MOST_CHANGED * rows:
            moves.append(f"{changed:,} of {rows:,} decisions changed")
        return "; ".join(moves) or None


def _changes(cohort: Cohort | None, before: np.ndarray, after: np.ndarray) -> pd.DataFrame:
    sets = [("all rows", np.ones(len(before), bool)), *(cohort.groups.items() if cohort else ())]
    table = pd.DataFrame(
        {"group": name, "rows": int(rows.sum()), "changed": int((before != after)[rows].sum())} for name, rows in sets
    )
    if not cohort:
        return table
    wrong = {"before": before != cohort.labels, "after": after != cohort.labels}
    # Each rate of each set is tested in both directions.
    level, moved = CHANCE / (2 * len(RATES) * len(sets)), [[] for _ in sets]  # type: ignore[var-annotated]
    for rate, kind in zip(RATES, (~cohort.labels, cohort.labels), strict=True):
        for when, errors in wrong.items():
            table[f"{rate}_{when}"] = [
                errors[rows & kind].mean() if (rows & kind).any() else np.nan for _, rows in sets
            ]
        for own, (_, rows) in zip(moved, sets, strict=True):
            old, new = (errors[rows & kind] for errors in wrong.values())
            if any(rise.size > SMALLEST_MOVE and rise.p < level for rise in (rate_rise(new, old), rate_rise(old, new))):
                own.append(rate)
    return table.assign(moved=list(map(" ".join, moved)))
