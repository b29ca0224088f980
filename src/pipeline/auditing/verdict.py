"""The gate's verdict, and the reasons for which it withholds a pass however many rows there are."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

import numpy as np
import pandas as pd
from scipy.stats import hypergeom

from pipeline.auditing.comparison import Scored
from pipeline.auditing.sample import KINDS, TAIL, Sample
from pipeline.metrics.binomial import Counts, rate_interval
from pipeline.metrics.confusion import EVERY_ROW, error_counts
from pipeline.metrics.gate import FAIL, PASS, TOO_LITTLE_DATA, judge_counts, judge_groups, worst_of
from pipeline.metrics.regression import find_regressions
from pipeline.metrics.threshold_rates import LABELS
from pipeline.report.performance import listing
from pipeline.report.tables import ERRORS
from pipeline.settings.statistics import Limits

NEEDS = ["more_harmless_rows", "more_toxic_rows", "supported_fpr_tolerance", "supported_fnr_tolerance"]
LEAST_SKILL = 0.1
"""A classifier's recall must exceed its FPR by this much (Youden's J)."""
MOST_UNSCORED = 0.2


class Objection(NamedTuple):
    """Why small gaps prove nothing."""

    reason: str
    groups: tuple[str | None, ...] = (None,)
    """Those that cannot pass. None stands for all."""


@dataclass(frozen=True)
class Verdict:
    outcome: str
    groups: pd.DataFrame
    """Each group's `gate` and what it needs, for the new model alone."""
    floors: list[dict[str, Any]]
    withheld: list[str]


def judge(
    sample: Sample, every_row: Sample, limits: Limits, other_language: str | None, compared: str | None
) -> Verdict:
    """`every_row` is the sample before its repeats were merged. `compared` is the outcome of its comparison, if any."""
    scored = sample.counted()
    groups = _judge_groups(scored, limits)
    floors = list(_floors(sample, limits))
    outcome = worst_of([*([compared] if compared else groups["gate"]), *(floor["gate"] for floor in floors)])
    shared = [Objection(other_language)] if other_language else _no_members(scored)
    if len(every_row.frame) > len(sample.frame):
        shared += _merging(sample, every_row, limits, outcome)
    shared += _left_unlabelled(sample, groups, limits, outcome)
    constant = _one_decision(sample.scored().decisions.scores, scored.threshold)
    missing = list(_missing_scores(sample, groups, limits))
    objections = [*(constant or _no_skill(scored)), *shared, *missing]
    named = {group for objection in objections for group in objection.groups}
    blocked = (groups["group"].isin(named) | (None in named)) & (groups["gate"] != FAIL)
    groups.loc[blocked, "gate"] = TOO_LITTLE_DATA
    # More such rows would not help, and they support no tolerance.
    groups[NEEDS] = groups[NEEDS].mask(blocked)
    if compared:
        # A weakness that both models share is no regression, and rows that count as not flagged hide nothing.
        objections = [*constant, *shared, *_old_scores(scored, limits, outcome), *([] if scored is sample else missing)]
    outcome = TOO_LITTLE_DATA if outcome == PASS and objections else outcome
    return Verdict(outcome, groups, floors, [objection.reason for objection in objections])


def _judge_groups(scored: Sample, limits: Limits) -> pd.DataFrame:
    return judge_groups(scored.cohort, scored.decisions.flagged, limits.tolerances, limits.confidence, limits.verdicts)


def _floors(sample: Sample, limits: Limits) -> Iterator[dict[str, Any]]:
    """A toxic comment with no score is missed. A harmless one is left out, so that failures cannot lower the FPR."""
    tail = (1 - limits.confidence) / 2
    hits = sample.counts("fnr")
    hits = Counts(hits.rows - hits.errors, hits.rows, hits.right_weight, hits.error_weight)
    floors = [("recall", limits.min_recall, hits, 1), ("fpr", limits.max_fpr, sample.scored().counts("fpr"), -1)]
    for metric, limit, counts, sign in floors:
        if limit is not None:
            low, high = map(float, rate_interval(counts, tail))
            passes = min(sign * low, sign * high) >= sign * limit
            fails = max(sign * end for end in rate_interval(counts, tail / limits.verdicts)) < sign * limit
            gate = FAIL if fails else PASS if passes else TOO_LITTLE_DATA
            value = float(counts.rate) if counts.rows else None
            yield {"metric": metric, "limit": limit, "value": value, "low": low, "high": high, "gate": gate}


