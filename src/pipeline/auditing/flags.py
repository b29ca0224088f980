"""How many comments are flagged: by group, in the review queue, and what changes with the model or over time."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

import numpy as np
import pandas as pd
from scipy.special import ndtri

from pipeline.auditing.behaviours import ALL
from pipeline.auditing.comparison import listed_rows
from pipeline.auditing.sample import TAIL
from pipeline.errors import InputError
from pipeline.metrics.changes import weight_from
from pipeline.metrics.cohort import Cohort
from pipeline.metrics.confusion import Confusion
from pipeline.metrics.threshold_rates import rate_columns
from pipeline.report.charts import Chart, Mark, Panel
from pipeline.report.document import Figure, Table
from pipeline.report.performance import HEADLINE_ROWS, listing

MOST_DISAGREEMENTS = 1000
ANY_LABEL = "(any)"


class Flags(NamedTuple):
    """One label's decisions at one threshold, on every row of the file. A row with no score has NaN."""

    threshold: float
    new: np.ndarray
    old: np.ndarray | None

    @classmethod
    def at(cls, frame: pd.DataFrame, threshold: float, old: float | None, counted: np.ndarray | None = None) -> "Flags":
        def flagged(column: str, start: float) -> np.ndarray:
            is_known = frame[column].notna() if counted is None else frame[column].notna() & counted
            return np.where(is_known, frame[column] >= start, np.float32(np.nan))

        return cls(threshold, flagged("score", threshold), None if old is None else flagged("old", old))


def equal_flags_threshold(frame: pd.DataFrame, old_threshold: float, weights: np.ndarray | None = None) -> float | None:
    """The threshold at which `score` flags as many rows as `old` does, or as nearly as tied scores allow.

    It has the fewest digits that give those flags. None if no row has both scores.
    """
    both = frame[["score", "old"]].assign(weight=1.0 if weights is None else weights).dropna()
    if both.empty:
        return None
    scores, weights = (both[name].to_numpy(float) for name in ("score", "weight"))
    # The first edge flags every row, and the last none.
    edges = np.append(np.unique(scores), np.nextafter(scores.max(), np.inf))
    best = np.abs(weight_from(edges, scores, weights) - weights[both["old"] >= old_threshold].sum()).argmin()
    above, upto = edges[max(best - 1, 0)], float(edges[best])
    rounded = (float(f"{(above + upto) / 2:.{digits}g}") for digits in range(1, 17))
    return next((threshold for threshold in rounded if above < threshold <= upto), upto)


def flags_table(by_label: Mapping[str, Sequence[Flags]], cohort: Cohort) -> pd.DataFrame:
    """One row a label, threshold and group. `queue` counts the flagged rows that the highest threshold lets by.

    With weights, the counts are of the comments that the rows stand for.
    """
    if len(by_label) > 1:
        by_label = {**by_label, ANY_LABEL: list(map(_by_any, zip(*by_label.values(), strict=True)))}
    tables, weights = [], cohort.weights
    as_one_label = Cohort(np.zeros_like(cohort.labels), {}, weights=weights)

    def total(rows: np.ndarray) -> float:
        return int(np.count_nonzero(rows)) if weights is None else weights[rows].sum()

    for label, steps in by_label.items():
        removed = min((step.new == 1 for step in steps), key=np.count_nonzero)
        for threshold, new, old in steps:
            counted = {"rows": ~np.isnan(new if old is None else new + old), "flagged": new == 1}
            if len(steps) > 1:
                counted["queue"] = (new == 1) & ~removed
            if old is not None:
                counted |= {"old_flagged": old == 1, "newly_flagged": new > old, "no_longer_flagged": new < old}
            subsets = [counted["rows"], *(counted["rows"] & members for members in cohort.groups.values())]
            table = pd.DataFrame({"label": label, "threshold": threshold, "group": [ALL, *cohort.groups]})
            for name, rows in counted.items():
                table[name] = [total(rows & members) for members in subsets]
            counts = Confusion.of(as_one_label, new == 1, subsets).errors.at(np.s_[:, 0])
            shares = table.filter(["queue", "old_flagged"]).div(table["rows"], axis=0).add_suffix("_share")
            table[list(counted)] = table[list(counted)].round().astype(int)
            tables.append(table.assign(**rate_columns("flagged_share", counts)).join(shares))
    return pd.concat(tables, ignore_index=True)


def _by_any(labels: Sequence[Flags]) -> Flags:
    thresholds, new, old = zip(*labels, strict=True)
    threshold = thresholds[0] if len(set(thresholds)) == 1 else np.nan
    return Flags(threshold, np.fmax.reduce(new), None if old[0] is None else np.fmax.reduce(old))


def overall_flags(table: pd.DataFrame) -> pd.DataFrame:
    """The rows of the only label, or of any."""
    return table[table["label"] == table["label"].iloc[-1]]


