"""The trigger-word study's charts on the page."""

import pandas as pd

from pipeline.report.charts import Panel, change_dots, dots
from pipeline.report.section import Section
from pipeline.triggers.tables import CHANGES, HEADERS, JUDGED, LESS_IS_BETTER, TEST, effects, rows_of

SERIES = {"with a lexicon word": "lexicon_fpr", "all harmless comments": "fpr"}


def add_charts(section: Section, results: pd.DataFrame) -> None:
    rates = pd.concat(
        rows_of(results, "variant", measure).loc[TEST].rename_axis("row").reset_index().assign(series=name)
        for name, measure in SERIES.items()
    )
    section.chart(
        "triggers_false_positives",
        dots([Panel("False alarms, in % of harmless comments", rates, unit="%", scale=100)]),
        "Harmless comments that get flagged. All variants are at equal recall. The closer a variant's two points "
        "are, the less a lexicon word counts against a comment.",
        "rates",
    )
    titles = {one: f"{HEADERS[one]} ({'left' if one in LESS_IS_BETTER else 'right'} is better)" for one in JUDGED}
    table = effects(results).query("measure in @JUDGED").replace({"change": CHANGES, "measure": titles})
    names = {"change": "mitigation", "set": "series"} | {
        f"effect{end}": f"change{end}" for end in ("", "_low", "_high")
    }
    section.chart(
        "triggers_mitigations",
        change_dots(table.rename(columns=names), "mitigation", "measure", scale=100),
        "The effect of each mitigation. Each dot is a change in points: the mean over the pairs of variants that "
        "differ only in that mitigation. An interval across the dashed line is unclear.",
        "tradeoff",
    )
