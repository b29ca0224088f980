"""The page of an audit, and its summary for the terminal."""

import shlex
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path

import pandas as pd

from pipeline.auditing import findings
from pipeline.auditing.analysis import Analysis, Audit, audit_name
from pipeline.auditing.behaviours import (
    behaviour_advice,
    behaviour_findings,
    behaviour_parts,
    group_findings,
    slice_findings,
    slice_part,
    weak_kinds,
)
from pipeline.auditing.comparison import Comparison
from pipeline.auditing.comparison_page import (
    before_and_after,
    changed_decisions,
    checks_table,
    examples_table,
    regressions,
    rounded_up,
    undecided,
)
from pipeline.auditing.examples import Marker
from pipeline.auditing.findings import Summary
from pipeline.auditing.flags import flag_findings, flags_block, flags_figure, most_flagged, moved_block, moved_findings
from pipeline.auditing.sample import KINDS
from pipeline.auditing.sheet import sheet
from pipeline.auditing.verdict import NEEDS
from pipeline.metrics.auc import BIAS_AUCS
from pipeline.metrics.gate import FAIL, PASS, TOO_LITTLE_DATA, worst_of
from pipeline.report.document import (
    AGAINST_WHOM,
    COST,
    IS_THERE,
    TONES,
    WHAT_TO_DO,
    Block,
    Bullets,
    Decision,
    Document,
    Notice,
    Part,
    Table,
)
from pipeline.report.performance import (
    HEADLINE_ROWS,
    Performance,
    group_table,
    listing,
    threshold_figure,
    with_interval,
)
from pipeline.report.tables import ERRORS

INTERSECTIONS_SHOWN, TERMS_SHOWN, NEEDS_SHOWN = 20, 8, 8
UNDERSTANDS = "Does it tell an attack from a mention?"
MEND_THE_CAUSE = "Mend the cause that is named above, and audit again. A larger file alone will not help."


def terminal_text(audit: Audit, out: Path, allow_little_data: bool) -> str:
    summary, gate = audit.summary, f"Gate: {audit.summary['gate']}"
    rates = Table.of(audit.groups.filter(regex="^(group|rows|f[pn]r(_low|_high)?|gate)$"))
    blocks: list[Block] = []
    if "audits" in summary:
        blocks += [_shared_description(summary), _verdicts(summary["audits"])]
        blocks.append(Bullets("", [line for part in summary["audits"] for line in _reasons(part)]))
    elif audit.checks is not None:
        blocks += [findings.description(summary), checks_table(audit.checks), Bullets("", findings.causes(audit))]
        blocks += [Bullets(*finding) for finding in summary["findings"].items()]
    elif summary["label"]:
        blocks += [findings.description(summary), findings.overall_rates(summary), rates]
        blocks.append(Bullets("", findings.causes(audit)))
        blocks.append(Bullets("", [*findings.undecided_gaps(summary), *findings.needs(audit)]))
    elif audit.flags is not None:
        blocks += [findings.description(summary), flags_block(audit.flags)]
    blocks.append(Bullets("", _flag_findings(audit)))
    if audit.slices is not None and "audits" not in summary:
        blocks.append(Bullets("", slice_findings(audit.slices, summary["slice"])))
    for tests in summary.get("behaviours", ()):
        blocks.append(Bullets("Behaviour tests", [*behaviour_findings(tests), *group_findings(tests)]))
    if summary.get("against"):
        gate += f", against {summary['against']}"
    if audit.exit_code(allow_little_data) != audit.exit_code():
        gate += ", which --allow-little-data lets through"
    if summary["file"] and not summary["label"]:
        gate = "evenhand sample chooses the rows to label."
    ending = [*findings.floors(summary), *findings.withheld(summary), gate, f"Report: {out / 'audit.html'}"]
    return Document("", [*blocks, Bullets("", ending)]).text()


def audit_decision(audit: Audit, analyses: Sequence[Analysis]) -> Decision:
    """`analyses` are those of each label and threshold. Without labels there are none."""
    summary = audit.summary
    if not summary["file"]:
        return _behaviour_decision(summary["behaviours"])
    if analyses:
        decision = _decision(analyses[0]) if len(analyses) == 1 else _shared_decision(audit)
    else:
        decision = _traffic_decision(audit)
    tests = summary.get("behaviours", ())
    decision.answers[UNDERSTANDS] = [line for part in tests for line in behaviour_findings(part)]
    return decision


