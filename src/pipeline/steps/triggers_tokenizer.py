"""Train the BPE tokenizer."""

from pathlib import Path

from pipeline.files import write_text
from pipeline.steps.runner import run
from pipeline.triggers.corpus import read_lines
from pipeline.triggers.pieces import train_tokenizer


def triggers_tokenizer(text: Path, vocabulary: int, out: Path) -> None:
    write_text(out, train_tokenizer(read_lines(text), vocabulary).to_str())


if __name__ == "__main__":
    run(triggers_tokenizer)
