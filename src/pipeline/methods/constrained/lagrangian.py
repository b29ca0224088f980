"""The proxy-Lagrangian game of Cotter et al. (2019), as an objective.

The weights descend a sigmoid surrogate of each gap. The multipliers ascend on the strict violations, at a
threshold that follows the target recall. Nothing here reads a value back from the device.
"""

import numpy as np
import torch
from torch import Tensor

from pipeline.methods.constrained.gaps import Gaps
from pipeline.training.objective import Batch, Objective, Output

# A narrow surrogate moves only the rows near the threshold, and so spares the ranking of the others.
TEMPERATURE = 0.4
THRESHOLD_STEP = 0.1
LEAST_VARIANCE = 0.04
# A multiplier is a weight on each of its group's rows. The cap keeps a gap that cannot close from ruining the fit.
LARGEST_MULTIPLIER = 10.0


class Lagrangian(Objective):
    def __init__(self, gaps: Gaps, labels: np.ndarray, recall: float, step: float, device: torch.device) -> None:
        self.row_weights = torch.from_numpy(gaps.weights).to(device)
        self.multipliers = torch.zeros(2, len(gaps.names), device=device)
        """For gaps above the tolerance, and for gaps below its negative."""
        self.threshold = torch.zeros((), device=device)
        self._recall, self._toxic_share = recall, float(labels.mean())
        self._step, self._rows = step, len(labels)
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
        flagged, rows = (output.held_out_logits >= self.threshold).float(), len(batch.rows)
        strict_gaps = flagged @ self.row_weights.index_select(0, batch.rows)
        self.multipliers.addcmul_(self._rise, strict_gaps).sub_(self._decay_per_row, alpha=rows)
        self.multipliers.clamp_(0, LARGEST_MULTIPLIER)
        self.false_alarms += flagged @ (1 - batch.labels)
        excess_hits = flagged.sub_(self._recall) @ batch.labels
        self.threshold.add_(excess_hits, alpha=THRESHOLD_STEP / max(1.0, rows * self._toxic_share))
