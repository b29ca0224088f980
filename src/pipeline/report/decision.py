"""What a page opens with, and the sentences that the pages share for it. `results` is the long table of `evaluate`."""

from typing import Any

import numpy as np
import pandas as pd

from pipeline.report.document import AGAINST_WHOM, COST, IS_THERE, WHAT_TO_DO, WHO_PAYS, Decision, Tone
from pipeline.report.sentences import total_is_solid

__all__ = ["AGAINST_WHOM", "COST", "IS_THERE", "WHAT_TO_DO", "WHO_PAYS", "Decision", "Tone"]


def overall_row(results: pd.DataFrame, variant: str, metric: str) -> Any:
    chosen = (results["variant"] == variant) & (results["scope"] == "overall") & (results["metric"] == metric)
    return next(results[chosen].itertuples())


def in_a_thousand(results: pd.DataFrame, variant: str, reference: str | None = None) -> list[str]:
    """The errors in 1,000 comments with this mix of labels, and how they differ from those of the `reference`."""
    totals = overall_row(results, variant, "fpr")
    toxic = round(1000 * totals.toxic / totals.rows)
    sentences = [f"Of 1,000 comments like these, {1000 - toxic:,} are harmless and {toxic:,} toxic."]
    kinds = (("fpr", "False alarms", "harmless", totals.rows - totals.toxic), ("fnr", "Misses", "toxic", totals.toxic))
    for rate, errors, kind, rows in kinds:
        if not rows:
            continue
        after, before = (overall_row(results, name, rate).value for name in (variant, reference or variant))
        new, old = (round(1000 * value * rows / totals.rows) for value in (after, before))
        if reference is None:
            sentences.append(f"{errors} come to {new:,} ({after:.0%} of the {kind} ones).")
        elif new == old:
            sentences.append(f"{errors} stay at {new:,} ({after:.0%} of the {kind} ones).")
        else:
            sentences.append(
                f"{errors} {'rise' if new > old else 'fall'} from {old:,} to {new:,} "
                f"({before:.0%} to {after:.0%} of the {kind} ones)."
            )
    return sentences


def bias_total(results: pd.DataFrame, variant: str, subject: str, points: float = 100) -> list[str]:
    """Nothing if much of the total rests on few rows. `points` turns the table's totals into points."""
    total = overall_row(results, variant, "eq1")
    if np.isnan(total.floor) or not total_is_solid(results[results["variant"] == variant]):
        return []
    return [
        f"{subject} gaps between groups add up to a bias total of {total.value * points:.0f} points. A perfectly fair "
        f"model would score about {total.floor * points:.0f} on this many rows."
    ]
