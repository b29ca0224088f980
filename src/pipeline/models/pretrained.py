"""Load other people's transformers models, with the checks that the library leaves out, and feed them."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np
import torch
from safetensors import SafetensorError

from pipeline.errors import InputError
from pipeline.models.windows import Reader
from pipeline.training.devices import tokens_per_gpu_batch

LOADING: dict[str, Any] = {"dtype": "float32", "trust_remote_code": False, "use_kernels": False}
"""For `from_pretrained`. On a GPU it would otherwise fetch kernels from the hub, which a compute node cannot reach."""
TOKENS_WHERE_NO_LIMIT_IS_STATED = 512
# A tokenizer that has no limit states one of 1e30.
LARGEST_REAL_LIMIT = 10**8
# Few enough for the activations to stay in cache.
TOKENS_PER_CPU_BATCH = 768


def load_weights(loader: Any, folder: str | Path, role: str, needs_head: bool = True, **options: Any) -> Any:
    """`loader` is a class of transformers, which would fill any missing weights at random."""
    options = options if "config" in options else options | {"config": load_config(folder, role)}
    try:
        network, loading = loader.from_pretrained(folder, output_loading_info=True, **LOADING, **options)
    except (OSError, ValueError, RuntimeError, SafetensorError) as error:
        raise InputError(f"{folder} did not load as {role}: {error}") from error
    body = "" if network.base_model is network else f"{network.base_model_prefix}."
    unused = () if needs_head else (f"{body}decoder.",)
    missing = sorted(key for key in loading["missing_keys"] if not key.startswith(unused))
    if of_body := [key for key in missing if key.startswith(body) and not key.startswith(f"{body}pooler.")]:
        raise InputError(
            f"{folder} lacks {len(of_body)} of its weights, such as {of_body[0]}, and they would be random. Its files "
            "are incomplete, or it needs code of its own, which Evenhand does not run. Use another model."
        )
    if missing and needs_head:
        raise InputError(f"{folder} has no trained head, so as {role} its scores would be random.")
    return network


def load_config(folder: str | Path, role: str = "a transformers model") -> Any:
    """Its classes are named by strings and counted from 0, however config.json has them."""
    from transformers import AutoConfig, PreTrainedConfig

    try:
        settings = PreTrainedConfig.get_config_dict(folder)[0]
        stored = sorted((settings.get("id2label") or {}).items(), key=lambda item: int(item[0]))
        names = [name if isinstance(name, str) else f"LABEL_{name}" for _, name in stored]
        if stored == [(str(place), name) for place, name in enumerate(names)]:
            return AutoConfig.from_pretrained(folder, trust_remote_code=False)
        classes: dict[str, Any] = {
            "id2label": dict(enumerate(names)),
            "label2id": {name: place for place, name in enumerate(names)},
        }
        return AutoConfig.for_model(**settings | classes)
    except Exception as error:  # The library has an error of its own for each wrong value.
        raise InputError(f"{folder} did not load as {role}, for its config.json: {error}") from error


def load_tokenizer(folder: str | Path) -> Any:
    from transformers import AutoTokenizer

    config = load_config(folder)
    try:
        tokenizer = AutoTokenizer.from_pretrained(folder, config=config, trust_remote_code=False)
    except Exception as error:  # Each tokenizer fails in its own way where a file is missing.
        raise InputError(f"{folder} lacks its tokenizer's files, or they did not load: {error}") from error
    require_vocabulary(tokenizer, folder)
    return tokenizer


def require_vocabulary(tokenizer: Any, folder: str | Path) -> None:
    """transformers makes an empty tokenizer, without a word, where its files are missing."""
    if not tokenizer.get_vocab().keys() - {*tokenizer.all_special_tokens, *tokenizer.get_added_vocab(), "▁"}:
        raise InputError(
            f"{folder} lacks its tokenizer's files, such as tokenizer.json, so every word would be unknown. "
            "Copy them there, or save the tokenizer with `save_pretrained`."
        )


def token_limit(tokenizer: Any, network: Any, unstated: int = TOKENS_WHERE_NO_LIMIT_IS_STATED) -> int:
    limit = tokenizer.model_max_length
    positions = getattr(network.config.get_text_config(), "max_position_embeddings", None) or -1
    if positions < 0:
        return limit if limit < LARGEST_REAL_LIMIT else unstated
    # RoBERTa and its kin count positions from one past the padding's id.
    table = getattr(getattr(network.base_model, "embeddings", None), "position_embeddings", None)
    padding = getattr(table, "padding_idx", None)
    return min(limit, positions if padding is None else positions - padding - 1)


def can_be_padded(config: Any, tokenizer: Any) -> bool:
    """Whether a classifier scores a text in a padded batch as it does alone.

    GPT-2 and its kin find a text's end by the config's pad token, and XLNet takes the last position. BART and T5 fail
    unless each text of a batch holds as many `</s>`.
    """
    padding = getattr(config.get_text_config(), "pad_token_id", None)
    same_padding = padding is not None and padding == tokenizer.pad_token_id
    return same_padding and tokenizer.padding_side == "right" and not config.is_encoder_decoder


def reader_of(tokenizer: Any, limit: int, prefix: str = "") -> Reader:
    return Reader.of(partial(_encode, tokenizer, prefix), limit)


def _encode(tokenizer: Any, prefix: str, texts: list[str]) -> list[list[int]]:
    return tokenizer([prefix + text for text in texts], return_attention_mask=False, verbose=False).input_ids


@dataclass(frozen=True)
class Batcher:
    """Makes a network's inputs from passages of like length, so that next to no work goes into padding."""

    device: torch.device
    hidden_size: int
    padding: int | None
    """The padding's id. None to give each passage a batch of its own."""
    token_types: Sequence[int] | None = None
    """Those of any one text, if the tokenizer gives them. A few mark its first or last token."""

    def __call__(self, passages: Sequence[Sequence[int]]) -> Iterator[tuple[np.ndarray, dict[str, torch.Tensor]]]:
        """Each batch's places in `passages`, and its inputs. Padding on the left would shift the positions."""
        # A passage with no token reads as one token.
        lengths = np.array([len(ids) or 1 for ids in passages], int)
        order = np.argsort(-lengths, kind="stable")
        budget = TOKENS_PER_CPU_BATCH
        if self.device.type == "cuda":
            budget = tokens_per_gpu_batch(self.device, self.hidden_size)
        while len(order):
            width = lengths[order[0]]
            rows, order = np.split(order, [1 if self.padding is None else max(1, budget // width)])
            real = np.arange(width) < lengths[rows, None]
            inputs = {"input_ids": np.full(real.shape, self.padding or 0), "attention_mask": real.astype(np.int64)}
            inputs["input_ids"][real] = [token for row in rows for token in passages[row] or [0]]
            if self.token_types:
                types = inputs["token_type_ids"] = np.full(real.shape, self.token_types[len(self.token_types) // 2])
                types[:, 0], types[np.arange(len(rows)), lengths[rows] - 1] = self.token_types[0], self.token_types[-1]
            yield rows, {name: torch.from_numpy(array).to(self.device) for name, array in inputs.items()}
