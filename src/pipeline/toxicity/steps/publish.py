"""Write the study's tables, figures, findings and claims."""

from pathlib import Path

from pipeline.data.cohorts import Identities, read_cohort
from pipeline.data.store import read_frame
from pipeline.files import read_json
from pipeline.report.section import Section
from pipeline.settings.statistics import Statistics
from pipeline.toxicity.figures import add_figures
from pipeline.toxicity.findings import add_claims, add_findings
from pipeline.toxicity.results import Results
from pipeline.toxicity.tables import add_tables
from pipeline.toxicity.variants import Roles


def main(
    tables: list[Path],
    choice: Path,
    candidates: Path,
    recommended: Path,
    cohort: Path,
    reading: Path,
    shards: list[Path],
    outside: list[Path],
    identities: Identities,
    roles: Roles,
    statistics: Statistics,
    pooled: bool,
    synthetic: bool,
) -> None:
    run_folder, long = tables[0].parents[1], {path.stem: path for path in tables}
    rows, members = read_cohort(cohort, identities)
    results = Results(
        **{name: read_frame(path) for name, path in long.items() if name in Results.__annotations__},
        outside={path.stem: read_frame(path) for path in outside},
        cohort=members,
        roles=roles,
        choice=read_json(choice),
        candidates=read_frame(candidates),
        statistics=statistics,
        pooled=pooled,
    )
    how_read = read_json(reading)
    how_read["truncated"] = sum(read_json(shard)["truncated"] for shard in shards)
    if unannotated := how_read["rows"] - len(results.cohort.labels):
        how_read["dropped"]["only some identities annotated"] = unannotated
    section = Section("toxicity", "Toxicity classifiers", run_folder, synthetic)
    add_tables(section, results, how_read)
    saved = read_frame(long["predictions"]).query("variant == @results.recommended and repeat == 0")
    threshold = read_json(recommended / "model.json")["threshold"]
    add_figures(section, results, saved.assign(position=rows["row"].searchsorted(saved["row"])), threshold)
    add_findings(section, results)
    add_claims(section, results)
    section.save()
