"""The study's input: a user's vectors, or word2vec trained on a corpus that is streamed, never held in memory."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from gensim.models import word2vec

from pipeline.data.text import open_text
from pipeline.data.vectors import WordVectors, read_vectors, write_vectors
from pipeline.errors import InputError
from pipeline.progress import progress
from pipeline.settings.vectors import Word2Vec

TOKEN = re.compile(r"\w+(?:[-'’]\w+)*|[^\w\s]")


@dataclass
class Corpus:
    """Lower-cased words and punctuation marks, a line at a time."""

    path: Path
    member: str | None = None
    encoding: str | None = None
    passes: int = 0

    def __iter__(self) -> Iterator[list[str]]:
        label = f"lines in pass {self.passes}" if self.passes else "lines counted"
        self.passes += 1
        with open_text(self.path, self.encoding, self.member) as lines:
            for line in progress(lines, label):
                tokens = TOKEN.findall(line.lower())
                # gensim silently drops the rest of a longer sentence.
                for start in range(0, len(tokens), word2vec.MAX_WORDS_IN_BATCH):
                    yield tokens[start : start + word2vec.MAX_WORDS_IN_BATCH]


def learn_vectors(corpus: Corpus, settings: Word2Vec, seed: int) -> WordVectors:
    model = word2vec.Word2Vec(
        vector_size=settings.dimensions,
        max_final_vocab=settings.max_words,
        min_count=settings.min_count,
        workers=settings.workers,
        seed=seed,
    )
    model.build_vocab(corpus)
    if not len(model.wv):
        raise InputError(
            f"No word occurs {model.effective_min_count} times in {corpus.path}. "
            "Use more text, or lower vectors.word2vec.min_count or raise max_words."
        )
    model.train(corpus, total_examples=model.corpus_count, epochs=settings.epochs)
    return WordVectors.of(model.wv.index_to_key, model.wv.vectors)


def train_vectors(
    corpus: Path, member: str | None, settings: Word2Vec, seed: int, out: Path, encoding: str | None
) -> None:
    write_vectors(out, learn_vectors(Corpus(corpus, member, encoding), settings, seed))


def import_vectors(vectors: Path, member: str | None, out: Path, encoding: str | None) -> None:
    """Read a user's vectors, and store them unchanged in word2vec's binary format."""
    write_vectors(out, read_vectors(vectors, member, encoding))
