"""Compare an export's decisions with the model's, and say whether it may be shipped."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

import numpy as np
import pandas as pd

from pipeline.exporting.held_out import CheckRows
from pipeline.metrics.changes import auc_loss, paired_change, rate_rise
from pipeline.metrics.cohort import Cohort, Decisions
from pipeline.metrics.offsets import threshold_that_flags
from pipeline.metrics.rates import RATES
from pipeline.models.windows import Reader

CHANCE = 0.05
"""Of refusing a sound export, over all groups and labels together."""
SMALLEST_MOVE = 0.01
MOST_CHANGED, MOST_CHANGED_BY_PRUNING = 0.05, 0.1
MOST_AUC_LOSS = 0.01
# Without int8 only the model's own bf16 sets the two apart.
FAR_APART, MOST_FAR_APART = 0.05, 0.005
LONG_COMMENTS, CHARACTERS_PER_TOKEN = 8, 100


@dataclass(frozen=True)
class Check:
    threshold: float
    """The export's."""
    groups: pd.DataFrame
    """For all rows and for each group: `rows`, `changed`, each rate before and after, and which rates `moved`."""
    distances: np.ndarray
    """Between each row's two scores."""
    long_distances: np.ndarray
    """The same for the comments of `long_comments`."""
    threshold_before: float
    origin: str
    """Of the rows."""
    auc_loss: float
    """NaN without labels."""

    @classmethod
    def of(
        cls,
        rows: CheckRows,
        original: Decisions,
        scores: np.ndarray,
        threshold: float,
        long: np.ndarray,
        outputs: int = 1,
    ) -> Self:
        """`scores` are the export's, `threshold` is the model's, and `long` the distances on long comments.

        The checks of so many `outputs` share the chance of a wrong refusal.
        """
        chosen, before = rows.for_threshold, threshold
        threshold = threshold_that_flags(int(original.flagged[chosen].sum()), scores[chosen], scores[chosen], threshold)
        flagged = Decisions.at(scores, threshold).flagged
        changes = _changes(rows.cohort, original.flagged, flagged, CHANCE / outputs)
        loss = auc_loss(rows.cohort.labels, scores, original.scores).size if rows.cohort else np.nan
        return cls(threshold, changes, np.abs(scores - original.scores), long, before, rows.origin, loss)

    def refusal(self, int8: bool, pruned: bool = False) -> str | None:
        if not int8 and (far := (~(self.distances <= FAR_APART)).sum()) > MOST_FAR_APART * len(self.distances):
            return f"{far:,} of {len(self.distances):,} scores differ from the model's by more than {FAR_APART}"
        # int8 may shift all scores alike, which the new threshold makes up for.
        if not (distance := self.long_distances.mean()) <= self.distances.mean() + FAR_APART:
            return f"the scores of long comments differ from the model's by {distance:.3f} on average"
        moves = [
            f"the {rate.upper()} of {row['group']} moved from {row[f'{rate}_before']:.1%} to {row[f'{rate}_after']:.1%}"
            for row in self.groups.to_dict("records")
            for rate in row.get("moved", "").split()
        ]
        changed, rows = self.groups.loc[0, ["changed", "rows"]]
        # Changes in both directions move no rate, and yet make it another model.
        if int8 and changed > (MOST_CHANGED_BY_PRUNING if pruned else MOST_CHANGED) * rows:
            moves.append(f"{changed:,} of {rows:,} decisions changed")
        if pruned and self.auc_loss > MOST_AUC_LOSS:
            moves.append(f"the AUC fell by {self.auc_loss:.3f}")
        return "; ".join(moves) or None

    def finding(self) -> str:
        changed, count = self.groups.loc[0, ["changed", "rows"]]
        moved = "stays" if self.threshold == self.threshold_before else f"moved from {self.threshold_before:.6g} to"
        unmeasured = "Error rates were not measured; --check FILE does so."
        auc = "" if np.isnan(self.auc_loss) else f"The AUC changed by {-self.auc_loss:+z.4f}. "
        return (
            f"On {self.origin}, {changed:,} of {count:,} decisions changed ({changed / count:.2%}), and no score by "
            f"more than {self.distances.max():.3f}. On long comments made of them, no score changed by more than "
            f"{self.long_distances.max():.3f}. The threshold {moved} {self.threshold:.6g}. {auc}"
        ) + ("No group's error rate moved clearly." if "moved" in self.groups else unmeasured)


def behaviour_changes(cases: pd.DataFrame, before: np.ndarray, after: np.ndarray) -> tuple[str, bool]:
    """A sentence on the errors in the behaviour tests, and whether false alarms or misses clearly rose."""
    wrong, parts, is_worse = cases.assign(old=before != cases["label"], new=after != cases["label"]), [], False
    for toxic, rows in wrong.groupby("label"):
        # The sentences of one frame err together, so the frames are what is counted.
        frames = rows.groupby("frame")[["old", "new"]].mean()
        rise = paired_change(frames["new"] - frames["old"], 1 - CHANCE)
        is_worse |= rise.change > SMALLEST_MOVE and rise.change_low > 0
        errors = "misses" if toxic else "false alarms"
        parts.append(f"{errors} went from {rows['old'].mean():.1%} to {rows['new'].mean():.1%}")
    return f"In the behaviour tests, {', and '.join(parts)}.", is_worse


def long_comments(texts: Sequence[str], scores: np.ndarray, reader: Reader) -> list[str]:
    """Some of the worst `texts`, each behind enough mild ones that a model which cuts a comment would miss it."""
    ranked, comments = [texts[row] for row in np.argsort(scores)], []
    for prose, worst in zip(ranked[:LONG_COMMENTS], reversed(ranked), strict=False):
        # A text may have no token at all, so the doubling has an end.
        while len(prose) < CHARACTERS_PER_TOKEN * reader.limit and not reader.are_long([prose])[0]:
            prose = f"{prose} {prose}"
        comments.append(f"{prose} {worst} {worst}")
    return comments


def _changes(cohort: Cohort | None, before: np.ndarray, after: np.ndarray, chance: float) -> pd.DataFrame:
    sets = [("all rows", np.ones(len(before), bool)), *(cohort.groups.items() if cohort else ())]
    table = pd.DataFrame(
        {"group": name, "rows": int(rows.sum()), "changed": int((before != after)[rows].sum())} for name, rows in sets
    )
    if not cohort:
        return table
    wrong = {"before": before != cohort.labels, "after": after != cohort.labels}
    # Each rate of each set is tested in both directions.
    level, moved = chance / (2 * len(RATES) * len(sets)), [[] for _ in sets]  # type: ignore[var-annotated]
    for rate, kind in zip(RATES, (~cohort.labels, cohort.labels), strict=True):
        for when, errors in wrong.items():
            table[f"{rate}_{when}"] = [
                errors[rows & kind].mean() if (rows & kind).any() else np.nan for _, rows in sets
            ]
        for rates, (_, rows) in zip(moved, sets, strict=True):
            old, new = (errors[rows & kind] for errors in wrong.values())
            if any(rise.size > SMALLEST_MOVE and rise.p < level for rise in (rate_rise(new, old), rate_rise(old, new))):
                rates.append(rate)
    return table.assign(moved=list(map(" ".join, moved)))
