"""Who is served worse by a variant than by the reference.

`results` is the long table of `evaluate`, made with that reference.
"""

from statistics import NormalDist
from typing import Any, NamedTuple

import pandas as pd

from pipeline.metrics.rates import RATES
from pipeline.report.sentences import listing

SCOPES = ("overall", "group", "rest")
"""A table may also have the scope "rest": the comments in no group."""
ERRORS = {"fpr": "false alarms", "fnr": "misses"}
WHO_PAYS_HEADERS = {
    f"{rate}_{part}": f"{errors} {part}" if part != "change" else f"change in {errors}"
    for rate, errors in ERRORS.items()
    for part in ("before", "after", "change")
}
WHO_PAYS_CAPTION = (
    "Who pays. False alarms are the share of harmless comments that are flagged (FPR), and misses the share of toxic "
    "ones that are not (FNR). A change above zero means worse service. Brackets hold paired intervals."
)
MOST_SENTENCES, MOST_NAMED = 8, 4
NOBODY_PAYS = "No group is clearly served worse."


def who_pays_table(results: pd.DataFrame, variant: str, reference: str) -> pd.DataFrame:
    """One row for all comments and one a group: each rate before and after, and its change with the interval."""
    rates = _rates(results, variant, reference)
    table = rates[["scope", "group", "rows", "toxic"]].drop_duplicates(["scope", "group"])
    for rate in RATES:
        names = {"before": f"{rate}_before", "value": f"{rate}_after"}
        names |= {f"diff{end}": f"{rate}_change{end}" for end in ("", "_low", "_high")}
        own = rates.loc[rates["metric"] == rate, ["scope", "group", *names]]
        table = table.merge(own.rename(columns=names), on=["scope", "group"], how="left")
    return table.drop(columns="scope")


def who_pays_sentences(results: pd.DataFrame, variant: str, reference: str, confidence: float = 0.95) -> list[str]:
    """A sentence for each rate that clearly rose, the largest rise first. `confidence` is that of the intervals."""
    rates = _rates(results, variant, reference).dropna(subset="diff_low")
    clear, unsure = _moved(rates, confidence, "diff_low")
    if clear.empty and unsure.empty:
        return [NOBODY_PAYS]
    overall = {row.metric: row for row in rates[rates["scope"] == "overall"].itertuples()}
    sentences = [_sentence(row, overall[row.metric]) for row in clear[:MOST_SENTENCES].itertuples()]
    if len(clear) > MOST_SENTENCES:
        sentences.append(f"These clearly rose too: {_named(clear[MOST_SENTENCES:])}.")
    if len(unsure):
        sentences.append(f"These rose by no more than chance may give among {len(rates)} rates: {_named(unsure)}.")
    return sentences


class Balance(NamedTuple):
    """Who clearly gains and who clearly pays, in short and as counts."""

    gains: list[str]
    losses: list[str]
    paying_groups: int

    @property
    def clause(self) -> str:
        """The end of a headline."""
        count = self.paying_groups
        return f", but {count} {'group fares' if count == 1 else 'groups fare'} worse." if count else "."


def balance(results: pd.DataFrame, variant: str, reference: str, confidence: float = 0.95) -> Balance:
    rates = _rates(results, variant, reference).dropna(subset="diff_low")
    (risen, unsure), (fallen, _) = (_moved(rates, confidence, end) for end in ("diff_low", "diff_high"))
    risen, fallen, unsure = (own[own["scope"] != "overall"] for own in (risen, fallen, unsure))
    losses = _counted(risen, "rise")
    if len(unsure):
        losses.append(f"These rose{' too' * bool(losses)}, but it may be chance: {_named(unsure, MOST_NAMED)}.")
    paying = risen.loc[risen["scope"] == "group", "group"].nunique()
    return Balance(_counted(fallen, "fall"), losses or [NOBODY_PAYS], paying)


def _counted(rates: pd.DataFrame, verb: str) -> list[str]:
    sentences = []
    for rate, own in rates.groupby("metric", sort=False):
        counts = [
            f"for {f'“{row.group}”' if row.scope == 'group' else _who(row)} from {row.before * 1000:,.0f} to "
            f"{row.value * 1000:,.0f}"
            for row in own[:MOST_NAMED].itertuples()
        ]
        counts += [f"for {len(own) - MOST_NAMED} more"] * (len(own) > MOST_NAMED)
        kind = "toxic" if rate == "fnr" else "harmless"
        sentences.append(f"In 1,000 of a group's {kind} comments, {ERRORS[rate]} {verb} {listing(counts)}.")
    return sentences


def _moved(rates: pd.DataFrame, confidence: float, end: str) -> tuple[pd.DataFrame, pd.DataFrame]:
    """The rates that rose (by "diff_low") or fell ("diff_high"), largest first: the clear ones and the rest."""
    moved = rates[rates[end] > 0] if end == "diff_low" else rates[rates[end] < 0]
    if moved.empty:
        return moved, moved
    moved = moved.sort_values("diff", key=abs, ascending=False, kind="stable")
    # Among many rates some move by chance, so each margin is widened for their number.
    quantile = NormalDist().inv_cdf
    widening = quantile(1 - (1 - confidence) / len(rates)) / quantile((1 + confidence) / 2)
    is_clear = moved["diff"].abs() > (moved["diff"] - moved[end]).abs() * widening
    return moved[is_clear], moved[~is_clear]


def _rates(results: pd.DataFrame, variant: str, reference: str) -> pd.DataFrame:
    keys = ["scope", "group", "metric"]
    rates = results[results["scope"].isin(SCOPES) & results["metric"].isin(RATES)]
    before = rates.loc[rates["variant"] == reference, [*keys, "value"]].rename(columns={"value": "before"})
    return rates[rates["variant"] == variant].merge(before, on=keys)


def _who(row: Any) -> str:
    return {"overall": "all comments", "rest": "comments in no group"}.get(row.scope, f"the group “{row.group}”")


def _named(rates: pd.DataFrame, most: int = 8) -> str:
    return listing((f"{ERRORS[row.metric]} for {_who(row)}" for row in rates.itertuples()), most)


def _sentence(row: Any, overall: Any) -> str:
    errors = ERRORS[row.metric]
    kind, behind = ("toxic", row.toxic) if row.metric == "fnr" else ("harmless", row.rows - row.toxic)
    figures = (
        f"{errors} rose from {row.before:.1%} to {row.value:.1%}, by {row.diff * 100:.1f} points "
        f"[{row.diff_low * 100:.1f}, {row.diff_high * 100:.1f}]. That is {row.diff * behind:,.0f} more of "
        f"{behind:,} {kind} comments."
    )
    if row.scope != "group":
        return f"For {_who(row)}, {figures}"
    gap_before, gap_after = row.before - overall.before, row.value - overall.value
    if gap_before < 0 and abs(gap_after) < -gap_before:
        return f"A gap narrowed because {_who(row)} is now served worse: its {figures}"
    return f"The group “{row.group}” is now served worse: its {figures}"
