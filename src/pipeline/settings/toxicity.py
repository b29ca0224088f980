"""The toxicity study."""

import re
from math import ceil
from pathlib import PurePath
from typing import Annotated, Any, Literal, Self

from pydantic import (
    BeforeValidator,
    Field,
    NonNegativeFloat,
    PositiveFloat,
    PositiveInt,
    field_validator,
    model_validator,
)

from pipeline.settings.base import Settings, Share

ENOUGH_STEPS, MOST_EPOCHS = 400, 5
HELD_OUT = 0.15
"""The share of rows to validate on, and under holdout also to test on."""
BUILTIN, DYNAHATE, TEACHER = "builtin", "dynahate", "teacher"
DYNAHATE_URL = (
    "https://raw.githubusercontent.com/bvidgen/Dynamically-Generated-Hate-Speech-Dataset/"
    "dcc7603e13172221a964eaf3f93d9d5460dc4e08/Dynamically%20Generated%20Hate%20Dataset%20v0.2.3.csv"
)
DYNAHATE_CHECKSUM = "git-0e7730bfddf201bd5784c2f9ae9b0de7a9fcae54"
Goal = Literal["no-harm", "parity"]
Tolerance = Annotated[float, Field(ge=0, le=1)]


class Encoding(Settings):
    model: str = "sentence-transformers/distiluse-base-multilingual-cased-v2"
    """A sentence-transformers model on the hub, or a folder."""
    precision: Literal["auto", "float", "float32", "int8"] = "auto"
    """float is bf16 where the hardware has it, and otherwise float32. int8 is the fastest on a CPU, never uses a GPU,
    and moves the embeddings a little. auto is float, but int8 on a CPU without bf16 if that suits the encoder."""
    prefix: str = ""
    """Goes before each text, for an encoder that was trained so: "query: " for the e5 models."""
    shards: int = Field(default=4, ge=1, le=1000)
    """Jobs that share the embedding."""


class Training(Settings):
    epochs: PositiveInt = 25
    batch_size: PositiveInt = 128
    """On small data batches shrink, down to 16 rows, so that an epoch has 90 steps."""
    learning_rate: PositiveFloat = 5e-4
    checkpoint: Literal["best_f1", "last"] = "best_f1"
    """Which epoch's weights are kept. The paper keeps those with the best validation F1."""
    members: int = 4
    """Parts of the head: 1, 2 or 4. A network soon fits a small group's training rows, so with several parts, gaps
    are measured on rows that a part never saw. Their mean is saved. 1, with margin 0, is the paper's network."""
    dropout: float = Field(default=0.0, ge=0, lt=1)
    """Share of the features that is hidden in each step."""
    standardize: bool = False
    """Centre and scale the features."""
    averaging: NonNegativeFloat = 0.0
    """Epochs over which the weights are averaged; 0 for none."""
    margin: NonNegativeFloat = 1.0
    """Standard errors by which each tolerance is tightened, so that it holds on new rows of a small group. On small
    data a tolerance may so fall to zero, and a small change of it then changes nothing."""

    @field_validator("members")
    @classmethod
    def _divides_the_layers(cls, members: int) -> int:
        if members not in (1, 2, 4):
            raise ValueError("the head splits into 1, 2 or 4 members")
        return members


class Finetuning(Settings):
    model: str | None = None
    """A transformers encoder on the hub, or a folder. By default all-MiniLM-L6-v2 for English, and otherwise
    paraphrase-multilingual-MiniLM-L12-v2."""
    epochs: PositiveInt | None = None
    """By default 1; on few rows up to 5, so that there are about 400 steps. Teaching sentences are then spread over
    the epochs. More than one leaves `uniform` only the validation rows to fit its offsets on."""
    batch_size: PositiveInt = 32
    learning_rate: PositiveFloat = 1e-4
    """The encoder's. The head's is ten times as high. An encoder of BERT's size needs about 0.00003."""
    max_tokens: int = Field(default=128, ge=8, le=8192)
    """Training reads this many tokens of a comment. A longer one is scored in windows."""
    prefix: str = ""
    """Goes before each text, for an encoder that was trained so: "query: " for the e5 models."""
    precision: Literal["auto", "float32"] = "auto"
    """auto is bf16 where the hardware has it."""

    def epochs_for(self, rows: float) -> int:
        return self.epochs or min(max(round(ENOUGH_STEPS / ceil(rows / self.batch_size)), 1), MOST_EPOCHS)


