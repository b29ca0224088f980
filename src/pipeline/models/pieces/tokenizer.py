"""Turn texts into the pieces of a byte-pair encoding."""

import json
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Self

import numpy as np
from tokenizers import Tokenizer

from pipeline.errors import InputError
from pipeline.models.windows import chunks

PADDING, UNKNOWN = 0, 1
# More than any text of max_pieces has, so that a huge comment costs no more than a long one.
CHARACTERS_PER_PIECE = 40


@dataclass(frozen=True)
class Pieces:
    """The pieces of many texts, end to end. Every text has at least one."""

    ids: np.ndarray
    lengths: np.ndarray

    @classmethod
    def of(cls, texts: Sequence[Sequence[int]]) -> Self:
        """A text with no piece reads as the unknown one."""
        ids = np.fromiter((piece for text in texts for piece in text or [UNKNOWN]), np.int32)
        return cls(ids, np.fromiter((len(text) or 1 for text in texts), np.int64))

    @classmethod
    def read(cls, tokenizer: Tokenizer, texts: Iterable[str], max_pieces: int) -> Self:
        """The start of each text."""
        return cls.of([ids[:max_pieces] for ids in piece_ids(tokenizer, shortened(texts, max_pieces))])

    @property
    def starts(self) -> np.ndarray:
        return self.lengths.cumsum() - self.lengths

    def lengths_after(self, copies: np.ndarray) -> np.ndarray:
        """Each text's length once every piece has become `copies` pieces."""
        return np.add.reduceat(copies.astype(np.int64), self.starts)


def load_tokenizer(path: Path) -> Tokenizer:
    try:
        return Tokenizer.from_file(str(path))
    except Exception as error:  # The library raises nothing more specific.
        raise InputError(f"{path} is missing or damaged ({error}). Copy or make it again.") from error


def piece_ids(tokenizer: Tokenizer, texts: Iterable[str]) -> Iterator[list[int]]:
    return (encoding.ids for chunk in chunks(texts) for encoding in tokenizer.encode_batch_fast(chunk))


def shortened(texts: Iterable[str], max_pieces: int) -> Iterator[str]:
    return (text[: max_pieces * CHARACTERS_PER_PIECE] for text in texts)


def merged_from(tokenizer: Tokenizer) -> np.ndarray:
    """For each piece, the two that it was merged from; or twice PADDING for a single character."""
    ids = tokenizer.get_vocab()
    parts = np.full((len(ids), 2), PADDING, dtype=np.int32)
    for left, right in json.loads(tokenizer.to_str())["model"]["merges"]:
        parts[ids[left + right]] = ids[left], ids[right]
    return parts
