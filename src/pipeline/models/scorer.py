"""Whatever turns texts into scores: a saved model, a transformers classifier, a function or a user's own object."""

import re
import sys
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import AbstractContextManager, nullcontext
from dataclasses import dataclass, field, replace
from numbers import Real
from threading import Lock
from typing import Any, Protocol, runtime_checkable

import numpy as np
from numpy.typing import ArrayLike

from pipeline.errors import InputError
from pipeline.metrics.cohort import Decisions
from pipeline.models.base import Model, Rows
from pipeline.models.windows import Reader, Windows, chunks

TEXTS_PER_CHUNK = 1024


@dataclass(frozen=True)
class ModelInfo:
    """What is known of a scorer."""

    name: str
    revision: str | None = None
    labels: tuple[str, ...] = ("toxic",)
    thresholds: tuple[float, ...] = (0.5,)
    """For each label, the score from which a comment is flagged."""
    language: str | None = None
    token_limit: int | None = None
    """How many tokens of a comment it reads. None if it reads them all, or does not say."""
    source: str | None = None
    """The folder or the `module:function` that opens it again."""
    options: Mapping[str, str] = field(default_factory=dict)
    """The `toxic_class` and `activation` with which `source` was opened."""
    identities: Mapping[str, Sequence[str]] | None = None
    terms: Mapping[str, Sequence[str]] | None = None
    """The groups that it was trained to treat alike, and the words that stood for them."""
    trained_on: np.ndarray | None = field(default=None, repr=False, compare=False)
    """The keys of the comments that it learnt from, as `text_keys` gives them."""


@runtime_checkable
class Scorer(Protocol):
    @property
    def info(self) -> ModelInfo: ...

    def score(self, texts: Sequence[str]) -> np.ndarray:
        """Shape (texts, labels). Higher is more toxic, and NaN is no score."""


@dataclass
class FunctionModel(Model):
    """A user's function from a list of texts to their scores, with each of its results checked."""

    function: Callable[[list[str]], ArrayLike]
    name: str
    labels: int = 1
    column: int | None = 0
    """The label in use. None for all, and then each row has several scores."""

    def score(self, rows: Rows) -> np.ndarray:
        if not rows.windows:
            return self._scores(list(rows.texts))
        # Its tokenizer, its limit and its scale are unknown. So words count as tokens, and no discount is made.
        passages = Reader(_words, sys.maxsize).split(rows.texts, replace(rows.windows, discount=0, always=True))
        return passages.combine(self._scores(["".join(words).strip() for words in passages.ids]))

    def _scores(self, texts: list[str]) -> np.ndarray:
        task = f"It must take a list of texts, and return {'one score' if self.labels == 1 else 'a row'} for each."
        try:
            result = self.function(list(texts))
            scores = np.asarray(list(result) if isinstance(result, Iterator) else result)
        except InputError:
            raise
        except Exception as error:  # A user's code may fail in any way.
            raise InputError(f"{self.name} failed on {len(texts):,} texts with {error!r}. {task}") from error
        if scores.dtype.kind not in "biuf":
            for value in scores.ravel().tolist():
                if not (value is None or isinstance(value, Real)):
                    raise InputError(f"{self.name} returned {value!r:.60}, which is not a number. {task}")
        if (*scores.shape, 1)[: max(2, scores.ndim)] != (len(texts), self.labels):
            returned = " × ".join(map(str, scores.shape)) + " scores" if scores.ndim else f"only {result!r}"
            raise InputError(f"{self.name} returned {returned} for {len(texts):,} texts. {task}")
        scores = scores.astype(float).reshape(len(texts), self.labels)
        return scores if self.column is None else scores[:, self.column]


def _words(texts: list[str]) -> list[list[str]]:
    return [re.findall(r"\S+\s*", text) for text in texts]


class ModelScorer:
    """The `Scorer` that the commands use. Any number of threads may call it."""

    def __init__(self, model: Model, info: ModelInfo | None = None, windows: Windows | None = None) -> None:
        self.model, self.windows = model, windows
        self.turn: AbstractContextManager[object] = nullcontext() if model.thread_safe else Lock()
        # This loads a frozen encoder, so that a missing one fails here and no call has to wait for it.
        reader = model.reader
        info = info or ModelInfo(type(model).__name__, thresholds=(model.threshold,))
        limit = reader.limit if reader and not reader.windows else info.token_limit
        self.info = replace(info, token_limit=None if windows else limit)

    def __reduce__(self) -> tuple[type, tuple[Any, ...]]:
        """A lock can be neither pickled nor copied."""
        return type(self), (self.model, self.info, self.windows)

    def score(self, texts: Iterable[str]) -> np.ndarray:
        """Shape (texts, labels). A blank text gets NaN, as does one that the model gave no finite score."""
        parts = [np.empty((0, len(self.info.labels)))]
        for chunk in chunks((text.replace("\r\n", "\n").strip() for text in texts), TEXTS_PER_CHUNK):
            scores = np.full((len(chunk), len(self.info.labels)), np.nan)
            if written := list(filter(None, chunk)):
                with self.turn:
                    given = self.model.score(Rows(written, windows=self.windows))
                scores[[bool(text) for text in chunk]] = np.reshape(given, (len(written), -1))
            parts.append(np.where(np.isfinite(scores), scores, np.nan))
        return np.concatenate(parts)

    def decide(self, texts: Iterable[str], threshold: float | None = None) -> Decisions:
        """For a scorer of one label. `threshold` replaces its own."""
        if len(self.info.labels) > 1:
            labels = ", ".join(self.info.labels)
            raise InputError(f"{self.info.name} has the labels {labels}. Name one with --toxic-class.")
        return Decisions.at(self.score(texts)[:, 0], self.info.thresholds[0] if threshold is None else threshold)

    def count_cut(self, texts: Iterable[str]) -> int:
        """How many of the texts are not read whole."""
        with self.turn:
            return 0 if self.windows else self.model.count_cut(texts)
