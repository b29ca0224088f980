"""The whole run's page and summary, from the studies' sections."""

import base64
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

import pandas as pd
import yaml

from pipeline.report.decision import COST, IS_THERE, WHAT_TO_DO, Decision
from pipeline.report.page import Item, Page, Part
from pipeline.report.section import Section
from pipeline.report.sentences import listing
from pipeline.report.tables import displayed
from pipeline.report.views import plainly

TOPICS = {
    "choice": "Why this one is recommended",
    "biased": "What is biased",
    "helped": "What helped",
    "cost": "At what cost",
    "uncertain": "What is too uncertain to say",
}
QUESTIONS = {"biased": IS_THERE, "choice": WHAT_TO_DO, "helped": "What helped?", "cost": COST}
EVIDENCE = ("rates", "tradeoff", "spillover", "detail")
PAPERS = {
    "“Toward Understanding Bias Correlations for Mitigation in NLP”": ("toxicity", "embeddings", "taggers"),
    "“Reducing Unintended Identity Bias in Russian Hate Speech Detection” (Zueva, Kabirova and Kalaidin, 2020)": (
        "triggers",
    ),
}
MOST_OPEN_ROWS = 20
Stored = Mapping[str, Any]
"""The content of a section.json. One of the first release has no `decision`, and no charts among its items."""


def build_page(sections: Sequence[Stored], provenance: Mapping[str, Any], run_folder: Path) -> Page:
    """Also writes tables/claims."""
    synthetic = provenance["synthetic"]
    joined = Section("", "", run_folder, synthetic, claims=[claim for one in sections for claim in one["claims"]])
    joined.claims_table("claims")
    items = {section["study"]: _items(section, run_folder) for section in sections}
    parts = [_evidence(section, items[section["study"]]) for section in sections]
    examples = [item for own in items.values() for item in own if item["part"] == "examples"]
    parts.append(Part("Example comments", examples, offensive=True))
    parts += _replications(sections, items)
    confidence = provenance["config"]["statistics"]["confidence"]
    return Page(
        title=f"Evenhand report: {run_folder.name}",
        subtitle=f"Studies: {listing(section['title'].lower() for section in sections)}. Brackets hold "
        f"{confidence * 100:g}% intervals. The run's folder has each table under tables/, as CSV, Markdown and LaTeX, "
        "and each figure under figures/.",
        decision=_decision(_leading(sections)),
        parts=parts,
        synthetic=synthetic,
        provenance={
            f"Provenance: {key}": yaml.safe_dump(value, allow_unicode=True, sort_keys=False)
            for key, value in provenance.items()
            if isinstance(value, dict | list)
        },
    )


def summary_text(sections: Sequence[Stored], synthetic: bool) -> str:
    """Each study's decision, or else its first finding on each topic."""
    lines = ["This is the demo: its data is synthetic."] * synthetic
    for section in sections:
        decision = _decision(section)
        lines.append(section["title"] + f". {decision.headline}" * bool(section.get("decision")))
        lines += [f"  - {question} {' '.join(answer)}" for question, answer in decision.answers.items() if answer]
    return "\n".join(lines) + "\n"


def _leading(sections: Sequence[Stored]) -> Stored:
    return next((section for section in sections if section.get("decision")), sections[0])


def _decision(section: Stored) -> Decision:
    if section.get("decision"):
        return Decision(**section["decision"])
    answers = {question: _sentences(section, topic)[:1] for topic, question in QUESTIONS.items()}
    if not answers[IS_THERE] and not answers[QUESTIONS["helped"]]:
        answers["What is uncertain?"] = _sentences(section, "uncertain")[:1]
    if answers[IS_THERE]:
        outcome = "there is bias, and " + (
            "it can be lowered" if answers[QUESTIONS["helped"]] else "nothing clearly helped"
        )
    else:
        outcome = "this run shows no clear bias"
    return Decision(f"{section['title']}: {outcome}.", "unsure", answers)


def _sentences(section: Stored, topic: str) -> list[str]:
    return [finding["sentence"] for finding in section["findings"] if finding["topic"] == topic]


def _items(section: Stored, run_folder: Path) -> list[Item]:
    charted = {item["name"] for item in section["items"] if item["kind"] == "chart"}
    return [
        _with_image(item, run_folder / "figures") if item["kind"] == "figure" else item
        for item in section["items"]
        if item["kind"] != "figure" or item["name"] not in charted
    ]


def _with_image(item: Item, folder: Path) -> Item:
    """A run of the first release has PNG files only."""
    vector = folder / f"{item['name']}.svg"
    path, kind = (vector, "svg+xml") if vector.is_file() else (vector.with_suffix(".png"), "png")
    return {**item, "image": f"data:image/{kind};base64,{base64.b64encode(path.read_bytes()).decode()}"}


def _evidence(section: Stored, items: Sequence[Item]) -> Part:
    shown = [_plain(_folded_if_long(item)) for item in items if item["part"] in EVIDENCE]
    shown.sort(key=lambda item: (EVIDENCE.index(item["part"]), item["kind"] == "table"))
    return Part(section["title"], shown, {heading: _sentences(section, topic) for topic, heading in TOPICS.items()})


def _folded_if_long(item: Item) -> Item:
    return {**item, "part": "detail"} if len(item.get("rows", ())) > MOST_OPEN_ROWS else item


def _plain(item: Item) -> Item:
    header = {"header": list(map(plainly, item["header"]))} if "header" in item else {}
    return {**item, **header, "caption": plainly(item["caption"])}


def _replications(sections: Sequence[Stored], items: Mapping[str, Sequence[Item]]) -> list[Part]:
    paper_of = {study: paper for paper, studies in PAPERS.items() for study in studies}
    parts = []
    for section in sections:
        own = [_claims(section)] if section["claims"] else []
        own += [_folded_if_long(item) for item in items[section["study"]] if item["part"] == "papers"]
        introduction = (
            f"This part follows {paper_of.get(section['study'], 'the paper')}, and numbers its tables and figures as "
            "that does. All results are from this run's data, so they neither prove nor refute the paper's own."
        )
        parts.append(Part(f"Replication: {section['title'].lower()}", own, introduction=introduction))
    return parts


def _claims(section: Stored) -> Item:
    claims = [
        {
            "claim": row["claim"],
            "verdict": row["verdict"],
            "facts": {
                "This run": f"{row['this run']} ({row['measure']})",
                "Rule": row["rule"],
                "Paper": row["published"],
            },
        }
        for row in displayed(pd.DataFrame(section["claims"]), digits=None).to_dict("records")
    ]
    texts = [text for claim in claims for text in (claim["claim"], *claim["facts"].values())]
    title, caption = "Do the paper's claims hold?", "“Too little data” means that the interval allows both answers."
    return {"kind": "claims", "part": "papers", "title": title, "caption": caption, "claims": claims, "terms": texts}
