"""The paper's two classifiers, in sizes that are ours. Padding changes no output, so no score depends on its batch."""

from dataclasses import dataclass

import torch
from torch import nn
from torch.nn import functional

from pipeline.models.pieces.tokenizer import PADDING

HOPS = 4
ATTENTION_UNITS = 64
FILTER_WIDTHS = (1, 2, 3)
FILTERS = 64
HIDDEN_UNITS = 128
CHANNEL_DROPOUT = 0.1
HIDDEN_DROPOUT = 0.2


@dataclass(frozen=True)
class Shape:
    architecture: str
    pieces: int
    dimensions: int
    classes: int = 0
    """Further outputs, which no score uses."""


class SelfAttention(nn.Module):
    """Lin et al.'s structured self-attention, straight over the vectors, without their penalty on overlapping hops."""

    def __init__(self, dimensions: int) -> None:
        super().__init__()
        self.hidden = nn.Linear(dimensions, ATTENTION_UNITS)
        self.hops = nn.Linear(ATTENTION_UNITS, HOPS, bias=False)
        self.features = HOPS * dimensions

    def weights(self, vectors: torch.Tensor, padding: torch.Tensor) -> torch.Tensor:
        """Shape (texts, hops, pieces)."""
        energies = self.hops(self.hidden(vectors).tanh()).transpose(1, 2)
        return energies.masked_fill(padding[:, None], -torch.inf).softmax(dim=2)

    def forward(self, vectors: torch.Tensor, padding: torch.Tensor) -> torch.Tensor:
        return (self.weights(vectors, padding) @ vectors).flatten(1)


class Convolution(nn.Module):
    """Filters of several widths, each pooled by its maximum."""

    def __init__(self, dimensions: int) -> None:
        super().__init__()
        # Matrix products, since cuDNN's convolutions by default round to TF32 and vary between runs.
        self.filters = nn.ModuleList(nn.Linear(width * dimensions, FILTERS) for width in FILTER_WIDTHS)
        self.features = FILTERS * len(FILTER_WIDTHS)

    def forward(self, vectors: torch.Tensor, padding: torch.Tensor) -> torch.Tensor:
        widest, length = max(FILTER_WIDTHS), vectors.shape[1]
        padded = functional.pad(vectors * ~padding[..., None], (0, 0, 0, widest - 1))
        windows = torch.cat([padded[:, shift : shift + length] for shift in range(widest)], dim=2)
        sized = zip(self.filters, FILTER_WIDTHS, strict=True)
        responses = torch.cat([layer(windows[..., : width * vectors.shape[2]]) for layer, width in sized], dim=2)
        return responses.masked_fill(padding[..., None], -torch.inf).max(dim=1).values.relu()


class Classifier(nn.Module):
    def __init__(self, shape: Shape) -> None:
        super().__init__()
        self.shape = shape
        self.vectors = nn.Parameter(torch.zeros(shape.pieces, shape.dimensions))
        self.encoder = (Convolution if shape.architecture == "cnn" else SelfAttention)(shape.dimensions)
        self.hidden = nn.Linear(self.encoder.features, HIDDEN_UNITS)
        self.heads = nn.Linear(HIDDEN_UNITS, 1 + shape.classes)

    def embed(self, ids: torch.Tensor) -> tuple[torch.Tensor, torch.Tensor]:
        """The pieces' vectors, and which of them are padding."""
        return functional.embedding(ids, self.vectors), ids == PADDING

    def forward(self, vectors: torch.Tensor, padding: torch.Tensor) -> tuple[torch.Tensor, torch.Tensor]:
        """Each text's logit and its hidden state."""
        if self.training:
            vectors = vectors * functional.dropout(torch.ones_like(vectors[:, :1]), CHANNEL_DROPOUT)
        features = functional.dropout(self.encoder(vectors, padding), HIDDEN_DROPOUT, self.training)
        hidden = functional.dropout(self.hidden(features).relu(), HIDDEN_DROPOUT, self.training)
        return self.heads(hidden)[:, 0], hidden
