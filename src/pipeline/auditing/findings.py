"""An audit in sentences, for its page and the terminal alike. None holds a word of the user's texts."""

from collections.abc import Mapping, Sequence
from typing import Any

import pandas as pd

from pipeline.auditing.analysis import Audit
from pipeline.auditing.comparison_page import release_rule, rounded_up
from pipeline.auditing.sample import KINDS
from pipeline.data.comments import describe_dropped
from pipeline.metrics.gate import FAIL, PASS, TOO_LITTLE_DATA
from pipeline.report.performance import HEADLINE_ERRORS, HEADLINE_ROWS, listing
from pipeline.report.tables import ERRORS

GROUP_SOURCES = {"columns": "their columns", "lexicon": "words in the text", "dialect": "a model of dialects"}
FLOORS = {"recall": ("Recall", "--min-recall"), "fpr": ("The FPR", "--max-fpr")}
Summary = Mapping[str, Any]


def scores_from(summary: Summary) -> str:
    return f"the model {summary['model']}" if summary["model"] else f"the column “{summary['score']}”"


def description(summary: Summary) -> str:
    """What an audit or a repair read."""
    labels = (
        f"{summary['toxic']:,} of them toxic by the column “{summary['label']}”" if summary["label"] else "no labels"
    )
    sentences = [
        f"{summary['file']}: {summary['rows']:,} comments, {labels}. Scores come from {scores_from(summary)}, flagged "
        f"from {summary['threshold']:.6g}."
    ]
    if summary.get("against"):
        old = summary["comparison"]["old"]["threshold"] if summary["label"] else summary["old_thresholds"][0]
        sentences.append(f"Old scores come from the column “{summary['against']}”, flagged from {old:.6g}.")
    if summary["weight"]:
        sentences.append(f"Rates are weighted by the column “{summary['weight']}”, and counts are of the file's rows.")
    if repeats := summary["rows"] - summary.get("comments", summary["rows"]):
        sentences.append(f"A comment counts once, and {repeats:,} of the rows repeat one.")
    sentences.append(f"Groups come from {GROUP_SOURCES[summary['groups_from']]}.")
    sentences.append(f"Rows dropped: {describe_dropped(summary['dropped'])}.")
    if summary["model"]:
        sentences.append(cut_comments(summary))
    return " ".join(sentences)


def cut_comments(summary: Summary) -> str:
    if summary["cut"] is None:
        return "Whether the model cuts long comments is not known; --worst-window would give them to it in parts."
    if not summary["cut"]:
        return "No comment is cut."
    return (
        f"{summary['cut']:,} of {summary['scored_by_model']:,} comments are cut, so the model never reads their end. "
        "--worst-window reads them whole."
    )


def cautions(summary: Summary) -> list[str]:
    """What limits an audit or a repair, short of withholding a pass."""
    sentences = list(summary["notes"])
    if summary.get("groups_not_found"):
        sentences.append(
            f"Groups checked: {listing(summary['groups'], 12)}. Not found among the columns, and so not checked: "
            f"{listing(summary['groups_not_found'], 12)}. Name other columns with --groups."
        )
    if summary.get("unlabelled"):
        sentences.append(
            f"Chosen rows with no label are left out: {summary['unlabelled']:,}. That is sound if the rest were "
            "labelled in the file's order, and none was skipped for being hard."
        )
    if summary.get("repeats") and not summary["weight"]:
        rates = listing(
            f"{ERRORS[rate]} would be {value:.1%} in place of {once:.1%}"
            for rate, value in summary["overall_with_repeats"].items()
            if (once := summary["overall"][rate]["value"]) is not None and f"{value:.1%}" != f"{once:.1%}"
        )
        sentences.append(
            f"Rows that repeat an earlier comment: {summary['repeats']:,}. Each comment counts once, with the label "
            f"of most of its rows. With --keep-repeats, which counts every row, {rates or 'the rates are the same'}."
        )
    if summary.get("no_score"):
        counts = [(n, label, group) for group, labels in summary["unscored"].items() for label, n in labels.items()]
        named = [f"{count:,} {label} in {group}" for count, label, group in sorted(counts, reverse=True)]
        fate = "count as not flagged" if counts_unscored(summary) else "are left out"
        among = f", among them {listing(named)}" if named else ""
        sentences.append(f"Comments with no score {fate}: {summary['no_score']:,}{among}.")
    if summary["trained_on"]:
        sentences.append(
            f"The model was trained on {summary['trained_on']:,} of these {summary['scored_by_model']:,} comments, so "
            "it looks better here than it will on new ones. Use comments that it has not seen."
        )
    return sentences


def limits(summaries: Sequence[Summary]) -> list[str]:
    """What whoever signs the audits of one file should know."""
    first = summaries[0]
    if not first["file"]:
        return ["The test sentences are model-written and model-labelled."]
    sentences = list(dict.fromkeys(line for summary in summaries for line in cautions(summary)))
    if first["cut"]:
        sentences.append(cut_comments(first))
    if first["label"]:
        doubtful = sum(summary["doubtful"] for summary in {part["label"]: part for part in summaries}.values())
        sentences.append(f"The labels are taken as right; doubtful.csv lists {doubtful:,} that deserve a second look.")
    if first["against"] and first["label"]:
        sentences.append("A group passes if it is served no worse than before, even if both models are unfair to it.")
    source = GROUP_SOURCES[first["groups_from"]]
    scope = "The audit holds for this model, these thresholds and comments like these."
    return [*sentences, f"Groups come from {source}, and no other group was checked.", scope]


