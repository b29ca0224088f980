"""What an audit returns."""

from dataclasses import dataclass
from typing import Any

import pandas as pd

from pipeline.metrics.gate import FAIL, PASS, TOO_LITTLE_DATA

EXIT_CODES = {PASS: 0, FAIL: 1, TOO_LITTLE_DATA: 3}


@dataclass(frozen=True)
class Audit:
    """Each table is the content of the CSV file of its name, with NaN where a figure is undefined.

    A table is None, and has no file, if the audit lacked what it takes: texts, a model, or old scores.
    """

    groups: pd.DataFrame
    summary: dict[str, Any]
    """The content of summary.json. Its "gate" is "pass", "fail" or "too little data"."""
    examples: pd.DataFrame
    intersections: pd.DataFrame
    thresholds: pd.DataFrame
    unscored: pd.DataFrame | None = None
    terms: pd.DataFrame | None = None
    words: pd.DataFrame | None = None
    swaps: pd.DataFrame | None = None
    evasions: pd.DataFrame | None = None
    comparison: pd.DataFrame | None = None
    changed: pd.DataFrame | None = None

    def exit_code(self, allow_little_data: bool = False) -> int:
        """That of `--gate`. Little data can be allowed, but not a reason for which a pass was withheld."""
        allowed = allow_little_data and self.summary["gate"] == TOO_LITTLE_DATA and not self.summary["withheld"]
        return EXIT_CODES[PASS if allowed else self.summary["gate"]]
