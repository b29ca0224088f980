"""The gate's verdict on each group, and on the whole audit."""

from collections.abc import Mapping, Sequence

import pandas as pd

from pipeline.auditing.doubts import Doubt, missing_scores, no_members, no_skill, one_decision
from pipeline.auditing.sample import Sample
from pipeline.auditing.scored import STATISTICS
from pipeline.metrics.auc import BIAS_AUCS
from pipeline.metrics.gate import FAIL, PASS, TOO_LITTLE_DATA, judge_groups
from pipeline.metrics.rates import RATES
from pipeline.report.views import group_table

NEEDS = ["more_harmless_rows", "more_toxic_rows", "supported_fpr_tolerance", "supported_fnr_tolerance"]


def judged_groups(
    sample: Sample, results: pd.DataFrame, tolerances: Mapping[str, float], other_language: str | None
) -> tuple[pd.DataFrame, list[Doubt]]:
    """The content of groups.csv, and the doubts that keep its groups from passing."""
    scored = sample.scored
    judged = judge_groups(scored.cohort, scored.decisions.flagged, tolerances, STATISTICS.confidence)
    supported = judged.set_index("group")
    leeway = {rate: (tolerances[rate] - supported[f"supported_{rate}_tolerance"]).fillna(0) for rate in RATES}
    doubts = [
        *(one_decision(scored.decisions.scores, scored.threshold) or no_skill(scored)),
        *_about_groups(sample, other_language),
        *missing_scores(sample.whole, sample.lacking > 0, leeway),
    ]
    named = {doubt.group for doubt in doubts}
    doubted = (judged["group"].isin(named) | (None in named)) & (judged["gate"] != FAIL)
    judged.loc[doubted, "gate"] = TOO_LITTLE_DATA
    # More such rows would not help, and they support no tolerance.
    judged[NEEDS] = judged[NEEDS].mask(doubted)
    table = group_table(results, [*RATES, *BIAS_AUCS, "fpr_gap", "fnr_gap"]).drop(columns="variant")
    return table.merge(judged, on="group"), doubts


def comparison_doubts(sample: Sample, tolerances: Mapping[str, float], other_language: str | None) -> list[Doubt]:
    """A weakness that both models share is no regression, so only rows that one of them scored count as missing."""
    scored, groups = sample.scored, list(sample.whole.groups)
    assert sample.old_threshold is not None
    leeway = {rate: pd.Series(tolerances[rate], groups) for rate in RATES}
    return [
        *one_decision(scored.decisions.scores, scored.threshold),
        *one_decision(scored.frame["old"].to_numpy(), sample.old_threshold, "old ", "--against-threshold"),
        *_about_groups(sample, other_language),
        *missing_scores(sample.whole, sample.lacking == 1, leeway),
    ]


def earned(outcome: str, doubts: Sequence[Doubt]) -> str:
    return TOO_LITTLE_DATA if outcome == PASS and doubts else outcome


def _about_groups(sample: Sample, other_language: str | None) -> list[Doubt]:
    return [Doubt(other_language)] if other_language else no_members(sample.scored.cohort)
