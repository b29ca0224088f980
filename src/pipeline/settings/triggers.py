"""The trigger-word study. Its networks and mitigations take these settings in `toxicity.methods` too."""

from itertools import combinations
from typing import Self

from pydantic import Field, NonNegativeFloat, PositiveFloat, PositiveInt, field_validator, model_validator

from pipeline.errors import nearest
from pipeline.settings.base import Settings
from pipeline.settings.toxicity import Finetuning

VARIANTS = (
    "cnn",
    "cnn-multitask",
    "attention",
    "attention-multitask",
    "attention-generated",
    "attention-generated-multitask",
    "attention-dropout",
    "attention-dropout-multitask",
    "attention-dropout-generated",
    "attention-dropout-generated-multitask",
)
"""The rows of the paper's Table 2."""
REFERENCE, FINETUNED, CONTROL = "attention", "finetuned", "tfidf"
MITIGATIONS = ("dropout", "generated", "multitask")
_COMBINED = [
    "-".join([model, *chosen])
    for model in ("cnn", REFERENCE, FINETUNED, CONTROL)
    for count in range(len(MITIGATIONS) + 1)
    for chosen in combinations(MITIGATIONS, count)
    # A linear model has no hidden state for a second head to share.
    if not (model == CONTROL and "multitask" in chosen)
]
KNOWN_VARIANTS = tuple(dict.fromkeys([*VARIANTS, *_COMBINED]))


def architecture(variant: str) -> str:
    return variant.split("-")[0]


class Pretraining(Settings):
    vocabulary: int = Field(default=16_000, ge=100)
    """The most BPE pieces."""
    dimensions: PositiveInt = 128
    """Length of a piece's vector."""
    epochs: PositiveInt = 5
    """Passes of word2vec over the text."""


class PieceTraining(Settings):
    epochs: PositiveInt = 30
    """The most passes over the training rows."""
    patience: PositiveInt = 3
    """Stop after this many epochs without a lower validation loss."""
    batch_size: PositiveInt = 128
    learning_rate: PositiveFloat = 0.002
    max_pieces: PositiveInt = 128
    """Training reads this many pieces of a comment. A longer one is scored in windows."""
    piece_splitting: float = Field(default=0.1, ge=0, lt=1)
    """Chance that a piece is split into the two that it was merged from, in training only."""
    perturbation: NonNegativeFloat = 0.5
    """Length of the adversarial change to a comment's vectors in training. 0 halves the time."""


class Generation(Settings):
    model: str | None = None
    """A causal model on the hub or in a folder. By default distilgpt2, or for Russian rugpt3small."""
    train: bool = False
    """Train a small GPT-2 on triggers.corpus, and use that in place of `model`."""
    share: float = Field(default=0.3, gt=0, le=10)
    """Generated texts for each training row. Each token is sampled from the 50 likeliest."""
    max_words: int = Field(default=20, ge=2, le=200)
    batch_size: PositiveInt = 256


class LanguageModel(Settings):
    layers: PositiveInt = 6
    width: int = Field(default=384, ge=64, multiple_of=64)
    vocabulary: int = Field(default=16_000, ge=300)
    epochs: PositiveInt = 4
    batch_size: PositiveInt = 128
    """Blocks of 128 tokens in a step."""
    max_lines: PositiveInt | None = None
    """Train on a seeded sample of at most this many of the corpus's lines."""


class Triggers(Settings):
    corpus: str | None = None
    """Harmless text to pre-train on, one passage a line, less any labelled comment. By default the training rows."""
    lexicon: str | None = None
    """A YAML file of classes and terms. By default the identities' words, or the built-in Russian list."""
    variants: tuple[str, ...] = VARIANTS
    """By default the paper's ten. Each is cnn, attention, finetuned or tfidf, followed by any of -dropout, -generated
    and (but for tfidf) -multitask, in this order. attention, the reference, must be among them."""
    identity_dropout: float = Field(default=0.5, gt=0, le=1)
    """Chance that a dropout variant sees the unknown token in place of a lexicon term."""
    restyle: bool = True
    """Give each generated text the length, signs and case of a harmless training comment. The paper does not."""
    min_comments: int = Field(default=10, ge=2)
    """A word is ranked as a possible trigger if this many harmless held-out comments hold it."""
    pretraining: Pretraining = Pretraining()
    training: PieceTraining = PieceTraining()
    finetune: Finetuning = Finetuning()
    """For the finetuned variants. `pretraining` and `training` are for cnn and attention."""
    generation: Generation = Generation()
    language_model: LanguageModel = LanguageModel()
    """The size of the GPT-2 that generation.train asks for."""

    @field_validator("variants")
    @classmethod
    def _known_variants(cls, names: tuple[str, ...]) -> tuple[str, ...]:
        for name in names:
            if name.startswith(CONTROL) and "multitask" in name:
                raise ValueError(f"{name}: {CONTROL} is linear, so a second head would share nothing with the first")
            if name not in KNOWN_VARIANTS:
                raise ValueError(f"unknown variant {name!r}; the nearest is {nearest(name, KNOWN_VARIANTS)!r}")
        if REFERENCE not in names:
            raise ValueError(f"add {REFERENCE!r}, which all others are compared with")
        return tuple(name for name in KNOWN_VARIANTS if name in names)

    @model_validator(mode="after")
    def _corpus_to_train_on(self) -> Self:
        if self.generation.train and not self.corpus:
            raise ValueError("generation.train needs triggers.corpus, a file of harmless text")
        return self
