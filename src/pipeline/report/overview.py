"""The whole run's page and summary, from the studies' sections, and the record of what the run was made from."""

import platform
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from importlib.metadata import PackageNotFoundError, version
from pathlib import Path
from typing import Any, get_args

import pandas as pd
import yaml

from pipeline.files import read_json
from pipeline.report.document import (
    COST,
    IS_THERE,
    WHAT_TO_DO,
    Block,
    Bullets,
    Claim,
    Decision,
    Document,
    Notice,
    Part,
    Table,
)
from pipeline.report.performance import listing
from pipeline.report.section import Place, Section
from pipeline.report.tables import formatted

TOPICS = {
    "choice": "Why this one is recommended",
    "biased": "What is biased",
    "helped": "What helped",
    "cost": "At what cost",
    "uncertain": "What is too uncertain to say",
}
QUESTIONS = {"biased": IS_THERE, "choice": WHAT_TO_DO, "helped": "What helped?", "cost": COST}
EVIDENCE = get_args(Place)[:4]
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


def run_report(
    sections: Sequence[Section], provenance: Mapping[str, Any], folder: str = "", papers: bool = True
) -> Document:
    """`folder` leads from the page to the run's folder. Without `papers`, their replication is left out."""

    def blocks_at(section: Section, *places: str) -> list[Block]:
        """By place, and in each the figures before the tables."""
        placed = [(places.index(at), isinstance(block, Table), block) for at, block in section.blocks if at in places]
        blocks = [block for *_, block in sorted(placed, key=lambda entry: entry[:2])]
        return [replace(block, file=folder + block.file) if isinstance(block, Table) else block for block in blocks]

    parts = []
    for section in sections:
        findings = [Bullets(heading, section.sentences(topic)) for topic, heading in TOPICS.items()]
        parts.append(Part(section.title, [*findings, *blocks_at(section, *EVIDENCE)]))
    examples = [block for section in sections for block in blocks_at(section, "examples")]
    parts.append(Part("Example comments", examples, offensive=True))
    if papers:
        parts += [_replication(section, blocks_at(section, "papers")) for section in sections]
    about = (
        f"Studies: {listing(section.title.lower() for section in sections)}. Brackets hold "
        f"{provenance['config']['statistics']['confidence'] * 100:g}% intervals. Each table is under {folder}tables/, "
        f"as CSV, Markdown and LaTeX, and each figure under {folder}figures/."
    )
    leading = next((section for section in sections if section.decision), sections[0])
    records = {
        f"Provenance: {key}": yaml.safe_dump(value, allow_unicode=True, sort_keys=False)
        for key, value in provenance.items()
        if isinstance(value, dict | list)
    }
    blocks = [Notice(DEMO) if provenance["synthetic"] else "", _decision(leading), about, *parts]
    return Document(f"Evenhand report: {leading.run_folder.name}", blocks, records=records)


def training_report(run_folder: Path, folder: str) -> Document:
    """The page of `evenhand train`, whose reader did not ask for the paper. `folder` leads from it to `run_folder`."""
    section = Section.load(run_folder / "toxicity" / "section.json")
    return run_report([section], read_json(run_folder / "provenance.json"), folder, papers=False)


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


def _replication(section: Section, blocks: Sequence[Block]) -> Part:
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
    return Part(f"Replication: {section.title.lower()}", [introduction, verdicts, *blocks])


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