def audit_page(audit: Audit, analyses: Sequence[Analysis]) -> Document:
    summary = audit.summary
    parts = summary.get("audits", [summary]) if summary["file"] else []
    cautions = dict.fromkeys(line for part in parts for line in findings.cautions(part))
    blocks: list[Block] = [sheet(summary), audit_decision(audit, analyses)]
    blocks += map(Notice, [*findings.withheld(summary), *cautions])
    tests = [] if audit.behaviour_cases is None else list(behaviour_parts(audit.behaviour_cases, summary["behaviours"]))
    flags: list[Block] = [] if audit.flags is None else [Bullets("", _flag_findings(audit)), flags_block(audit.flags)]
    flags += [] if audit.moved is None else [moved_block(audit.moved)]
    if len(analyses) == 1:
        first, *others = _evidence(analyses[0])
        blocks += [findings.description(summary), first, *tests, *others, Part("Flags", flags)]
    elif analyses:
        blocks += [_shared_description(summary), Part("Verdicts", [_verdicts(summary["audits"]), *flags]), *tests]
        for analysis in analyses:
            opening: list[Block] = [_decision(analysis), findings.description(analysis.audit.summary)]
            blocks.append(Part(audit_name(analysis.audit.summary), [*opening, *_evidence(analysis)]))
    else:
        if audit.flags is not None:
            blocks += [findings.description(summary), Part("Flags", [flags_figure(audit.flags), *flags])]
        blocks += [] if audit.changed is None else [changed_decisions(audit.changed)]
        blocks += [*tests, Part("Group words", list(_probes(audit)))]
    files = [*(f"{table}.csv" for table in audit.tables()), "summary.json", "summary.md"]
    return Document(summary["title"], blocks, files=files)


def _flag_findings(audit: Audit) -> list[str]:
    if audit.flags is None:
        return []
    moved = [] if audit.moved is None else moved_findings(audit.moved)
    return [*flag_findings(audit.flags), *findings.equal_flags(audit.summary), *moved]


def _traffic_decision(audit: Audit) -> Decision:
    assert audit.flags is not None
    summary = audit.summary
    answers = {
        "Who is flagged?": [*most_flagged(audit.flags), *_flag_findings(audit)],
        IS_THERE: ["It cannot be told without labels."],
        WHAT_TO_DO: ["Label a sample, and audit that. Add the options for the groups that you gave here."],
    }
    source = ["THIS_FOLDER/model_scores.csv"] if summary["model"] else [summary["file"], "--score", summary["score"]]
    options = [*source, "--threshold", str(summary["threshold"]), "--rows", "1000", "--out", "to_label.csv"]
    headline = "These comments have no labels, so this audit shows who is flagged, and not who is wronged."
    return Decision(headline, "unsure", answers, {WHAT_TO_DO: shlex.join(["evenhand", "sample", *options])})


def _decision(analysis: Analysis) -> Decision:
    audit, comparison, summary = analysis.audit, analysis.comparison, analysis.audit.summary
    decision = _release_decision(audit, comparison) if comparison else _fairness_decision(audit, analysis.performance)
    if any(floor["gate"] == summary["gate"] != PASS for floor in summary["floors"]):
        decision = _with_unmet_floor(decision, audit)
    decision.answers[WHAT_TO_DO] += findings.floors(summary)
    return replace(decision, tone=TONES[summary["gate"]])


def _evidence(analysis: Analysis) -> list[Part]:
    if not (comparison := analysis.comparison):
        return _parts(analysis)
    alone = [replace(part, heading=f"The new model: {part.heading.lower()}") for part in _parts(analysis)]
    return [
        before_and_after(comparison, analysis.audit.summary["findings"]),
        changed_decisions(comparison.changed),
        *alone,
    ]


