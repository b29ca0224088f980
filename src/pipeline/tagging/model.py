"""A bidirectional LSTM over frozen vectors, and the batches that it reads."""

from collections.abc import Mapping
from pathlib import Path

import numpy as np
import torch
from safetensors.torch import load_file, save
from torch import nn

from pipeline.files import atomic, read_json, write_json
from pipeline.tagging.cpu_lstm import read_together
from pipeline.tagging.dataset import Split

INFERENCE_BATCH = 128


class Tagger(nn.Module):
    def __init__(self, dimensions: int, units: int, tags: int) -> None:
        super().__init__()
        self.lstm = nn.LSTM(dimensions, units, bidirectional=True)
        self.output = nn.Linear(2 * units, tags)

    def forward(self, vectors: torch.Tensor) -> torch.Tensor:
        """From (position, sentence, dimension) to one row of logits a word."""
        return self.output(self.lstm(vectors)[0].flatten(0, 1))


def tag_together(taggers: Mapping[str, Tagger], vectors: torch.Tensor) -> dict[str, torch.Tensor]:
    """What each tagger gives for the same batch."""
    if vectors.device.type != "cpu":
        return {task: tagger(vectors) for task, tagger in taggers.items()}
    states = read_together([tagger.lstm for tagger in taggers.values()], vectors)
    # Stored tag by tag, so that a softmax over a handful of tags can work on many words at once.
    return {
        task: torch.addmm(tagger.output.bias[:, None], tagger.output.weight, state.T).T
        for (task, tagger), state in zip(taggers.items(), states, strict=True)
    }


def input_table(unit_vectors: np.ndarray, device: torch.device) -> torch.Tensor:
    """Length matters more to a tagger than debiasing does, so all variants get the same: numbers near 1."""
    return torch.as_tensor(unit_vectors * np.sqrt(unit_vectors.shape[1]), dtype=torch.float32, device=device)


def batches(
    split: Split, size: int, max_length: int, device: torch.device, rng: np.random.Generator | None = None
) -> list[torch.Tensor]:
    """Positions in the split, as (position, sentence) arrays; shuffled if `rng` is given.

    The sentences of a batch have the same length. Without padding nothing needs a mask, and the LSTM takes
    its fused path.
    """
    pieces = -(-split.lengths // max_length)
    offsets = max_length * (np.arange(pieces.sum()) - np.repeat(pieces.cumsum() - pieces, pieces))
    starts = np.repeat(split.starts, pieces) + offsets
    lengths = np.minimum(np.repeat(split.lengths, pieces) - offsets, max_length)
    found = []
    for length in np.unique(lengths):
        alike = rng.permutation(starts[lengths == length]) if rng else starts[lengths == length]
        found += [np.arange(length)[:, None] + part for part in np.array_split(alike, -(-len(alike) // size))]
    if rng:
        found = [found[at] for at in rng.permutation(len(found))]
    # One transfer to the device, and not one a batch.
    flat = torch.as_tensor(np.concatenate([batch.ravel() for batch in found]), device=device)
    parts = flat.split([batch.size for batch in found])
    return [part.view(batch.shape) for part, batch in zip(parts, found, strict=True)]


@torch.no_grad()
def logits(
    taggers: Mapping[str, Tagger], table: torch.Tensor, split: Split, max_length: int
) -> dict[str, torch.Tensor]:
    """For each task, one row for each word of the split."""
    words = torch.as_tensor(split.words, device=table.device)
    results = {task: table.new_empty(len(words), tagger.output.out_features) for task, tagger in taggers.items()}
    for batch in batches(split, INFERENCE_BATCH, max_length, table.device):
        for task, found in tag_together(taggers, table[words[batch]]).items():
            results[task][batch.flatten()] = found
    return results


def save_taggers(folder: Path, taggers: Mapping[str, Tagger], facts: Mapping[str, object]) -> None:
    shapes = {
        task: [tagger.lstm.input_size, tagger.lstm.hidden_size, tagger.output.out_features]
        for task, tagger in taggers.items()
    }
    weights = {name: tensor.to("cpu", copy=True) for name, tensor in nn.ModuleDict(taggers).state_dict().items()}
    with atomic(folder / "taggers.safetensors") as scratch:
        scratch.write_bytes(save(weights))
    write_json(folder / "taggers.json", {"shapes": shapes, **facts})


def load_taggers(folder: Path) -> dict[str, Tagger]:
    taggers = {task: Tagger(*shape) for task, shape in read_json(folder / "taggers.json")["shapes"].items()}
    nn.ModuleDict(taggers).load_state_dict(load_file(folder / "taggers.safetensors"))
    return taggers
