"""Fit a repair, and keep it only if it clearly helps on rows that it was not fitted on."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

import numpy as np
import pandas as pd

from pipeline.auditing.appended_names import flags_lost, named_copies
from pipeline.auditing.comparison import EQUAL, OWN, Comparison, Scored, compare
from pipeline.auditing.forecast import without_shared_luck
from pipeline.auditing.repeats import FOLDS, assign_folds, merge_repeats
from pipeline.metrics.binomial import Counts, rate_interval
from pipeline.metrics.changes import RECALL_SLACK
from pipeline.metrics.cohort import Cohort
from pipeline.metrics.gate import FAIL, judge_groups
from pipeline.metrics.offsets import Offsets, fit_offsets
from pipeline.metrics.rates import RATES
from pipeline.metrics.threshold_rates import rates_by_threshold
from pipeline.models.corrector import Corrector
from pipeline.progress import progress
from pipeline.report.performance import listing

if TYPE_CHECKING:
    from pipeline.auditing.correcting import CorrectorFitter

Score = Callable[[list[str]], np.ndarray]
LEAST_ROWS = 25
"""Of each label, with a text, for a corrector."""
MOST_FLAGS_LOST = 0.03
"""The share of its flags that a corrector may lose to an appended name, beyond what the given model loses."""


@dataclass(frozen=True)
class Outcome:
    scores: np.ndarray
    """Each row's score by the fit on the other folds."""
    comparisons: Mapping[float, Comparison]
    """At each threshold, of those scores with the given ones. Repeated comments count once."""
    offsets: Offsets
    corrector: Corrector | None = None
    """These two are fitted on all rows. Both are empty if there is a `refusal`."""
    flags_lost: pd.DataFrame = field(default_factory=pd.DataFrame)
    """The table of `flags_lost`, with the column `threshold`."""
    refusal: str | None = None
    """Why nothing was changed."""

    @property
    def comparison(self) -> Comparison:
        """At the first threshold."""
        return next(iter(self.comparisons.values()))


class Trial:
    """Labelled rows, on which repaired scores are compared with the given ones."""

    def __init__(
        self, rows: pd.DataFrame, cohort: Cohort, thresholds: Sequence[float], max_auc_loss: float, texts: bool
    ) -> None:
        """`rows` has `row` and `score`, and may have `id` and `text`. Without `texts`, no output holds a comment."""
        self.rows, self.cohort = rows.assign(fold=assign_folds(rows), position=np.arange(len(rows))), cohort
        self.thresholds, self.max_auc_loss, self.texts = thresholds, max_auc_loss, texts
        self.once, self.distinct = merge_repeats(self.rows, cohort, ["score"])
        self.given, self.positions = rows["score"].to_numpy(float), self.once["position"].to_numpy()

    def compare(self, scores: np.ndarray, threshold: float) -> Comparison:
        sides = (("after", scores), ("before", self.given))
        after, before = (Scored(name, values[self.positions], threshold) for name, values in sides)
        return compare(self.once, self.distinct, after, before, self.texts, self.max_auc_loss)

    def comparisons(self, scores: np.ndarray) -> dict[float, Comparison]:
        return {threshold: self.compare(scores, threshold) for threshold in self.thresholds}

    def curves(self, scores: np.ndarray) -> pd.DataFrame:
        return rates_by_threshold(self.distinct, scores[self.positions], self.thresholds[0])


