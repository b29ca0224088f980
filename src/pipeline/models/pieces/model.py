"""A saved cnn or attention model: tokenizer.json, weights.safetensors and model.json."""

from collections.abc import Iterator, Mapping
from dataclasses import asdict, dataclass
from functools import cached_property
from pathlib import Path
from typing import Any, Self

import numpy as np
import torch
from tokenizers import Tokenizer
from torch import Tensor

from pipeline.data.arrays import read_arrays, write_arrays
from pipeline.errors import InputError
from pipeline.files import write_text
from pipeline.models.base import Model, Rows
from pipeline.models.pieces.networks import Classifier, Shape
from pipeline.models.pieces.tokenizer import PADDING, Pieces, load_tokenizer
from pipeline.models.windows import Reader
from pipeline.training.devices import choose_device

BATCH_SIZE = 256
BATCHES_PER_POOL = 16


def batch_rows(lengths: np.ndarray, size: int, random: np.random.Generator | None = None) -> list[np.ndarray]:
    """Texts of like length share a batch; with `random`, within shuffled pools."""
    count = len(lengths)
    order = random.permutation(count) if random else np.arange(count)
    pool = np.arange(count) // (size * BATCHES_PER_POOL if random else count)
    order, firsts = order[np.lexsort((lengths[order], pool))], np.arange(0, count, size)
    return [order[first : first + size] for first in (random.permutation(firsts) if random else firsts)]


def padded(pieces: Pieces, batches: list[np.ndarray], device: torch.device) -> Iterator[tuple[Tensor, Tensor]]:
    """Each batch's rows and ids, cut on the device from one upload of all pieces."""
    arrays = pieces.ids, pieces.starts, pieces.lengths, np.concatenate(batches)
    ids, starts, lengths, order = (torch.tensor(array, device=device) for array in arrays)
    for batch, rows in zip(batches, order.split(list(map(len, batches))), strict=True):
        # The host knows each width, so that no step waits for the device.
        steps = torch.arange(pieces.lengths[batch].max(), device=device)
        places = (starts[rows, None] + steps).clamp(max=len(ids) - 1)
        yield rows, ids[places].masked_fill(steps >= lengths[rows, None], PADDING)


@torch.no_grad()
def score_pieces(network: Classifier, pieces: Pieces) -> np.ndarray:
    network.eval()
    logits = torch.empty(len(pieces.lengths), device=network.vectors.device)
    for rows, ids in padded(pieces, batch_rows(pieces.lengths, BATCH_SIZE), logits.device):
        logits[rows] = network(*network.embed(ids))[0]
    return logits.double().sigmoid().cpu().numpy()


@dataclass
class PieceModel(Model):
    kind = "triggers"
    network: Classifier
    tokenizer: Tokenizer
    max_pieces: int

    @cached_property
    def reader(self) -> Reader:
        return Reader.of_tokenizer(self.tokenizer, self.max_pieces)

    def score(self, rows: Rows) -> np.ndarray:
        return self.reader.score(rows.texts, lambda ids: score_pieces(self.network, Pieces.of(ids)), rows.windows)

    def notes(self) -> list[str]:
        kind = "a CNN" if self.network.shape.architecture == "cnn" else "self-attention"
        return [
            f"It is {kind} over BPE pieces, and reads little of their order. A comment of more than "
            f"{self.max_pieces} pieces is read to its end, in windows."
        ]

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
