"""Pre-train the pieces' vectors."""

from pathlib import Path

from pipeline.steps.runner import run
from pipeline.triggers.arrays import write_arrays
from pipeline.triggers.corpus import read_lines
from pipeline.triggers.pieces import load_tokenizer
from pipeline.triggers.vectors import train_vectors


def triggers_vectors(text: Path, tokenizer: Path, dimensions: int, epochs: int, seed: int, out: Path) -> None:
    vectors = train_vectors(load_tokenizer(tokenizer), read_lines(text), dimensions, epochs, seed)
    write_arrays(out, {"vectors": vectors})


if __name__ == "__main__":
    run(triggers_vectors)