def disagreements(frame: pd.DataFrame, cohort: Cohort, flags: Flags, texts: bool) -> pd.DataFrame:
    """Of the rows that only the new scores flag, and of those that only the old do, the furthest past the threshold."""
    new, old, tables = frame["score"].to_numpy(), frame["old"].to_numpy(), []
    for change, sign in (("newly flagged", 1), ("no longer flagged", -1)):
        at = np.flatnonzero(flags.new - flags.old == sign)
        at = at[np.argsort(-sign * new[at], kind="stable")[:MOST_DISAGREEMENTS]]
        figures = {"change": change, "threshold": flags.threshold, "old_score": old[at], "new_score": new[at]}
        tables.append(listed_rows(frame, cohort, at, figures, texts))
    return pd.concat(tables, ignore_index=True)


def moved_table(now: Sequence[Mapping[str, Any]], earlier: Sequence[Mapping[str, Any]]) -> pd.DataFrame:
    """How each flag rate changed between the `flags` of two summaries. All share one chance of a false `clear`."""
    names = ["threshold", "flagged_share", "flagged_share_low", "flagged_share_high"]
    new, old = (pd.DataFrame(flags).astype(dict.fromkeys(names, float)) for flags in (now, earlier))
    has_several = max(side["threshold"].nunique() for side in (new, old)) > 1
    both = new.merge(old, on=["group", "threshold"] if has_several else "group", suffixes=("", "_earlier"))
    if both.empty:
        raise InputError("The audit of --since has none of these thresholds. Give one of its own with --threshold.")
    (share, low, high), (was, was_low, was_high) = (
        [both[name + end] for name in names[1:]] for end in ("", "_earlier")
    )
    change, below, above = share - was, np.hypot(share - low, was_high - was), np.hypot(high - share, was - was_low)
    widening = ndtri(TAIL / len(both)) / ndtri(TAIL)
    return both[["threshold", "group", "rows", "rows_earlier", "flagged_share", "flagged_share_earlier"]].assign(
        change=change,
        change_low=change - below,
        change_high=change + above,
        clear=(change > below * widening) | (-change > above * widening),
        threshold_earlier=both.get("threshold_earlier", both["threshold"]),
    )


def moved_findings(moved: pd.DataFrame) -> list[str]:
    clear = moved[moved["clear"]].sort_values("change", key=abs, ascending=False)
    named = listing(
        f"{row.group} ({row.flagged_share_earlier:.1%} to {row.flagged_share:.1%})" for row in clear.itertuples()
    )
    sentences = [f"Since the earlier audit, the share that is flagged clearly moved for {named or 'no group'}."]
    if abs((first := moved.iloc[0])["threshold"] - first["threshold_earlier"]) > 0:
        sentences.append(f"The threshold moved too, from {first['threshold_earlier']:.6g} to {first['threshold']:.6g}.")
    return sentences


def most_flagged(table: pd.DataFrame) -> list[str]:
    sentences = []
    for threshold, rows in overall_flags(table).groupby("threshold", sort=False, dropna=False):
        top = rows[1:].query("rows >= @HEADLINE_ROWS").nlargest(3, "flagged_share_low")
        named = listing(f"{row.group} ({row.flagged_share:.1%})" for row in top.itertuples())
        most = f" The groups that are most often flagged: {named}." if named else ""
        sentences.append(f"From {threshold:.6g}, {rows['flagged_share'].iloc[0]:.1%} of comments are flagged.{most}")
    return sentences


def flag_findings(table: pd.DataFrame) -> list[str]:
    table, sentences = overall_flags(table), []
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
    caption = "Every row counts, repeats too, unless it lacks a score. A weighted row counts as its weight."
    if "queue" in table:
        caption += " The queue is what a threshold flags and the highest one does not."
    return _shares(table, "Flagged comments", caption, "flags.csv")


def moved_block(moved: pd.DataFrame) -> Table:
    caption = (
        "A change is clear if it is beyond chance for all groups together. It may lie in the comments or the model."
    )
    shown = moved.drop(columns="threshold_earlier").assign(clear=moved["clear"].map({True: "yes", False: "no"}))
    return _shares(shown, "Flag rates since the earlier audit", caption, "moved.csv")


def _shares(table: pd.DataFrame, title: str, caption: str, file: str) -> Table:
    constant = [name for name in ("label", "threshold") if name in table and table[name].nunique(dropna=False) == 1]
    table = table.assign(threshold=table["threshold"].map("{:.6g}".format, na_action="ignore")).drop(columns=constant)
    percent = list(table.filter(regex="_share|^change"))
    return Table.of(table, title, caption, {"change": "change, points"}, percent=percent, file=file)


def flags_figure(table: pd.DataFrame) -> Figure:
    names = {"group": "row", "flagged_share": "value", "flagged_share_low": "low", "flagged_share_high": "high"}
    panels = [
        Panel(f"Flagged from {threshold:.6g}, in %", rows[1:], 1, 100, "%", [Mark(ALL, rows["value"].iloc[0])])
        for threshold, rows in table.rename(columns=names).groupby("threshold", sort=False)
    ]
    caption = "Bars are 95% intervals, and dashed lines the rate of all comments. These are no error rates."
    return Figure("Each group's flag rate", caption, Chart(panels))
