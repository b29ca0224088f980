"""Choose the model to ship, by one stated rule, from validation rows and sentences that have no labels."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import pandas as pd

from pipeline.data.store import Identities, read_cohort, read_frame, write_frame
from pipeline.files import read_json, write_json
from pipeline.metrics.auc import auc
from pipeline.metrics.cohort import Cohort, Decisions
from pipeline.metrics.evaluation import evaluate
from pipeline.report.performance import listing
from pipeline.settings.statistics import Statistics
from pipeline.toxicity.comparison import stack_decisions
from pipeline.toxicity.variants import Roles

RULE = (
    "Among the models within {max_auc_loss:g} AUC of the most accurate, and clearly less biased than the best "
    "unmitigated one, the least biased is recommended. Between those that cannot be told apart from it, the smallest "
    "swap gap decides. If there is none, the unmitigated model is recommended."
)


@dataclass(frozen=True)
class Recommendation:
    variant: str
    reason: str
    rule: str
    table: pd.DataFrame
    """One row a variant: the figures that the rule saw, with Eq. 1 in points, and what became of it."""

    @property
    def choice(self) -> dict[str, str]:
        return {"variant": self.variant, "reason": self.reason, "rule": self.rule}


def write_recommendation(
    cohort: Path,
    scores: list[Path],
    records: list[Path],
    swaps: Path,
    identities: Identities,
    roles: Roles,
    pooled: bool,
    statistics: Statistics,
    max_auc_loss: float,
    choice: Path,
    table: Path,
) -> None:
    """Apply the rule to the validation rows. No test row is read."""
    parts = []
    for path, record in zip(scores, map(read_json, records), strict=True):
        scored = read_frame(path).query("not test")
        flagged = Decisions.at(scored["score"].to_numpy(), record["threshold"]).flagged
        parts.append(scored.assign(variant=record["variant"], repeat=record["repeat"], flagged=flagged))
    (rows, members), gaps = read_cohort(cohort, identities), read_frame(swaps).groupby("variant")["gap"].mean()
    scored = pd.concat(parts)
    scored["row"] = np.searchsorted(rows["row"], scored["row"])
    result = recommend_from(scored, members, pooled, gaps.to_dict(), roles.unmitigated, max_auc_loss, statistics)
    write_frame(table, result.table)
    write_json(choice, result.choice)


def recommend_from(
    scored: pd.DataFrame,
    cohort: Cohort,
    pooled: bool,
    swap_gaps: Mapping[str, float],
    unmitigated: Sequence[str],
    max_auc_loss: float,
    statistics: Statistics,
) -> Recommendation:
    """`scored` has the validation rows' variant, repeat, score and flagged, and as `row` their place in `cohort`."""
    # With many folds, their validation rows overlap.
    places, decisions = stack_decisions(scored.drop_duplicates(["variant", "row"] if pooled else None), pooled)
    return recommend(cohort.take(places), decisions, swap_gaps, unmitigated, max_auc_loss, statistics)


def recommend(
    validation: Cohort,
    decisions: Mapping[str, Decisions],
    swap_gaps: Mapping[str, float],
    unmitigated: Sequence[str],
    max_auc_loss: float,
    statistics: Statistics,
) -> Recommendation:
    """If no variant is `unmitigated`, the first stands in."""

    def bias_against(reference: str, names: Sequence[str]) -> pd.DataFrame:
        chosen = {name: decisions[name] for name in (reference, *names)}
        results = evaluate(Cohort(validation.labels, validation.groups), chosen, statistics, reference)
        return results.query("scope == 'overall' and metric == 'eq1'").set_index("variant")

    aucs = pd.Series(
        {name: np.mean([auc(validation.labels, layer) for layer in made.scores]) for name, made in decisions.items()}
    )
    plain = aucs[list(unmitigated)].idxmax() if unmitigated else aucs.index[0]
    bias = bias_against(plain, list(decisions)).loc[aucs.index]
    table = pd.DataFrame({"auc": aucs, "eq1": bias["value"] * 100})
    for end in ("", "_low", "_high"):
        table[f"eq1_change{end}"] = bias[f"diff{end}"] * 100
    table["swap_gap"] = pd.Series(swap_gaps, dtype=float)
    accurate, helps = aucs >= aucs.max() - max_auc_loss - 1e-12, table["eq1_change_high"] < 0
    table["outcome"] = np.select([~accurate, ~helps], ["loses too much AUC", "does not clearly help"], "more biased")
    table.loc[plain, "outcome"] = "unmitigated" if accurate[plain] else "loses too much AUC"

    if (candidates := table[accurate & helps]).empty:
        # A mitigated model on a better encoder may leave the unmitigated one out of reach.
        chosen = plain if accurate[plain] else table.loc[accurate, "eq1"].fillna(0).idxmin()
        reason = _why_none(table, plain, chosen, list(table.index[helps]), max_auc_loss)
    else:
        least = candidates["eq1"].idxmin()
        apart = bias_against(least, list(candidates.index))["diff_low"] > 0
        tied = candidates[~apart[candidates.index]].sort_values(["swap_gap", "eq1"])
        table.loc[tied.index, "outcome"] = "larger swap gap"
        chosen = tied.index[0]
        reason = _why(table, plain, chosen, list(tied.index[1:]))
    table.loc[chosen, "outcome"] = "recommended"
    return Recommendation(chosen, reason, RULE.format(max_auc_loss=max_auc_loss), table.reset_index(names="variant"))


def _why(table: pd.DataFrame, plain: str, chosen: str, tied: list[str]) -> str:
    before, after = table.loc[plain], table.loc[chosen]
    reason = (
        f"The recommended model is {chosen}. On the validation rows its bias total is {after['eq1']:.0f} points, "
        f"against {before['eq1']:.0f} for {plain}, and its AUC is {after['auc']:.3f}, where the best is "
        f"{table['auc'].max():.3f}."
    )
    if tied and pd.notna(after["swap_gap"]):
        reason += (
            f" Its bias cannot be told apart from that of {listing(tied, 3)}, and it has the smallest swap gap: its "
            f"score moves by {after['swap_gap']:.3f} when only a group word changes."
        )
    return reason


def _why_none(table: pd.DataFrame, plain: str, chosen: str, too_costly: list[str], max_auc_loss: float) -> str:
    if chosen != plain:
        return (
            f"The recommended model is {chosen}, the least biased within {max_auc_loss:g} AUC of the most accurate. "
            f"It is not clearly less biased than {plain}, which loses more AUC than that."
        )
    if too_costly:
        loss = table["auc"].max() - table.loc[too_costly, "auc"].max()
        cause = f"the clearly less biased models ({listing(too_costly, 3)}) lose {loss:.3f} AUC or more"
        cause += f", and max_auc_loss is {max_auc_loss:g}"
    elif len(table) > 1:
        cause = "no other is clearly less biased on the validation rows. More rows in the groups may show a gain"
    else:
        cause = "no other was trained"
    return f"The recommended model is {plain}, with no further mitigation, because {cause}."
