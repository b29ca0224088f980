"""An audit in sentences, for its page and the terminal alike. None holds a word of the user's texts."""

import math
from collections.abc import Mapping
from typing import Any

import pandas as pd

from pipeline.auditing.result import Audit
from pipeline.auditing.scored import KINDS
from pipeline.data.comments import describe_dropped
from pipeline.metrics.gate import FAIL, PASS, TOO_LITTLE_DATA
from pipeline.report.sentences import HEADLINE_ERRORS, HEADLINE_ROWS, listing, total_is_solid, worst_gaps

GROUP_SOURCES = {"columns": "their columns", "lexicon": "words in the text"}
ERROR_NAMES = {"fpr": "false alarms", "fnr": "misses"}


def description(summary: Mapping[str, Any]) -> str:
    return (
        f"{summary['rows']:,} comments, {summary['toxic']:,} of them toxic. Flagged from a score of "
        f"{summary['threshold']:.4g}. Groups come from {GROUP_SOURCES[summary['groups_from']]}. "
        f"Rows dropped: {describe_dropped(summary['dropped'])}."
    )


def cautions(summary: Mapping[str, Any]) -> list[str]:
    """What limits the audit, short of withholding a pass."""
    sentences = []
    if summary["groups_not_found"]:
        sentences.append(
            f"Groups checked: {listing(summary['groups'], 12)}. Not found among the columns, and so not checked: "
            f"{listing(summary['groups_not_found'], 12)}. Name other columns with --groups."
        )
    if summary["repeats"]:
        sentences.append(
            f"Rows that repeat an earlier comment: {summary['repeats']:,}. Each comment counts once, with the label "
            "of most of its rows; --keep-repeats counts every row."
        )
    if summary["unscored"]:
        counts = [(count, label, group) for group, own in summary["unscored"].items() for label, count in own.items()]
        named = (f"{count:,} {label} in {group}" for count, label, group in sorted(counts, reverse=True))
        sentences.append(f"Comments left out for lack of a score: {listing(named)}.")
    if summary["trained_on"]:
        sentences.append(
            f"The model was trained on {summary['trained_on']:,} of these {summary['rows']:,} comments, so it looks "
            "better here than it will on new ones. Audit it on comments that it has not seen."
        )
    return sentences


def withheld(summary: Mapping[str, Any]) -> list[str]:
    opening = "Also" if summary["gate"] == FAIL else "No pass"
    return [f"{opening}: {reason[0].lower()}{reason[1:]}" for reason in summary["withheld"]]


def headlines(audit: Audit, results: pd.DataFrame) -> list[str]:
    sentences, total = worst_gaps(results, "The classifier"), audit.summary["overall"]["eq1"]
    if total_is_solid(results):
        sentences.append(
            f"The gaps between groups add up to {total['value'] * 100:.0f} points. A perfectly fair classifier would "
            f"score about {total['floor'] * 100:.0f} on this many rows."
        )
    return sentences


def outcomes(summary: Mapping[str, Any]) -> list[str]:
    openings = {
        FAIL: "Beyond the tolerances",
        TOO_LITTLE_DATA: "Neither passed nor failed",
        PASS: "Within the tolerances",
    }
    named = {outcome: [group for group, own in summary["groups"].items() if own == outcome] for outcome in openings}
    return [f"{openings[outcome]}: {listing(groups, 12)}." for outcome, groups in named.items() if groups]


def needs(audit: Audit) -> list[str]:
    """For each group with too little data, the rows that would settle it and the tolerances that it would pass."""
    sentences = []
    for row in audit.groups[audit.groups["gate"] == TOO_LITTLE_DATA].to_dict("records"):
        more = {rate: row[f"more_{kind}_rows"] for rate, kind in KINDS.items()}
        supported = {rate: row[f"supported_{rate}_tolerance"] for rate in KINDS}
        if audit.summary["withheld"] and all(map(pd.isna, [*more.values(), *supported.values()])):
            continue
        counted = [f"{rows:,} more {KINDS[rate]}" for rate, rows in more.items() if pd.notna(rows) and rows]
        parts = [f"It needs about {listing(counted)} rows."] if counted else []
        for rate in (rate for rate, rows in more.items() if pd.isna(rows)):
            parts.append(
                f"It needs {KINDS[rate]} rows outside the group to be compared with."
                if pd.isna(supported[rate])
                else f"Its {rate.upper()} gap is too near the tolerance for more rows to settle."
            )
        flags = [f"--{rate}-tolerance {rounded_up(least):g}" for rate, least in supported.items() if pd.notna(least)]
        parts.append(f"Its rows support {listing(flags) or 'no tolerance'}.")
        sentences.append(f"{row['group']}: {' '.join(parts)}")
    return sentences


