"""The whole run's page and summary, from the studies' sections, and the record of what the run was made from."""

import platform
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from importlib.metadata import PackageNotFoundError, version
from pathlib import Path
from typing import Any

import pandas as pd
import yaml

from pipeline.files import read_json
from pipeline.report.document import COST, IS_THERE, WHAT_TO_DO, Block, Bullets, Claim, Decision, Document, Notice, Part
from pipeline.report.performance import listing
from pipeline.report.section import Section
from pipeline.report.tables import formatted

TOPICS = {
    "choice": "Why this one is recommended",
    "biased": "What is biased",
    "helped": "What helped",
    "cost": "At what cost",
    "uncertain": "What is too uncertain to say",
}
QUESTIONS = {"biased": IS_THERE, "choice": WHAT_TO_DO, "helped": "What helped?", "cost": COST}
CORRELATIONS_PAPER = "“Toward Understanding Bias Correlations for Mitigation in NLP”"
TRIGGERS_PAPER = (
    "“Reducing Unintended Identity Bias in Russian Hate Speech Detection” (Zueva, Kabirova and Kalaidin, 2020)"
)
DEMO = (
    "This is the demo, and its data is synthetic. Its biases were planted. Nothing here is a finding about real "
    "people, text or models."
)
PACKAGES = (
    *("evenhand", "snakemake", "torch", "sentence-transformers", "transformers", "tokenizers", "gensim"),
    *("numpy", "pandas", "scipy", "scikit-learn", "pymorphy3"),
)


def run_report(sections: Sequence[Section], provenance: Mapping[str, Any]) -> Document:
    parts = [
        Part(section.title, [*_findings(section), *section.blocks_at("rates", "tradeoff", "spillover", "detail")])
        for section in sections
    ]
    examples = [block for section in sections for block in section.blocks_at("examples")]
    parts += [Part("Example comments", examples, offensive=True), *map(_replication, sections)]
    leading = next((section for section in sections if section.decision), sections[0])
    studies = f"Studies: {listing(section.title.lower() for section in sections)}."
    return _report(f"Evenhand report: {leading.run_folder.name}", [_decision(leading), studies, *parts], provenance)


def training_report(run_folder: Path, folder: str) -> Document:
    """The page of `evenhand train`, whose reader did not ask for the paper. `folder` leads from it to `run_folder`."""
    section, record = Section.load(run_folder / "toxicity" / "section.json"), read_json(run_folder / "provenance.json")
    blocks: list[Block] = [
        _decision(section),
        Part("Findings", _findings(section)),
        Part("Each group", section.blocks_at("rates", folder=folder)),
        Part("Bias and accuracy", section.blocks_at("tradeoff", folder=folder)),
        Part("More tables", section.blocks_at("detail", folder=folder)),
    ]
    return _report("Evenhand report: a trained classifier", blocks, record, folder)


def _report(title: str, blocks: Sequence[Block], provenance: Mapping[str, Any], folder: str = "") -> Document:
    about = (
        f"Brackets hold {provenance['config']['statistics']['confidence'] * 100:g}% intervals. Each table is under "
        f"{folder}tables/, as CSV, Markdown and LaTeX, and each figure under {folder}figures/."
    )
    records = {
        f"Provenance: {key}": yaml.safe_dump(value, allow_unicode=True, sort_keys=False)
        for key, value in provenance.items()
        if isinstance(value, dict | list)
    }
    return Document(title, [Notice(DEMO) if provenance["synthetic"] else "", *blocks, about], records=records)


def _findings(section: Section) -> list[Bullets]:
    return [Bullets(heading, section.sentences(topic)) for topic, heading in TOPICS.items()]


def run_summary(sections: Sequence[Section]) -> Document:
    """Each study's decision, or else its first finding on each topic."""
    decisions = [
        replace(
            _decision(section),
            headline=f"{section.title}. {section.decision.headline}" if section.decision else section.title,
        )
        for section in sections
    ]
    return Document("This is the demo: its data is synthetic." if sections[0].synthetic else "", decisions)


def _decision(section: Section) -> Decision:
    if section.decision:
        return section.decision
    answers = {question: section.sentences(topic)[:1] for topic, question in QUESTIONS.items()}
    biased, helped = answers[IS_THERE], answers[QUESTIONS["helped"]]
    if not biased and not helped:
        answers["What is uncertain?"] = section.sentences("uncertain")[:1]
    remedy = "it can be lowered" if helped else "nothing clearly helped"
    outcome = f"there is bias, and {remedy}" if biased else "this run shows no clear bias"
    return Decision(f"{section.title}: {outcome}.", "unsure", answers)


def _replication(section: Section) -> Part:
    introduction = (
        f"This part follows {TRIGGERS_PAPER if section.study == 'triggers' else CORRELATIONS_PAPER}, and numbers its "
        "tables and figures as that does. All results are from this run's data, so they neither prove nor refute the "
        "paper's own."
    )
    claims: list[Block] = []
    for row in formatted(pd.DataFrame(section.claims), digits=None).to_dict("records"):
        facts = {"This run": f"{row['this run']} ({row['measure']})", "Rule": row["rule"], "Paper": row["published"]}
        claims.append(Claim(row["claim"], row["verdict"], facts))
    note = "“Too little data” means that the interval allows both answers." if claims else ""
    verdicts = Part("Do the paper's claims hold?", [note, *claims])
    return Part(f"Replication: {section.title.lower()}", [introduction, verdicts, *section.blocks_at("papers")])


def provenance(
    config: Mapping[str, Any], synthetic: bool, inputs: Mapping[Path, str], run_folder: Path, studies: Iterable[str]
) -> dict[str, Any]:
    """`inputs` are the input files and their SHA-256."""
    models = {path.stem: read_json(path) for path in sorted(run_folder.glob("pretrained/*.json"))}
    packages = {"python": platform.python_version()}
    for package in PACKAGES:
        with suppress(PackageNotFoundError):
            packages[package] = version(package)
    return {
        "synthetic": synthetic,
        "inputs": {str(path): {"sha256": digest, "bytes": path.stat().st_size} for path, digest in inputs.items()},
        "models": {role: {"name": model["name"], "revision": model["revision"]} for role, model in models.items()},
        "packages": packages,
        "devices": {study: _devices(run_folder / study) for study in studies},
        "config": config,
    }


def _devices(folder: Path) -> list[str]:
    """Those that the study's jobs recorded. A job that records none ran on the CPU."""
    records = (path for path in folder.rglob("*.json") if path.read_bytes().startswith(b'{\n "format_version"'))
    return sorted({record["device"] for record in map(read_json, records) if "device" in record}) or ["cpu"]
