"""What the users of other people's transformers models have to check."""

from pathlib import Path
from typing import Any

from pipeline.errors import InputError
from pipeline.models.reach import Reach

LOADING: dict[str, Any] = {"dtype": "float32", "trust_remote_code": False, "use_kernels": False}
"""For `from_pretrained`. On a GPU it would otherwise fetch kernels from the hub, which a compute node cannot reach."""
TOKENS_WHERE_NO_LIMIT_IS_STATED = 512
# A tokenizer that has no limit states one of 1e30.
LARGEST_REAL_LIMIT = 10**8


def require_vocabulary(tokenizer: Any, folder: str | Path) -> None:
    """transformers makes an empty tokenizer, without a word, where its files are missing."""
    if not tokenizer.get_vocab().keys() - {*tokenizer.all_special_tokens, *tokenizer.get_added_vocab(), "▁"}:
        raise InputError(
            f"{folder} lacks its tokenizer's files, such as tokenizer.json, so every word would be unknown. "
            "Copy them there, or save the tokenizer with `save_pretrained`."
        )


def reach_of(tokenizer: Any, limit: int, prefix: str = "") -> Reach | None:
    """None for a tokenizer in Python, which cannot say where in the text a token stands."""
    return Reach(tokenizer.backend_tokenizer, limit, prefix) if hasattr(tokenizer, "backend_tokenizer") else None


def token_limit(tokenizer: Any, config: Any) -> int:
    limit, positions = tokenizer.model_max_length, getattr(config, "max_position_embeddings", None) or -1
    if positions < 0:
        return limit if limit < LARGEST_REAL_LIMIT else TOKENS_WHERE_NO_LIMIT_IS_STATED
    # RoBERTa and its kin use two of their positions for padding.
    return limit if limit <= positions else positions - 2