def gate_rule(summary: Summary) -> str:
    if summary["against"]:
        return release_rule(summary.get("audits", [summary])[0]["comparison"])
    return (
        f"A group's false alarms may lie {summary['tolerances']['fpr'] * 100:g} points from those of all comments, and "
        f"its misses {summary['tolerances']['fnr'] * 100:g}."
    )


def counts_unscored(summary: Summary) -> bool:
    """Whether a comment with no score counts as not flagged."""
    return bool(summary["against"] and summary["label"]) and not summary["model"]


def equal_flags(summary: Summary) -> list[str]:
    if (matched := summary.get("equal_flags_threshold")) is None or matched == summary["threshold"]:
        return []
    return [f"From {matched}, the new scores would flag as many comments as the old; --match-flag-rate compares there."]


def withheld(summary: Summary) -> list[str]:
    if summary["file"] and not summary["label"]:
        return summary["withheld"]
    opening = "Also" if summary["gate"] == FAIL else "No pass"
    return [f"{opening}: {reason[0].lower()}{reason[1:]}" for reason in summary["withheld"]]


def overall_rates(summary: Summary) -> str:
    rates = (f"{errors} {_share(summary['overall'][rate])}" for rate, errors in ERRORS.items())
    return f"All comments: {listing(rates)}."


def floors(summary: Summary) -> list[str]:
    relations = {PASS: "meets", FAIL: "does not meet", TOO_LITTLE_DATA: "has too few rows to be told from"}
    return [
        f"{name}, at {_share(floor)}, {relations[floor['gate']]} {option} {floor['limit']:g}."
        for floor in summary.get("floors", ())
        for name, option in [FLOORS[floor["metric"]]]
    ]


def _share(figures: Summary) -> str:
    return "undefined" if figures["value"] is None else "{value:.1%} [{low:.1%}, {high:.1%}]".format(**figures)


def undecided_gaps(summary: Summary) -> list[str]:
    """The gaps that are surely there, in groups that neither pass nor fail."""
    gaps = [
        f"{ERRORS[gap['metric']]} are {gap['value']:.1%} in “{gap['group']}” against {gap['rest']:.1%} in the rest"
        for gap in summary["clear_gaps"]
        if summary["groups"][gap["group"]] == TOO_LITTLE_DATA
    ]
    return [f"There is a gap: {listing(gaps, 4)}. Whether it exceeds the tolerance is undecided."] if gaps else []


def outcomes(summary: Summary) -> list[str]:
    openings = {
        FAIL: "Beyond the tolerances",
        TOO_LITTLE_DATA: "Neither passed nor failed",
        PASS: "Within the tolerances",
    }
    named = {gate: [group for group in summary["groups"] if summary["groups"][group] == gate] for gate in openings}
    return [f"{openings[gate]}: {listing(groups, 12)}." for gate, groups in named.items() if groups]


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


def causes(audit: Audit) -> list[str]:
    return [
        *_words(audit.words),
        *_spread(audit),
        *_doubts(audit),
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
            f" Without the comments that hold one of them, the gap in {ERRORS[top['rate']]} of “{top['group']}” "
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
    if failed.isin(audit.terms["group"]).any():
        sentence += " The cause may be the terms that name the group; see terms.csv."
    return [sentence]


def _doubts(audit: Audit) -> list[str]:
    if audit.doubtful_gaps is None or not (count := audit.summary["doubtful"]):
        return []
    sentence = f"Labels that deserve a second look: {count:,}; see doubtful.csv."
    gaps = audit.doubtful_gaps.dropna().set_index(["group", "rate"])
    for gap in audit.summary["clear_gaps"][:1]:
        if (key := (gap["group"], gap["metric"])) in gaps.index:
            sentence += (
                f" Without them, the gap in {ERRORS[gap['metric']]} of “{gap['group']}” would go from "
                f"{gaps['gap'][key] * 100:.1f} to {gaps['gap_without'][key] * 100:z.1f} points."
            )
    return [sentence]


def _intersections(table: pd.DataFrame) -> list[str]:
    sentences = []
    for rate, rows in (("fpr", table["rows"] - table["toxic"]), ("fnr", table["toxic"])):
        solid = (rows >= HEADLINE_ROWS) & ((rows * table[rate]).round() >= HEADLINE_ERRORS)
        if len(clear := table[solid & table["worse_than_both"].map(lambda rates, rate=rate: rate in rates)]):
            top = clear.loc[clear[f"{rate}_low"].idxmax()]
            sentences.append(
                f"Comments in both “{top['group']}” and “{top['other_group']}” have more {ERRORS[rate]} than the "
                f"rest of either group: {top[rate]:.1%} of the {rows[top.name]:,} {KINDS[rate]} ones."
            )
    return sentences


def _swaps(swaps: pd.DataFrame | None) -> list[str]:
    if swaps is None or swaps.empty:
        return []
    if (clear := swaps[swaps["clear"]]).empty:
        return ["In harmless sentences, no group's word clearly changes the score or the decision."]
    top = clear.sort_values(["flagged_gap", "log_odds_gap", "gap"], key=abs).iloc[-1]
    log_odds = "" if pd.isna(top["log_odds_gap"]) else f" ({top['log_odds_gap']:+.1f} in log-odds)"
    return [
        f"In harmless sentences, a group's word alone changes the score for {listing(clear['group'].unique())}. "
        f"It moves most for “{top['group']}”, by {top['gap']:+.2g}{log_odds}, and {top['flagged']:.1%} of those "
        f"{top['sentences']} sentences are flagged, against {top['flagged'] - top['flagged_gap']:z.1%} for “a person”."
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
