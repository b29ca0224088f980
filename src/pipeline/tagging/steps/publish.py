from pathlib import Path

import pandas as pd

from pipeline.data.store import read_frame
from pipeline.report.section import Section
from pipeline.tagging.section import report_taggers


def main(scores: list[Path], published: Path, confidence: float, margin: float, synthetic: bool, out: Path) -> None:
    """Write the taggers' tables, figure and share of the report."""
    section = Section("taggers", "Taggers on debiased vectors", out.parents[1], synthetic)
    report_taggers(section, pd.concat(map(read_frame, scores), ignore_index=True), published, confidence, margin)
    section.save()
