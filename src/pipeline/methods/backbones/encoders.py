"""The two backbones on a pretrained encoder. Their training is imported on first use, so that planning stays quick."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING

from pipeline.methods.recipe import Backbone, Fitted, Network, Run
from pipeline.settings.toxicity import Finetuning, Training
from pipeline.training.objective import Objective

if TYPE_CHECKING:
    from pipeline.models.base import Rows


@dataclass(frozen=True)
class Frozen(Network):
    """The paper's head on the embeddings of a frozen encoder."""

    reads_features = True
    settings: Training

    def train(self, objective: Objective, train: Rows, validation: Rows, run: Run) -> Fitted:
        from pipeline.methods.backbones.frozen import fit_head

        return fit_head(objective, self.settings, train, validation, run)

    def shortened(self, epochs: int) -> Backbone:
        return Frozen(self.settings.replace(epochs=epochs, checkpoint="last"))

    def width(self, run: Run) -> int:
        from pipeline.models.head import HIDDEN

        return HIDDEN

    def objective_rate(self) -> float:
        return self.settings.learning_rate


@dataclass(frozen=True)
class Finetuned(Network):
    """The transformer in `run.encoder_folder`, trained end to end."""

    redraws_dropout = True
    learns_each_label = True
    settings: Finetuning

    def train(self, objective: Objective, train: Rows, validation: Rows, run: Run) -> Fitted:
        from pipeline.methods.backbones.finetuned import fit_encoder

        return fit_encoder(objective, self.settings, train, validation, run)

    def shortened(self, epochs: int) -> Backbone:
        return Finetuned(self.settings.replace(epochs=epochs))

    def width(self, run: Run) -> int:
        from pipeline.models.transformer import Transformer

        return Transformer(run.encoder_folder, self.settings.max_tokens, "float32", run.device).head.in_features

    def objective_rate(self) -> float:
        from pipeline.methods.backbones.finetuned import HEAD_RATE_FACTOR

        return HEAD_RATE_FACTOR * self.settings.learning_rate
