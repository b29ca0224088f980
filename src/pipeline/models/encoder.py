"""Sentence embeddings, batched so that next to no work goes into padding."""

from collections.abc import Iterable, Iterator
from typing import Any

import numpy as np
import torch

from pipeline.errors import InputError
from pipeline.limits import MAX_ROW_CHARACTERS
from pipeline.models.fingerprint import PROBES, fingerprint_of
from pipeline.models.pretrained import LARGEST_REAL_LIMIT, TOKENS_WHERE_NO_LIMIT_IS_STATED, require_vocabulary
from pipeline.training.devices import choose_device, has_fast_bf16

TEXTS_PER_CHUNK = 8192
# Small enough on a CPU for activations to stay in cache, large enough on a GPU to keep it busy.
TOKENS_PER_BATCH = {"cpu": 768, "cuda": 65_536}
# No token is this long, so cutting a text here spares the tokenizer and changes nothing.
CHARACTERS_PER_TOKEN = 100


def number_type(device: str, precision: str) -> str:
    """What an encoder computes in here."""
    return "bf16" if precision == "auto" and has_fast_bf16(choose_device(device)) else "float32"


class Encoder:
    """A frozen sentence-transformers model. With precision `auto` it uses bf16 where the hardware has it.

    `prefix` goes before each text, in place of the model's default prompt.
    """

    def __init__(self, model_name: str, *, device: str = "auto", precision: str = "auto", prefix: str = "") -> None:
        from pipeline.training.cpu_kernels import tune_for_cpu

        self._device = choose_device(device)
        self._model = load_encoder(model_name, self._device)
        self._prompt = prefix or self._model.prompts.get(self._model.default_prompt_name) or None
        self._token_limit = min(self._model.max_seq_length or MAX_ROW_CHARACTERS, MAX_ROW_CHARACTERS)
        # Taken before the weights are rounded, so that it is the same on all hardware.
        self.fingerprint = fingerprint_of(self.encode(PROBES), self._token_limit, self._model.parameters())
        if number_type(device, precision) == "bf16":
            self._model.to(torch.bfloat16)
            if self._device.type == "cpu":
                tune_for_cpu(self._model, self._token_limit, TOKENS_PER_BATCH["cpu"])

    def encode(self, texts: Iterable[str]) -> np.ndarray:
        """One float32 row a text, in the order given."""
        if isinstance(texts, str):
            raise TypeError("encode takes a list of texts, not one text")
        return self.encode_noting_truncation(list(texts))[0]

    def encode_noting_truncation(self, texts: list[str]) -> tuple[np.ndarray, np.ndarray]:
        """The embeddings, and which texts ran into the model's token limit."""
        features = np.empty((len(texts), self._model.get_embedding_dimension() or 0), dtype=np.float32)
        truncated = np.empty(len(texts), dtype=bool)
        for start in range(0, len(texts), TEXTS_PER_CHUNK):
            chunk = slice(start, start + TEXTS_PER_CHUNK)
            features[chunk], truncated[chunk] = self._encode_chunk(texts[chunk])
        return features, truncated

    @torch.inference_mode()
    def _encode_chunk(self, texts: list[str]) -> tuple[np.ndarray, np.ndarray]:
        cut = [text[: self._token_limit * CHARACTERS_PER_TOKEN] for text in texts]
        tokens = self._model.preprocess(cut, prompt=self._prompt)
        # A static model neither pads nor truncates.
        if "attention_mask" not in tokens:
            return self._model.encode(texts, prompt=self._prompt), np.zeros(len(texts), dtype=bool)
        lengths = tokens["attention_mask"].sum(1).numpy()
        order = np.argsort(-lengths, kind="stable")
        per_token = {
            key: value[order].to(self._device)
            for key, value in tokens.items()
            if isinstance(value, torch.Tensor) and value.ndim == 2
        }
        pads_left = self._model.tokenizer.padding_side == "left"
        outputs = []
        for rows, width in token_batches(lengths[order], TOKENS_PER_BATCH[self._device.type]):
            columns = slice(-width, None) if pads_left else slice(width)
            batch = {key: value[rows, columns].contiguous() for key, value in per_token.items()}
            outputs.append(self._model({**tokens, **batch})["sentence_embedding"][:, : self._model.truncate_dim])
        return torch.cat(outputs).float().cpu().numpy()[np.argsort(order)], lengths >= self._token_limit


def load_encoder(name: str, device: torch.device) -> Any:
    """In float32, whatever type the weights are stored in."""
    from sentence_transformers import SentenceTransformer
    from transformers import PreTrainedTokenizerBase

    try:
        model = SentenceTransformer(name, device=str(device), model_kwargs={"dtype": torch.float32}).float().eval()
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