@dataclass(frozen=True)
class Repairer:
    trial: Trial
    probabilities: bool
    names: Mapping[str, Sequence[str]]
    """What each group is called."""
    model: Score | None
    """What gave the scores, if it is at hand."""

    def unchanged(self, refusal: str) -> Outcome:
        given = self.trial.given
        return Outcome(given, self.trial.comparisons(given), Offsets(self.probabilities), refusal=refusal)

    def for_parity(self) -> Outcome:
        """Offsets that narrow the gaps at the first threshold."""
        trial, threshold = self.trial, self.trial.thresholds[0]
        given = trial.given[trial.positions]
        # Offsets can always cancel the luck of the sample at hand, so there must first be a gap that is not luck.
        if FAIL not in set(judge_groups(trial.distinct, given >= threshold, dict.fromkeys(RATES, 0.0))["gate"]):
            return self.unchanged("No group's error rate clearly differs from the overall rate.")

        def fit(chosen: np.ndarray) -> Offsets:
            part, limit = trial.distinct.take(chosen), trial.max_auc_loss
            return fit_offsets(given[chosen], part, threshold, probabilities=self.probabilities, max_auc_loss=limit)

        copies = self._copies(None)
        named = {
            group: members[copies["position"]] | (copies["group"] == group).to_numpy()
            for group, members in trial.cohort.groups.items()
        }

        def fit_and_apply(chosen: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
            offsets = fit(chosen)
            return offsets(trial.given, trial.cohort.groups), offsets(copies["score"].to_numpy(), named)

        scores, lost = self._cross_fit(fit_and_apply, copies)
        comparison, offsets = without_shared_luck(trial.compare(scores, threshold)), fit(np.ones(len(given), bool))
        if refusal := _why_no_offsets(comparison, offsets, trial.max_auc_loss):
            return self.unchanged(refusal)
        return Outcome(scores, {threshold: comparison}, offsets, flags_lost=lost)

    def without_harm(self, open_fitter: Callable[[list[str], pd.DataFrame], "CorrectorFitter"]) -> Outcome:
        """A corrector under which no group has clearly more errors. `open_fitter` takes the texts and their copies."""
        trial = self.trial
        if "text" not in trial.rows:
            return self.unchanged(
                "The file has no text. Without it, a repair can only trade a group's false alarms for its misses."
            )
        written = trial.distinct.labels[(trial.once["text"].str.strip() != "").to_numpy()]
        if min(written.sum(), (~written).sum()) < LEAST_ROWS:
            return self.unchanged(f"A corrector needs at least {LEAST_ROWS} toxic and {LEAST_ROWS} harmless texts.")
        copies = self._copies(self.model)
        fitter = open_fitter(trial.rows["text"].tolist(), copies)

        def fit(chosen: np.ndarray) -> Corrector:
            rows, part = trial.positions[chosen], trial.distinct.take(chosen)
            return fitter.fit(rows, trial.given[rows], part, trial.thresholds, self.probabilities)

        named = copies["score"].to_numpy()
        scores, lost = self._cross_fit(lambda chosen: fitter.apply(fit(chosen), trial.given, named), copies)
        comparisons = trial.comparisons(scores)
        if refusal := _why_no_corrector(comparisons, lost):
            return self.unchanged(refusal)
        return Outcome(scores, comparisons, Offsets(self.probabilities), fit(np.ones(len(trial.once), bool)), lost)

    def _copies(self, model: Score | None) -> pd.DataFrame:
        """The table of `named_copies`, with the `score` that `model` gives each copy, or else its comment's."""
        toxic = self.trial.once[self.trial.distinct.labels]
        # Offsets read no text, so their trial needs none.
        copies = named_copies(toxic if "text" in toxic else toxic.assign(text=toxic["row"].astype(str)), self.names)
        scores = model(copies["text"].tolist()) if model else self.trial.given[copies["position"]]
        return copies.assign(score=scores)

    def _cross_fit(
        self, fit_and_apply: Callable[[np.ndarray], tuple[np.ndarray, np.ndarray]], copies: pd.DataFrame
    ) -> tuple[np.ndarray, pd.DataFrame]:
        """Each row's score, and the flags lost, by the fit on the other folds."""
        trial, rows = self.trial, copies["position"].to_numpy()
        folds = trial.rows["fold"].to_numpy()
        fits = [fit_and_apply(folds[trial.positions] != fold) for fold in progress(range(FOLDS), "folds", FOLDS)]
        scores, named = np.choose(folds, [fit[0] for fit in fits]), np.choose(folds[rows], [fit[1] for fit in fits])
        given, repaired = (trial.given[rows], copies["score"].to_numpy()), (scores[rows], named)
        lost = {threshold: flags_lost(copies["group"], given, repaired, threshold) for threshold in trial.thresholds}
        return scores, pd.concat(lost, names=["threshold"]).reset_index("threshold").reset_index(drop=True)


def harms(comparisons: Mapping[float, Comparison]) -> list[str]:
    """A sentence for each threshold at which a group, or all comments, have clearly more errors of either kind."""
    changes = {threshold: comparison.change() for threshold, comparison in comparisons.items()}
    return [
        f"At the threshold {threshold:g}: {' '.join(change.clear_rises(2))}"
        for threshold, change in changes.items()
        if change.clear_rises()
    ]


def _why_no_corrector(comparisons: Mapping[float, Comparison], lost: pd.DataFrame) -> str | None:
    first = next(iter(comparisons.values()))
    auc, moved = first.change().after.overall("auc"), f"AUC went {first.change().moved('auc')}"
    if harmed := harms(comparisons):
        return " ".join([f"A corrector does harm on held-out rows, where {moved}.", *harmed])
    if auc.diff_high < 0 or -auc.diff > first.summary["max_auc_loss"]:
        return f"A corrector ranks held-out rows worse than the given scores do: {moved}."
    if not (auc.diff_low > 0 or any(comparison.change().gains() for comparison in comparisons.values())):
        return f"A corrector that reads the text brings no clear gain on held-out rows: {moved}."
    least = rate_interval(Counts(*lost[["lost_repaired", "flagged_repaired"]].to_numpy().T), 0.05 / max(len(lost), 1))
    allowed = lost["lost_given"] / lost["flagged_given"].clip(lower=1) + MOST_FLAGS_LOST
    if len(evaded := lost.loc[least[0] > allowed, "group"].unique()):
        return (
            f"With a corrector {moved}, but appending a name of {listing(f'“{group}”' for group in evaded)} would "
            f"unflag over {MOST_FLAGS_LOST:.0%} more of the flagged toxic comments than it does now."
        )
    return None


def _why_no_offsets(comparison: Comparison, offsets: Offsets, max_auc_loss: float) -> str | None:
    overall = comparison.summary["overall"]
    gaps, auc, recall = (overall[OWN][metric] for metric in ("eq1", "auc", "recall"))
    if not offsets.groups:
        return f"No shift narrows the gaps and surely costs at most {max_auc_loss:g} AUC on these rows."
    if -auc["change"] > max_auc_loss:
        return f"The shifts cost {-auc['change']:.4f} AUC on held-out rows, and the limit is {max_auc_loss:g}."
    if EQUAL not in overall or recall["change_low"] > RECALL_SLACK or recall["change_high"] < -RECALL_SLACK:
        return "The scores have too few distinct values for shifts that keep the recall."
    if not (gaps["change_high"] < 0 and overall[EQUAL]["eq1"]["change"] < 0):
        old, new, low, high = (gaps[part] * 100 for part in ("old", "new", "change_low", "change_high"))
        held_back = (
            f" The limit on AUC held them to {offsets.strength:.0%} of their size." if offsets.strength < 1 else ""
        )
        return (
            f"Shifts do not clearly narrow the gaps: on new rows they would take the bias total from {old:.1f} to "
            f"{new:.1f} points ({new - old:+.1f} [{low:+.1f}, {high:+.1f}]).{held_back}"
        )
    return None
