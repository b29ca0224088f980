"""Measure, judge and explain one sample of scored comments."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

import numpy as np
import pandas as pd
from scipy.stats import hypergeom

from pipeline.auditing.behaviours import behaviour_summary, behaviour_table, slice_table
from pipeline.auditing.comparison import Comparison, Scored, compare
from pipeline.auditing.comparison_page import change_findings, undecided
from pipeline.auditing.doubts import doubt_tables
from pipeline.auditing.examples import Marker, worst_errors
from pipeline.auditing.intersections import intersections
from pipeline.auditing.probes import Probes, Remembered, evasion_probes
from pipeline.auditing.sample import STATISTICS, TAIL, Sample
from pipeline.auditing.verdict import judge
from pipeline.auditing.words import TermRows, gap_words, term_rates, terms_of_columns, vocabulary_of
from pipeline.data.mentions import Matcher
from pipeline.metrics.auc import BIAS_AUCS
from pipeline.metrics.binomial import gap_interval
from pipeline.metrics.cohort import Cohort, Decisions
from pipeline.metrics.confusion import error_counts
from pipeline.metrics.evaluation import evaluate
from pipeline.metrics.gate import FAIL, PASS, TOO_LITTLE_DATA, worst_of
from pipeline.metrics.rates import BIAS_TOTALS, RATES
from pipeline.metrics.threshold_rates import rates_by_threshold
from pipeline.report.performance import Performance, group_table
from pipeline.settings.statistics import Limits

EXIT_CODES = {PASS: 0, FAIL: 1, TOO_LITTLE_DATA: 3}
NO_FILE = "Test sentences alone cannot show that a model is fair. Give a file of labelled comments."
NO_LABELS = (
    "A flag rate is no error rate: a group may be flagged more because it gets more abuse. Without labels there is no "
    "verdict on fairness."
)


@dataclass(frozen=True)
class Audit:
    """Each table is the content of the CSV file of its name, with NaN where a figure is undefined.

    A table is None, and has no file, if the audit lacked what it takes: texts, a model, or old scores.
    Without labelled comments, the tables that every other audit has are empty.
    """

    groups: pd.DataFrame
    summary: dict[str, Any]
    """The content of summary.json. Its "gate" is "pass", "fail" or "too little data"."""
    examples: pd.DataFrame
    intersections: pd.DataFrame
    thresholds: pd.DataFrame
    unscored: pd.DataFrame | None = None
    terms: pd.DataFrame | None = None
    words: pd.DataFrame | None = None
    swaps: pd.DataFrame | None = None
    evasions: pd.DataFrame | None = None
    comparison: pd.DataFrame | None = None
    checks: pd.DataFrame | None = None
    changed: pd.DataFrame | None = None
    flags: pd.DataFrame | None = None
    slices: pd.DataFrame | None = None
    behaviours: pd.DataFrame | None = None
    behaviour_cases: pd.DataFrame | None = None
    model_scores: pd.DataFrame | None = None
    doubtful: pd.DataFrame | None = None
    doubtful_gaps: pd.DataFrame | None = None
    moved: pd.DataFrame | None = None

    def tables(self) -> dict[str, pd.DataFrame]:
        """Those that have a file."""
        return {name: table for name, table in vars(self).items() if isinstance(table, pd.DataFrame) and table.shape[1]}

    def exit_code(self, allow_little_data: bool = False) -> int:
        """That of `--gate`. Little data can be allowed, but not a reason for which a pass was withheld."""
        allowed = allow_little_data and self.summary["gate"] == TOO_LITTLE_DATA and not self.summary["withheld"]
        return EXIT_CODES[PASS if allowed else self.summary["gate"]]


@dataclass(frozen=True)
class Wording:
    """How the groups relate to the texts."""

    language: str
    matcher: Matcher | None
    """None if the groups came from columns."""
    term_rows: TermRows
    other_language: str | None
    texts: bool
    """Whether outputs may hold the user's texts, or words taken from them."""


@dataclass(frozen=True)
class Analysis:
    """An audit, with what only its page needs."""

    audit: Audit
    performance: Performance
    marker: Marker | None
    comparison: Comparison | None


