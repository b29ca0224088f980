"""What a study reads from the comments before it trains: their classes, their terms, and the text to pre-train on."""

import gzip
from collections.abc import Iterable, Iterator, Sequence
from itertools import compress
from pathlib import Path

import pandas as pd

from pipeline.data.arrays import write_arrays
from pipeline.data.languages import warn_of_language
from pipeline.data.splits import split_table, text_keys
from pipeline.data.store import read_frame, write_frame
from pipeline.data.text import open_text
from pipeline.errors import InputError
from pipeline.files import atomic
from pipeline.methods.dropout import term_spans
from pipeline.models.windows import chunks
from pipeline.toxicity.variants import Fold
from pipeline.triggers.lexicon import read_matcher


def write_classes(comments: Path, lexicon: Path, out: Path) -> None:
    matcher, texts = read_matcher(lexicon), read_frame(comments, ["text"])["text"].tolist()
    warn_of_language(comments.stem, matcher.terms, matcher.language, texts)
    write_frame(out, pd.DataFrame(matcher.membership(texts)))


def write_spans(comments: Path, lexicon: Path, fold: Fold, out: Path) -> None:
    """Where the terms stand in the split's training rows."""
    rows = read_frame(comments)
    texts = rows["text"][split_table(rows, *fold).train].tolist()
    write_arrays(out, {"spans": term_spans(texts, read_matcher(lexicon))})


def write_pretraining_text(comments: Path, corpus: Path | None, fold: Fold, out: Path) -> None:
    """The corpus without any labelled comment, or else the split's training rows."""
    rows = read_frame(comments)
    if corpus:
        with open_text(corpus) as lines:
            _write_lines(out, unseen(lines, rows["text"].tolist()), str(corpus))
    else:
        _write_lines(out, rows["text"][split_table(rows, *fold).train], "The training set")


def unseen(texts: Iterable[str], held_out: Sequence[str]) -> Iterator[str]:
    """The texts that equal none of `held_out`, whatever their case and spacing."""
    known = set(text_keys(held_out).tolist())
    for chunk in chunks(texts):
        yield from compress(chunk, (key not in known for key in text_keys(chunk).tolist()))


def _write_lines(path: Path, texts: Iterable[str], origin: str) -> None:
    lines = filter(None, (" ".join(text.split()) for text in texts))
    with atomic(path) as scratch, gzip.GzipFile(scratch, "wb", compresslevel=1, mtime=0) as file:
        if not sum(file.write(f"{line}\n".encode()) for line in lines):
            raise InputError(f"{origin} holds no text to pre-train on, apart from labelled comments.")
