"""One study's share of the report: its tables, figures, findings and claims."""

from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Any, Literal

import numpy as np
import pandas as pd
from matplotlib.figure import Figure

from pipeline.files import write_json
from pipeline.metrics.gate import FAIL, PASS, judge_gap
from pipeline.report.charts import Chart
from pipeline.report.decision import Decision
from pipeline.report.figures import save_figure
from pipeline.report.tables import displayed, write_table

Topic = Literal["choice", "biased", "helped", "cost", "uncertain"]
Part = Literal["spillover", "rates", "tradeoff", "papers", "detail", "examples"]
Verdict = Literal["holds", "does not hold", "too little data"]
CLAIM_COLUMNS = [
    "study",
    "claim",
    "published",
    "measure",
    "this_run",
    "this_run_low",
    "this_run_high",
    "verdict",
    "rule",
]
SYNTHETIC_NOTE = "Synthetic demo data. "


def claim_verdict(low: float, high: float, expected: Literal["positive", "negative"]) -> Verdict:
    """A claim about a sign holds if the interval lies on that side of zero, and fails if on the other."""
    if not (low > 0 or high < 0):
        return "too little data"
    return "holds" if (low > 0) == (expected == "positive") else "does not hold"


def within_verdict(low: float, high: float, margin: float) -> Verdict:
    """A claim that a change is negligible holds if the interval lies within the margin, and fails if beyond."""
    outcome = judge_gap(low, high, margin)
    return "holds" if outcome == PASS else "does not hold" if outcome == FAIL else "too little data"


@dataclass
class Section:
    """Writes under `run_folder`. `save` adds tables/STUDY_claims and STUDY/section.json."""

    study: str
    title: str
    run_folder: Path
    synthetic: bool
    findings: list[dict[str, str]] = field(default_factory=list)
    claims: list[dict[str, Any]] = field(default_factory=list)
    items: list[dict[str, Any]] = field(default_factory=list)
    variants: Sequence[str] = ()
    """In the order that gives each its colour."""
    decision: Decision | None = None
    """What the report opens with. Without one, it opens with the first finding on each topic."""

    def finding(self, topic: Topic, sentence: str) -> None:
        """A plain sentence for the top of the report. Two or three a topic are plenty."""
        self.findings.append({"topic": topic, "sentence": sentence})

    def claim(
        self,
        claim: str,
        published: str,
        measure: str,
        estimate: tuple[float, float, float],
        rule: str,
        verdict: Verdict,
    ) -> None:
        """`estimate` is this run's `measure` with its interval's ends; `rule` says how the verdict follows."""
        figures = (None if np.isnan(number) else float(number) for number in estimate)
        values = (self.study, claim, published, measure, *figures, verdict, rule)
        self.claims.append(dict(zip(CLAIM_COLUMNS, values, strict=True)))

    def table(
        self,
        name: str,
        frame: pd.DataFrame,
        caption: str,
        part: Part | None,
        headers: Mapping[str, str] | None = None,
        digits: Mapping[str, int] | int | None = 3,
    ) -> None:
        """With `part` None the table is left out of the page. The caption's first sentence is its title."""
        shown = displayed(frame, headers, digits)
        marked = frame.assign(data="synthetic") if self.synthetic else frame
        write_table(self.run_folder / "tables" / name, marked, shown, SYNTHETIC_NOTE * self.synthetic + caption)
        if part:
            content = {"header": list(shown.columns), "rows": shown.to_numpy().tolist()}
            self.items.append({"kind": "table", "name": name, "caption": caption, "part": part, **content})

    def figure(self, name: str, figure: Figure, caption: str, part: Part) -> None:
        save_figure(figure, self.run_folder / "figures" / name, self.synthetic)
        self.items.append({"kind": "figure", "name": name, "caption": caption, "part": part})

    def chart(self, name: str, chart: Chart, caption: str, part: Part) -> None:
        """For the page alone. There it takes the place of the figure of the same name, if there is one."""
        if (series := chart.get("series")) and set(series) <= set(self.variants):
            chart = chart | {"styles": list(map(self.variants.index, series))}
        self.items.append({"kind": "chart", "name": name, "caption": caption, "part": part, "chart": chart})

    def claims_table(self, name: str) -> None:
        caption = "The papers' findings, tested on this run's data. Intervals are in brackets."
        self.table(name, pd.DataFrame(self.claims, columns=CLAIM_COLUMNS), caption, None, digits=None)

    def save(self) -> None:
        self.claims_table(f"{self.study}_claims")
        content = {key: getattr(self, key) for key in ("study", "title", "synthetic", "findings", "claims", "items")}
        content["decision"] = self.decision and asdict(self.decision)
        write_json(self.run_folder / self.study / "section.json", content)
