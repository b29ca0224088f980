"""Sentence embeddings, batched so that next to no work goes into padding."""

from collections.abc import Iterable, Iterator
from typing import Any

import numpy as np
import torch

from pipeline.errors import InputError
from pipeline.limits import MAX_ROW_CHARACTERS
from pipeline.models.fingerprint import PROBES, fingerprint_of
from pipeline.models.pretrained import (
    LARGEST_REAL_LIMIT,
    LOADING,
    TOKENS_WHERE_NO_LIMIT_IS_STATED,
    reach_of,
    require_vocabulary,
)
from pipeline.models.reach import CHARACTERS_PER_TOKEN
from pipeline.training.devices import choose_device, has_fast_bf16

TEXTS_PER_CHUNK = 8192
# Small enough on a CPU for activations to stay in cache, large enough on a GPU to keep it busy.
TOKENS_PER_BATCH = {"cpu": 768, "cuda": 65_536}


def number_type(device: str, precision: str) -> str:
    """What an encoder computes in here."""
    if precision != "auto":
        return precision
    return "bf16" if has_fast_bf16(choose_device(device)) else "float32"


class Encoder:
    """A frozen sentence-transformers model. With precision `auto` it uses bf16 where the hardware has it.

    With `int8` it runs on ONNX Runtime, and so on the CPU.
    `prefix` goes before each text, in place of the model's default prompt.
    """

    def __init__(self, model_name: str, *, device: str = "auto", precision: str = "auto", prefix: str = "") -> None:
        from pipeline.training.cpu_kernels import tune_for_cpu

        if precision not in ("auto", "float32", "int8"):
            raise InputError(f"The precision must be auto, float32 or int8, not {precision!r}.")
        self._device, self._in_int8 = choose_device("cpu" if precision == "int8" else device), None
        self.network = load_encoder(model_name, self._device)
        self.prompt = prefix or self.network.prompts.get(self.network.default_prompt_name) or ""
        self.token_limit = min(self.network.max_seq_length or MAX_ROW_CHARACTERS, MAX_ROW_CHARACTERS)
        # Taken before the weights are rounded, so that it is the same on all hardware.
        self.fingerprint = fingerprint_of(self.encode(PROBES), self.token_limit, self.network.parameters())
        if number_type(device, precision) == "bf16":
            self.network.to(torch.bfloat16)
            if self._device.type == "cpu":
                tune_for_cpu(self.network, self.token_limit, TOKENS_PER_BATCH["cpu"])
        elif precision == "int8":
            self._in_int8 = _int8_session(self.network)
        self.reach = reach_of(getattr(self.network, "tokenizer", None), self.token_limit, self.prompt)

    def encode(self, texts: Iterable[str]) -> np.ndarray:
        """One float32 row a text, in the order given."""
        if isinstance(texts, str):
            raise TypeError("encode takes a list of texts, not one text")
        return self.encode_noting_truncation(list(texts))[0]

    def encode_noting_truncation(self, texts: list[str]) -> tuple[np.ndarray, np.ndarray]:
        """The embeddings, and which texts ran into the model's token limit."""
        features = np.empty((len(texts), self.network.get_embedding_dimension() or 0), dtype=np.float32)
        truncated = np.empty(len(texts), dtype=bool)
        for start in range(0, len(texts), TEXTS_PER_CHUNK):
            chunk = slice(start, start + TEXTS_PER_CHUNK)
            features[chunk], truncated[chunk] = self._encode_chunk(texts[chunk])
        return features, truncated

    @torch.inference_mode()
    def _encode_chunk(self, texts: list[str]) -> tuple[np.ndarray, np.ndarray]:
        cut = [text[: self.token_limit * CHARACTERS_PER_TOKEN] for text in texts]
        tokens = self.network.preprocess(cut, prompt=self.prompt or None)
        # A static model neither pads nor truncates.
        if "attention_mask" not in tokens:
            return self.network.encode(texts, prompt=self.prompt or None), np.zeros(len(texts), dtype=bool)
        lengths = tokens["attention_mask"].sum(1).numpy()
        if self._in_int8:
            padded = zip(tokens["input_ids"].numpy(), tokens["attention_mask"].bool().numpy(), strict=True)
            return self._in_int8.run([{"input_ids": ids[real]} for ids, real in padded]), lengths >= self.token_limit
        order = np.argsort(-lengths, kind="stable")
        per_token = {
            key: value[order].to(self._device)
            for key, value in tokens.items()
            if isinstance(value, torch.Tensor) and value.ndim == 2
        }
        pads_left = self.network.tokenizer.padding_side == "left"
        outputs = []
        for rows, width in token_batches(lengths[order], TOKENS_PER_BATCH[self._device.type]):
            columns = slice(-width, None) if pads_left else slice(width)
            batch = {key: value[rows, columns].contiguous() for key, value in per_token.items()}
            outputs.append(self.network({**tokens, **batch})["sentence_embedding"][:, : self.network.truncate_dim])
        return torch.cat(outputs).float().cpu().numpy()[np.argsort(order)], lengths >= self.token_limit


def _int8_session(model: Any) -> Any:
    from pipeline.models.graphs.builder import Graph
    from pipeline.models.graphs.encoders import add_sentence_encoder
    from pipeline.models.graphs.session import Session

    graph = Graph(int8=True)
    return Session(graph.model("embedding", add_sentence_encoder(graph, model), ["texts", "features"]))


def load_encoder(name: str, device: torch.device) -> Any:
    """In float32, whatever type the weights are stored in."""
    from sentence_transformers import SentenceTransformer
    from transformers import PreTrainedTokenizerBase

    try:
        model = SentenceTransformer(name, device=str(device), model_kwargs=dict(LOADING)).float().eval()
    except Exception as error:  # Each part of an encoder fails in its own way where a file is missing.
        raise InputError(f"{name} did not load as a sentence encoder. Is it a whole copy of one? ({error})") from error
    if isinstance(tokenizer := getattr(model, "tokenizer", None), PreTrainedTokenizerBase):
        require_vocabulary(tokenizer, name)
        if tokenizer.pad_token is None:
            tokenizer.pad_token = tokenizer.eos_token
        if tokenizer.model_max_length > LARGEST_REAL_LIMIT:
            model.max_seq_length = TOKENS_WHERE_NO_LIMIT_IS_STATED
    return model


def token_batches(descending_lengths: np.ndarray, budget: int) -> Iterator[tuple[slice, int]]:
    """Runs of rows that, padded to their longest, hold at most `budget` tokens; and that length."""
    start = 0
    while start < len(descending_lengths):
        width = max(1, int(descending_lengths[start]))
        stop = start + max(1, budget // width)
        yield slice(start, stop), width
        start = stop