class Constraints(Settings):
    fnr_tolerance: Tolerance = 0.02
    """How far a group's false-negative rate may lie from the rate that it is held to."""
    fpr_tolerance: Tolerance = 0.03
    """The same for its false-positive rate."""
    step: PositiveFloat = 10.0
    """How far a multiplier moves in one epoch for each unit by which its gap passes the tolerance."""


UNIFORM_TRAINING = Training(
    epochs=10, learning_rate=1e-3, checkpoint="last", dropout=0.3, standardize=True, averaging=3, margin=3
)


class Toxicity(Settings):
    methods: tuple[str | dict[str, Any], ...] = ("baseline", "individual", "joint", "uniform")
    """Built-in names, or package.module:Class; with settings, as {name: NAME, KEY: VALUE}. The first is the
    reference of all comparisons. The prefix finetuned- trains a method end to end, and masking- hides identity
    words from it."""
    encoder: Encoding = Encoding()
    finetune: Finetuning = Finetuning()
    recall: Share | None = None
    """Recall at which all models are compared. By default that of the reference's best validation F1."""
    precision: Share | None = None
    """In place of recall: each model catches as much as it can at this precision."""
    fpr: Share | None = None
    """In place of recall: each model catches as much as it can at this false-positive rate."""
    max_auc_loss: float = Field(default=0.02, ge=0, le=1)
    """The most AUC that the recommended model may lose against the most accurate one."""
    goal: Goal = "parity"
    """With no-harm, a model is never recommended for its smaller gaps if any group's error rate is clearly higher."""
    teach: Annotated[tuple[str, ...], BeforeValidator(lambda given: [given] if isinstance(given, str) else given)] = ()
    """What the method `teaching` learns from besides the built-in sentences: dynahate, or labelled files. none leaves
    the built-in ones out. If this names any, and no method teaches, the reference is trained with teaching too."""
    teach_rows: PositiveInt = 6000
    """The number of built-in sentences."""
    teach_file_rows: PositiveInt = 10_000
    """The most rows to take of each other source."""
    teacher_scores: str | None = None
    """For the method `distillation`: a file with `text`, and another model's scores from 0 to 1 as `target`."""
    search: bool = False
    """Train each method with three settings, and keep the best on the validation rows. It takes three times as long."""
    constraints: Constraints = Constraints()
    training: Training = Training()
    """For the head of baseline, individual, joint, masking and your own methods."""
    uniform: Training = UNIFORM_TRAINING
    """For the head of uniform, and of the rival methods that train one. To see what this recipe gives without any
    constraint, add 1 to the sweep."""
    sweep: tuple[Tolerance, ...] = ()
    """Further tolerances, for both rates, at which to train the uniform model and so trace the frontier."""
    joint: Literal["all", "largest"] = "all"
    """A joint model for every subset of two or more identities, or only for the whole set."""
    max_jobs: PositiveInt = 500
    """A config that needs more trainings is refused."""

    @property
    def teaching_sets(self) -> dict[str, str]:
        """Each source, by a name that is fit for a file and for a model's card."""
        sources = dict.fromkeys([*(() if "none" in self.teach else [BUILTIN]), *self.teach])
        files = [source for source in sources if source not in ("none", BUILTIN, DYNAHATE)]
        names = (re.sub(r"[^\w.-]", "_", PurePath(file).name)[:64] for file in files)
        named = {f"{number}-{name}": file for number, (name, file) in enumerate(zip(names, files, strict=True), 1)}
        return {source: source for source in sources if source in (BUILTIN, DYNAHATE)} | named

    def rows_to_teach(self, name: str) -> int:
        """The most that are taken of one of `teaching_sets`."""
        return self.teach_rows if name == BUILTIN else self.teach_file_rows

    @property
    def operating_point(self) -> tuple[Any, float] | None:
        return next(iter(self._points().items()), None)

    def _points(self) -> dict[str, float]:
        return {name: value for name in ("recall", "precision", "fpr") if (value := getattr(self, name))}

    @model_validator(mode="after")
    def _one_operating_point(self) -> Self:
        if len(self._points()) > 1:
            raise ValueError(f"give only one of {' and '.join(self._points())}; write null to override a preset's")
        return self

    @field_validator("methods")
    @classmethod
    def _each_is_named(cls, methods: tuple[Any, ...]) -> tuple[Any, ...]:
        if not all(isinstance(method, str) or isinstance(method.get("name"), str) for method in methods):
            raise ValueError("write a method with settings as {name: NAME, KEY: VALUE}")
        return methods

    @field_validator("uniform", mode="before")
    @classmethod
    def _over_its_own_defaults(cls, given: Any) -> Any:
        return {**dict(UNIFORM_TRAINING), **given} if isinstance(given, dict) else given
