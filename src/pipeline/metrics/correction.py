"""A correction of given scores: a shift for each group, and one for all comments so that the threshold can stay."""

from collections.abc import Mapping
from dataclasses import dataclass, field

import numpy as np
from scipy.special import logit

from pipeline.metrics.changes import auc_loss
from pipeline.metrics.cohort import Cohort
from pipeline.metrics.offsets import fit_offsets, shifts

HALVINGS = 7


@dataclass(frozen=True)
class Correction:
    probabilities: bool
    """Whether the shifts add to the scores' log-odds. If not, they add to the scores."""
    everyone: float = 0.0
    groups: Mapping[str, float] = field(default_factory=dict)
    strength: float = 0.0
    """The share of the fitted offsets that the limit on AUC left."""

    def apply(self, scores: np.ndarray, members: Mapping[str, np.ndarray]) -> np.ndarray:
        shift = self.everyone + sum(members[group] * offset for group, offset in self.groups.items())
        if not self.probabilities:
            return scores + shift
        # As odds, so that 0 and 1 need no clipping.
        raised = scores * np.exp(shift)
        return np.where(shift == 0, scores, raised / (raised + (1 - scores)))


def fit_correction(
    scores: np.ndarray, cohort: Cohort, threshold: float, probabilities: bool, max_auc_loss: float
) -> Correction:
    """The corrected scores keep the recall that `scores` have at `threshold`."""
    logits, cut = (logit(scores), float(logit(threshold))) if probabilities else (scores, threshold)
    caught = int((scores[cohort.labels] >= threshold).sum())
    offsets = fit_offsets(logits, cohort, caught / max(cohort.labels.sum(), 1))
    strength = _strength(logits, cohort.labels, shifts(cohort, offsets), max_auc_loss)
    if not (offsets := np.array([float(f"{offset:.4g}") for offset in strength * offsets])).any():
        return Correction(probabilities)
    everyone = cut - _cut_that_catches(logits + shifts(cohort, offsets), cohort.labels, caught, cut)
    groups = {group: float(offset) for group, offset in zip(cohort.groups, offsets, strict=True) if offset}
    return Correction(probabilities, float(f"{everyone:.6g}"), groups, strength)


def _strength(logits: np.ndarray, labels: np.ndarray, shift: np.ndarray, max_auc_loss: float) -> float:
    """The largest share of `shift` whose loss of AUC stays a standard error within the limit."""

    def within(strength: float) -> bool:
        loss = auc_loss(labels, logits + strength * shift, logits)
        return loss.size + loss.error <= max_auc_loss

    if within(1):
        return 1.0
    strength = 0.0
    for step in 0.5 ** np.arange(1, HALVINGS + 1):
        strength += float(step) * within(strength + step)
    return strength


def _cut_that_catches(logits: np.ndarray, labels: np.ndarray, wanted: int, preferred: float) -> float:
    """Midway between two scores, so that rounding flips no row."""
    levels, toxic = np.unique(logits[np.isfinite(logits)]), np.sort(logits[labels])
    cuts = np.append((levels[1:] + levels[:-1]) / 2, preferred)
    distance = np.abs(len(toxic) - np.searchsorted(toxic, cuts) - wanted)
    return float(cuts[np.lexsort((np.abs(cuts - preferred), distance))[0]])
