"""The word-embedding study."""

from typing import Literal, Self

from pydantic import Field, PositiveFloat, PositiveInt, model_validator

from pipeline.settings.base import Settings, Sha256
from pipeline.settings.vector_methods import HARD, MethodName


class Word2Vec(Settings):
    dimensions: int = Field(default=50, ge=2, le=2000)
    """Length of each vector."""
    max_words: PositiveInt = 50_000
    """Only this many of the most frequent words get a vector."""
    min_count: PositiveInt = 5
    """A rarer word gets no vector."""
    epochs: PositiveInt = 3
    """Passes over the corpus."""
    workers: PositiveInt = 1
    """Training threads. More are faster, but then no two runs give the same vectors."""


class DebiasingOptions(Settings):
    neutralize: Literal["vocabulary", "lexicon"] = "vocabulary"
    """Change every word that is not specific to the identity, or (as the paper) only attribute words.
    Vectors made with lexicon are of no use outside that experiment."""
    normalize: Literal["first", "late"] = "first"
    """Scale vectors to length 1 before the first subspace is fitted, or (as the paper's code) after."""
    components: PositiveInt = 2
    """Directions in each identity's subspace: the paper's k."""
    basis: Literal["orthonormal", "literal"] = "orthonormal"
    """literal stacks a joint subspace's bases as the paper's Eq. 8 does, which leaves components behind."""
    soft_strength: PositiveFloat = 0.2
    """For soft: how much shrinking the subspaces counts against keeping inner products. The papers' λ."""
    inlp_directions: PositiveInt = 8
    """For inlp: directions removed for each identity. A round removes one fewer than the identity has groups."""


class Debiasing(DebiasingOptions):
    name: MethodName = HARD

    @property
    def module(self) -> str:
        return f"pipeline.embeddings.methods.{self.name.replace('-', '_')}"


class Vectors(DebiasingOptions):
    path: str | None = None
    """word2vec (text or binary), GloVe or fastText .vec; also gzipped or zipped."""
    url: str | None = None
    """An address to download in place of `path`."""
    sha256: Sha256 | None = None
    """The download's checksum."""
    member: str | None = None
    """The file to read, in a zip archive that holds several."""
    encoding: str | None = None
    """The encoding of the vectors' words or of the corpus, such as latin-1. By default UTF-8 for vectors."""
    corpus: str | None = None
    """Text to train word2vec (CBOW, lower-cased) on, in place of `path`. A sentence a line; also gzipped or zipped."""
    word2vec: Word2Vec = Word2Vec()
    methods: tuple[MethodName, ...] = (HARD,)
    """Such as soft, double-hard, inlp and leace. hard is always run, since the paper's tables are of it."""
    max_combined: PositiveInt | None = None
    """The most identities in one order or subset. The joint variant of all is made in any case."""
    max_jobs: PositiveInt = 200
    """A config that needs more debiasing jobs is refused. A method takes 19 for three identities, and 75 for four."""
    demo_bias: float = Field(default=0.6, ge=0, le=1)
    """In the demo, the share of an attribute word's sentences that are made to be about its own group."""

    @model_validator(mode="after")
    def _one_source(self) -> Self:
        if sum(map(bool, (self.path, self.url, self.corpus))) > 1:
            raise ValueError("give one of path, url and corpus; write `url: null` to override a preset's")
        return self

    @property
    def other_methods(self) -> list[MethodName]:
        return [name for name in dict.fromkeys(self.methods) if name != HARD]

    def debiasing(self, name: MethodName = HARD) -> Debiasing:
        return Debiasing(name=name, **{key: getattr(self, key) for key in DebiasingOptions.model_fields})
