"""Write the study's tables, figures, findings and claims."""

from pathlib import Path

from pipeline.data.store import read_frame
from pipeline.report.section import Section
from pipeline.report.triggers_figures import add_figures
from pipeline.report.triggers_findings import add_claims, add_findings
from pipeline.report.triggers_tables import TEST, add_tables, gathered
from pipeline.steps.runner import run
from pipeline.triggers.scores import best_model


def triggers_publish(
    repeats: list[Path],
    intervals: list[Path],
    outside: tuple[str, ...],
    validation: Path,
    attention: Path,
    candidates: Path,
    published: Path,
    synthetic: bool,
    run_folder: Path,
) -> None:
    """`repeats` and `intervals` are those of the test rows, and then of each outside set."""
    section = Section("triggers", "Trigger words", run_folder, synthetic)
    results, words = gathered([TEST, *outside], intervals), read_frame(candidates)
    best, _ = best_model(read_frame(validation))
    add_tables(section, gathered([TEST, *outside], repeats), results, words, best)
    add_figures(section, results, read_frame(attention))
    add_findings(section, results, words, best)
    add_claims(section, results, published)
    section.save()


if __name__ == "__main__":
    run(triggers_publish)