def _behaviour_decision(summaries: Sequence[Summary]) -> Decision:
    weak = dict.fromkeys(kind for summary in summaries for kind in weak_kinds(summary))
    against_whom = [line for summary in summaries for line in group_findings(summary)]
    kinds = f"{len(weak) or 'none'} of {len(summaries[0]['kinds'])} kinds of test sentence"
    mending = dict.fromkeys(line for summary in summaries for line in behaviour_advice(summary)[:2])
    answers = {
        UNDERSTANDS: [line for summary in summaries for line in behaviour_findings(summary)],
        AGAINST_WHOM: against_whom or ["No group clearly fares worse than the others on these sentences."],
        WHAT_TO_DO: [*mending, "For a verdict on fairness, audit it on labelled comments of your own."],
    }
    return Decision(f"This model is often wrong on {kinds}.", "bad" if weak or against_whom else "unsure", answers)


def _shared_description(summary: Summary) -> str:
    return (
        f"{summary['file']}: scores come from {findings.scores_from(summary)}, and labels from “{summary['label']}”. "
        f"The {len(summary['audits'])} audits share one 5% chance of a wrong failure, and the worst verdict counts."
    )


def _shared_decision(audit: Audit) -> Decision:
    gate, parts = audit.summary["gate"], audit.summary["audits"]
    deciding = listing(audit_name(part) for part in parts if part["gate"] == gate)
    subject = "The new model" if audit.summary["against"] else "This classifier"
    headlines = {
        FAIL: f"{subject} fails for {deciding}.",
        PASS: f"{subject} passes for every label and threshold.",
        TOO_LITTLE_DATA: f"Nothing clearly fails, but there is no pass for {deciding}.",
    }
    answers = {
        "Why?": [line for part in parts for line in _reasons(part)],
        WHAT_TO_DO: [f"Gate: {gate}. Each label and threshold has a part of its own below, with its advice."],
        COST: _flag_findings(audit),
    }
    return Decision(headlines[gate], TONES[gate], answers)


def _verdicts(summaries: Sequence[Summary]) -> Table:
    rows = [
        {"label": summary["label"], "threshold": f"{summary['threshold']:.6g}", "rows": summary["rows"]}
        | {rate + end: summary["overall"][rate][end[1:] or "value"] for rate in ERRORS for end in ("", "_low", "_high")}
        | {"gate": summary["gate"]}
        for summary in summaries
    ]
    return Table.of(pd.DataFrame(rows), "Each label and threshold")


def _reasons(summary: Summary) -> list[str]:
    """Why one of several audits does not pass."""
    if summary["gate"] == PASS:
        return []
    if summary["against"]:
        lines = summary["findings"]["Regressions" if summary["gate"] == FAIL else "Too little data"][:3]
    else:
        lines = findings.outcomes(summary)[:1]
    return [" ".join([f"For {audit_name(summary)}:", *lines, *findings.floors(summary)])]


def _with_unmet_floor(decision: Decision, audit: Audit) -> Decision:
    """The floor takes over the headline, unless the groups or the comparison fare as badly."""
    summary = audit.summary
    others = summary["comparison"]["gate"] if summary["against"] else worst_of(summary["groups"].values())
    if others == summary["gate"]:
        return decision
    if summary["gate"] == FAIL:
        headline, advice = "This classifier makes more errors than you allow.", "Try another threshold or model."
    else:
        headline, advice = "Too few rows show whether this classifier errs more than you allow.", "Label more comments."
    return replace(decision, headline=headline, answers=decision.answers | {WHAT_TO_DO: [advice]})


def _release_decision(audit: Audit, comparison: Comparison) -> Decision:
    summary, change = comparison.summary, comparison.change()
    new, old, gate = summary["new"]["name"], summary["old"]["name"], audit.summary["gate"]
    if summary["gate"] == FAIL:
        headline = f"Do not release “{new}”: it is clearly worse than “{old}”."
        advice = [f"Keep “{old}” until this is mended.", *regressions(comparison, 2)]
    elif audit.summary["withheld"]:
        headline, advice = f"This comparison cannot clear “{new}” for release.", [MEND_THE_CAUSE]
    elif summary["gate"] == PASS:
        headline = change.headline(f"“{new}” can replace “{old}”: it is within the tolerances")
        advice = [
            f"None of the {summary['checks']} checks stands in the way of a release. That does not make the new model "
            "fair: a bias that both models share is no regression."
        ]
    else:
        headline = f"There is too little data to clear “{new}” for release: a regression could go unseen."
        advice = ["Label more comments, or accept wider tolerances.", *undecided(comparison, 2)]
    totals = change.after.bias_total("The new model's")
    if totals:
        totals.append(f"The old one has {change.before.overall('eq1').value * 100:.0f}.")
    answers = {
        WHAT_TO_DO: [*advice, f"Gate: {gate}. {findings.gate_rule(audit.summary)}"],
        IS_THERE: totals,
        AGAINST_WHOM: change.after.worst_gaps("The new model"),
    }
    return Decision(headline, TONES[gate], answers | change.answers())


