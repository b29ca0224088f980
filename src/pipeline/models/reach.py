"""How much of a text a model reads, and how to cut a longer text into windows that it reads whole."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING

import numpy as np

if TYPE_CHECKING:
    from tokenizers import Tokenizer

# No token is this long, so cutting a text here spares the tokenizer and changes nothing.
CHARACTERS_PER_TOKEN = 100
# Nor does a byte give more tokens than this, so a short text need not be tokenized to be counted.
MOST_TOKENS_PER_BYTE = 2


@dataclass(frozen=True)
class Reach:
    tokenizer: "Tokenizer"
    limit: int
    """The most tokens that the model reads, with the special ones and those of the prefix."""
    prefix: str = ""
    prepare: Callable[[Iterable[str]], list[str]] = list
    """What is done to texts before the tokenizer sees them."""

    @cached_property
    def _whole(self) -> "Tokenizer":
        """A copy that neither truncates nor pads."""
        copy = type(self.tokenizer).from_str(self.tokenizer.to_str())
        copy.no_truncation()
        copy.no_padding()
        return copy

    @cached_property
    def tokens(self) -> int:
        """What the limit leaves for the text."""
        prefix = len(self._whole.encode(self.prefix.strip(), add_special_tokens=False)) if self.prefix else 0
        return self.limit - self.tokenizer.num_special_tokens_to_add(False) - prefix

    def longer_than(self, texts: Sequence[str], tokens: int | None = None) -> np.ndarray:
        """Which texts have more than `tokens` tokens. By default, those that the model truncates."""
        tokens = tokens or self.tokens
        longer = np.array([len(text) > self.limit * CHARACTERS_PER_TOKEN for text in texts], bool)
        sizes = (0 if known else len(text.encode()) for text, known in zip(texts, longer, strict=True))
        if unsure := [row for row, size in enumerate(sizes) if size * MOST_TOKENS_PER_BYTE > tokens]:
            found = self._whole.encode_batch_fast(self.prepare(texts[row] for row in unsure), add_special_tokens=False)
            longer[unsure] = [len(one) > tokens for one in found]
        return longer

    def windows(self, text: str, tokens: int) -> list[str]:
        """They overlap by half, so that any phrase of up to half a window is whole in one."""
        # A run of spaces has no tokens, and yet would push the words behind it out of reach.
        [text] = self.prepare([" ".join(text.split())])
        places = self._whole.encode(text, add_special_tokens=False).offsets
        if len(places) <= tokens:
            return [text]
        last = len(places) - tokens
        return [
            text[places[first][0] : places[first + tokens - 1][1]] for first in (*range(0, last, tokens // 2), last)
        ]
