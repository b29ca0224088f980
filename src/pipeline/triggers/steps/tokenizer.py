"""Train the BPE tokenizer."""

from pathlib import Path

from pipeline.files import write_text
from pipeline.models.pieces.tokenizer import train_tokenizer
from pipeline.triggers.corpus import read_lines


def main(text: Path, vocabulary: int, out: Path) -> None:
    write_text(out, train_tokenizer(read_lines(text), vocabulary).to_str())