def _fairness_decision(audit: Audit, performance: Performance) -> Decision:
    summary, counts, commands = audit.summary, audit.groups["gate"].value_counts(), {}
    gate, gaps = worst_of(audit.groups["gate"]), _gaps(audit)
    count = f"{counts[gate]} of {len(audit.groups)} groups"
    if gate == FAIL:
        count += f", and is undecided for {counts[TOO_LITTLE_DATA]}" if TOO_LITTLE_DATA in counts else ""
        headline, answer = f"This classifier treats groups unequally: the audit fails for {count}.", ["Yes."]
        advice = (
            "Try a repair, which reads the text to lower the errors, and is kept only if no group pays. Add the "
            "options for the model, labels, weights and groups that you gave here. If no repair helps, train a new "
            "model with evenhand train."
        )
        source = ["--model", summary["model"]] if summary["model"] else ["--score", summary["score"]]
        options = [*source, "--label", summary["label"], "--threshold", str(summary["threshold"]), "--out", "repair"]
        commands[WHAT_TO_DO] = shlex.join(["evenhand", "repair", summary["file"], *options])
    elif summary["withheld"]:
        headline, answer = "This audit cannot say whether the classifier is fair.", ["It cannot be told."]
        advice = MEND_THE_CAUSE
    elif gate == PASS:
        headline = "This classifier passes: every group is within the tolerances."
        answer = ["None beyond the tolerances."]
        advice = "Nothing needs mending. Audit again when the model, its threshold or your comments change."
    else:
        headline = f"No group clearly fails, but there is too little data for {count}."
        answer = findings.undecided_gaps(summary) or ["It is too early to say."]
        advice = (
            "Label more comments of those groups, or accept wider tolerances. “Groups with too little data”, below, "
            "gives the rows and the tolerances that would settle each."
        )
    rule = f"Gate: {summary['gate']}. {findings.gate_rule(summary)}"
    failed = gaps[(gaps["gate"] == FAIL) & (gaps["beyond"] > 0)]
    answers = {
        IS_THERE: [*answer, rule, *_widest(gaps, failed), *performance.bias_total("The")],
        AGAINST_WHOM: [*performance.worst_gaps("The classifier"), *_failing(failed)],
        WHAT_TO_DO: [advice],
        COST: [*performance.in_a_thousand(), *_excess(failed)],
    }
    return Decision(headline, TONES[gate], answers, commands)


def _gaps(audit: Audit) -> pd.DataFrame:
    """One row a group and rate. `beyond` is how far the near end of the gap's interval lies past the tolerance."""
    groups, tables = audit.groups, []
    for rate, rows in (("fpr", groups["rows"] - groups["toxic"]), ("fnr", groups["toxic"])):
        names = {f"{rate}_gap": "gap", f"{rate}_gap_low": "low", f"{rate}_gap_high": "high"}
        gaps = groups[["group", "gate", *names]].rename(columns=names).assign(rate=rate, rows=rows)
        tables.append(gaps.assign(beyond=gaps["low"].combine(-gaps["high"], max) - audit.summary["tolerances"][rate]))
    return pd.concat(tables).dropna(subset="gap").sort_values("beyond", ascending=False, kind="stable")


def _widest(gaps: pd.DataFrame, failed: pd.DataFrame) -> list[str]:
    chosen = failed if len(failed) else gaps.sort_values("gap", key=abs, ascending=False)
    return [
        f"The {'clearest' if len(failed) else 'widest'} gap is {with_interval(row.gap, row.low, row.high, 1, 100)} "
        f"points, in the {ERRORS[row.rate]} of “{row.group}”."
        for row in chosen[chosen["rows"] >= HEADLINE_ROWS][:1].itertuples()
    ]