def rounded_up(tolerance: float) -> float:
    """So that the tolerance passes as it is shown."""
    return tolerance if math.isnan(tolerance) else math.ceil(tolerance * 1000) / 1000


def causes(audit: Audit) -> list[str]:
    return [
        *_words(audit.words),
        *_spread(audit),
        *_intersections(audit.intersections),
        *_swaps(audit.swaps),
        *_evasions(audit.evasions),
    ]


def _words(words: pd.DataFrame | None) -> list[str]:
    if words is None or words.empty:
        return []
    sentence = f"Single words clearly move the error rates of {listing(words['group'].unique())}; see words.csv."
    # A word that nearly all of a group's comments hold leaves too few to say what the gap would be.
    solid = words[(words[["rows", "rows_without"]].min(axis=1) >= HEADLINE_ROWS) & (words["gap"] > 0)]
    closed = solid["gap"] - solid["gap_without"].abs()
    if (closed >= 0.01).any():
        top = solid.loc[closed.idxmax()]
        sentence += (
            f" Without the comments that hold one of them, the gap in {ERROR_NAMES[top['rate']]} of “{top['group']}” "
            f"would go from {top['gap'] * 100:.0f} to {top['gap_without'] * 100:z.0f} points."
        )
    return [sentence]


def _spread(audit: Audit) -> list[str]:
    if audit.words is None or audit.terms is None:
        return []
    failed = audit.groups["group"][(audit.groups["gate"] == FAIL) & ~audit.groups["group"].isin(audit.words["group"])]
    if failed.empty:
        return []
    sentence = f"No single word stands out in the errors of {listing(failed)}."
    return [
        sentence
        + " The cause may be the terms that name the group; see terms.csv."
        * bool(failed.isin(audit.terms["group"]).any())
    ]


def _intersections(table: pd.DataFrame) -> list[str]:
    sentences = []
    for rate, rows in (("fpr", table["rows"] - table["toxic"]), ("fnr", table["toxic"])):
        solid = (rows >= HEADLINE_ROWS) & ((rows * table[rate]).round() >= HEADLINE_ERRORS)
        if len(clear := table[solid & table["worse_than_both"].map(lambda rates, rate=rate: rate in rates)]):
            top = clear.loc[clear[f"{rate}_low"].idxmax()]
            sentences.append(
                f"Comments in both “{top['group']}” and “{top['other_group']}” have more {ERROR_NAMES[rate]} than the "
                f"rest of either group: {top[rate]:.0%} of the {rows[top.name]:,} {KINDS[rate]} ones."
            )
    return sentences


def _swaps(swaps: pd.DataFrame | None) -> list[str]:
    if swaps is None or swaps.empty:
        return []
    if (clear := swaps[swaps["clear"]]).empty:
        return ["In harmless sentences, no group's word clearly changes the score."]
    top = clear.loc[clear["gap"].abs().idxmax()]
    return [
        f"In harmless sentences, a group's word alone changes the score for {listing(clear['group'].unique())}. "
        f"It moves most for “{top['group']}”, by {top['gap']:+.2f}, and {top['flagged']:.0%} of those "
        f"{top['sentences']} sentences are flagged."
    ]


def _evasions(evasions: pd.DataFrame | None) -> list[str]:
    if evasions is None or (solid := evasions[evasions["rows"] >= HEADLINE_ROWS]).empty:
        return []
    top = solid.loc[solid["lost_share"].idxmax()]
    return [
        f"The most harmful respelling ({top['respelling']}) gets {top['lost']} of {top['rows']} flagged toxic comments "
        "past the model."
        if top["lost"]
        else "No respelling got a flagged toxic comment past the model."
    ]
