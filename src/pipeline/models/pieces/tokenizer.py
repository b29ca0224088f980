"""Byte-pair encoding: train it, and turn texts into pieces."""

import json
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import islice
from pathlib import Path
from typing import Self

import numpy as np
from tokenizers import Encoding, Tokenizer, models, normalizers, pre_tokenizers, trainers

from pipeline.errors import InputError

PADDING, UNKNOWN = 0, 1
SPECIAL_PIECES = ["<pad>", "<unk>"]
TEXTS_PER_CHUNK = 2_000
# More than any text of max_pieces has, so that a huge comment costs no more than a long one.
CHARACTERS_PER_PIECE = 40


@dataclass(frozen=True)
class Pieces:
    """The pieces of many texts, end to end. Every text has at least one."""

    ids: np.ndarray
    lengths: np.ndarray

    @classmethod
    def of(cls, texts: Sequence[Sequence[int]]) -> Self:
        ids = np.fromiter((piece for text in texts for piece in text), np.int32)
        return cls(ids, np.fromiter(map(len, texts), np.int64))

    @property
    def starts(self) -> np.ndarray:
        return self.lengths.cumsum() - self.lengths

    def lengths_after(self, copies: np.ndarray) -> np.ndarray:
        """Each text's length once every piece has become `copies` pieces."""
        return np.add.reduceat(copies.astype(np.int64), self.starts)


def train_tokenizer(texts: Iterable[str], vocabulary: int) -> Tokenizer:
    trained = _around(models.BPE(unk_token=SPECIAL_PIECES[UNKNOWN]))
    trainer = trainers.BpeTrainer(
        vocab_size=vocabulary, min_frequency=2, special_tokens=SPECIAL_PIECES, show_progress=False
    )
    trained.train_from_iterator(texts, trainer)
    # Without the trainer's added tokens, a comment that reads "<pad>" is ordinary text.
    return _around(trained.model)


def _around(model: models.Model) -> Tokenizer:
    tokenizer = Tokenizer(model)
    tokenizer.normalizer = normalizers.Sequence(
        [normalizers.NFKC(), normalizers.Lowercase(), normalizers.Replace("ё", "е")]
    )
    # A marker before each word, since training with a prefix for inner pieces is not repeatable.
    tokenizer.pre_tokenizer = pre_tokenizers.Sequence([pre_tokenizers.BertPreTokenizer(), pre_tokenizers.Metaspace()])
    return tokenizer


def load_tokenizer(path: Path) -> Tokenizer:
    try:
        return Tokenizer.from_file(str(path))
    except Exception as error:  # The library raises nothing more specific.
        raise InputError(f"{path} is missing or damaged ({error}). Copy or make it again.") from error


def encodings(tokenizer: Tokenizer, texts: Iterable[str], offsets: bool = False) -> Iterator[Encoding]:
    encode = tokenizer.encode_batch if offsets else tokenizer.encode_batch_fast
    remaining = iter(texts)
    while chunk := list(islice(remaining, TEXTS_PER_CHUNK)):
        yield from encode(chunk)


def shortened(texts: Iterable[str], max_pieces: int) -> Iterator[str]:
    return (text[: max_pieces * CHARACTERS_PER_PIECE] for text in texts)


def piece_ids(tokenizer: Tokenizer, texts: Sequence[str], max_pieces: int) -> list[list[int]]:
    """A text with no piece reads as the unknown one."""
    return [one.ids[:max_pieces] or [UNKNOWN] for one in encodings(tokenizer, shortened(texts, max_pieces))]


def merged_from(tokenizer: Tokenizer) -> np.ndarray:
    """For each piece, the two that it was merged from; or twice PADDING for a single character."""
    ids = tokenizer.get_vocab()
    parts = np.full((len(ids), 2), PADDING, dtype=np.int32)
    for left, right in json.loads(tokenizer.to_str())["model"]["merges"]:
        parts[ids[left + right]] = ids[left], ids[right]
    return parts
