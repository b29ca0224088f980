"""Whatever turns texts into scores: a saved model, a transformers classifier, a function or a user's own object."""

import re
import sys
from abc import abstractmethod
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import AbstractContextManager, nullcontext
from dataclasses import dataclass, field, replace
from itertools import cycle
from numbers import Real
from threading import Lock
from typing import Any, Protocol, runtime_checkable

import numpy as np
from numpy.typing import ArrayLike

from pipeline.errors import InputError
from pipeline.metrics.cohort import Decisions
from pipeline.models.base import ANY, Model, Rows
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
    """The folder, the URL or the `module:function` that opens it again."""
    options: Mapping[str, str] = field(default_factory=dict)
    """The options with which `source` was opened, as far as they change a score. They never hold a key."""
    identities: Mapping[str, Sequence[str]] | None = None
    terms: Mapping[str, Sequence[str]] | None = None
    """The groups that it was trained to treat alike, and the words that stood for them."""
    trained_on: np.ndarray | None = field(default=None, repr=False, compare=False)
    """The keys of the comments that it learnt from, as `text_keys` gives them."""
    toxic: tuple[str, ...] = ()
    """The labels that make the overall score and decision. By default, all."""

    @property
    def threshold(self) -> float:
        """That of the overall score."""
        thresholds = {self.thresholds[self.labels.index(label)] for label in self.toxic or self.labels}
        if len(thresholds) > 1:
            raise InputError(
                f"Each label of {self.name} has its own threshold. Give one for the highest score with --threshold, "
                f"or name one of {', '.join(self.labels)} with --toxic-class."
            )
        return thresholds.pop()

    def of(self, model: Model) -> "ModelInfo":
        """With the labels and thresholds of `model`."""
        thresholds = model.output_thresholds
        toxic = getattr(model, "toxic_labels", (ANY,) if model.label_thresholds else ())
        return replace(self, labels=tuple(thresholds), thresholds=tuple(thresholds.values()), toxic=toxic)


@runtime_checkable
class Scorer(Protocol):
    @property
    def info(self) -> ModelInfo: ...

    def score(self, texts: Sequence[str]) -> np.ndarray:
        """Shape (texts, labels). Higher is more toxic, and NaN is no score."""


class LabelledModel(Model):
    """Someone else's model, which may have several labels and no main one."""

    labels: tuple[str, ...] = ("toxic",)
    thresholds: tuple[float, ...] = (0.5,)
    """One for each label, or one for all."""
    toxic_labels: tuple[str, ...] = ()

    @property
    def output_thresholds(self) -> dict[str, float]:
        return dict(zip(self.labels, cycle(self.thresholds)))

    @abstractmethod
    def score_outputs(self, rows: Rows) -> np.ndarray: ...

    def score(self, rows: Rows) -> np.ndarray:
        toxic = [self.labels.index(label) for label in self.toxic_labels or self.labels]
        return self.score_outputs(rows)[:, toxic].max(axis=1)


@dataclass
class FunctionModel(LabelledModel):
    """A user's function from a list of texts to their scores, with each of its results checked."""

    function: Callable[[list[str]], ArrayLike]
    name: str
    labels: tuple[str, ...] = ("toxic",)
    thresholds: tuple[float, ...] = (0.5,)
    toxic_labels: tuple[str, ...] = ()
    texts_per_chunk: int = TEXTS_PER_CHUNK

    def score_outputs(self, rows: Rows) -> np.ndarray:
        if not rows.windows:
            return self._scores(list(rows.texts))
        # Its tokenizer, its limit and its scale are unknown. So words count as tokens, and no discount is made.
        passages = Reader(_words, sys.maxsize).split(rows.texts, replace(rows.windows, discount=0, always=True))
        return passages.combine(self._scores(["".join(words).strip() for words in passages.ids]))

    def _scores(self, texts: list[str]) -> np.ndarray:
        shape = len(texts), len(self.labels)
        task = f"It must take a list of texts, and return {'one score' if shape[1] == 1 else 'a row'} for each."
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
        if (*scores.shape, 1)[: max(2, scores.ndim)] != shape:
            returned = " × ".join(map(str, scores.shape)) + " scores" if scores.ndim else f"only {result!r}"
            raise InputError(f"{self.name} returned {returned} for {len(texts):,} texts. {task}")
        return scores.astype(float).reshape(shape)


def _words(texts: list[str]) -> list[list[str]]:
    return [re.findall(r"\S+\s*", text) for text in texts]


class ModelScorer:
    """The `Scorer` that the commands use. Any number of threads may call it."""

    def __init__(self, model: Model, info: ModelInfo | None = None, windows: Windows | None = None) -> None:
        self.model, self.windows = model, windows
        self.turn: AbstractContextManager[object] = nullcontext() if model.thread_safe else Lock()
        # This loads a frozen encoder, so that a missing one fails here and no call has to wait for it.
        reader = model.reader
        info = info or ModelInfo(type(model).__name__).of(model)
        limit = reader.limit if reader and not reader.windows else info.token_limit
        self.info = replace(info, token_limit=None if windows else limit)

    def __reduce__(self) -> tuple[type, tuple[Any, ...]]:
        """A lock can be neither pickled nor copied."""
        return type(self), (self.model, self.info, self.windows)

    @property
    def texts_per_chunk(self) -> int:
        """An endpoint takes all texts at once, so that it can say how many requests they need."""
        return getattr(self.model, "texts_per_chunk", TEXTS_PER_CHUNK)

    @property
    def failures(self) -> Counter[str]:
        """For an endpoint, how many texts it has left unscored so far, by reason."""
        return Counter(getattr(self.model, "failures", ()))

    def score(self, texts: Iterable[str]) -> np.ndarray:
        """Shape (texts, labels). A blank text gets NaN, as does one that the model gave no finite score."""
        labels = list(self.model.output_thresholds)
        columns = [labels.index(label) for label in self.info.labels] if len(labels) > 1 else [0]
        parts = [np.empty((0, len(columns)))]
        for chunk in chunks((text.replace("\r\n", "\n").strip() for text in texts), self.texts_per_chunk):
            scores = np.full((len(chunk), len(columns)), np.nan)
            if written := list(filter(None, chunk)):
                with self.turn:
                    given = self.model.score_outputs(Rows(written, windows=self.windows))
                scores[[bool(text) for text in chunk]] = given[:, columns]
            parts.append(np.where(np.isfinite(scores), scores, np.nan))
        return np.concatenate(parts)

    def decide(self, texts: Iterable[str], threshold: float | None = None) -> Decisions:
        """One score and one decision a text. `threshold` replaces the scorer's own."""
        return self.overall(self.score(texts), threshold)

    def overall(self, scores: np.ndarray, threshold: float | None = None) -> Decisions:
        """The highest score among the toxic labels, and whether any of them reaches its threshold."""
        info = self.info
        toxic = [info.labels.index(label) for label in info.toxic or info.labels]
        highest = scores[:, toxic].max(axis=1)
        flagged = scores >= (info.thresholds if threshold is None else threshold)
        return Decisions(highest, flagged[:, toxic].any(axis=1) & ~np.isnan(highest))

    def count_cut(self, texts: Iterable[str]) -> int:
        """How many of the texts are not read whole."""
        with self.turn:
            return 0 if self.windows else self.model.count_cut(texts)
