"""A saved trigger-study model: tokenizer.json, weights.safetensors and model.json."""

from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any

import numpy as np
import torch
from tokenizers import Tokenizer

from pipeline.devices import choose_device
from pipeline.errors import InputError
from pipeline.files import read_json, write_json, write_text
from pipeline.triggers.arrays import read_arrays, write_arrays
from pipeline.triggers.batches import batches
from pipeline.triggers.examples import Pieces
from pipeline.triggers.networks import Classifier, Shape
from pipeline.triggers.pieces import load_tokenizer, piece_ids

KIND = "triggers"
BATCH_SIZE = 256


@torch.no_grad()
def score_pieces(network: Classifier, pieces: Pieces) -> np.ndarray:
    network.eval()
    logits = torch.empty(len(pieces.lengths), device=network.vectors.device)
    for rows, ids in batches(pieces, BATCH_SIZE, logits.device):
        logits[rows] = network(*network.embed(ids))[:, 0]
    return logits.double().sigmoid().cpu().numpy()


@dataclass(frozen=True)
class Predictor:
    network: Classifier
    tokenizer: Tokenizer
    max_pieces: int
    threshold: float

    def score(self, texts: Sequence[str]) -> np.ndarray:
        """One score in [0, 1] a text. A text is flagged if its score is at least `threshold`."""
        return score_pieces(self.network, Pieces.of(piece_ids(self.tokenizer, texts, self.max_pieces)))

    def save(self, folder: Path, facts: Mapping[str, Any]) -> None:
        weights = {name: tensor.cpu().numpy() for name, tensor in self.network.state_dict().items()}
        write_arrays(folder / "weights.safetensors", weights)
        write_text(folder / "tokenizer.json", self.tokenizer.to_str())
        own = {"threshold": self.threshold, "max_pieces": self.max_pieces, "shape": asdict(self.network.shape)}
        write_json(folder / "model.json", {"kind": KIND, **own, **facts})


def load(folder: Path, device: str = "auto") -> Predictor:
    description = read_json(folder / "model.json")
    if description.get("kind") != KIND:
        raise InputError(f"{folder} holds no model of the trigger-word study.")
    weights = {name: torch.from_numpy(array) for name, array in read_arrays(folder / "weights.safetensors").items()}
    try:
        network = Classifier(Shape(**description["shape"]))
        network.load_state_dict(weights)
        max_pieces, threshold = description["max_pieces"], description["threshold"]
    except (KeyError, TypeError, RuntimeError) as error:
        raise InputError(f"The files in {folder} are not of one model. Copy the whole folder again.") from error
    tokenizer = load_tokenizer(folder / "tokenizer.json")
    return Predictor(network.to(choose_device(device)).eval(), tokenizer, max_pieces, threshold)
