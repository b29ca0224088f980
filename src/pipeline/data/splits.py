"""Stratified splits in which equal texts stay together.

Each row gets a position in [0, 1), evenly spread within each label. A split is a set of ranges of
positions, so that one column serves every repeat and both classifier studies.
"""

import hashlib
from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np
import pandas as pd

from pipeline.errors import InputError


@dataclass(frozen=True)
class Split:
    """Three boolean masks over the rows."""

    train: np.ndarray
    validation: np.ndarray
    test: np.ndarray


def text_keys(texts: Iterable[str], seed: int = 0) -> np.ndarray:
    """A seeded hash of each text that ignores case and spacing."""
    digests = b"".join(
        hashlib.blake2b(f"{seed} {' '.join(text.casefold().split())}".encode(), digest_size=8).digest()
        for text in texts
    )
    return np.frombuffer(digests, dtype="<u8")


def positions(texts: Iterable[str], labels: np.ndarray, seed: int) -> np.ndarray:
    _, text_of_row, copies = np.unique(text_keys(texts, seed), return_inverse=True, return_counts=True)
    mostly_toxic = np.bincount(text_of_row, labels) * 2 >= copies
    by_label = pd.Series(copies).groupby(mostly_toxic)
    return ((by_label.cumsum() - copies / 2) / by_label.transform("sum")).to_numpy()[text_of_row]


def split_rows(position: np.ndarray, held_out: float, repeat: int = 0, folds: int | None = None) -> Split:
    """Hold out `held_out` of the rows to validate, and as many to test; with `folds`, test on fold `repeat`."""
    if folds:
        test = (position * folds).astype(int) == repeat
        past_test = (position - (repeat + 1) / folds) % 1
    else:
        test = position < held_out
        past_test = (position - held_out) % 1
    validation = ~test & (past_test < held_out)
    return Split(~test & ~validation, validation, test)


def split_table(comments: pd.DataFrame, held_out: float, repeat: int = 0, folds: int | None = None) -> Split:
    """By the user's own `split` if there is one. What that lacks, validation or test rows, is taken from training."""
    position = comments["position"].to_numpy()
    split = split_rows(position, held_out, repeat, folds)
    if "split" in comments:
        train, validation, test = (comments["split"].to_numpy() == part for part in ("train", "validation", "test"))
        validation = validation if validation.any() else train & split.validation
        test = test if test.any() else train & split.test
        split = Split(train & ~validation & ~test, validation, test)
    require_both_labels(split, comments["label"].to_numpy(bool))
    return split


def require_both_labels(split: Split, labels: np.ndarray) -> None:
    for part, rows in vars(split).items():
        if labels[rows].all() or not labels[rows].any():
            raise InputError(
                f"The {part} rows ({rows.sum()} of {len(labels)}) do not hold both toxic and harmless "
                "comments. Use more rows, or check the label column with `evenhand inspect`."
            )
