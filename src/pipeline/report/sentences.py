"""Plain sentences about a classifier's group rates, for the study and for audits alike."""

from collections.abc import Iterable
from typing import Any

import pandas as pd


def listing(names: Iterable[str], most: int = 6) -> str:
    names = list(names)
    if len(names) > most:
        names = [*names[: most - 1], f"{len(names) - most + 1} more"]
    return " and ".join(filter(None, [", ".join(names[:-1]), *names[-1:]]))


def change(row: Any, digits: int) -> str:
    """A row's paired difference with its interval."""
    return f"{row.diff:+z.{digits}f} [{row.diff_low:+z.{digits}f}, {row.diff_high:+z.{digits}f}]"


def worst_gaps(results: pd.DataFrame, subject: str) -> list[str]:
    """For each rate, the group that one variant treats worst, if its gap is clearly above zero."""
    sentences = []
    values = results.set_index(["scope", "group", "metric"])["value"]
    for rate, verb, kind in (("fpr", "wrongly flags", "harmless"), ("fnr", "misses", "toxic")):
        clear = results[(results["scope"] == "group") & (results["metric"] == f"{rate}_gap") & (results["low"] > 0)]
        if len(clear):
            group = clear.loc[clear["value"].idxmax(), "group"]
            sentences.append(
                f"{subject} {verb} {values['group', group, rate]:.0%} of {kind} comments in the group “{group}”, "
                f"against {values['overall', 'all', rate]:.0%} of all {kind} comments."
            )
    return sentences or [f"{subject} has no group whose error rate is clearly above the overall rate."]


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
