"""The one page to sign, from summary.json alone, so that the page, the Markdown and the record cannot differ."""

from collections.abc import Sequence
from datetime import date
from importlib.metadata import version
from typing import Any

from pipeline.auditing import findings
from pipeline.auditing.analysis import Audit
from pipeline.auditing.findings import Summary
from pipeline.limits import MAX_GROUPS
from pipeline.metrics.gate import FAIL, PASS, TOO_LITTLE_DATA, worst_of
from pipeline.report.document import AGAINST_WHOM, TONES, WHO_PAYS, Bullets, Decision, Document, Sheet
from pipeline.report.performance import listing

OUTCOMES = {"passed": PASS, "failed": FAIL, "undecided": TOO_LITTLE_DATA}
MOST_CHARACTERS = 1500
"""Of the findings, and of the limits, so that the page stays one page."""


def sheet_facts(audit: Audit, decision: Decision, title: str | None) -> dict[str, Any]:
    """What the page adds to the summary."""
    summary = audit.summary
    parts, gates = summary.get("audits", [summary]), _group_gates(audit)
    name = findings.scores_from(summary)
    subject = f"Comparison of {name} with “{summary['against']}”" if summary.get("against") else f"Audit of {name}"
    if summary["file"]:
        subject += f" on {summary['file']}" if summary["label"] else f" on {summary['file']}, without labels"
    said = [findings.overall_rates(summary)] if "overall" in summary else []
    said += [line for question in (AGAINST_WHOM, WHO_PAYS, "Why?") for line in decision.answers.get(question, ())]
    return {
        "title": title or subject,
        "date": date.today().isoformat(),
        "version": version("evenhand"),
        "headline": decision.headline,
        "key_findings": [*said, *findings.floors(summary)] or next(iter(decision.answers.values())),
        **{name: [group for group in gates if gates[group] == gate] for name, gate in OUTCOMES.items()},
        "limits": [*findings.withheld(summary), *findings.limits(parts)],
    }


def _group_gates(audit: Audit) -> dict[str, str]:
    """In a comparison a group passes if it is served no worse than before."""
    if audit.checks is None:
        return audit.summary["groups"]
    gates = audit.checks[audit.checks["scope"] == "group"].groupby("group", sort=False)["gate"].agg(worst_of)
    return (gates.replace(PASS, TOO_LITTLE_DATA) if audit.summary["withheld"] else gates).to_dict()


def sheet(summary: Summary) -> Sheet:
    model = findings.scores_from(summary)
    facts = {
        "Outcome": [f"Gate: {summary['gate']}." if summary["label"] else "No verdict on fairness."],
        **{name.capitalize(): [f"{listing(summary[name], MAX_GROUPS) or 'No group'}."] for name in OUTCOMES},
        "Findings": _shortened(summary["key_findings"]),
        "Model": [f"Scores come from {model}.", f"Revision: {summary['revision'] or 'not stated'}."],
        "Thresholds": _thresholds(summary),
        "Data": _data(summary),
        "Limits": _shortened(summary["limits"]),
        "Date": [f"{summary['date']}, with Evenhand {summary['version']}."],
    }
    shown = {name: lines for name, lines in facts.items() if summary["label"] or name.lower() not in OUTCOMES}
    return Sheet(summary["headline"], TONES[summary["gate"]], shown)


def markdown(summary: Summary) -> str:
    """For a pull request."""
    page = sheet(summary)
    lines = [f"{name}: {' '.join(sentences)}" for name, sentences in page.answers.items() if sentences]
    return Document(summary["title"], [Bullets(page.headline, lines)]).markdown()


def _thresholds(summary: Summary) -> list[str]:
    def listed(thresholds: Sequence[float | None]) -> str:
        return listing("the model's own thresholds" if one is None else f"{one:.6g}" for one in thresholds)

    sentences = [f"Comments are flagged from {listed(summary['thresholds'])}."]
    if summary.get("against"):
        sentences.append(f"The old scores, “{summary['against']}”, flag from {listed(summary['old_thresholds'])}.")
    return [*sentences, findings.gate_rule(summary)] if summary["label"] else sentences


def _data(summary: Summary) -> list[str]:
    if not summary["file"]:
        return ["The built-in test sentences."]
    rows = max(part["rows"] for part in summary.get("audits", [summary]))
    labels = f"labelled in “{summary['label']}”" if summary["label"] else "without labels"
    weights = f", weighted by “{summary['weight']}”" if summary["weight"] else ""
    checksums = [f"SHA-256 of {file}: {checksum}." for file, checksum in summary["sha256"].items()]
    return [f"{summary['file']}: {rows:,} comments {labels}{weights}.", *(checksums or ["No file, so no checksum."])]


def _shortened(sentences: Sequence[str]) -> list[str]:
    shown = [line for at, line in enumerate(sentences) if len(" ".join(sentences[: at + 1])) <= MOST_CHARACTERS]
    return [*shown, f"summary.json has {len(sentences) - len(shown)} more."] if shown != list(sentences) else shown
