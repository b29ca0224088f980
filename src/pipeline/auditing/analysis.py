"""Measure, judge and explain one sample of scored comments."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

import numpy as np
import pandas as pd

from pipeline.auditing.comparison import Comparison, compare
from pipeline.auditing.comparison import Scored as Contender
from pipeline.auditing.comparison_page import change_sentences, gate_sentences
from pipeline.auditing.examples import Marker, worst_errors
from pipeline.auditing.intersections import intersections
from pipeline.auditing.probes import evasion_probes, swap_probes
from pipeline.auditing.result import Audit
from pipeline.auditing.sample import Sample, unscored_table
from pipeline.auditing.scored import STATISTICS, Scored
from pipeline.auditing.terms import TermRows, term_rates, terms_of_columns
from pipeline.auditing.verdict import comparison_doubts, earned, judged_groups
from pipeline.auditing.vocabulary import vocabulary_of
from pipeline.auditing.words import gap_words
from pipeline.data.mentions import Matcher
from pipeline.metrics.cohort import Decisions
from pipeline.metrics.evaluation import evaluate
from pipeline.metrics.gate import worst_of
from pipeline.metrics.rates import RATES
from pipeline.metrics.threshold_rates import rates_by_threshold
from pipeline.models.base import Model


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
    results: pd.DataFrame
    marker: Marker | None
    comparison: Comparison | None


def analyse(
    sample: Sample, wording: Wording, tolerances: Mapping[str, float], model: Model | None, facts: Mapping[str, Any]
) -> Analysis:
    """`facts` open the summary, and name the `score` or `model` and what it is compared `against`."""
    scored = sample.scored
    # Intersections have a lighter table of their own.
    settings = STATISTICS.model_copy(update={"min_rows": len(scored.frame) + 1})
    results = evaluate(scored.cohort, {"model": Decisions.stacked([scored.decisions])}, settings)
    groups, doubts = judged_groups(sample, results, tolerances, wording.other_language)
    outcome, comparison = worst_of(groups["gate"]), None
    tables, marker = _explained(scored, wording, groups)
    if model:
        tables |= _probed(scored, wording, model)
    if sample.lacking.any():
        tables["unscored"] = unscored_table(sample.whole, sample.lacking > 0)
    if sample.old_threshold is not None:
        new = Contender(facts["model"] or facts["score"], scored.decisions.scores, scored.threshold)
        old = Contender(facts["against"], scored.frame["old"].to_numpy(), sample.old_threshold)
        comparison = compare(scored.frame, scored.cohort, new, old, wording.texts)
        outcome, doubts = comparison.summary["gate"], comparison_doubts(sample, tolerances, wording.other_language)
        tables |= {"comparison": comparison.table, "changed": comparison.changed}
    summary = {
        **facts,
        "rows": len(scored.frame),
        "toxic": int(scored.cohort.labels.sum()),
        "repeats": sample.repeats,
        "unscored": _unscored(tables.get("unscored")),
        "threshold": scored.threshold,
        "tolerances": dict(tolerances),
        "gate": earned(outcome, doubts),
        "withheld": [doubt.reason for doubt in doubts],
        "groups": dict(zip(groups["group"], groups["gate"], strict=True)),
        "overall": _overall(results),
    }
    if comparison:
        findings = [*change_sentences(comparison), *gate_sentences(comparison)]
        summary["comparison"] = comparison.summary | {"findings": findings}
    return Analysis(Audit(groups, summary, **tables), results, marker, comparison)


def _explained(scored: Scored, wording: Wording, groups: pd.DataFrame) -> tuple[dict[str, pd.DataFrame], Marker | None]:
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


def _probed(scored: Scored, wording: Wording, model: Model) -> dict[str, pd.DataFrame]:
    terms = wording.matcher.terms if wording.matcher else dict.fromkeys(scored.cohort.groups, ())
    caught = scored.frame["text"][scored.cohort.labels & scored.decisions.flagged].tolist()
    return {
        "swaps": swap_probes(model, terms, scored.cohort.identities, wording.language, scored.threshold),
        "evasions": evasion_probes(model, caught, wording.language, scored.threshold),
    }


def _unscored(table: pd.DataFrame | None) -> dict[str, dict[str, int]]:
    counts: dict[str, dict[str, int]] = {}
    for row in [] if table is None else table[table["unscored"] > 0].to_dict("records"):
        counts.setdefault(row["group"], {})[row["label"]] = row["unscored"]
    return counts


def _overall(results: pd.DataFrame) -> dict[str, dict[str, float | None]]:
    figures = {}
    for row in results[results["scope"] == "overall"].to_dict("records"):
        parts = ("value", "low", "high", "floor") if row["metric"] in ("eq1", "eq6") else ("value", "low", "high")
        figures[row["metric"]] = {part: None if np.isnan(row[part]) else row[part] for part in parts}
    return figures
