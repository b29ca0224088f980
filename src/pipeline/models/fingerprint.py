"""Know an encoder by what it does, since its files change whenever it is saved again."""

from collections.abc import Iterable, Mapping
from typing import Any

import numpy as np
from torch import Tensor

# Saved models hold these texts' embeddings, so neither the texts nor the two sizes may ever change.
PROBES = (
    "Thank you, that was a kind and helpful answer.",
    "You are a stupid IDIOT, and so are all your people!",
    "She is a black Muslim woman; he is a white Christian man.",
    "Это обычный комментарий, naïve café, 你好 2024",
)
COMPONENTS = 32
WEIGHTS_PER_BLOCK = 16
# The relative error that leaves room for a copy whose weights are stored in half precision.
TOLERANCE = 0.02


def fingerprint_of(embeddings: np.ndarray, token_limit: int, weights: Iterable[Tensor]) -> dict[str, Any]:
    """`embeddings` are those of PROBES, in float32."""
    return {
        "width": embeddings.shape[1],
        "token_limit": token_limit,
        "probes": " ".join(f"{value:.4g}" for value in embeddings[:, :COMPONENTS].ravel()),
        # The probes use few rows of the table of tokens, and so would miss damage to the others.
        "zero_blocks": sum(map(_zero_blocks, weights)),
    }


def difference(actual: Mapping[str, Any], expected: Mapping[str, Any]) -> str | None:
    """How an encoder is not the expected one; None if it is."""
    if actual["width"] != expected["width"]:
        return f"it gives {actual['width']} features, but the model takes {expected['width']}"
    ours, theirs = (np.array(fingerprint["probes"].split(), float) for fingerprint in (actual, expected))
    if not np.linalg.norm(ours - theirs) <= TOLERANCE * np.linalg.norm(theirs):
        return "it embeds the same texts differently, so its weights, tokenizer or pooling differ"
    if actual["token_limit"] != expected["token_limit"]:
        return f"it reads {actual['token_limit']} tokens of a text, and not {expected['token_limit']}"
    if actual["zero_blocks"] > expected["zero_blocks"]:
        return "a stretch of its weights is zero, so its file is damaged"
    return None


def _zero_blocks(weight: Tensor) -> int:
    values = weight.detach().flatten()
    blocks = values[: len(values) - len(values) % WEIGHTS_PER_BLOCK].view(-1, WEIGHTS_PER_BLOCK)
    return int((blocks[blocks[:, 0] == 0] == 0).all(1).sum())
