"""The study's splits, 8:1:1 or crossfit, and what keeps held-out text out of training."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import compress, islice

import pandas as pd

from pipeline.data.splits import Split, split_table, text_keys

HELD_OUT = 0.1
LINES_PER_CHUNK = 10_000


def split_comments(comments: pd.DataFrame, fold: int, folds: int | None) -> Split:
    return split_table(comments, HELD_OUT, fold, folds)


def unseen(texts: Iterable[str], held_out: Sequence[str]) -> Iterator[str]:
    """The texts that equal none of `held_out`, whatever their case and spacing."""
    known = set(text_keys(held_out).tolist())
    remaining = iter(texts)
    while chunk := list(islice(remaining, LINES_PER_CHUNK)):
        yield from compress(chunk, (key not in known for key in text_keys(chunk).tolist()))
