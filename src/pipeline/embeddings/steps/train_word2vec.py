from pathlib import Path

from pipeline.data.vectors import write_vectors
from pipeline.embeddings.word2vec import Corpus, learn_vectors
from pipeline.settings.vectors import Word2Vec


def main(
    corpus: Path, member: str | None, settings: Word2Vec, seed: int, out: Path, encoding: str | None = None
) -> None:
    """Train the biased vectors."""
    write_vectors(out, learn_vectors(Corpus(corpus, member, encoding), settings, seed))
