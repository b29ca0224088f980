"""The text that pre-training reads: one gzipped UTF-8 file, a text a line."""

import gzip
from collections.abc import Iterable, Iterator
from pathlib import Path

from pipeline.errors import InputError
from pipeline.files import atomic


def write_lines(path: Path, texts: Iterable[str], origin: str) -> None:
    lines = filter(None, (" ".join(text.split()) for text in texts))
    with atomic(path) as scratch, gzip.GzipFile(scratch, "wb", compresslevel=1, mtime=0) as file:
        if not sum(file.write(f"{line}\n".encode()) for line in lines):
            raise InputError(f"{origin} holds no text to pre-train on, apart from labelled comments.")


def read_lines(path: Path) -> Iterator[str]:
    with gzip.open(path, "rt", encoding="utf-8") as file:
        yield from (line.rstrip("\n") for line in file)
