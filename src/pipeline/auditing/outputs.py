"""The files of an audit."""

from pathlib import Path

import pandas as pd

from pipeline.auditing.analysis import Analysis
from pipeline.auditing.folder import filling
from pipeline.auditing.page import audit_page
from pipeline.files import write_json, write_text
from pipeline.report.tables import write_csv


def write_audit(out: Path, analysis: Analysis) -> None:
    with filling(out) as scratch:
        for name, table in vars(analysis.audit).items():
            if isinstance(table, pd.DataFrame):
                write_csv(scratch / f"{name}.csv", table)
        write_text(scratch / "audit.html", audit_page(analysis).html())
        write_json(scratch / "summary.json", analysis.audit.summary)
