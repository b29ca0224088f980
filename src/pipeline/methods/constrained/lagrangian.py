"""The proxy-Lagrangian game of Cotter et al. (2019), as an objective.

The weights descend a sigmoid surrogate of each gap. The multipliers ascend on the strict violations, at a
threshold that follows the target recall. Nothing here reads a value back from the device.

Gencoglu (2020), on whose code the paper builds, has hinge surrogates, a swap-regret player, an F1 objective and a fixed
threshold, so the paper's learning rate for the multipliers has no counterpart here.
"""

import logging
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
import torch
from torch import Tensor

from pipeline.metrics.cohort import Cohort
from pipeline.settings.toxicity import Constraints
from pipeline.training.objective import Batch, Objective, Output

log = logging.getLogger(__name__)

# A narrow surrogate moves only the rows near the threshold, and so spares the ranking of the others.
TEMPERATURE = 0.4
THRESHOLD_STEP = 0.1
LEAST_VARIANCE = 0.04
# A multiplier is a weight on each of its group's rows. The cap keeps a gap that cannot close from ruining the fit.
LARGEST_MULTIPLIER = 10.0


@dataclass(frozen=True)
class Gaps:
    """Eq. 2 or Eq. 5, a column a constraint: `flagged @ weights / sizes` is a group's rate less its reference's."""

    names: tuple[str, ...]
    weights: np.ndarray
    """1 on the group's rows, less its share of the reference on all the reference's rows."""
    sizes: np.ndarray
    """The group's rows in the whole training set: a batch holds too few to count them by."""
    tolerances: np.ndarray

    @property
    def on_toxic(self) -> list[bool]:
        return [name.endswith("fnr") for name in self.names]


def build_gaps(
    cohort: Cohort, identities: Sequence[str], within_identity: bool, settings: Constraints, margin: float
) -> Gaps:
    names, weights, sizes, tolerances = [], [], [], []
    rates = (("fpr", ~cohort.labels, settings.fpr_tolerance), ("fnr", cohort.labels, settings.fnr_tolerance))
    for identity in identities:
        for rate, with_label, tolerance in rates:
            reference = with_label & cohort.pooled(identity) if within_identity else with_label
            for group in cohort.identities[identity]:
                members = cohort.groups[group] & with_label
                if not (size := members.sum()):
                    kind = "toxic" if rate == "fnr" else "harmless"
                    log.warning("%r has no %s training rows, so its %s is not constrained.", group, kind, rate.upper())
                    continue
                names.append(f"{group} {rate}")
                weights.append((members - reference * size / reference.sum()).astype(np.float32))
                sizes.append(size)
                # 0.5 / √n is the largest standard error that a rate of n rows can have.
                tolerances.append(max(0.0, tolerance - margin * 0.5 / np.sqrt(size)))
    columns = np.array(weights, dtype=np.float32).reshape(len(names), len(cohort.labels)).T.copy()
    return Gaps(tuple(names), columns, np.array(sizes, dtype=np.float32), np.array(tolerances, dtype=np.float32))


class Lagrangian(Objective):
    """`added` rows follow those of `gaps` and `labels`, and count toward neither a gap nor the threshold."""

    def __init__(
        self, gaps: Gaps, labels: np.ndarray, recall: float, step: float, device: torch.device, added: int = 0
    ) -> None:
        self.row_weights = torch.from_numpy(np.pad(gaps.weights, ((0, added), (0, 0)))).to(device)
        self.multipliers = torch.zeros(2, len(gaps.names), device=device)
        """For gaps above the tolerance, and for gaps below its negative."""
        self.threshold = torch.zeros((), device=device)
        self._recall, self._toxic_share = recall, float(labels.mean())
        self._step, self._rows, self._counted_share = step, len(labels), len(labels) / (len(labels) + added)
        self._on_toxic = torch.tensor(gaps.on_toxic, dtype=torch.bool, device=device)
        self._sides_per_size = (torch.tensor([[1.0], [-1.0]]) / torch.from_numpy(gaps.sizes)).to(device)
        self._tolerances = torch.from_numpy(gaps.tolerances).to(device)
        self.false_alarms = torch.tensor(0.5 * len(labels) * (1 - self._toxic_share), device=device)
        """Harmless rows flagged since the epoch began. The first value stands for an FPR of a half."""

    def start_epoch(self) -> None:
        """Scale the steps. A rate near 0 or 1 hardly moves with the logits, so its multiplier must move further."""
        fpr = self.false_alarms / (self._rows * (1 - self._toxic_share))
        rate = torch.where(self._on_toxic, self._recall, fpr)
        steps = self._step * 0.5 / (rate * (1 - rate)).clamp(min=LEAST_VARIANCE).sqrt()
        self._rise, self._decay_per_row = steps * self._sides_per_size, steps * self._tolerances / self._rows
        self.false_alarms.zero_()

    def loss(self, output: Output, batch: Batch) -> Tensor:
        penalties = self.row_weights.index_select(0, batch.rows) @ (self.multipliers[0] - self.multipliers[1])
        surrogate = ((output.logits - self.threshold) / TEMPERATURE).sigmoid()
        return output.cross_entropy.addcmul(penalties, surrogate)

    def update(self, output: Output, batch: Batch) -> None:
        counted, rows = batch.rows < self._rows, self._counted_share * len(batch.rows)
        flagged = ((output.held_out_logits >= self.threshold) & counted).float()
        strict_gaps = flagged @ self.row_weights.index_select(0, batch.rows)
        self.multipliers.addcmul_(self._rise, strict_gaps).sub_(self._decay_per_row, alpha=rows)
        self.multipliers.clamp_(0, LARGEST_MULTIPLIER)
        self.false_alarms += flagged @ (1 - batch.labels)
        excess_hits = flagged.sub_(self._recall) @ (batch.labels * counted)
        self.threshold.add_(excess_hits, alpha=THRESHOLD_STEP / max(1.0, rows * self._toxic_share))