def _failing(failed: pd.DataFrame) -> list[str]:
    """A group also fails with far fewer errors than the rest, which is no bias against it."""
    worse = failed[failed["gap"] > 0]
    sentences = [
        f"Too many {ERRORS[rate]}: {listing(gaps['group'])}." for rate, gaps in worse.groupby("rate", sort=False)
    ]
    if len(better := failed.loc[~failed["group"].isin(worse["group"]), "group"].unique()):
        sentences.append(f"Failing only for having fewer errors than the rest: {listing(better)}.")
    return sentences


def _excess(failed: pd.DataFrame) -> list[str]:
    return [
        f"In 1,000 {KINDS[row.rate]} comments of “{row.group}”, the gap means {row.gap * 1000:,.0f} more "
        f"{ERRORS[row.rate]}."
        for row in failed.query("gap > 0 and rows >= @HEADLINE_ROWS").drop_duplicates("rate").itertuples()
    ]


def _parts(analysis: Analysis) -> list[Part]:
    audit, performance, summary = analysis.audit, analysis.performance, analysis.audit.summary
    needs = findings.needs(audit)
    # Many groups' needs read better as a table.
    needed = _needed(audit.groups) if len(needs) > NEEDS_SHOWN else Bullets("Groups with too little data", needs)
    verdicts = Bullets("Verdicts", [*findings.outcomes(summary), *performance.thin_groups()])
    rates: list[Block] = [verdicts, needed, performance.figure()]
    slider = threshold_figure(audit.thresholds, summary["threshold"], performance.overall("toxic_share").value)
    return [
        Part("Group rates", [*rates, *_rates(audit, performance.results)]),
        *([] if audit.slices is None else [slice_part(audit.slices, summary["slice"])]),
        Part("Other thresholds", [slider]),
        Part("Causes", [Bullets("What stands out", findings.causes(audit)), *_causes(audit)]),
        Part(
            "Worst errors",
            [*_examples(audit.examples, analysis.marker), *_doubtful(audit)],
            offensive=bool(analysis.marker),
        ),
    ]


def _needed(groups: pd.DataFrame) -> Table:
    needed = groups.loc[groups["gate"] == TOO_LITTLE_DATA, ["group", *NEEDS]].dropna(subset=NEEDS, how="all")
    caption = (
        "With so many more of its own rows, a group is likely to get a verdict. The last two columns are the least "
        "values of those options with which its present rows would pass."
    )
    headers = {f"supported_{rate}_tolerance": f"--{rate}-tolerance" for rate in KINDS}
    needed = needed.assign(**needed[list(headers)].map(rounded_up))
    return Table.of(needed, "Groups with too little data", caption, headers)


def _rates(audit: Audit, results: pd.DataFrame) -> Iterator[Table]:
    groups, tolerances = audit.groups, audit.summary["tolerances"]
    caption = (
        f"A group passes if its gaps are surely within {tolerances['fpr'] * 100:g} points (false alarms) and "
        f"{tolerances['fnr'] * 100:g} (misses), above or below. It fails if one is surely beyond, even allowing for "
        "the number of groups."
    )
    figures = [name + end for name in ("fpr", "fpr_gap", "fnr", "fnr_gap") for end in ("", "_low", "_high")]
    verdicts = groups[["group", "gate", *figures, "rows", "toxic"]]
    yield Table.of(verdicts, "Each group's verdict", caption, {"gate": "verdict"}, file="groups.csv")
    if audit.unscored is not None:
        caption = "They count as not flagged." if findings.counts_unscored(audit.summary) else "They are left out."
        unscored = audit.unscored[audit.unscored["unscored"] > 0]
        yield Table.of(unscored, "Comments without a score", caption)
    aucs, caption = group_table(results, BIAS_AUCS).drop(columns="variant"), "Higher is better, whatever the threshold."
    yield Table.of(aucs, "How well each group's comments are ranked", caption, folded=True)
    metrics = ["auc", "f1", "precision", "recall", "fpr", "kaggle_score", "worst_group_accuracy"]
    overall = group_table(results, metrics, ["overall"]).drop(columns=["variant", "group"])
    yield Table.of(overall, "Accuracy over all comments", folded=True)