def analyse(
    sample: Sample,
    every_row: Sample,
    wording: Wording,
    limits: Limits,
    model: Remembered | None,
    probes: Probes | None,
    facts: Mapping[str, Any],
) -> Analysis:
    """`every_row` is the sample before its repeats were merged.

    `facts` open the summary, and name the `score` or `model` and what it is compared `against`.
    """
    scored, comparison = sample.counted(), None
    if sample.old_threshold is not None:
        new = Scored(facts["model"] or facts["score"], scored.frame["score"].to_numpy(float), sample.threshold)
        old = Scored(facts["against"], scored.frame["old"].to_numpy(float), sample.old_threshold)
        comparison = compare(scored.frame, scored.cohort, new, old, wording.texts, limits=limits)
    compared = comparison.summary["gate"] if comparison else None
    verdict = judge(sample, every_row, limits, wording.other_language, compared)
    # Intersections have a lighter table of their own.
    settings = STATISTICS.replace(min_rows=len(scored.frame) + 1)
    results = evaluate(scored.cohort, {"model": Decisions.stacked([scored.decisions])}, settings)
    groups = group_table(results, [*RATES, *BIAS_AUCS, "fpr_gap", "fnr_gap"]).drop(columns="variant")
    groups = groups.merge(verdict.groups, on="group").assign(threshold=scored.threshold, label=facts["label"])
    tables, marker = _explained(scored, wording, groups)
    tables |= doubt_tables(scored.scored(), wording.texts)
    if model and probes:
        caught = scored.frame["text"][scored.cohort.labels & scored.decisions.flagged].tolist()
        tables["swaps"] = probes.swaps(model, scored.threshold)
        tables["evasions"] = evasion_probes(model, caught, wording.language, scored.threshold)
    if "slice" in sample.frame:
        tables["slices"] = slice_table(sample)
    if sample.lacks().any():
        tables["unscored"] = sample.unscored_table()
    repeats = len(every_row.frame) - len(sample.frame)
    summary = {
        **facts,
        "dropped": facts["dropped"] | ({} if scored is sample else {"no score": int(sample.lacks().sum())}),
        "rows": len(scored.frame),
        "toxic": int(scored.cohort.labels.sum()),
        "repeats": repeats,
        "doubtful": len(tables["doubtful"]),
        "no_score": int(sample.lacks().sum()),
        "unscored": _unscored(tables.get("unscored")),
        "threshold": scored.threshold,
        "tolerances": limits.tolerances,
        "gate": verdict.outcome,
        "withheld": verdict.withheld,
        "floors": verdict.floors,
        "groups": dict(zip(groups["group"], groups["gate"], strict=True)),
        "clear_gaps": _clear_gaps(scored.cohort, scored.decisions.flagged),
        "overall": _overall(results),
        "overall_with_repeats": _rates(every_row.counted()) if repeats else None,
    }
    if comparison:
        tables |= {"comparison": comparison.table, "checks": comparison.checks, "changed": comparison.changed}
        findings = change_findings(comparison) | {"Too little data": undecided(comparison)}
        summary |= {"comparison": comparison.summary, "findings": findings}
    return Analysis(Audit(groups, summary, **tables), Performance(results, "model"), marker, comparison)


def combined(audits: Sequence[Audit], facts: Mapping[str, Any], tests: Sequence[pd.DataFrame]) -> Audit:
    """One verdict for the audits of several labels and thresholds. `tests` are each threshold's behaviour cases."""
    if len(audits) == 1:
        return _with_behaviours(audits[0], tests)
    summaries, parts = [audit.summary for audit in audits], dict[str, list[pd.DataFrame]]()
    for audit in audits:
        for name, table in audit.tables().items():
            # Some tables have a column of that name with another meaning.
            added = {f"audit_{key}" if key in table else key: audit.summary[key] for key in ("threshold", "label")}
            parts.setdefault(name, []).append(table if name == "groups" else table.assign(**added))
    tables = {name: pd.concat(listed, ignore_index=True) for name, listed in parts.items()}
    summary = {
        **facts,
        "tolerances": summaries[0]["tolerances"],
        "gate": worst_of(part["gate"] for part in summaries),
        "withheld": [f"For {audit_name(part)}: {reason}" for part in summaries for reason in part["withheld"]],
        "groups": tables["groups"].groupby("group", sort=False)["gate"].agg(worst_of).to_dict(),
        "audits": summaries,
    }
    return _with_behaviours(Audit(summary=summary, **tables), tests)


