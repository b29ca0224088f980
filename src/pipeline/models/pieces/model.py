"""A saved trigger-study model: tokenizer.json, weights.safetensors and model.json."""

from collections.abc import Mapping
from dataclasses import asdict, dataclass
from functools import cached_property
from pathlib import Path
from typing import Any, Self

import numpy as np
import torch
from tokenizers import Tokenizer

from pipeline.data.arrays import read_arrays, write_arrays
from pipeline.errors import InputError
from pipeline.files import write_text
from pipeline.models.base import Model, Rows
from pipeline.models.pieces.batches import batches
from pipeline.models.pieces.networks import Classifier, Shape
from pipeline.models.pieces.tokenizer import Pieces, load_tokenizer, piece_ids
from pipeline.models.reach import Reach
from pipeline.training.devices import choose_device

BATCH_SIZE = 256


@torch.no_grad()
def score_pieces(network: Classifier, pieces: Pieces) -> np.ndarray:
    network.eval()
    logits = torch.empty(len(pieces.lengths), device=network.vectors.device)
    for rows, ids in batches(pieces, BATCH_SIZE, logits.device):
        logits[rows] = network(*network.embed(ids))[:, 0]
    return logits.double().sigmoid().cpu().numpy()


@dataclass
class PieceModel(Model):
    kind = "triggers"
    network: Classifier
    tokenizer: Tokenizer
    max_pieces: int

    @cached_property
    def reach(self) -> Reach:
        return Reach(self.tokenizer, self.max_pieces)

    def score(self, rows: Rows) -> np.ndarray:
        return score_pieces(self.network, Pieces.of(piece_ids(self.tokenizer, rows.texts, self.max_pieces)))

    def write(self, folder: Path) -> dict[str, Any]:
        weights = {name: tensor.cpu().numpy() for name, tensor in self.network.state_dict().items()}
        write_arrays(folder / "weights.safetensors", weights)
        write_text(folder / "tokenizer.json", self.tokenizer.to_str())
        return {"max_pieces": self.max_pieces, "shape": asdict(self.network.shape)}

    @classmethod
    def read(cls, folder: Path, description: Mapping[str, Any], device: str, encoder: str | None) -> Self:
        weights = {name: torch.from_numpy(array) for name, array in read_arrays(folder / "weights.safetensors").items()}
        try:
            network = Classifier(Shape(**description["shape"]))
            network.load_state_dict(weights)
        except (TypeError, RuntimeError) as error:
            raise InputError(f"The files in {folder} are not of one model. Copy the whole folder again.") from error
        tokenizer = load_tokenizer(folder / "tokenizer.json")
        return cls(network.to(choose_device(device)).eval(), tokenizer, description["max_pieces"])
