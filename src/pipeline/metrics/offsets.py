"""One offset a group, added to the logits of the comments that mention it, so that groups' error rates come closer."""

import numpy as np
from scipy.optimize import brentq, minimize
from scipy.sparse import csr_array
from scipy.special import expit

from pipeline.metrics.cohort import Cohort

TEMPERATURE = 0.15
"""The width of the sigmoid that stands in for the step, in units of the logits' spread."""
RIDGE = 1.0
LARGEST_OFFSET = 6.0
"""In the same units."""


def fit_offsets(logits: np.ndarray, cohort: Cohort, recall: float, ridge: float = RIDGE) -> np.ndarray:
    """One offset a group, in the cohort's order, that minimises Eq. 1 at the threshold that keeps `recall`.

    `logits` may be on any scale on which adding makes sense, and may be infinite. A group that lacks toxic or
    harmless rows gets 0: with one of its rates unseen, nothing would show what a shift costs it.
    """
    offsets = np.zeros(len(cohort.groups))
    usable = [0 < cohort.labels[members].sum() < members.sum() for members in cohort.groups.values()]
    spread = _spread(logits, cohort.labels) if any(usable) else 0
    if spread:
        members = np.array(list(cohort.groups.values()), dtype=bool)[usable]
        finite = logits[np.isfinite(logits)]
        standard = np.clip((logits.astype(float) - np.median(finite)) / spread, -1e3, 1e3)
        bias = _SmoothBias(standard, cohort.labels, members, recall, ridge)
        bounds = [(-LARGEST_OFFSET, LARGEST_OFFSET)] * len(members)
        options = {"maxiter": 100, "ftol": 1e-6}
        found = minimize(bias, np.zeros(len(members)), jac=True, method="L-BFGS-B", bounds=bounds, options=options)
        offsets[usable] = found.x * spread
    return offsets


def shifts(cohort: Cohort, offsets: np.ndarray) -> np.ndarray:
    """For each row, the sum of the offsets of its groups."""
    total = np.zeros(len(cohort.labels))
    for members, offset in zip(cohort.groups.values(), offsets, strict=True):
        total += members * offset
    return total


def _spread(logits: np.ndarray, labels: np.ndarray) -> float:
    """The logits' standard deviation within a label. The tails are drawn in, lest a few extreme scores set it."""
    parts = (logits[np.isfinite(logits) & (labels == label)] for label in (False, True))
    deviations = [np.clip(part, *np.quantile(part, [0.02, 0.98])).std() for part in parts if len(part)]
    return float(np.mean(deviations)) if deviations else 0.0


class _SmoothBias:
    """Eq. 1 with a sigmoid for the step, plus the penalty: its value and gradient at given offsets."""

    def __init__(
        self, logits: np.ndarray, labels: np.ndarray, members: np.ndarray, recall: float, ridge: float
    ) -> None:
        self.logits = [logits[labels == label] for label in (False, True)]
        self.members = [csr_array(members[:, labels == label], dtype=float) for label in (False, True)]
        self.sizes = [part.sum(axis=1) for part in self.members]
        # The largest standard error that a rate from so many rows can have.
        self.noise = [0.5 / np.sqrt(sizes) for sizes in self.sizes]
        self.penalty = ridge * np.hypot(*self.noise)
        edge = 0.5 / labels.sum()
        self.recall = np.clip(recall, edge, 1 - edge)

    def __call__(self, offsets: np.ndarray) -> tuple[float, np.ndarray]:
        shifted = [
            (logits + members.T @ offsets) / TEMPERATURE
            for logits, members in zip(self.logits, self.members, strict=True)
        ]
        toxic = shifted[1]
        threshold = brentq(lambda at: expit(toxic - at).mean() - self.recall, toxic.min() - 40, toxic.max() + 40)
        value, gradient, by_threshold = self.penalty @ offsets**2, 2 * self.penalty * offsets, 0.0
        for logits, members, sizes, noise in zip(shifted, self.members, self.sizes, self.noise, strict=True):
            flagged = expit(logits - threshold)
            gaps = members @ flagged / sizes - flagged.mean()
            # A gap's size, rounded off where it is within its sampling error, so that noise is not chased.
            rounded = np.hypot(gaps, noise / 2)
            signs, slopes = gaps / rounded, flagged * (1 - flagged) / TEMPERATURE
            by_row = (members.T @ (signs / sizes) - signs.sum() / len(flagged)) * slopes
            value, gradient, by_threshold = (
                value + rounded.sum(),
                gradient + members @ by_row,
                by_threshold - by_row.sum(),
            )
        # To keep the recall, the threshold follows each offset by the group's share of the toxic rows near it.
        return float(value), gradient + by_threshold * (self.members[1] @ slopes) / max(slopes.sum(), 1e-300)
