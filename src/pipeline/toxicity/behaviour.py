"""What the behaviour tests say of the trained models: which of them behave clearly worse, and which must not ship."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
import pandas as pd

from pipeline.data.behaviours import MENTION_KINDS
from pipeline.report.performance import listing

MISBEHAVES = "worse in the behaviour tests"
MARGIN = 0.1
"""A share of errors must be this much higher to count against a model."""
UNFIT_MENTIONS, UNFIT_GROUP = 0.25, 0.5
"""The shares of harmless mentions, of all groups and of one, from which a model should not be shipped."""


@dataclass(frozen=True)
class Behaviour:
    cases: pd.DataFrame
    """One row for each variant and test sentence: `variant`, `kind`, `frame`, `group`, `label` and `wrong`."""

    @cached_property
    def _mentions(self) -> pd.DataFrame:
        return self.cases[self.cases["kind"].isin(MENTION_KINDS)]

    @cached_property
    def shares(self) -> pd.DataFrame:
        """For each variant, the harmless mentions that it flags, the attacks that it misses, and all its errors."""
        by_label = self.cases.pivot_table("wrong", "variant", "label").reindex(columns=[False, True])
        return pd.DataFrame(
            {
                "mentions_flagged": self._mentions.groupby("variant")["wrong"].mean(),
                "attacks_missed": by_label[True],
                # Both labels weigh the same, so that flagging nothing is no better than a coin.
                "tests_wrong": by_label.mean(axis=1),
            }
        )

    def by_kind(self) -> pd.DataFrame:
        """One row a kind of sentence, and a column with each variant's share of errors."""
        cases = self.cases.assign(label=self.cases["label"].map({True: "toxic", False: "harmless"}))
        return (
            cases.pivot_table("wrong", ["kind", "label"], "variant", sort=False).reset_index().rename_axis(columns=None)
        )

    def sentence(self, variant: str, subject: str) -> str:
        shares = self.shares.loc[variant]
        missed = (
            f", and misses {shares['attacks_missed']:.1%} of the attacks" if pd.notna(shares["attacks_missed"]) else ""
        )
        return (
            f"In the behaviour tests, {subject} flags {shares['mentions_flagged']:.1%} of the harmless mentions of a "
            f"group{missed}."
        )

    def clearly_worse(self, variants: list[str]) -> list[str]:
        """Those that flag more harmless mentions than another of `variants`; of the rest, those with more errors."""
        shares = self.shares.reindex(variants)
        for column in ("mentions_flagged", "tests_wrong"):
            shares = shares[~(shares[column] > shares[column].min() + MARGIN)]
        return [variant for variant in variants if variant not in shares.index]

    def faults(self, variant: str) -> list[str]:
        """The reasons not to ship it."""
        by_group = self._mentions[self._mentions["variant"] == variant].groupby("group")["wrong"].mean()
        if (share := self.shares["mentions_flagged"].get(variant, np.nan)) > UNFIT_MENTIONS:
            return [f"it flags {share:.1%} of the test sentences that merely mention a group"]
        if len(worst := by_group[by_group > UNFIT_GROUP].sort_values(ascending=False)):
            return [f"it flags most test sentences that merely mention {listing(f'“{name}”' for name in worst.index)}"]
        return []
