"""One study's share of the report: its tables, figures, findings and claims."""

import base64
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any, Literal, Self

import pandas as pd
import yaml
from pydantic import TypeAdapter

from pipeline.files import read_json, write_json, write_text
from pipeline.metrics.gate import FAIL, PASS, judge_gap
from pipeline.migrations import current_section
from pipeline.paths import RESOURCES
from pipeline.report.charts import Chart
from pipeline.report.document import Decision, Document, Figure, Table
from pipeline.report.drawing import Spec, for_paper, save_figure
from pipeline.report.latex import latex
from pipeline.report.tables import TOTALS, write_csv

Topic = Literal["choice", "biased", "helped", "cost", "uncertain"]
Place = Literal["rates", "tradeoff", "spillover", "detail", "papers", "examples"]
"""Where on the page a table or figure stands. A detail is folded."""
Verdict = Literal["holds", "does not hold", "too little data"]
Expected = Literal["positive", "negative", "negligible"]
THIS_RUN = ["this_run", "this_run_low", "this_run_high"]
CLAIM_COLUMNS = ["study", "claim", "published", "measure", *THIS_RUN, "verdict", "rule"]
MOST_OPEN_ROWS = 20


def claim_verdict(low: float, high: float, expected: Expected, margin: float = 0) -> Verdict:
    """A sign holds if the interval lies beyond the margin on that side, and "negligible" if it lies within it."""
    if expected == "negligible":
        outcome = judge_gap(low, high, margin)
        return "holds" if outcome == PASS else "does not hold" if outcome == FAIL else "too little data"
    if expected == "negative":
        low, high = -high, -low
    return "holds" if low > margin else "does not hold" if high < margin else "too little data"


@dataclass
class Section:
    """Writes under `run_folder`. `save` adds tables/STUDY_claims and STUDY/section.json."""

    study: str
    title: str
    run_folder: Path
    synthetic: bool
    findings: list[dict[str, str]] = field(default_factory=list)
    claims: list[dict[str, Any]] = field(default_factory=list)
    blocks: list[tuple[Place, Table | Figure]] = field(default_factory=list)
    decision: Decision | None = None
    """What the report opens with. Without one, it opens with the first finding on each topic."""

    def finding(self, topic: Topic, *sentences: str) -> None:
        """Plain sentences for the top of the report. Two or three a topic are plenty."""
        self.findings += [{"topic": topic, "sentence": sentence} for sentence in sentences]

    def sentences(self, *topics: str) -> list[str]:
        return [finding["sentence"] for finding in self.findings if finding["topic"] in topics]

    def blocks_at(self, *places: Place, folder: str = "") -> list[Table | Figure]:
        """By place, and in each the figures before the tables. `folder` leads from the page to the run's folder."""
        blocks: list[Table | Figure] = []
        for place in places:
            here = [block for at, block in self.blocks if at == place]
            blocks += [block for block in here if isinstance(block, Figure)]
            blocks += [replace(block, file=folder + block.file) for block in here if isinstance(block, Table)]
        return blocks

    @property
    def published(self) -> Any:
        """The paper's own figures."""
        return yaml.safe_load((RESOURCES / "published" / f"{self.study}.yaml").read_bytes())

    def claim(
        self,
        statement: str,
        published: str,
        measure: str,
        estimate: Sequence[float],
        expected: Expected,
        margin: float = 0,
    ) -> None:
        """A paper's claim, judged by `estimate`: this run's `measure` and the two ends of its interval."""
        bound = f"−{margin:g}" if expected == "negative" and margin else f"{margin:g}"
        sides = {"positive": ("above ", "below"), "negative": ("below ", "above"), "negligible": ("within ±", "beyond")}
        rule = f"holds if the interval is {sides[expected][0]}{bound}; does not hold if {sides[expected][1]}"
        verdict = claim_verdict(estimate[1], estimate[2], expected, margin)
        self.judged_claim(statement, published, measure, estimate, verdict, rule)

    def judged_claim(
        self, statement: str, published: str, measure: str, estimate: Sequence[float], verdict: Verdict, rule: str
    ) -> None:
        figures = (None if pd.isna(number) else float(number) for number in estimate[:3])
        values = (self.study, statement, published, measure, *figures, verdict, rule)
        self.claims.append(dict(zip(CLAIM_COLUMNS, values, strict=True)))

    def table(
        self,
        name: str,
        frame: pd.DataFrame,
        title: str,
        caption: str = "",
        place: Place | None = "detail",
        **style: Any,
    ) -> None:
        """Write it as CSV, Markdown and LaTeX. The page needs a `place` to show it, and `Table.of` takes `style`."""
        stem = self.run_folder / "tables" / name
        table = Table.of(frame.replace({"metric": TOTALS}), title, caption, **style)
        if self.synthetic:
            frame, title = frame.assign(data="synthetic"), f"Synthetic demo data. {title}"
        write_csv(Path(f"{stem}.csv"), frame)
        write_text(
            Path(f"{stem}.md"), Document("", [replace(table, title="", caption=f"{title}. {caption}")]).markdown()
        )
        write_text(Path(f"{stem}.tex"), latex(table.frame(), title, caption, name))
        if place:
            folded = table.folded or place == "detail" or len(frame) > MOST_OPEN_ROWS
            self.blocks.append((place, replace(table, folded=folded, file=f"tables/{name}.csv")))

    def figure(self, name: str, chart: Chart | Spec, title: str, caption: str, place: Place) -> None:
        """Write it as PDF, SVG and PNG. The page draws a chart again, and shows plain Vega-Lite as a picture."""
        spec = for_paper(chart) if isinstance(chart, Chart) else chart
        svg = save_figure(spec, self.run_folder / "figures" / name, self.synthetic)
        shown = chart if isinstance(chart, Chart) else f"data:image/svg+xml;base64,{base64.b64encode(svg).decode()}"
        self.blocks.append((place, Figure(title, caption, shown)))

    def claims_table(self, name: str) -> None:
        table = pd.DataFrame(self.claims, columns=CLAIM_COLUMNS)
        title = "The papers' findings, tested on this run's data"
        self.table(name, table, title, "Intervals are in brackets.", None, digits=None)

    def save(self) -> None:
        self.claims_table(f"{self.study}_claims")
        content = TypeAdapter(Section).dump_python(self, mode="json", exclude={"run_folder"})
        write_json(self.run_folder / self.study / "section.json", {"section_version": 2, **content})

    @classmethod
    def load(cls, path: Path) -> Self:
        run_folder = path.parents[1]
        return TypeAdapter(cls).validate_python(
            current_section(read_json(path), run_folder) | {"run_folder": run_folder}
        )
