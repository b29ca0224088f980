"""A given score, corrected by what a small head reads in the comment's text."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from scipy.special import expit, logit

from pipeline.models.base import Model
from pipeline.models.scorer import ModelScorer

SUREST = 1e-6
"""A text's score stays this far from 0 and 1, so that its logit is finite."""


@dataclass(frozen=True)
class Blend:
    """Adds the given logit, times `weight`, to the text's, and puts the sum back on the scale of the given scores.

    Scores that are not `probabilities` stand for their own logits.
    """

    probabilities: bool
    low: float
    high: float
    """A given score is clipped to these."""
    weight: float = 1.0
    cuts: Sequence[float] = (0.0,)
    levels: Sequence[float] = (0.0,)
    """A sum that equals one of the ascending `cuts` gets its level: the logit of one of the user's thresholds."""
    slope: float = 1.0
    """Of the result, below the first cut and above the last."""

    def logits(self, given: np.ndarray) -> np.ndarray:
        clipped = np.clip(given, self.low, self.high)
        return logit(clipped) if self.probabilities else clipped

    def __call__(self, given: np.ndarray, text: np.ndarray) -> np.ndarray:
        """`text` holds the head's scores. A comment that has none keeps its given score."""
        total = self.weight * self.logits(given) + logit(np.clip(text, SUREST, 1 - SUREST))
        beyond = total - np.clip(total, self.cuts[0], self.cuts[-1])
        level = np.interp(total, self.cuts, self.levels) + self.slope * beyond
        return np.where(np.isnan(text), given, expit(level) if self.probabilities else level)


@dataclass(frozen=True)
class Corrector:
    head: Model
    """A head over a frozen encoder, which reads long comments to their end."""
    blend: Blend

    def __call__(self, given: np.ndarray, texts: Sequence[str]) -> np.ndarray:
        return self.blend(given, ModelScorer(self.head).decide(texts).scores)
