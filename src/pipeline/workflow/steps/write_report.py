"""Write the page that joins the studies, their summary, their claims and the run's provenance."""

from pathlib import Path
from typing import Any

from pipeline.files import write_json, write_text
from pipeline.report.overview import provenance, run_report, run_summary
from pipeline.report.section import Section
from pipeline.workflow.stamps import planned_digest


def main(sections: list[Path], inputs: list[Path], config: dict[str, Any], synthetic: bool, page: Path) -> None:
    run_folder, studies = page.parent, list(map(Section.load, sections))
    digests = {path: planned_digest(path) for path in inputs}
    record = provenance(config, synthetic, digests, run_folder, [section.study for section in studies])
    write_json(run_folder / "provenance.json", record)
    claims = [claim for section in studies for claim in section.claims]
    Section("", "", run_folder, synthetic, claims=claims).claims_table("claims")
    write_text(page, run_report(studies, record).html())
    write_text(run_folder / "summary.txt", run_summary(studies).text() + "\n")
