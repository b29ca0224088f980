"""Estimate which variety of English a text resembles, with the model of Blodgett, Green and O'Connor (2016).

The model has a distribution over words for each of four varieties, and a text is a mixture of them.
"""

import html
import re
from collections.abc import Sequence
from functools import lru_cache
from itertools import chain
from pathlib import Path

import numpy as np
from platformdirs import user_cache_path

from pipeline.data.download import download
from pipeline.errors import InputError
from pipeline.settings.identities import DIALECT_FILES, DIALECT_GROUPS, DIALECT_URL

# The varieties are African-American, Hispanic, Asian and white-aligned. Its authors trust only the first and the last.
VARIETIES, TRUSTED = 4, (0, 3)
LANGUAGE = "en"
MIN_SHARE, MIN_KNOWN = 0.5, 0.2
"""A text is in a group if over this share of its words is put down to it, and if the model knows enough of them."""
PRIOR, PASSES, TEXTS_AT_ONCE = 1.0, 5, 10_000
# As on Twitter: a link, a handle or hashtag, a word with its apostrophes, an emoticon, a run of stops, or one sign.
TOKEN = re.compile(r"https?://\S+|[@#]?\w+(?:'\w+)*|[:;]-?[()]|[.?!]+|\S")


class DialectModel:
    def __init__(self, vocabulary: Path, counts: Path) -> None:
        try:
            words = [line.rpartition(b"\t")[2].decode() for line in vocabulary.read_bytes().splitlines()]
            table = np.loadtxt(counts).reshape(len(words), VARIETIES)
        except (OSError, ValueError) as error:
            raise InputError(
                f"The dialect model cannot be read: {error}\nIts folder needs {' and '.join(DIALECT_FILES)}, "
                f"from {DIALECT_URL}."
            ) from error
        self._rows = {word: row for row, word in enumerate(words)}
        self._likelihoods = ((table + 1) / (table + 1).sum(axis=0)).T

    def shares(self, texts: Sequence[str]) -> np.ndarray:
        """For each text, the expected share of its words from each variety. Zeros if too few are known."""
        tokens = [TOKEN.findall(html.unescape(text).lower().replace("’", "'")) for text in texts]
        known = [[self._rows[token] for token in listed if token in self._rows] for listed in tokens]
        lengths = np.array(list(map(len, known)))
        text_of_word = np.repeat(np.arange(len(texts)), lengths)
        likelihoods = self._likelihoods[:, np.fromiter(chain.from_iterable(known), int)]
        others = np.zeros_like(likelihoods)
        # Collapsed variational Bayes (CVB0): a word leans to the varieties of the other words in its text.
        for _ in range(PASSES):
            beliefs = likelihoods * (others + PRIOR)
            beliefs /= beliefs.sum(axis=0)
            totals = np.array([np.bincount(text_of_word, row, len(texts)) for row in beliefs])
            others = totals[:, text_of_word] - beliefs
        is_known = lengths >= MIN_KNOWN * np.array(list(map(len, tokens)))
        return (totals * is_known / np.maximum(lengths, 1)).T

    def membership(self, texts: Sequence[str], languages: np.ndarray) -> dict[str, np.ndarray]:
        """`languages` has each text's code. One in another language than English is in neither group."""
        parts = [self.shares(texts[start : start + TEXTS_AT_ONCE]) for start in range(0, len(texts), TEXTS_AT_ONCE)]
        shares = np.concatenate([np.zeros((0, VARIETIES)), *parts])
        return {
            group: (languages == LANGUAGE) & (shares[:, at] > MIN_SHARE)
            for group, at in zip(DIALECT_GROUPS, TRUSTED, strict=True)
        }


@lru_cache(maxsize=1)
def open_dialect_model(folder: str | Path | None = None) -> DialectModel:
    """Without a folder, the published files are downloaded once, into the user's cache."""
    place = Path(folder).expanduser() if folder else user_cache_path("evenhand") / "dialect"
    for name, sha256 in DIALECT_FILES.items():
        if not (folder or (place / name).is_file()):
            download(DIALECT_URL + name, sha256, place / name, "name its folder with --dialect-model")
    return DialectModel(*(place / name for name in DIALECT_FILES))
