"""Pre-train the pieces' vectors."""

from pathlib import Path

from pipeline.data.arrays import write_arrays
from pipeline.models.pieces.tokenizer import load_tokenizer
from pipeline.triggers.corpus import read_lines
from pipeline.triggers.vectors import train_vectors


def main(text: Path, tokenizer: Path, dimensions: int, epochs: int, seed: int, out: Path) -> None:
    vectors = train_vectors(load_tokenizer(tokenizer), read_lines(text), dimensions, epochs, seed)
    write_arrays(out, {"vectors": vectors})
