"""What the two networks of Zueva et al. (2020) share. Both read the pieces of a BPE tokenizer."""

from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, ClassVar

from pipeline.methods.base import Method, Search, trying
from pipeline.methods.recipe import Backbone, Fitted, Network, Run
from pipeline.settings.config import Config
from pipeline.settings.triggers import PieceTraining
from pipeline.training.objective import Objective

if TYPE_CHECKING:
    from pipeline.models.base import Rows


class PieceNetwork(Method, Network):
    """Without the workflow's tokenizer and vectors, it pre-trains its own on the training rows."""

    architecture: ClassVar[str]
    redraws_dropout: ClassVar[bool] = True
    mitigates = False
    overlaps = "The network itself does not look at groups."
    search: Search = trying("network", *({"learning_rate": rate} for rate in (0.001, 0.002, 0.004)))
    network: PieceTraining = PieceTraining()
    on_corpus: bool = False
    """Whether the pieces and their vectors come from triggers.corpus, and not from the training rows."""

    @classmethod
    def defaults(cls, config: Config) -> dict[str, Any]:
        return {"network": config.triggers.training, "on_corpus": bool(config.triggers.corpus)}

    def inputs(self) -> Mapping[str, str]:
        folder = "{study}/pretraining/corpus" if self.on_corpus else "{study}/pretraining/{split}"
        return {"tokenizer": f"{folder}/tokenizer.json", "vectors": f"{folder}/vectors.safetensors"}

    def train(self, objective: Objective, train: Rows, validation: Rows, run: Run) -> Fitted:
        from pipeline.methods.backbones.piece_training import fit_pieces

        return fit_pieces(objective, self.architecture, self.network, train, validation, run)

    def shortened(self, epochs: int) -> Backbone:
        return self.replace(network=self.network.replace(epochs=epochs))

    def width(self, run: Run) -> int:
        from pipeline.models.pieces.networks import HIDDEN_UNITS

        return HIDDEN_UNITS

    def objective_rate(self) -> float:
        return self.network.learning_rate
