from pathlib import Path
from typing import Any

from pipeline.files import read_json, write_json, write_text
from pipeline.report.overview import build_page, summary_text
from pipeline.report.provenance import provenance
from pipeline.steps.runner import run


def write_report(
    sections: list[Path], inputs: list[Path], config: dict[str, Any], synthetic: bool, run_folder: Path
) -> None:
    studies = [read_json(path) for path in sections]
    record = provenance(config, synthetic, inputs, run_folder, [study["study"] for study in studies])
    write_json(run_folder / "provenance.json", record)
    write_text(run_folder / "report.html", build_page(studies, record, run_folder).html())
    write_text(run_folder / "summary.txt", summary_text(studies, synthetic))


if __name__ == "__main__":
    run(write_report)
