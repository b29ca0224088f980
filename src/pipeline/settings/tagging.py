"""The downstream taggers."""

from typing import Literal, Self

from pydantic import Field, NonNegativeFloat, PositiveFloat, PositiveInt, model_validator

from pipeline.settings.base import Settings, Share

Column = Literal["word", "pos", "chunk", "ner", "skip"]


class TaggerTraining(Settings):
    units: PositiveInt = 20
    """Units in each direction of the LSTM."""
    epochs: PositiveInt = 25
    """Passes over the training sentences. The one with the best validation loss is kept."""
    batch_size: PositiveInt = 64
    """The most sentences in a batch."""
    learning_rate: PositiveFloat = 1e-3
    """RMSprop's step size."""
    weight_decay: NonNegativeFloat = 1e-3
    """RMSprop's weight decay."""
    momentum: float = Field(default=0.25, ge=0, lt=1)
    """RMSprop's momentum."""
    max_length: PositiveInt = 128
    """A longer sentence is tagged in pieces of this many words."""


class Tagging(Settings):
    train: str | None = None
    """Tagged sentences, in CoNLL columns or CoNLL-U; also gzipped or zipped."""
    validation: str | None = None
    """Sentences that choose the epoch. By default a seeded tenth of `train`."""
    test: str | None = None
    """Sentences that are scored. By default a seeded tenth of `train`."""
    columns: tuple[Column, ...] | None = None
    """What each column holds, such as [word, pos, skip, ner]. By default told from the content."""
    encoding: str | None = None
    """The files' encoding. By default whichever of UTF-8, UTF-16, Windows-1251 and -1252 fits."""
    variants: tuple[str, ...] | None = Field(default=None, min_length=1)
    """The vectors that get taggers. By default the last identity, with the others added one by one."""
    training: TaggerTraining = TaggerTraining()
    debias_eps: PositiveFloat = 1e-6
    """A unit vector that shifts by more has moved. The paper's 1e-10 is below float32 rounding."""
    margin: Share = 0.01
    """RQ3 holds if all simultaneous intervals show a smaller loss of F1 or accuracy than this."""

    @model_validator(mode="after")
    def _complete(self) -> Self:
        if (self.validation or self.test) and not self.train:
            raise ValueError("validation and test sentences need train as well")
        named = [column for column in self.columns or () if column != "skip"]
        if self.columns is not None and ("word" not in named or not 1 < len(named) == len(set(named))):
            raise ValueError("columns must name word, and one or more of pos, chunk and ner, each only once")
        return self
