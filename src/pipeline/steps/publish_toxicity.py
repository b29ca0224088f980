from pathlib import Path

from pipeline.data.cohorts import read_cohort
from pipeline.data.store import read_frame
from pipeline.files import read_json
from pipeline.report.section import Section
from pipeline.report.toxicity.claims import add_claims
from pipeline.report.toxicity.figures import add_figures
from pipeline.report.toxicity.findings import add_findings
from pipeline.report.toxicity.results import Results, in_points
from pipeline.report.toxicity.tables import add_tables
from pipeline.settings.statistics import Statistics
from pipeline.settings.toxicity import Constraints
from pipeline.steps.runner import run
from pipeline.toxicity.variants import Variant


def publish_toxicity(
    run_folder: Path,
    cohort: Path,
    reading: Path,
    shards: list[Path],
    outside: list[Path],
    identities: list[tuple[str, tuple[str, ...]]],
    variants: list[Variant],
    constraints: Constraints,
    statistics: Statistics,
    pooled: bool,
    synthetic: bool,
) -> None:
    folder = run_folder / "toxicity"
    results = Results(
        metrics=in_points(read_frame(folder / "metrics.parquet")),
        repeats=in_points(read_frame(folder / "repeats.parquet")),
        history=read_frame(folder / "history.parquet"),
        curves=read_frame(folder / "curves.parquet"),
        contrasts=read_frame(folder / "contrasts.parquet"),
        outside={path.stem: in_points(read_frame(path)) for path in outside},
        cohort=read_cohort(cohort, dict(identities))[1],
        plan={variant.name: variant for variant in variants},
        constraints=constraints,
        statistics=statistics,
        pooled=pooled,
    )
    how_read = read_json(reading)
    how_read["truncated"] = sum(read_json(shard)["truncated"] for shard in shards)
    if unannotated := how_read["rows"] - len(results.cohort.labels):
        how_read["dropped"]["only some identities annotated"] = unannotated
    section = Section("toxicity", "Toxicity classifiers", run_folder, synthetic)
    add_tables(section, results, how_read)
    add_figures(section, results)
    add_findings(section, results)
    add_claims(section, results)
    section.save()


if __name__ == "__main__":
    run(publish_toxicity)
