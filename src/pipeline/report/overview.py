"""The whole run's page and summary, from the studies' sections."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

import pandas as pd
import yaml

from pipeline.report.page import Page, with_image
from pipeline.report.section import Section
from pipeline.report.sentences import listing
from pipeline.report.tables import displayed

TOPICS = {
    "choice": "Which model to ship",
    "biased": "What is biased",
    "helped": "What helped",
    "cost": "At what cost",
    "uncertain": "What is too uncertain to say",
}
PARTS = {
    "claims": "Do the papers' claims hold?",
    "spillover": "Spillover",
    "rates": "Group rates",
    "tradeoff": "Trade-offs",
    "papers": "The papers' tables",
    "detail": "More detail",
}
Sections = Sequence[Mapping[str, Any]]


def build_page(sections: Sections, provenance: Mapping[str, Any], run_folder: Path) -> Page:
    """Also writes tables/claims."""
    synthetic = provenance["synthetic"]
    joined = Section("", "", run_folder, synthetic, claims=[claim for one in sections for claim in one["claims"]])
    joined.claims_table("claims")
    items = [with_image(item, run_folder) for section in sections for item in section["items"]]
    items += [_claims_item(section) for section in sections if section["claims"]]
    parts = {heading: [item for item in items if item["part"] == part] for part, heading in PARTS.items()}
    findings = {heading: _sentences(sections, topic) for topic, heading in TOPICS.items()}
    confidence = provenance["config"]["statistics"]["confidence"]
    return Page(
        title=f"Evenhand report: {run_folder.name}",
        subtitle=f"Studies: {listing(section['study'] for section in sections)}. Brackets hold {confidence * 100:g}% "
        "intervals. A point is one percentage point. Each table is also under tables/, as CSV, Markdown and LaTeX.",
        synthetic=synthetic,
        findings={heading: sentences for heading, sentences in findings.items() if sentences},
        parts={heading: listed for heading, listed in parts.items() if listed},
        examples=[item for item in items if item["part"] == "examples"],
        provenance={
            key.capitalize(): yaml.safe_dump(value, allow_unicode=True, sort_keys=False)
            for key, value in provenance.items()
            if isinstance(value, dict | list)
        },
    )


def summary_text(sections: Sections, synthetic: bool) -> str:
    """Each study's first finding on each topic."""
    lines = ["This is the demo: its data is synthetic."] * synthetic
    for section in sections:
        first = (
            next((one["sentence"] for one in section["findings"] if one["topic"] == topic), None) for topic in TOPICS
        )
        lines += [
            section["title"],
            *(f"  - {sentence}" for sentence in list(filter(None, first))[: 3 + _recommends(section)]),
        ]
    return "\n".join(lines) + "\n"


def _recommends(section: Mapping[str, Any]) -> bool:
    return any(finding["topic"] == "choice" for finding in section["findings"])


def _sentences(sections: Sections, topic: str) -> list[tuple[str, str]]:
    return [
        (section["study"] if len(sections) > 1 else "", finding["sentence"])
        for section in sections
        for finding in section["findings"]
        if finding["topic"] == topic
    ]


def _claims_item(section: Mapping[str, Any]) -> dict[str, Any]:
    columns = ["claim", "verdict", "this_run", "this_run_low", "this_run_high", "measure", "published", "rule"]
    shown = displayed(pd.DataFrame(section["claims"])[columns], digits=None)
    content = {"header": list(shown.columns), "rows": shown.to_numpy().tolist()}
    return {"kind": "table", "part": "claims", "caption": section["title"], **content}