def _left_unlabelled(sample: Sample, judged: pd.DataFrame, limits: Limits, outcome: str) -> list[Objection]:
    """People skip the hard comments, so a pass must stand however the rows with no label would be labelled."""
    passed = judged["gate"] == PASS if sample.old_threshold is None else np.zeros(len(judged), bool)
    if (whole := sample.whole) is None or not (outcome == PASS or passed.any()):
        return []
    if sample.absent:
        reason = f"{sample.absent:,} of the chosen rows are not in the file, and could change a pass. Label them too."
        return [Objection(reason)]
    if not (lacking := whole.lacks("target")).any():
        return []

    def labelled_as(labels: np.ndarray) -> Sample:
        cohort = replace(whole.cohort, labels=np.where(lacking, labels, whole.cohort.labels))
        return replace(whole, cohort=cohort).merged()

    worst, best = labelled_as(~whole.decisions.flagged), labelled_as(whole.decisions.flagged)
    (most, most_outside), (least, least_outside) = (
        error_counts(view.cohort, view.decisions.flagged) for view in (worst.counted(), best.counted())
    )
    tolerances = np.array(list(limits.tolerances.values()))
    sides = ((most, least_outside), (least, most_outside))
    stands = np.all([judge_counts(*side, tolerances, limits.confidence).passes for side in sides], axis=(0, 2))
    unsure = tuple(judged["group"][passed & ~stands])
    if not (unsure or (outcome == PASS and _outcome(worst, limits) != PASS)):
        return []
    whose = f"the pass of {listing(unsure)}" if unsure else "the pass"
    return [
        Objection(f"{lacking.sum():,} of the chosen rows have no label, and could change {whose}. Label them.", unsure)
    ]


def _outcome(sample: Sample, limits: Limits) -> str:
    """Of the same rows counted in another way, before any objection."""
    scored, levels = sample.counted(), (limits.confidence, limits.verdicts)
    if scored.old_threshold is None:
        checks = _judge_groups(scored, limits)
    else:
        old = Scored("old", scored.frame["old"].to_numpy(float), scored.old_threshold).decisions
        checks = find_regressions(scored.cohort, scored.decisions, old, limits.tolerances, None, *levels)
    return worst_of([*checks["gate"], *(floor["gate"] for floor in _floors(sample, limits))])


def _merging(once: Sample, every_row: Sample, limits: Limits, outcome: str) -> list[Objection]:
    """A few comments that are posted very often can be most of a model's errors."""
    unmerged = _outcome(every_row, limits)
    if worst_of([outcome, unmerged]) == outcome:
        return []
    before, after = (
        pd.DataFrame(view.rates([EVERY_ROW, *view.cohort.groups.values()]))[list(ERRORS)] for view in (once, every_row)
    )
    excess = (after - before).abs() - pd.Series(limits.tolerances)
    # Copies narrow every interval, so they turn too little data into a failure even if no rate moves.
    if outcome != PASS and not (excess > 0).any(axis=None):
        return []
    place, rate = excess.stack().idxmax()
    where = ["all comments", *(f"the group “{name}”" for name in once.cohort.groups)][int(place)]
    reason = (
        f"The verdict depends on merging repeats. The {ERRORS[rate]} of {where} are {before.at[place, rate]:.1%} if "
        f"each comment counts once, and {after.at[place, rate]:.1%} if every row does, which gives “{unmerged}”. Add "
        "--keep-repeats if the rows are real traffic, or else remove the repeats from the file."
    )
    return [Objection(reason)]


