"""Write the study's tables, figures, findings and claims."""

from pathlib import Path

from pipeline.data.store import read_frame
from pipeline.report.section import Section
from pipeline.triggers.charts import add_charts
from pipeline.triggers.figures import add_figures
from pipeline.triggers.findings import add_claims, add_findings, add_form_finding
from pipeline.triggers.scores import best_model, form_aucs
from pipeline.triggers.tables import TEST, add_tables, gathered


def main(
    repeats: list[Path],
    intervals: list[Path],
    published: Path,
    outside: tuple[str, ...],
    validation: Path,
    attention: Path,
    candidates: Path,
    synthetic: bool,
) -> None:
    """`repeats` and `intervals` are those of the test rows, and then of each outside set."""
    section = Section("triggers", "Trigger words", validation.parents[1], synthetic)
    results, words = gathered([TEST, *outside], intervals), read_frame(candidates)
    validated = read_frame(validation)
    best, _ = best_model(validated)
    add_tables(section, gathered([TEST, *outside], repeats), results, words, best)
    add_figures(section, results, read_frame(attention))
    add_form_finding(section, form_aucs(validated).max())
    add_charts(section, results)
    add_findings(section, results, words, best)
    add_claims(section, results, published)
    section.save()
