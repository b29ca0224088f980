"""The paper's mitigations on an encoder that is trained end to end."""

import numpy as np
from torch import Tensor, nn
from torch.nn.functional import binary_cross_entropy_with_logits

from pipeline.methods.backbones.finetuned import EncoderLearner
from pipeline.methods.base import Run
from pipeline.metrics.auc import auc
from pipeline.models.base import Rows
from pipeline.settings.toxicity import Finetuning
from pipeline.training.objective import Batch, Objective, Output
from pipeline.triggers.dropout import TermDropout


class SecondHead(Objective):
    """Predicts a comment's classes from its pooled state. This loss and that of toxicity weigh the same."""

    def __init__(self, width: int, classes: int) -> None:
        self.head = nn.Linear(width, classes)
        # It is built before the training is seeded.
        for weights in self.head.parameters():
            nn.init.zeros_(weights)

    def loss(self, output: Output, batch: Batch) -> Tensor:
        classes = binary_cross_entropy_with_logits(self.head(output.hidden), batch.groups, reduction="none")
        return (output.cross_entropy + classes.mean(dim=1)) / 2


class DroppingLearner(EncoderLearner):
    """Draws the dropped terms anew for each epoch."""

    def __init__(
        self, objective: Objective, settings: Finetuning, train: Rows, validation: Rows, run: Run, dropout: TermDropout
    ) -> None:
        super().__init__(objective, settings, train, validation, run)
        self.terms = dropout

    def batches(self, epoch: int) -> list[tuple[Tensor, int, bool]]:
        if self.terms.chance:
            unknown, random = self.network.tokenizer.unk_token or "", np.random.default_rng([self.run.seed, epoch])
            self.tokens = self.network.tokenize(self.terms.draw(unknown, random))
        return super().batches(epoch)

    def figures(self, scores: np.ndarray) -> dict[str, float]:
        return {"auc": auc(self.validation.labels, scores)}
