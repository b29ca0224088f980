from pathlib import Path

from pipeline.embeddings.results import Results
from pipeline.embeddings.section import report_embeddings
from pipeline.report.section import Section


def main(
    facts: Path,
    methods: list[Path],
    published: Path,
    confidence: float,
    skipped: tuple[str, ...],
    synthetic: bool,
    out: Path,
) -> None:
    """Write the embedding study's tables, figures and share of the report."""
    section = Section("embeddings", "Word embeddings", out.parents[1], synthetic)
    others = [Results.load(path.parent) for path in methods]
    report_embeddings(section, Results.load(facts.parent), published, confidence, skipped, others)
    section.save()
