from pathlib import Path

from pipeline.data.demo_text import corpus_lines, read_vocabulary
from pipeline.data.lexicons import read_lexicon
from pipeline.files import write_text


def main(words: Path, lexicons: list[Path], bias: float, seed: int, out: Path) -> None:
    """Generate the demo's corpus. `lexicons` are those of identities that `words` does not cover."""
    lines = corpus_lines(read_vocabulary(words, map(read_lexicon, lexicons)), bias, seed)
    write_text(out, "".join(f"{line}\n" for line in lines))
