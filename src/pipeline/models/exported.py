"""An ONNX export: model.onnx, tokenizer.json and, for a model with offsets, words.json. It runs without torch."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any, Self

import numpy as np
from tokenizers import Tokenizer

from pipeline.errors import InputError
from pipeline.models.base import Model, Rows
from pipeline.models.graphs.session import Session
from pipeline.models.reach import CHARACTERS_PER_TOKEN, Reach

GRAPH = "model.onnx"
TOKENIZERS = {"input_ids": "tokenizer.json", "word_ids": "words.json"}
"""Which file gives which of the graph's inputs."""


@dataclass
class ExportedModel(Model):
    kind = "onnx"
    thread_safe = True
    session: Session
    tokenizers: Mapping[str, Tokenizer]

    @cached_property
    def reach(self) -> Reach:
        tokenizer = self.tokenizers["input_ids"]
        assert tokenizer.truncation
        return Reach(tokenizer, tokenizer.truncation["max_length"])

    def score(self, rows: Rows) -> np.ndarray:
        cut = [text[: self.reach.limit * CHARACTERS_PER_TOKEN] for text in rows.texts]
        feeds = [{"input_ids": one.ids} for one in self.tokenizers["input_ids"].encode_batch_fast(cut)]
        if "word_ids" in self.tokenizers:
            # The offsets depend on all words, however far into the text.
            for feed, words in zip(feeds, self.tokenizers["word_ids"].encode_batch_fast(rows.texts), strict=True):
                feed["word_ids"] = words.ids
        return self.session.run(feeds).astype(float) if feeds else np.empty(0)

    @classmethod
    def read(cls, folder: Path, description: Mapping[str, Any], device: str, encoder: str | None) -> Self:
        if encoder:
            raise InputError("An export holds its own encoder. Leave out --encoder.")
        if device not in ("auto", "cpu"):
            raise InputError(f"Evenhand runs an ONNX export on the CPU, not on {device!r}. Leave out --device.")
        tokenizers = {name: Tokenizer.from_file(str(folder / file)) for name, file in description["inputs"].items()}
        for tokenizer in tokenizers.values():
            tokenizer.no_padding()
        return cls(Session(folder / GRAPH), tokenizers)
