"""Sentence embeddings, batched so that next to no work goes into padding."""

from collections.abc import Iterable, Iterator

import numpy as np
import torch

from pipeline.limits import MAX_ROW_CHARACTERS
from pipeline.training.devices import choose_device, has_fast_bf16

TEXTS_PER_CHUNK = 8192
# Small enough on a CPU for activations to stay in cache, large enough on a GPU to keep it busy.
TOKENS_PER_BATCH = {"cpu": 768, "cuda": 65_536}
# No token is this long, so cutting a text here spares the tokenizer and changes nothing.
CHARACTERS_PER_TOKEN = 100


class Encoder:
    """A frozen sentence-transformers model. With precision `auto` it uses bf16 where the hardware has it."""

    def __init__(self, model_name: str, *, device: str = "auto", precision: str = "auto") -> None:
        from sentence_transformers import SentenceTransformer

        from pipeline.training.cpu_kernels import tune_for_cpu

        self._device = choose_device(device)
        self._model = SentenceTransformer(model_name, device=str(self._device)).eval()
        self._token_limit = self._model.max_seq_length or MAX_ROW_CHARACTERS
        if precision == "auto" and has_fast_bf16(self._device):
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
        tokens = self._model.preprocess([text[: self._token_limit * CHARACTERS_PER_TOKEN] for text in texts])
        # A static model does not pad, and one with a prompt needs the library's own handling.
        if "attention_mask" not in tokens or self._model.default_prompt_name:
            return self._model.encode(texts), np.zeros(len(texts), dtype=bool)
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
            outputs.append(self._model({**tokens, **batch})["sentence_embedding"])
        return torch.cat(outputs).float().cpu().numpy()[np.argsort(order)], lengths >= self._token_limit


def token_batches(descending_lengths: np.ndarray, budget: int) -> Iterator[tuple[slice, int]]:
    """Runs of rows that, padded to their longest, hold at most `budget` tokens; and that length."""
    start = 0
    while start < len(descending_lengths):
        width = max(1, int(descending_lengths[start]))
        stop = start + max(1, budget // width)
        yield slice(start, stop), width
        start = stop
