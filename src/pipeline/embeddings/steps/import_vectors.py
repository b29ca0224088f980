from pathlib import Path

from pipeline.data.vectors import read_vectors, write_vectors


def main(vectors: Path, member: str | None, out: Path, encoding: str | None = None) -> None:
    """Read a user's vectors, and store them unchanged in word2vec's binary format."""
    write_vectors(out, read_vectors(vectors, member, encoding))
