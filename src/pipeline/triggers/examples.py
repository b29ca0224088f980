"""Texts as pieces, and the random changes that training makes to them."""

from collections.abc import Sequence
from dataclasses import dataclass, fields, replace
from typing import Self

import numpy as np
from tokenizers import Tokenizer

from pipeline.data.mentions import Matcher
from pipeline.models.pieces.tokenizer import PADDING, UNKNOWN, Pieces, encodings, shortened
from pipeline.progress import progress

OUTSIDE_TERM, STARTS_TERM, CONTINUES_TERM = 0, 1, 2
SPLITTING_ROUNDS = 3


@dataclass(frozen=True)
class Examples:
    ids: np.ndarray
    marks: np.ndarray
    """For each piece, whether it starts or continues a lexicon term."""
    lengths: np.ndarray
    labels: np.ndarray
    classes: np.ndarray
    """Shape (texts, classes). A text may mention several classes, or none."""

    @property
    def pieces(self) -> Pieces:
        return Pieces(self.ids, self.lengths)

    def take(self, mask: np.ndarray) -> Self:
        taken = np.repeat(mask, self.lengths)
        return type(self)(self.ids[taken], self.marks[taken], self.lengths[mask], self.labels[mask], self.classes[mask])

    def joined(self, other: Self) -> Self:
        both = {part.name: [getattr(self, part.name), getattr(other, part.name)] for part in fields(self)}
        return replace(self, **{name: np.concatenate(arrays) for name, arrays in both.items()})


def make_examples(
    texts: Sequence[str], labels: np.ndarray, tokenizer: Tokenizer, matcher: Matcher, max_pieces: int
) -> Examples:
    ids, marks = [], []
    classes = np.zeros((len(texts), len(matcher.names)), dtype=bool)
    encoded = zip(texts, encodings(tokenizer, shortened(texts, max_pieces), offsets=True), strict=True)
    for row, (text, encoding) in enumerate(progress(encoded, "texts split into pieces", len(texts))):
        ids.append(encoding.ids[:max_pieces] or [UNKNOWN])
        marks.append([OUTSIDE_TERM] * len(ids[-1]))
        for mention in matcher.find(text):
            classes[row, matcher.names.index(mention.name)] = True
            spans = enumerate(encoding.offsets[:max_pieces])
            inside = [index for index, (start, end) in spans if start < mention.end and end > mention.start]
            for index in inside:
                # Overlapping terms become one, so that dropout never leaves half of a term.
                marks[-1][index] = max(marks[-1][index], STARTS_TERM if index == inside[0] else CONTINUES_TERM)
    pieces = Pieces.of(ids)
    return Examples(pieces.ids, Pieces.of(marks).ids.astype(np.int8), pieces.lengths, labels.astype(bool), classes)


def drop_terms(examples: Examples, chance: float, random: np.random.Generator) -> Pieces:
    """Identity dropout: each lexicon term, with all its pieces, becomes one unknown piece by `chance`."""
    starts = examples.marks == STARTS_TERM
    chosen = random.random(starts.sum() + 1) < chance
    dropped = (examples.marks != OUTSIDE_TERM) & chosen[starts.cumsum()]
    kept = starts | ~dropped
    return Pieces(np.where(dropped, UNKNOWN, examples.ids)[kept], examples.pieces.lengths_after(kept))


def split_pieces(pieces: Pieces, merged_from: np.ndarray, chance: float, random: np.random.Generator) -> Pieces:
    """Undo merges at random, so that a model also learns the parts that rare and misspelt words fall into."""
    undecided = np.ones(len(pieces.ids), dtype=bool)
    for _ in range(SPLITTING_ROUNDS):
        parts = merged_from[pieces.ids]
        split = undecided & (parts[:, 0] != PADDING) & (random.random(len(parts)) < chance)
        parts[~split, 0], parts[~split, 1] = pieces.ids[~split], PADDING
        pieces = Pieces(parts[parts != PADDING], pieces.lengths_after(1 + split))
        undecided = np.repeat(split, 1 + split)
    return pieces