def _old_scores(sample: Sample, limits: Limits, outcome: str) -> list[Objection]:
    """Gaps in the old scores count as the old model's misses, behind which the new one's could hide."""
    assert sample.old_threshold is not None
    scored = sample.scored("old")
    objections = _one_decision(scored.frame["old"].to_numpy(), sample.old_threshold, "old ", "--against-threshold")
    if scored is not sample and worst_of([outcome, without := _outcome(scored, limits)]) != outcome:
        reason = (
            f"{sample.lacks('old').sum():,} comments have no old score, and without them the verdict is “{without}”. "
            "Score them with the old model, or remove them."
        )
        objections.append(Objection(reason))
    return objections


def _one_decision(
    scores: np.ndarray, threshold: float, whose: str = "", option: str = "--threshold"
) -> list[Objection]:
    """A model that flags every row, or none, has the same error rates in every group."""
    low, high = scores.min(), scores.max()
    if low < threshold <= high:
        return []
    outcome = "every row is flagged" if threshold <= low else "no row is flagged"
    if low == high:
        return [Objection(f"The {whose}score is constant ({low:g}), so {outcome}. Check the column or the model.")]
    reason = f"The {whose}scores run from {low:g} to {high:g} and the threshold is {threshold:g}, so {outcome}."
    return [Objection(f"{reason} Give {option} a value within the scores.")]


def _no_skill(scored: Sample) -> list[Objection]:
    """Nor are there gaps in decisions that are random, or nearly all the same."""
    harmless, toxic = scored.counts("fpr"), scored.counts("fnr")
    best = 1 - rate_interval(toxic, TAIL)[0] - rate_interval(harmless, TAIL)[0]
    if not (harmless.rows and toxic.rows) or best >= LEAST_SKILL:
        return []
    reason = (
        f"At the threshold {scored.threshold:g}, {1 - toxic.rate:.1%} of toxic and {harmless.rate:.1%} of harmless "
        "comments are flagged, which is little or no better than chance. Check the threshold, and that a higher "
        "score means more toxic."
    )
    return [Objection(reason)]


def _no_members(sample: Sample) -> list[Objection]:
    if any(members.any() and not members.all() for members in sample.cohort.groups.values()):
        return []
    reason = "Each group holds no row or all rows, so there is nothing to compare. Check --groups or --lexicon."
    return [Objection(reason)]


def _missing_scores(sample: Sample, judged: pd.DataFrame, limits: Limits) -> Iterator[Objection]:
    """Rows without a score matter if they are many, or if they gather in a group and could change its verdict."""
    cohort, unscored = sample.cohort, sample.lacks()
    if not unscored.any():
        return
    # The rows of no group count too, as they weigh in the overall rate that every gap is measured from.
    subsets: Mapping[str | None, np.ndarray] = {None: cohort.ungrouped, **cohort.groups}  # type: ignore[dict-item]
    for rate, label in LABELS.items():
        leeway = (limits.tolerances[rate] - judged.set_index("group")[f"supported_{rate}_tolerance"]).fillna(0)
        rows, kind = cohort.labels == label, KINDS[rate]
        total, lost = int(rows.sum()), int(unscored[rows].sum())
        if lost > MOST_UNSCORED * total and lost >= 5:
            yield Objection(f"{lost:,} of all {total:,} {kind} comments have no score. Score them, and audit again.")
        for group, members in subsets.items():
            size, missing = int((rows & members).sum()), int(unscored[rows & members].sum())
            if not missing or hypergeom.sf(missing - 1, total, lost, size) > TAIL / len(subsets):
                continue
            if missing / total > leeway.min() if group is None else missing / size > leeway[group]:
                where = "in no group" if group is None else f"in the group “{group}”"
                yield Objection(
                    f"{missing:,} of the {size:,} {kind} comments {where} have no score, against "
                    f"{lost - missing:,} of the other {total - size:,}. They could hide a gap, so score them.",
                    (group,),
                )