def audit_name(summary: Mapping[str, Any]) -> str:
    return f"“{summary['label']}” at {summary['threshold']:.6g}"


def without_labels(facts: Mapping[str, Any], tests: Sequence[pd.DataFrame], swaps: Sequence[pd.DataFrame]) -> Audit:
    """Of traffic, or of a model with no file. A model has behaviour cases and swap probes for each threshold."""
    verdict = {"gate": TOO_LITTLE_DATA, "withheld": [NO_LABELS if facts["file"] else NO_FILE]}
    summary = {**facts, **verdict, "groups": dict.fromkeys(facts["groups"], TOO_LITTLE_DATA)}
    swapped = [table.assign(threshold=cases["threshold"].iloc[0]) for table, cases in zip(swaps, tests, strict=True)]
    empty, table = pd.DataFrame(), pd.concat(swapped, ignore_index=True) if swapped else None
    return _with_behaviours(Audit(empty, summary, empty, empty, empty, swaps=table), tests)


def _with_behaviours(audit: Audit, tests: Sequence[pd.DataFrame]) -> Audit:
    if not tests:
        return audit
    tables = [behaviour_table(cases).assign(threshold=cases["threshold"].iloc[0]) for cases in tests]
    table, cases = (pd.concat(parts, ignore_index=True) for parts in (tables, tests))
    summary = audit.summary | {"behaviours": list(map(behaviour_summary, tests))}
    return replace(audit, summary=summary, behaviours=table, behaviour_cases=cases)


def _explained(scored: Sample, wording: Wording, groups: pd.DataFrame) -> tuple[dict[str, pd.DataFrame], Marker | None]:
    curves = rates_by_threshold(scored.cohort, scored.decisions.scores, scored.threshold)
    tables, marker = {"intersections": intersections(scored), "thresholds": curves}, None
    if "text" in scored.frame:
        matcher, term_rows = wording.matcher, wording.term_rows
        vocabulary = vocabulary_of(scored.frame["text"]) if wording.texts else None
        if matcher is None:
            matcher, term_rows = terms_of_columns(scored, wording.language, vocabulary)
        tables["terms"] = term_rates(scored, term_rows)
        if vocabulary:
            below = {
                (row["group"], rate): row[f"{rate}_gap_high"] < 0 for _, row in groups.iterrows() for rate in RATES
            }
            tables["words"] = gap_words(scored, vocabulary, below)
            marker = Marker(matcher, tables["words"])
    return tables | {"examples": worst_errors(scored, marker)}, marker


def _clear_gaps(cohort: Cohort, flagged: np.ndarray) -> list[dict[str, Any]]:
    """The rates that are above those of the other rows, for all of them together.

    The test is Fisher's. With weights it is the gap's interval.
    """
    group, rest = error_counts(cohort, flagged)
    names, level = list(cohort.groups), TAIL / max(int(np.count_nonzero(group.rows * rest.rows)), 1)
    if cohort.weights is None:
        doubt = hypergeom.sf(group.errors - 1, group.rows + rest.rows, group.errors + rest.errors, group.rows)
        is_clear = doubt < level
    else:
        doubt = -gap_interval(group, rest, level)[0]
        is_clear = doubt < 0
    return [
        {"group": names[at], "metric": RATES[rate], "value": group.rate[at, rate], "rest": rest.rate[at, rate]}
        for at, rate in sorted(np.argwhere(is_clear), key=lambda place: doubt[*place])
    ]


def _unscored(table: pd.DataFrame | None) -> dict[str, dict[str, int]]:
    counts: dict[str, dict[str, int]] = {}
    for row in [] if table is None else table[table["unscored"] > 0].to_dict("records"):
        counts.setdefault(row["group"], {})[row["label"]] = row["unscored"]
    return counts


def _rates(scored: Sample) -> dict[str, float]:
    return {rate: float(counts.rate) for rate in RATES if (counts := scored.counts(rate)).rows}


def _overall(results: pd.DataFrame) -> dict[str, dict[str, float | None]]:
    figures = {}
    for row in results[results["scope"] == "overall"].to_dict("records"):
        parts = ("value", "low", "high", "floor") if row["metric"] in BIAS_TOTALS else ("value", "low", "high")
        figures[row["metric"]] = {part: None if np.isnan(row[part]) else row[part] for part in parts}
    return figures
