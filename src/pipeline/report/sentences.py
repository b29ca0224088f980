"""Plain sentences about a classifier's group rates, for the study and for audits alike."""

from collections.abc import Iterable
from typing import Any

import pandas as pd

HEADLINE_ROWS = 30
HEADLINE_ERRORS = 10
"""A sentence about a rate needs this many rows of its label, and this many errors among them."""


def listing(names: Iterable[str], most: int = 6) -> str:
    names = list(names)
    if len(names) > most:
        names = [*names[: most - 1], f"{len(names) - most + 1} more"]
    return " and ".join(filter(None, [", ".join(names[:-1]), *names[-1:]]))


def change(row: Any, digits: int) -> str:
    """A row's paired difference with its interval."""
    return f"{row.diff:+z.{digits}f} [{row.diff_low:+z.{digits}f}, {row.diff_high:+z.{digits}f}]"


def rows_behind(results: pd.DataFrame) -> pd.Series:
    """For each row of an FPR or its gap the harmless rows, and for each of an FNR the toxic ones."""
    return results["toxic"].where(results["metric"].str.startswith("fnr"), results["rows"] - results["toxic"])


def worst_gaps(results: pd.DataFrame, subject: str) -> list[str]:
    """For each rate, the group that one variant most surely treats worst, if enough rows show a gap above zero."""
    sentences, passed_over = [], False
    values = results.set_index(["scope", "group", "metric"])["value"]
    for rate, verb, kind in (("fpr", "wrongly flags", "harmless"), ("fnr", "misses", "toxic")):
        clear = results[(results["scope"] == "group") & (results["metric"] == f"{rate}_gap") & (results["low"] > 0)]
        rows = rows_behind(clear)
        errors = (rows * [values["group", group, rate] for group in clear["group"]]).round()
        solid = clear[(rows >= HEADLINE_ROWS) & (errors >= HEADLINE_ERRORS)]
        passed_over |= len(solid) < len(clear)
        if len(solid):
            worst = solid["low"].idxmax()
            group = solid.loc[worst, "group"]
            sentences.append(
                f"{subject} {verb} {values['group', group, rate]:.0%} of the {rows[worst]:,} {kind} comments in the "
                f"group “{group}”, against {values['overall', 'all', rate]:.0%} of all {kind} comments."
            )
    among = ", among those with enough rows to say" if passed_over or len(_thin_gaps(results)) else ""
    return sentences or [f"{subject} has no group whose error rate is clearly above the overall rate{among}."]


def total_is_solid(results: pd.DataFrame) -> bool:
    """Whether one variant's bias total may be a headline: at most a quarter of it comes from rates of few rows."""
    gaps = results[(results["scope"] == "group") & results["metric"].isin(["fpr_gap", "fnr_gap"])]["value"]
    thin = _thin_gaps(results)["value"]
    return bool(gaps.count() > thin.count() and thin.abs().sum() <= gaps.abs().sum() / 4)


def _thin_gaps(results: pd.DataFrame) -> pd.DataFrame:
    gaps = results[(results["scope"] == "group") & results["metric"].isin(["fpr_gap", "fnr_gap"])]
    return gaps[rows_behind(gaps) < HEADLINE_ROWS]


def thin_groups(results: pd.DataFrame, widest: float = 0.2) -> list[str]:
    """Which of one variant's rates are undefined, or known only loosely."""
    rates = results[(results["scope"] == "group") & results["metric"].isin(["fpr", "fnr"])]
    names = rates["group"] + " " + rates["metric"].str.upper()
    sentences = []
    if len(undefined := names[rates["value"].isna()]):
        sentences.append(
            f"No rows stand behind these rates, so they are undefined and left out of totals: {listing(undefined)}."
        )
    if len(loose := names[rates["high"] - rates["low"] > widest]):
        sentences.append(
            f"Few rows stand behind these rates, whose intervals span over {widest * 100:.0f} points: {listing(loose)}."
        )
    return sentences
