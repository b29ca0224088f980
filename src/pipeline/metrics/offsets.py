"""One offset a group, added to the logits of the comments that mention it, so that groups' error rates come closer."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Self

import numpy as np
from scipy.optimize import brentq, minimize
from scipy.sparse import csr_array
from scipy.special import expit, logit

from pipeline.metrics.changes import auc_loss, weight_from
from pipeline.metrics.cohort import Cohort

TEMPERATURE = 0.15
"""The width of the sigmoid that stands in for the step, in units of the logits' spread."""
LARGEST_OFFSET = 6.0
"""In the same units."""
HALVINGS = 7


@dataclass(frozen=True)
class Offsets:
    """Call it with scores, and with each group's members as a mask or as probabilities, for the corrected scores."""

    probabilities: bool
    """Whether the offsets add to the scores' log-odds. If not, they add to the scores."""
    everyone: float = 0.0
    """The offset of all comments, which lets the threshold stay."""
    groups: Mapping[str, float] = field(default_factory=dict)
    strength: float = 0.0
    """The share of their fitted size that the groups' offsets have."""

    def __call__(self, scores: np.ndarray, members: Mapping[str, np.ndarray]) -> np.ndarray:
        total = self.everyone + sum(members[group] * offset for group, offset in self.groups.items())
        if not self.probabilities:
            return scores + total
        # As odds, so that 0 and 1 need no clipping.
        raised = scores * np.exp(total)
        return np.where(total == 0, scores, raised / (raised + (1 - scores)))

    def scaled(self, factor: float) -> Self:
        """The groups' offsets times `factor`, and none for everyone, so the threshold must be set again."""
        groups = {group: size for group, offset in self.groups.items() if (size := float(f"{factor * offset:.4g}"))}
        return replace(self, everyone=0.0, groups=groups, strength=factor * self.strength)


def fit_offsets(
    scores: np.ndarray,
    cohort: Cohort,
    threshold: float,
    *,
    probabilities: bool = True,
    max_auc_loss: float | None = None,
) -> Offsets:
    """The offsets that minimise Eq. 1 and keep the recall that `scores` have at `threshold`.

    Scores that are not `probabilities` may be on any scale on which adding makes sense. A group that lacks toxic or
    harmless rows gets no offset: with one of its rates unseen, nothing would show what an offset costs it.
    """
    logits, cut = (logit(scores), float(logit(threshold))) if probabilities else (scores, threshold)
    toxic = cohort.row_weights[cohort.labels]
    caught = float(toxic @ (scores[cohort.labels] >= threshold))
    offsets = Offsets(False, groups=_minimize_bias(logits, cohort, caught / (toxic.sum() or 1)), strength=1.0)
    offsets = offsets.scaled(1.0 if max_auc_loss is None else _strength(offsets, logits, cohort, max_auc_loss))
    if not offsets.groups:
        return Offsets(probabilities)
    moved = offsets(logits, cohort.groups)
    everyone = cut - threshold_that_flags(caught, moved[cohort.labels], moved, cut, toxic)
    return replace(offsets, probabilities=probabilities, everyone=float(f"{everyone:.6g}"))


def threshold_that_flags(
    wanted: float, counted: np.ndarray, scores: np.ndarray, preferred: float, weights: np.ndarray | None = None
) -> float:
    """The threshold nearest to `preferred` that flags `wanted` of the `counted` scores, or as nearly as ties allow.

    Unless it is `preferred` itself, it lies midway between two of `scores`, so that rounding flips no row.
    """
    levels = np.unique(scores[np.isfinite(scores)])
    candidates = np.append(preferred, (levels[1:] + levels[:-1]) / 2)
    surplus = np.abs(weight_from(candidates, counted, np.ones(len(counted)) if weights is None else weights) - wanted)
    return float(candidates[np.lexsort((np.abs(candidates - preferred), surplus))[0]])


