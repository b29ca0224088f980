"""Read a text of any length with a network that takes only so many tokens.

A long text is scored by its start and by short overlapping windows, and the worst of these counts.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from itertools import islice, takewhile
from typing import Any, NamedTuple, Self

import numpy as np
from tokenizers import Tokenizer

from pipeline.errors import InputError

FEWEST_TOKENS = 8
TEXTS_PER_CHUNK = 8192
# Texts with no token in common, so that what their encodings share is what the tokenizer adds to any text.
PROBES = ("a", "the", "1", "?", "я")
Encode = Callable[[list[str]], list[list[Any]]]


@dataclass(frozen=True)
class Windows:
    """The thresholds of stored models were set with these defaults."""

    tokens: int = 24
    """Few, since harmless words dilute an insult."""
    discount: float = 0.3
    """The worst window's logit falls by this times the log of the number of windows, each of which may err."""
    always: bool = False
    """Whether a text that the network could read at once is also read in windows."""

    @property
    def step(self) -> int:
        """Windows overlap by half, so that any phrase of up to half a window is whole in one."""
        return max(1, self.tokens // 2)

    @classmethod
    def asked(cls, worst_window: bool, tokens: int | None) -> Self | None:
        """What --worst-window and --window-tokens ask for."""
        if tokens is None:
            return cls() if worst_window else None
        if tokens < FEWEST_TOKENS:
            raise InputError(f"A window needs at least {FEWEST_TOKENS} tokens, not {tokens}.")
        return cls(tokens, discount=0, always=True)

    def combine(self, starts: np.ndarray, owners: np.ndarray, scores: np.ndarray) -> np.ndarray:
        """Each text's score, from that of its start and the `scores` of windows, whose texts are `owners`.

        With a column for each label, each label has its own worst window.
        """
        if self.discount:
            scores = scores / (scores + ((1 - scores).T * np.bincount(owners)[owners] ** self.discount).T)
        worst = starts.astype(float)
        np.maximum.at(worst, owners, scores)
        return worst


class Passages(NamedTuple):
    """What a network reads of some texts: first the start of each, and then the windows of the long ones."""

    ids: list[list[Any]]
    owners: np.ndarray
    """The place of each passage's text."""
    texts: int
    windows: Windows

    def combine(self, scores: np.ndarray) -> np.ndarray:
        """One score a text, from one a passage."""
        return self.windows.combine(scores[: self.texts], self.owners[self.texts :], scores[self.texts :])


@dataclass(frozen=True)
class Reader:
    encode: Encode
    """Gives all tokens of each text, with the special ones and those of any prefix."""
    limit: int
    """The most tokens that the network takes."""
    lead: int = 0
    trail: int = 0
    """How many tokens the tokenizer adds before and after a text. Each window gets them too."""
    windows: Windows | None = Windows()
    """None to cut a long text, as other people's models do."""
    keeps_end: bool = False
    """Whether it is the start that is cut off."""

    @classmethod
    def of(cls, encode: Encode, limit: int) -> Self:
        empty, *probes = encode(["", *PROBES])
        trail = _shared(ids[::-1] for ids in (empty, *probes))
        lead = _shared(ids[: max(0, len(ids) - trail - 1)] for ids in probes)
        if (room := limit - lead - trail) < 1:
            raise InputError(f"The prefix leaves none of the model's {limit} tokens for the text.")
        return cls(encode, limit, lead, trail, Windows(min(Windows.tokens, room)))

    @classmethod
    def of_tokenizer(cls, tokenizer: Tokenizer, limit: int, prefix: str = "") -> Self:
        whole = Tokenizer.from_str(tokenizer.to_str())
        whole.no_truncation()
        whole.no_padding()
        return cls.of(partial(_encode, whole, prefix), limit)

    def describe(self) -> dict[str, float]:
        """All that a program needs to read texts in the same way."""
        assert self.windows
        sizes = {"limit": self.limit, "lead": self.lead, "trail": self.trail, "tokens": self.windows.tokens}
        return sizes | {"step": self.windows.step, "discount": self.windows.discount}

    def are_long(self, texts: Iterable[str]) -> np.ndarray:
        """Which texts are more than the network takes at once."""
        return np.array([len(ids) > self.limit for chunk in chunks(texts) for ids in self.encode(chunk)], bool)

    def starts(self, texts: Sequence[str]) -> list[list[Any]]:
        """As much of each text as the network takes at once."""
        return replace(self, windows=None).split(texts).ids

    def split(self, texts: Sequence[str], windows: Windows | None = None) -> Passages:
        """`windows` replace the reader's own."""
        windows, room = windows or self.windows, self.limit - self.lead - self.trail
        if windows and windows.tokens > room:
            if windows.always:
                raise InputError(f"This model reads {room} tokens of a text, so a window cannot have {windows.tokens}.")
            windows = replace(windows, tokens=room)
        starts, parts, owners = [], [], list(range(len(texts)))
        for row, ids in enumerate(self.encode(list(texts)) if len(texts) else ()):
            end = len(ids) - self.trail
            head, body, tail = ids[: self.lead], ids[self.lead : end], ids[end:]
            starts.append(ids if len(body) <= room else head + (body[-room:] if self.keeps_end else body[:room]) + tail)
            if windows and len(body) > (windows.tokens if windows.always else room):
                firsts = range(0, len(body) - windows.tokens + windows.step, windows.step)
                parts += [head + body[first : first + windows.tokens] + tail for first in firsts]
                owners += [row] * len(firsts)
        return Passages(starts + parts, np.array(owners, int), len(texts), windows or Windows())

    def score(
        self, texts: Sequence[str], score_ids: Callable[[list[list[Any]]], np.ndarray], windows: Windows | None = None
    ) -> np.ndarray:
        """`score_ids` gives the probability of each passage, or a row of them."""
        read = (self.split(chunk, windows) for chunk in chunks(texts))
        return np.concatenate([passages.combine(score_ids(passages.ids)) for passages in read] or [np.empty(0)])


def chunks(texts: Iterable[str], size: int = TEXTS_PER_CHUNK) -> Iterator[list[str]]:
    remaining = iter(texts)
    while chunk := list(islice(remaining, size)):
        yield chunk


def _shared(encodings: Iterable[list[Any]]) -> int:
    """With how many tokens they all begin alike."""
    return len(list(takewhile(lambda tokens: len(set(tokens)) == 1, zip(*encodings, strict=False))))


def _encode(tokenizer: Tokenizer, prefix: str, texts: list[str]) -> list[list[int]]:
    return [encoding.ids for encoding in tokenizer.encode_batch_fast([prefix + text for text in texts])]
