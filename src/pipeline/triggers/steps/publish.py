"""Write the study's tables, figures, findings and claims."""

from pathlib import Path

from pipeline.data.store import read_frame
from pipeline.files import read_json
from pipeline.report.section import Section
from pipeline.triggers.figures import add_figures
from pipeline.triggers.findings import add_claims, add_findings, add_form_finding
from pipeline.triggers.scores import form_aucs
from pipeline.triggers.tables import TEST, add_tables, gathered


def main(
    repeats: list[Path],
    intervals: list[Path],
    best: Path,
    outside: tuple[str, ...],
    validation: Path,
    attention: Path,
    candidates: Path,
    synthetic: bool,
) -> None:
    """`repeats` and `intervals` are those of the test rows, and then of each outside set."""
    section = Section("triggers", "Trigger words", validation.parents[1], synthetic)
    results, words = gathered([TEST, *outside], intervals), read_frame(candidates)
    chosen = read_json(best / "model.json")["variant"]
    add_tables(section, gathered([TEST, *outside], repeats), results, words, chosen)
    add_figures(section, results, read_frame(attention))
    add_form_finding(section, form_aucs(read_frame(validation)).max())
    add_findings(section, results, words, chosen)
    add_claims(section, results)
    section.save()