def _minimize_bias(logits: np.ndarray, cohort: Cohort, recall: float) -> dict[str, float]:
    """Each group's offset, where the threshold follows so that the `recall` stays."""
    labels = cohort.labels
    usable = {group: members for group, members in cohort.groups.items() if 0 < labels[members].sum() < members.sum()}
    if not usable or not (spread := _spread(logits, labels)):
        return {}
    standard = np.clip((logits.astype(float) - np.median(logits[np.isfinite(logits)])) / spread, -1e3, 1e3)
    bias = _SmoothBias(standard, cohort, np.array(list(usable.values()), dtype=bool), recall)
    bounds, options = [(-LARGEST_OFFSET, LARGEST_OFFSET)] * len(usable), {"maxiter": 100, "ftol": 1e-6}
    result = minimize(bias, np.zeros(len(usable)), jac=True, method="L-BFGS-B", bounds=bounds, options=options)
    return dict(zip(usable, (result.x * spread).tolist(), strict=True))


def _strength(offsets: Offsets, logits: np.ndarray, cohort: Cohort, max_auc_loss: float) -> float:
    """The largest share of the offsets whose loss of AUC stays a standard error within the limit."""
    total = offsets(np.zeros(len(logits)), cohort.groups)

    def within(strength: float) -> bool:
        loss = auc_loss(cohort.labels, logits + strength * total, logits, cohort.weights)
        return loss.size + loss.error <= max_auc_loss

    if within(1):
        return 1.0
    strength = 0.0
    for step in 0.5 ** np.arange(1, HALVINGS + 1):
        if within(strength + step):
            strength += float(step)
    return strength


def _spread(logits: np.ndarray, labels: np.ndarray) -> float:
    """The logits' standard deviation within a label. The tails are drawn in, lest a few extreme scores set it."""
    parts = (logits[np.isfinite(logits) & (labels == label)] for label in (False, True))
    deviations = [np.clip(part, *np.quantile(part, [0.02, 0.98])).std() for part in parts if len(part)]
    return float(np.mean(deviations)) if deviations else 0.0


class _SmoothBias:
    """Eq. 1 with a sigmoid for the step, plus the penalty: its value and gradient at given offsets."""

    def __init__(self, logits: np.ndarray, cohort: Cohort, members: np.ndarray, recall: float) -> None:
        labels = cohort.labels
        self.logits = [logits[labels == label] for label in (False, True)]
        self.weights = [cohort.row_weights[labels == label] for label in (False, True)]
        self.members = [csr_array(members[:, labels == label], dtype=float) for label in (False, True)]
        self.sizes = [part @ weights for part, weights in zip(self.members, self.weights, strict=True)]
        # The largest standard error that a rate from so many effective rows can have.
        self.noise = [
            0.5 / np.sqrt(sizes**2 / (part @ weights**2))
            for part, weights, sizes in zip(self.members, self.weights, self.sizes, strict=True)
        ]
        self.penalty = np.hypot(*self.noise)
        edge = 0.5 / labels.sum()
        self.recall = np.clip(recall, edge, 1 - edge)

    def __call__(self, offsets: np.ndarray) -> tuple[float, np.ndarray]:
        shifted = [
            (logits + members.T @ offsets) / TEMPERATURE
            for logits, members in zip(self.logits, self.members, strict=True)
        ]
        toxic = shifted[1]

        def surplus(threshold: float) -> float:
            return np.average(expit(toxic - threshold), weights=self.weights[1]) - self.recall

        threshold = brentq(surplus, toxic.min() - 40, toxic.max() + 40)
        value, gradient, by_threshold = self.penalty @ offsets**2, 2 * self.penalty * offsets, 0.0
        labels = zip(shifted, self.weights, self.members, self.sizes, self.noise, strict=True)
        for logits, weights, members, sizes, noise in labels:
            flagged = expit(logits - threshold)
            gaps = members @ (weights * flagged) / sizes - np.average(flagged, weights=weights)
            # A gap's size, rounded off where it is within its sampling error, so that noise is not chased.
            rounded = np.hypot(gaps, noise / 2)
            signs, slopes = gaps / rounded, weights * flagged * (1 - flagged) / TEMPERATURE
            by_row = (members.T @ (signs / sizes) - signs.sum() / weights.sum()) * slopes
            value += rounded.sum()
            gradient += members @ by_row
            by_threshold -= by_row.sum()
        # To keep the recall, the threshold follows each offset by the group's share of the toxic rows near it.
        return float(value), gradient + by_threshold * (self.members[1] @ slopes) / max(slopes.sum(), 1e-300)
