"""Differences between variants, with intervals over the attribute words, and verdicts."""

from collections.abc import Iterable, Sequence
from itertools import permutations

import numpy as np
import pandas as pd

from pipeline.data.vector_variants import BIASED, joint, sequential
from pipeline.metrics.changes import Change, paired_change

# Float32 rounding differs between a file and a replay in memory, and must never count as a change.
ROUNDING = 1e-6

Pair = tuple[str, str, str]
"""An identity to measure, a variant, and the variant that it is compared with."""


def without_rounding(differences: np.ndarray) -> np.ndarray:
    return np.where(np.abs(differences) < ROUNDING, 0, differences)


def contrast(words: pd.DataFrame, metric: str, pairs: Iterable[Pair], confidence: float) -> Change:
    """The mean change over the pairs. Each attribute word counts once, however many pairs measure it."""
    tables = dict(iter(words[words["metric"] == metric].groupby(["identity", "variant"])))
    changes: dict[str, list[np.ndarray]] = {}
    weights = {}
    for identity, variant, reference in pairs:
        if (identity, variant) in tables and (identity, reference) in tables:
            after, before = tables[identity, variant], tables[identity, reference]
            changes.setdefault(identity, []).append(after["value"].to_numpy() - before["value"].to_numpy())
            weights[identity] = before["weight"]
    differences = [value for listed in changes.values() for value in np.mean(listed, axis=0)]
    shares = [weight for listed in weights.values() for weight in listed]
    return paired_change(without_rounding(np.array(differences)), confidence, shares)


def verdict(change: Change, p_before: float, p_after: float, confidence: float) -> str:
    """A smaller gap helps only if there was a stereotype, and a larger one harms only if there is one.

    Where the test for a stereotype cannot be made (NaN), the interval decides alone.
    """
    if np.isnan(change.change_low):
        return "undefined"
    if change.change_high < 0 and not p_before > 1 - confidence:
        return "helps"
    if change.change_low > 0 and not p_after > 1 - confidence:
        return "harms"
    return "unclear"


def spillover(words: pd.DataFrame, figures: pd.DataFrame, variants: Sequence[str], confidence: float) -> pd.DataFrame:
    """What each variant does to each identity's held-out gap."""
    value = figures[figures["test"] == ""].set_index(["variant", "identity", "metric"])["value"]
    cells = []
    for variant in variants:
        for identity in words["identity"].unique():
            change = contrast(words, "held_out_gap", [(identity, variant, BIASED)], confidence)
            p_before, p_after = (value[name, identity, "stereotype_p"] for name in (BIASED, variant))
            cells.append(
                {
                    "debiased": variant,
                    "measured": identity,
                    "before": value[BIASED, identity, "held_out_gap"],
                    "after": value[variant, identity, "held_out_gap"],
                    **{name: getattr(change, name) for name in ("change", "change_low", "change_high")},
                    "stereotype_p_before": p_before,
                    "stereotype_p_after": p_after,
                    "verdict": verdict(change, p_before, p_after, confidence),
                }
            )
    return pd.DataFrame(cells)


def joint_of(names: Iterable[str], identities: Sequence[str]) -> str:
    return joint(*sorted(names, key=identities.index))


def second_against_alone(identities: Sequence[str]) -> list[Pair]:
    """The paper's first question: is an identity debiased as well after another as alone?"""
    return [(last, sequential(first, last), sequential(last)) for first, last in permutations(identities, 2)]


def joint_against_second(identities: Sequence[str]) -> list[Pair]:
    """Its second: is an identity debiased better together with another than after it?"""
    return [(pair[1], joint_of(pair, identities), sequential(*pair)) for pair in permutations(identities, 2)]