def _causes(audit: Audit) -> Iterator[Table]:
    if len(pairs := audit.intersections):
        shown = pairs.assign(usual=pairs["worse_than_both"] == "no")
        shown = shown.sort_values(["usual", "rows"], ascending=[True, False]).drop(columns="usual")
        shown = shown[:INTERSECTIONS_SHOWN].replace({"worse_than_both": ERRORS | {"fpr and fnr": "both"}})
        caption = (
            f"{len(shown)} of {len(pairs):,} pairs. The last column names the rates that are clearly above those of "
            "the rest of either group."
        )
        yield Table.of(shown, "Comments in two groups at once", caption, folded=True, file="intersections.csv")
    if audit.doubtful_gaps is not None and len(gaps := audit.doubtful_gaps.query("doubtful > 0")):
        caption = (
            "Each gap as it is, and without the comments whose label is doubtful. They were picked for disagreeing "
            "with the model, so leaving them out flatters it."
        )
        title, shown = "How much of each gap rests on doubtful labels", gaps.replace({"rate": ERRORS})
        yield Table.of(shown, title, caption, percent=["gap", "gap_without"], folded=True, file="doubtful_gaps.csv")
    yield from _probes(audit)
    if audit.words is not None and len(audit.words):
        caption = (
            "Each row gives a group's error rate in its comments with the word and without it. The last column is the "
            "group's gap if all comments with the word are left out. A word may only go along with the cause, so read "
            "its examples."
        )
        words, title = audit.words.replace({"rate": ERRORS}), "Words behind the gaps (may include slurs)"
        shares = ["with_word", "without_word", "gap", "gap_without"]
        yield Table.of(words, title, caption, percent=shares, folded=True, file="words.csv")
    if audit.terms is not None and len(audit.terms):
        title = "Error rates by the term that names the group (may include slurs)"
        caption = f"Each group's {TERMS_SHOWN} commonest terms, with 95% intervals."
        yield Table.of(audit.terms.groupby("group").head(TERMS_SHOWN), title, caption, folded=True, file="terms.csv")


def _probes(audit: Audit) -> Iterator[Table]:
    if audit.swaps is not None and len(audit.swaps):
        caption = (
            "Harmless sentences that differ only in the group's word. The gaps are from the same sentences about a "
            "person. A clear gap is beyond chance for all words together, and is above 0.02, or 0.5 in log-odds, or "
            "changes a fifth of the decisions."
        )
        swaps = audit.swaps.drop(columns="identity").assign(clear=audit.swaps["clear"].map({True: "yes", False: "no"}))
        yield Table.of(swaps, "Swap probes", caption, percent=["flagged", "flagged_gap"], file="swaps.csv")
    if audit.evasions is not None and audit.evasions["rows"].any():
        caption = (
            "Up to 200 toxic comments that the model flags, with each word of three or more letters respelt. A lost "
            "comment is no longer flagged."
        )
        yield Table.of(audit.evasions, "Evasion probes", caption, percent=["lost_share"], file="evasions.csv")


def _doubtful(audit: Audit) -> Iterator[Table]:
    caption = (
        "The doubt is the share of comments with such a score that have the other label. Have someone label them anew "
        "who sees neither the score nor the first label."
    )
    for label, rows in () if audit.doubtful is None else audit.doubtful.groupby("label"):
        title = f"Doubtful labels: {'toxic' if label else 'harmless'}"
        yield replace(examples_table(rows.drop(columns="label"), title, caption, "doubtful.csv"), folded=True)


def _examples(examples: pd.DataFrame, marker: Marker | None) -> Iterator[Table]:
    caption = "The harmless comments that score highest and the toxic ones that score lowest, or wrong labels."
    if marker:
        caption += " The group's terms, and the words behind its gaps, are marked."
    for group, rows in examples.groupby("group", sort=False):
        shown = rows.filter(["error", "row", "id", "score"])
        if marker:
            shown["text"] = pd.Series([marker.excerpt(text, str(group)) for text in rows["text"]], rows.index)
        yield Table.of(shown, f"Worst errors in “{group}”", caption, folded=True)
