"""Choose the model to ship, by one stated rule, from validation rows and built-in test sentences."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import numpy as np
import pandas as pd

from pipeline.data.store import Identities, read_cohort, read_frame, write_frame
from pipeline.files import read_json, write_json
from pipeline.metrics.auc import auc
from pipeline.metrics.cohort import Cohort, Decisions
from pipeline.metrics.evaluation import evaluate_with_rest
from pipeline.report.performance import Change, listing
from pipeline.settings.statistics import Statistics
from pipeline.settings.toxicity import Goal
from pipeline.toxicity.behaviour import MISBEHAVES, Behaviour
from pipeline.toxicity.comparison import stack_decisions
from pipeline.toxicity.variants import Roles

RULE = (
    "Among the models within {max_auc_loss:g} AUC of the most accurate, and clearly less biased than the best "
    "unmitigated one{no_harm}, the least biased is recommended. Between those that cannot be told apart from it, the "
    "smallest swap gap decides. If there is none, the unmitigated model is recommended."
)
NO_HARM = " with no group's error rate clearly higher"
BEHAVIOUR_RULE = (
    " Before that, a model is set aside if one of those others does clearly better in the behaviour tests. If that "
    "befalls the unmitigated model, the most accurate of the rest takes its place. If none is fit to ship, one that is "
    "may lose up to twice the AUC, unless its loss is clearly over the limit."
)
UNFIT_AUC = 0.7
TEACHERS_LABELS = (
    "No comment had a label, so all error rates and AUCs here measure agreement with the teacher, and not accuracy. "
    "Audit the model on labelled comments before you rely on it."
)


@dataclass(frozen=True)
class Recommendation:
    variant: str
    reason: str
    rule: str
    table: pd.DataFrame
    """One row a variant: the figures that the rule saw, with Eq. 1 in points, and what became of it."""
    faults: list[str]
    """The reasons not to ship even this one."""

    @property
    def choice(self) -> dict[str, str]:
        warning = f"Do not ship {self.variant}, though it is the best of these: {listing(self.faults)}."
        return {"variant": self.variant, "reason": self.reason, "rule": self.rule} | (
            {"warning": warning} if self.faults else {}
        )


def write_recommendation(
    cohort: Path,
    scores: list[Path],
    records: list[Path],
    swaps: Path,
    behaviours: Path,
    identities: Identities,
    roles: Roles,
    pooled: bool,
    statistics: Statistics,
    max_auc_loss: float,
    goal: Goal,
    labels_are_teachers: bool,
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
    validation = validation_decisions(scored, members, pooled)
    tested = Behaviour(read_frame(behaviours))
    result = recommend(*validation, gaps.to_dict(), roles.unmitigated, max_auc_loss, statistics, tested, goal)
    write_frame(table, result.table)
    write_json(choice, result.choice | ({"caution": TEACHERS_LABELS} if labels_are_teachers else {}))


def validation_decisions(scored: pd.DataFrame, cohort: Cohort, pooled: bool) -> tuple[Cohort, Mapping[str, Decisions]]:
    """`scored` has the validation rows' variant, repeat, score and flagged, and as `row` their place in `cohort`."""
    # With many folds, their validation rows overlap.
    places, decisions = stack_decisions(scored.drop_duplicates(["variant", "row"] if pooled else None), pooled)
    return cohort.take(places), decisions


