"""An encoder that was trained end to end, with mean pooling and a linear head: encoder/ and head.safetensors."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any, NamedTuple, Self

import numpy as np
import torch
from safetensors import SafetensorError
from torch import Tensor, nn

from pipeline.data.arrays import read_arrays, write_arrays
from pipeline.errors import InputError
from pipeline.models.base import Model, Rows
from pipeline.models.encoder import TEXTS_PER_CHUNK, TOKENS_PER_BATCH, token_batches
from pipeline.models.pretrained import LOADING, reach_of, require_vocabulary
from pipeline.models.reach import CHARACTERS_PER_TOKEN, Reach
from pipeline.progress import progress
from pipeline.training.cpu_kernels import prefers_plain_attention
from pipeline.training.devices import choose_device, has_fast_bf16


class Tokens(NamedTuple):
    ids: Tensor
    """Shape (rows, the most tokens of any row), with -1 past each row's end."""
    lengths: np.ndarray


class Transformer(nn.Module):
    def __init__(self, folder: str | Path, max_tokens: int, precision: str, device: torch.device) -> None:
        from transformers import AutoModel, AutoTokenizer

        super().__init__()
        try:
            self.tokenizer = AutoTokenizer.from_pretrained(folder, trust_remote_code=False)
            self.pretrained = AutoModel.from_pretrained(folder, **LOADING)
        except (OSError, ValueError, SafetensorError) as error:
            raise InputError(f"{folder} did not load as a transformers encoder: {error}") from error
        config = self.pretrained.config
        require_vocabulary(self.tokenizer, folder)
        # RoBERTa and its kin use two of their positions for padding.
        positions = getattr(config, "max_position_embeddings", 0) - 2
        self.max_tokens = min(max_tokens, self.tokenizer.model_max_length, positions if positions > 0 else max_tokens)
        self.precision, self.device = precision, device
        self.in_bf16 = precision == "auto" and has_fast_bf16(device)
        # Scoring takes the kernel of training, so that a saved model rounds as it did when its threshold was set.
        if self.in_bf16 and device.type == "cpu" and prefers_plain_attention(self.max_tokens, backwards=True):
            self.pretrained.set_attn_implementation("eager")
        self.head = nn.Linear(config.hidden_size, 1)
        self.to(device)

    def tokenize(self, texts: Sequence[str]) -> Tokens:
        ids = np.full((len(texts), self.max_tokens), -1, np.int32)
        for start in range(0, len(texts), TEXTS_PER_CHUNK):
            chunk = [text[: self.max_tokens * CHARACTERS_PER_TOKEN] for text in texts[start : start + TEXTS_PER_CHUNK]]
            for row, found in enumerate(self.tokenizer(chunk, truncation=True, max_length=self.max_tokens).input_ids):
                ids[start + row, : len(found) or 1] = found or 0
        return Tokens(torch.from_numpy(ids).to(self.device), (ids >= 0).sum(1))

    def autocast(self) -> torch.autocast:
        return torch.autocast(self.device.type, torch.bfloat16, enabled=self.in_bf16)

    def forward(self, ids: Tensor) -> tuple[Tensor, Tensor]:
        """Each row's logit and its pooled state."""
        encoder = self.pretrained.get_encoder() if self.pretrained.config.is_encoder_decoder else self.pretrained
        real = ids >= 0
        with self.autocast():
            states = encoder(input_ids=ids.clamp(min=0).long(), attention_mask=real.long()).last_hidden_state
        with torch.autocast(self.device.type, enabled=False):
            pooled = (states.float() * real[..., None]).sum(1) / real.sum(1, keepdim=True)
            return self.head(pooled).squeeze(1), pooled

    @torch.no_grad()
    def scores(self, tokens: Tokens) -> np.ndarray:
        order = np.argsort(-tokens.lengths, kind="stable")
        batches = list(token_batches(tokens.lengths[order], TOKENS_PER_BATCH[self.device.type]))
        ids, logits = tokens.ids[torch.from_numpy(order).to(self.device)], torch.empty(len(order), device=self.device)
        # One context for all batches, so that the weights are cast once.
        with self.eval().autocast():
            for rows, width in progress(batches, "batches scored", len(batches)):
                logits[rows] = self(ids[rows, :width])[0]
        return logits.cpu().double().sigmoid().numpy()[np.argsort(order)]


@dataclass
class TransformerModel(Model):
    kind = "transformer"
    network: Transformer
    source: Mapping[str, str]
    """The name and revision of the encoder that it began as."""

    @cached_property
    def reach(self) -> Reach | None:
        return reach_of(self.network.tokenizer, self.network.max_tokens)

    def score(self, rows: Rows) -> np.ndarray:
        return self.network.scores(self.network.tokenize(rows.texts))

    def notes(self) -> list[str]:
        return [
            f"It is {self.source['name']} (revision {self.source['revision']}), fine-tuned. That model's licence "
            f"applies to the weights in this folder. Text past {self.network.max_tokens} tokens is not read."
        ]

    def write(self, folder: Path) -> dict[str, Any]:
        network = self.network
        network.pretrained.save_pretrained(folder / "encoder")
        network.tokenizer.save_pretrained(folder / "encoder")
        head = {name: tensor.cpu().numpy() for name, tensor in network.head.state_dict().items()}
        write_arrays(folder / "head.safetensors", head)
        return {"pretrained": dict(self.source), "max_tokens": network.max_tokens, "precision": network.precision}

    @classmethod
    def read(cls, folder: Path, description: Mapping[str, Any], device: str, encoder: str | None) -> Self:
        if encoder:
            raise InputError("A fine-tuned model holds its own encoder. Leave out --encoder.")
        options = description["max_tokens"], description["precision"], choose_device(device)
        network, head = Transformer(folder / "encoder", *options), read_arrays(folder / "head.safetensors")
        network.head.load_state_dict({name: torch.tensor(array) for name, array in head.items()})
        return cls(network, description["pretrained"])
