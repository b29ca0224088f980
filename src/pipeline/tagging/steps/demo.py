from pathlib import Path

from pipeline.data.demo_text import read_vocabulary, tagged_text
from pipeline.files import write_text


def main(words: Path, bias: float, seed: int, out: Path) -> None:
    """Generate the demo's tagged sentences."""
    write_text(out, tagged_text(read_vocabulary(words), bias, seed))
