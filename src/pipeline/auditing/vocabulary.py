"""Which comment holds which word."""

from array import array
from collections import defaultdict
from collections.abc import Iterable
from itertools import count
from typing import NamedTuple

import numpy as np
from scipy.sparse import csr_array

from pipeline.data.mentions import WORD, base_form

MIN_WORD_ROWS = 10
# Words count as they are written, in every language: the lemmas of a whole vocabulary would take minutes.
plain = base_form("en")


class Vocabulary(NamedTuple):
    words: list[str]
    """Those that enough comments hold."""
    holds: csr_array
    """Shape (comments, words)."""


def vocabulary_of(texts: Iterable[str]) -> Vocabulary:
    numbers: dict[str, int] = defaultdict(count().__next__)
    columns, ends = array("i"), array("i", [0])
    for text in texts:
        columns.extend({numbers[word] for word in map(plain, WORD.findall(text))})
        ends.append(len(columns))
    holds = csr_array((np.ones(len(columns), bool), columns, ends), shape=(len(ends) - 1, len(numbers)))
    common, words = np.flatnonzero(rows_with(holds) >= MIN_WORD_ROWS), list(numbers)
    return Vocabulary([words[number] for number in common], holds[:, common])


def rows_with(holds: csr_array) -> np.ndarray:
    """For each word, how many of these comments hold it."""
    return np.bincount(holds.indices, minlength=holds.shape[1])