def recommend(
    validation: Cohort,
    decisions: Mapping[str, Decisions],
    swap_gaps: Mapping[str, float],
    unmitigated: Sequence[str],
    max_auc_loss: float,
    statistics: Statistics,
    behaviour: Behaviour | None = None,
    goal: Goal = "parity",
) -> Recommendation:
    """If no variant is `unmitigated`, the first stands in."""

    @cache
    def against(reference: str) -> pd.DataFrame:
        return evaluate_with_rest(Cohort(validation.labels, validation.groups), decisions, statistics, reference)

    def bias_against(reference: str) -> pd.DataFrame:
        return against(reference).query("scope == 'overall' and metric == 'eq1'").set_index("variant").loc[aucs.index]

    aucs = pd.Series(
        {name: np.mean([auc(validation.labels, layer) for layer in made.scores]) for name, made in decisions.items()}
    )
    plain = aucs[list(unmitigated)].idxmax() if unmitigated else aucs.index[0]
    table = pd.DataFrame({"auc": aucs, "eq1": bias_against(plain)["value"] * 100})
    for end in ("", "_low", "_high"):
        table[f"eq1_change{end}"] = bias_against(plain)[f"diff{end}"] * 100
    table["swap_gap"] = pd.Series(swap_gaps, dtype=float)
    accurate = aucs >= aucs.max() - max_auc_loss - 1e-12
    if behaviour and all(map(behaviour.faults, aucs.index[accurate])):
        # Those owe their AUC to who is mentioned, so a sound model that may lie within the limit is the better choice.
        changes = against(aucs.idxmax()).query("scope == 'overall' and metric == 'auc'").set_index("variant")
        may_be = (changes.loc[aucs.index, "diff_high"] >= -max_auc_loss) & (aucs >= aucs.max() - 2 * max_auc_loss)
        accurate |= may_be & np.array([not behaviour.faults(name) for name in aucs.index])
    misbehaves = aucs.index.isin(behaviour.clearly_worse(list(aucs.index[accurate])) if behaviour else [])
    table = table.join(behaviour.shares) if behaviour else table
    fit = accurate & ~misbehaves
    start = aucs[fit].idxmax() if accurate[plain] and not fit[plain] else plain
    helps = bias_against(start)["diff_high"] < 0
    harms = [
        goal == "no-harm" and helps[name] and bool(Change(against(start), name, start, statistics.confidence).harmed())
        for name in aucs.index
    ]
    outcomes = {
        "loses too much AUC": ~accurate,
        MISBEHAVES: misbehaves,
        "unmitigated": aucs.index == plain,
        "does not clearly help": ~helps,
        "serves a group worse": harms,
    }
    table["outcome"] = np.select(list(outcomes.values()), list(outcomes), "more biased")

    if not (candidates := table[table["outcome"] == "more biased"]).empty:
        apart = bias_against(candidates["eq1"].idxmin())["diff_low"] > 0
        tied = candidates[~apart[candidates.index]].sort_values(["swap_gap", "eq1"])
        table.loc[tied.index, "outcome"] = "larger swap gap"
        chosen = tied.index[0]
        reason = _why(table, plain, chosen, list(tied.index[1:]))
    elif start != plain:
        chosen = start
        reason = (
            f"The recommended model is {chosen}, which does clearly better in the behaviour tests than {plain}. On the "
            f"validation rows its AUC is {aucs[chosen]:.3f}, where the best is {aucs.max():.3f}."
        )
    else:
        # A mitigated model on a better encoder may leave the unmitigated one out of reach.
        chosen = plain if accurate[plain] else table.loc[fit, "eq1"].fillna(0).idxmin()
        reason = _why_none(table, plain, chosen, list(table.index[helps & ~accurate]), max_auc_loss)
    table.loc[chosen, "outcome"] = "recommended"
    faults = behaviour.faults(chosen) if behaviour else []
    if aucs[chosen] < UNFIT_AUC:
        faults.append(f"its AUC on the validation rows is {aucs[chosen]:.2f}, where a coin gets 0.5")
    rule = RULE.format(max_auc_loss=max_auc_loss, no_harm=NO_HARM if goal == "no-harm" else "")
    rule += BEHAVIOUR_RULE if behaviour else ""
    return Recommendation(chosen, reason, rule, table.reset_index(names="variant"), faults)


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
    elif harmful := list(table.index[table["outcome"] == "serves a group worse"]):
        cause = f"the less biased models ({listing(harmful, 3)}) serve a group worse. The goal parity accepts that"
    elif len(table) > 1:
        cause = "no other is clearly less biased on the validation rows and as good in the behaviour tests. "
        cause += "More rows in the groups may show a gain"
    else:
        cause = "no other was trained"
    return f"The recommended model is {plain}, with no further mitigation, because {cause}."
