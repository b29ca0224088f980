from pathlib import Path
from typing import Any

from pipeline.files import read_json, write_json, write_text
from pipeline.report.overview import build_page, summary_text
from pipeline.report.provenance import provenance
from pipeline.workflow.stamps import planned_digest


def main(sections: list[Path], inputs: list[Path], config: dict[str, Any], synthetic: bool, page: Path) -> None:
    run_folder = page.parent
    studies = [read_json(path) for path in sections]
    digests = {path: planned_digest(path) for path in inputs}
    record = provenance(config, synthetic, digests, run_folder, [study["study"] for study in studies])
    write_json(run_folder / "provenance.json", record)
    write_text(page, build_page(studies, record, run_folder).html())
    write_text(run_folder / "summary.txt", summary_text(studies, synthetic))
