"""A bidirectional LSTM over frozen vectors, and the batches that it reads."""

from collections.abc import Iterator, Mapping
from copy import deepcopy
from pathlib import Path

import numpy as np
import torch
from safetensors.torch import load_file, save
from torch import nn

from pipeline.files import atomic, read_json, write_json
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


class JointTagger(nn.Module):
    """Several taggers as one wide LSTM, in which each has a block of units that no other reads.

    At 20 units, an LSTM spends most of its time outside the arithmetic, so one wide call beats three narrow ones.
    """

    mask: torch.Tensor

    def __init__(self, taggers: Mapping[str, Tagger]) -> None:
        super().__init__()
        narrow = next(iter(taggers.values())).lstm
        self.units = narrow.hidden_size
        self.lstm = nn.LSTM(narrow.input_size, len(taggers) * self.units, bidirectional=True)
        self.outputs = nn.ModuleDict({task: deepcopy(tagger.output) for task, tagger in taggers.items()})
        # The rows of an LSTM's weights are its four gates, one after the other.
        blocks = torch.block_diag(*torch.ones(len(taggers), self.units, self.units))
        self.register_buffer("mask", blocks.repeat(4, 1), persistent=False)
        with torch.no_grad():
            for recurrent in self.recurrent_weights():
                recurrent.zero_()
            for task, tagger in taggers.items():
                for block, weight in self._pairs(task, tagger):
                    block.copy_(weight)

    def forward(self, vectors: torch.Tensor) -> dict[str, torch.Tensor]:
        states = self.lstm(vectors)[0].reshape(-1, 2, len(self.outputs), self.units).unbind(2)
        layers = zip(self.outputs.items(), states, strict=True)
        return {task: layer(state.flatten(1)) for (task, layer), state in layers}

    def recurrent_weights(self) -> list[nn.Parameter]:
        """They are zero outside `mask`, and training must keep them so."""
        return [weight for name, weight in self.lstm.named_parameters() if name.startswith("weight_hh")]

    @torch.no_grad()
    def copy_to(self, task: str, tagger: Tagger) -> None:
        tagger.output.load_state_dict(self.outputs[task].state_dict())
        for block, weight in self._pairs(task, tagger):
            weight.copy_(block)

    def _pairs(self, task: str, tagger: Tagger) -> Iterator[tuple[torch.Tensor, torch.Tensor]]:
        """Each weight of the tagger's LSTM with its place in the wide one, as views of the same shape."""
        first = list(self.outputs).index(task) * self.units
        units = slice(first, first + self.units)
        for name, weight in tagger.lstm.named_parameters():
            block = self.lstm.get_parameter(name).unflatten(0, (4, -1))[:, units]
            yield block[..., units] if name.startswith("weight_hh") else block, weight.unflatten(0, (4, -1))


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
    arrays = []
    for length in np.unique(lengths):
        alike = rng.permutation(starts[lengths == length]) if rng else starts[lengths == length]
        arrays += [np.arange(length)[:, None] + part for part in np.array_split(alike, -(-len(alike) // size))]
    if rng:
        arrays = [arrays[at] for at in rng.permutation(len(arrays))]
    # One transfer to the device, and not one a batch.
    flat = torch.as_tensor(np.concatenate([batch.ravel() for batch in arrays]), device=device)
    parts = flat.split([batch.size for batch in arrays])
    return [part.view(batch.shape) for part, batch in zip(parts, arrays, strict=True)]


@torch.no_grad()
def logits(joint: JointTagger, table: torch.Tensor, split: Split, max_length: int) -> dict[str, torch.Tensor]:
    """For each task, one row for each word of the split."""
    words = torch.as_tensor(split.words, device=table.device)
    positions = batches(split, INFERENCE_BATCH, max_length, table.device)
    outputs = [joint(nn.functional.embedding(words[batch], table)) for batch in positions]
    order = torch.cat([batch.flatten() for batch in positions]).argsort()
    return {task: torch.cat([output[task] for output in outputs])[order] for task in joint.outputs}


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
