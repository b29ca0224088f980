"""How many comments are flagged: the review queue between two thresholds, and what changes with the model."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

import numpy as np
import pandas as pd

from pipeline.auditing.behaviours import ALL
from pipeline.report.document import Table
from pipeline.report.performance import HEADLINE_ROWS, listing

ANY_LABEL = "(any)"


class Flags(NamedTuple):
    """One label's decisions at one threshold, on every row of the file. A row with no score has NaN."""

    threshold: float
    new: np.ndarray
    old: np.ndarray | None

    @classmethod
    def at(cls, frame: pd.DataFrame, threshold: float, old_threshold: float | None) -> "Flags":
        def flagged(column: str, start: float) -> np.ndarray:
            return np.where(frame[column].isna(), np.nan, frame[column] >= start)

        return cls(
            threshold, flagged("score", threshold), None if old_threshold is None else flagged("old", old_threshold)
        )


def equal_flags_threshold(frame: pd.DataFrame, old_threshold: float) -> float | None:
    """The threshold at which `score` flags as many rows as `old` does, or as nearly as tied scores allow.

    It has the fewest digits that give those flags. None if no row has both scores.
    """
    both = frame[["score", "old"]].dropna()
    if both.empty:
        return None
    scores = np.sort(both["score"].to_numpy(float))
    # The first edge flags every row, and the last none.
    edges = np.append(np.unique(scores), np.nextafter(scores[-1], np.inf))
    best = np.abs(len(scores) - np.searchsorted(scores, edges) - (both["old"] >= old_threshold).sum()).argmin()
    above, upto = edges[max(best - 1, 0)], float(edges[best])
    rounded = (float(f"{(above + upto) / 2:.{digits}g}") for digits in range(1, 17))
    return next((threshold for threshold in rounded if above < threshold <= upto), upto)


def flags_table(by_label: Mapping[str, Sequence[Flags]], groups: Mapping[str, np.ndarray]) -> pd.DataFrame:
    """One row a label, threshold and group. `queue` counts the flagged rows that the highest threshold lets by."""
    if len(by_label) > 1:
        by_label = {**by_label, ANY_LABEL: list(map(_by_any, zip(*by_label.values(), strict=True)))}
    records = []
    for label, steps in by_label.items():
        removed = min((step.new == 1 for step in steps), key=np.count_nonzero)
        for threshold, new, old in steps:
            counted = {"rows": ~np.isnan(new if old is None else new + old), "flagged": new == 1}
            if len(steps) > 1:
                counted["queue"] = (new == 1) & ~removed
            if old is not None:
                counted |= {"old_flagged": old == 1, "newly_flagged": new > old, "no_longer_flagged": new < old}
            for group, members in [(ALL, counted["rows"]), *groups.items()]:
                counts = {name: int((rows & members & counted["rows"]).sum()) for name, rows in counted.items()}
                records.append({"label": label, "threshold": threshold, "group": group} | counts)
    table = pd.DataFrame(records)
    shares = table.filter(["flagged", "queue", "old_flagged"]).div(table["rows"], axis=0)
    return table.join(shares.add_suffix("_share"))


def _by_any(labels: Sequence[Flags]) -> Flags:
    thresholds, new, old = zip(*labels, strict=True)
    threshold = thresholds[0] if len(set(thresholds)) == 1 else np.nan
    return Flags(threshold, np.fmax.reduce(new), None if old[0] is None else np.fmax.reduce(old))


def flag_findings(table: pd.DataFrame) -> list[str]:
    """Of the only label, or of any."""
    table, sentences = table[table["label"] == table["label"].iloc[-1]], []
    totals, by_any = table[table["group"] == ALL], " by any label" if table["label"].iloc[0] == ANY_LABEL else ""
    if "queue" in table:
        review, removal = (totals.loc[at] for at in (totals["flagged"].idxmax(), totals["flagged"].idxmin()))
        sentences.append(
            f"If the highest threshold removes comments and the lowest sends them to review{by_any}, the review queue "
            f"holds {review['queue']:,} of {review['rows']:,} comments ({review['queue_share']:.1%}), and "
            f"{removal['flagged']:,} ({removal['flagged_share']:.1%}) are removed."
        )
    for _, rows in table.groupby("threshold", sort=False, dropna=False) if "old_flagged" in table else ():
        total, groups = rows.iloc[0], rows[1:]
        groups = groups[(groups["rows"] >= HEADLINE_ROWS) & (groups["flagged"] != groups["old_flagged"])]
        at = f" from {total['threshold']:.6g}" if pd.notna(total["threshold"]) else ""
        sentences.append(
            f"The new scores flag {total['flagged_share']:.1%} of comments{by_any}{at}, and the old ones "
            f"{total['old_flagged_share']:.1%}: {total['newly_flagged']:,} are newly flagged, and "
            f"{total['no_longer_flagged']:,} no longer."
        )
        moved = groups.loc[(groups["flagged_share"] - groups["old_flagged_share"]).abs().nlargest(3).index]
        if named := [
            f"{row.group} ({row.old_flagged_share:.1%} to {row.flagged_share:.1%})" for row in moved.itertuples()
        ]:
            sentences.append(f"The share that is flagged moves most for {listing(named)}.")
    return sentences


def flags_block(table: pd.DataFrame) -> Table:
    caption = "Every labelled row counts, repeats too, unless it lacks a score."
    if "queue" in table:
        caption += " The queue is what a threshold flags and the highest one does not."
    constant = [name for name in ("label", "threshold") if table[name].nunique(dropna=False) == 1]
    table = table.assign(threshold=table["threshold"].map("{:.6g}".format, na_action="ignore"))
    shown, shares = table.drop(columns=constant), table.filter(like="_share").columns
    return Table.of(shown, "Flagged comments", caption, percent=list(shares), file="flags.csv")
