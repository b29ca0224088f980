"""Read and write word vectors: word2vec (text or binary), GloVe and fastText .vec."""

import logging
import re
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from io import BufferedReader
from itertools import chain, islice, takewhile
from pathlib import Path
from typing import Any

import numpy as np

from pipeline.data.coverage import match_lexicon
from pipeline.data.lexicons import built_in_lexicons
from pipeline.data.text import known_encoding, open_bytes, open_text
from pipeline.errors import InputError
from pipeline.files import atomic
from pipeline.limits import MAX_COLUMNS, MAX_ROW_CHARACTERS, MAX_UNPACKED_BYTES

log = logging.getLogger(__name__)

HEADER = re.compile(r"\s*(\d{1,18})[ \t]+(\d{1,18})\s*", re.ASCII)
NUMBER = re.compile(r"[-+]?(\d+[.,]?\d*(e[-+]?\d+)?|\.\d+(e[-+]?\d+)?|nan|inf)", re.ASCII | re.IGNORECASE)
TEXT_ROW = re.compile(rb"[^\0-\x08]*?[ \t][-+.,\de]+[ \t][ -~\t]+\r?")
OTHER_FORMATS = {
    # Models from before 2017 have no signature. They start with six small settings, a loss and a model type.
    rb"\xba\x16\x4f\x2f|(..\0\0){6}([\1-\4]\0\0\0){2}": "a fastText model",
    rb"\x80[\2-\5]": "a pickle, such as gensim's `save` writes",
    rb"\x93NUMPY": "a NumPy array, which holds no words",
    rb"SQLite format 3\0": "an SQLite database, such as Magnitude writes",
    rb"\x89HDF": "an HDF5 file",
}
TEXT_SUFFIXES = (".txt", ".vec")
BLOCK_ROWS = 4096
CUT_SHORT = "If the file was cut short, copy or download it again."


@dataclass(frozen=True)
class WordVectors:
    index: Mapping[str, int]
    """Each word's row, in the order of the rows."""
    matrix: np.ndarray

    @classmethod
    def of(cls, words: Iterable[str], matrix: np.ndarray) -> "WordVectors":
        return cls({word: row for row, word in enumerate(words)}, np.asarray(matrix, np.float32))

    def rows(self, words: Iterable[str]) -> list[int]:
        return [self.index[word] for word in words]

    def __getitem__(self, words: Iterable[str]) -> np.ndarray:
        """These words' vectors, in double precision."""
        return self.matrix[self.rows(words)].astype(np.float64)

    def __contains__(self, word: object) -> bool:
        """Whether the word has a direction. A zero vector has none."""
        return isinstance(word, str) and word in self.index and bool(self.matrix[self.index[word]].any())

    def __iter__(self) -> Iterator[str]:
        return iter(self.index)

    def __len__(self) -> int:
        return len(self.index)

    def subset(self, words: Iterable[str]) -> "WordVectors":
        distinct = dict.fromkeys(words)
        return WordVectors.of(distinct, self.matrix[self.rows(distinct)])


def unit(matrix: np.ndarray) -> np.ndarray:
    """Each row scaled to length 1. A zero row stays zero."""
    lengths = np.sqrt(np.einsum("...i,...i->...", matrix, matrix))[..., None]
    return matrix / np.where(lengths > 0, lengths, 1)


@dataclass(frozen=True)
class VectorFile:
    vectors: WordVectors
    format: str
    notes: dict[str, list[str]]
    """The words that were not simply read, by what was done with them."""


def read_vectors(path: Path, member: str | None = None, encoding: str | None = None) -> WordVectors:
    """A user's file, with a warning for whatever was mended."""
    file = read_vector_file(path, member, encoding)
    for note, words in file.notes.items():
        log.warning("%s: %s (%d): %s", path, note, len(words), ", ".join(map(repr, words[:10])))
    return file.vectors


def read_vector_file(path: Path, member: str | None = None, encoding: str | None = None) -> VectorFile:
    # All tools write these files in UTF-8, and a few words among many numbers are too little to guess from.
    encoding = known_encoding(encoding or "utf-8")
    with open_bytes(path, member) as stream:
        binary = _read_binary(path, stream, encoding) if _is_binary(path, stream.peek()) else None
    words, matrix, format = binary or _read_text(path, member, encoding)
    if not words:
        raise InputError(f"{path} holds no vectors. {CUT_SHORT}")
    if len(broken := np.flatnonzero(~np.isfinite(np.einsum("ij,ij->i", matrix, matrix)))):
        raise InputError(
            f"{path}, vector {broken[0] + 1}: {words[broken[0]]!r:.60} holds NaN or an infinite or huge "
            f"number ({len(broken):,} in all do). Remove those words, or train the vectors again."
        )
    # No word2vec file can hold a space in a word, and its convention for phrases is the underscore.
    spaced = [word for word in words if " " in word or not word]
    if spaced:
        words = [word.replace(" ", "_") or "_" for word in words]
    vectors = WordVectors.of(words, matrix)
    repeated = []
    if len(vectors.index) < len(words):
        first: dict[str, int] = {}
        repeated = [word for row, word in enumerate(words) if first.setdefault(word, row) != row]
        vectors = WordVectors.of(first, matrix[list(first.values())])
    notes = {
        "words with a space, which becomes _": spaced,
        "words with bytes that do not fit the encoding": [word for word in words if "\ufffd" in word],
        "repeated words, of which the first vector is kept": repeated,
        "zero vectors, which stay zero": [words[row] for row in np.flatnonzero(~matrix.any(axis=1))],
    }
    return VectorFile(vectors, format, {note: listed for note, listed in notes.items() if listed})


def read_stored_vectors(path: Path) -> WordVectors:
    """A file that the workflow wrote. Its warnings were given when the user's file was read."""
    return read_vector_file(path).vectors


def _is_binary(path: Path, sample: bytes) -> bool:
    for start, kind in OTHER_FORMATS.items():
        if re.match(start, sample, re.DOTALL):
            raise InputError(f"{path} is {kind}. Export its vectors in word2vec format, or use its .vec file.")
    first, _, rest = sample.partition(b"\n")
    header = HEADER.fullmatch(first.decode("latin-1"))
    if not header:
        return False
    # In text the first row is printable, and longer than a few bytes of a float could be by chance.
    row = rest.lstrip(b"\r\n").partition(b"\n")[0]
    return not TEXT_ROW.fullmatch(row)


def _require_shape_within_limits(path: Path, count: int, dimensions: int) -> None:
    if not 2 <= dimensions <= MAX_COLUMNS:
        raise InputError(
            f"{path} does not hold vectors of 2 to {MAX_COLUMNS:,} numbers: found {dimensions:,}. "
            "Each line needs a word and then its numbers, with spaces between them."
        )
    if 4 * count * dimensions > MAX_UNPACKED_BYTES:
        raise InputError(
            f"{path}, line 1: {count:,} vectors pass the limit of {MAX_UNPACKED_BYTES / 1e9:g} GB. "
            "Keep only the most frequent words."
        )


def _read_binary(path: Path, stream: BufferedReader, encoding: str) -> tuple[list[str], np.ndarray, str]:
    count, dimensions = map(int, stream.readline().split())
    _require_shape_within_limits(path, count, dimensions)
    size = 4 * dimensions
    words: list[str] = []
    numbers, pending, start = bytearray(), b"", 0
    while len(words) < count:
        space = pending.find(b" ", start)
        if space < 0 or space + size >= len(pending):
            more = stream.read(2**22)
            if not more or len(pending) - start > MAX_ROW_CHARACTERS:
                raise InputError(
                    f"{path}: the header promises {count:,} vectors, but only {len(words):,} are whole. {CUT_SHORT}"
                )
            pending, start = pending[start:] + more, 0
            continue
        # The original word2vec tool cuts long words in the middle of a character.
        words.append(pending[start:space].lstrip(b"\n").decode(encoding, "replace"))
        start = space + 1 + size
        numbers += pending[space + 1 : start]
    # A space in a word shifts what follows, so that bytes of a vector and its line end land in the next word.
    if (pending[start:] + stream.read(16)).strip() or re.search("[\0\n]", "".join(words)):
        raise InputError(
            f"{path} holds more than the {count:,} vectors of {dimensions} numbers that its header "
            "promises, or a word with a space, which the binary format cannot hold. Mend the header, or "
            "save the vectors as text."
        )
    return words, np.frombuffer(numbers, "<f4").reshape(count, dimensions), "word2vec binary"


def _read_text(path: Path, member: str | None, encoding: str) -> tuple[list[str], np.ndarray, str]:
    with open_text(path, encoding, member) as lines:
        # Only ASCII separates: a no-break space is a word.
        cleaned = ((number, line.replace("\t", " ").rstrip(" \n")) for number, line in enumerate(lines, 1))
        rows: Iterator[tuple[int, str]] = (row for row in cleaned if row[1])
        opening = list(islice(rows, 100))
        if not opening:
            return [], np.empty((0, 0)), ""
        if header := HEADER.fullmatch(opening[0][1]):
            count, dimensions = map(int, header.groups())
            del opening[0]
        else:
            count, dimensions = 0, Counter(_trailing_numbers(line) for _, line in opening).most_common(1)[0][0]
        _require_shape_within_limits(path, count, dimensions)
        rows = chain(opening, rows)
        words: list[str] = []
        blocks = [np.empty((0, dimensions), np.float32)]
        while block := list(islice(rows, BLOCK_ROWS)):
            names, numbers = zip(*(_split_row(path, *row, dimensions) for row in block), strict=True)
            words += names
            blocks.append(_parse_numbers(path, numbers, [number for number, _ in block]))
    if header and count != len(words):
        raise InputError(
            f"{path}, line 1: the header promises {count:,} vectors, but there are {len(words):,}. "
            f"{CUT_SHORT} Otherwise mend or remove the header."
        )
    return words, np.concatenate(blocks), "word2vec text" if header else "GloVe text"


def _trailing_numbers(line: str) -> int:
    return len(list(takewhile(NUMBER.fullmatch, reversed(re.split(" +", line)[1:]))))


def _split_row(path: Path, number: int, line: str, dimensions: int) -> tuple[str, str]:
    word, _, numbers = line.partition(" ")
    if numbers.count(" ") == dimensions - 1 and "  " not in line:
        return word, numbers
    fields = re.split(" +", line)
    name = fields[:-dimensions]
    # "route 66" is a word with a space, but "route 0.66" is a row with a number too many.
    if not name or (len(name) > 1 and NUMBER.fullmatch(name[-1]) and not name[-1].isdigit()):
        raise InputError(
            f"{path}, line {number}: expected a word and {dimensions} numbers, but found {len(fields) - 1}. "
            f"{CUT_SHORT} Otherwise mend or remove the line."
        )
    return " ".join(name), " ".join(fields[-dimensions:])


def _parse_numbers(path: Path, rows: Sequence[str], line_numbers: Sequence[int]) -> np.ndarray:
    try:
        return np.loadtxt(rows, np.float32, comments=None, delimiter=" ", ndmin=2)
    except ValueError:
        if len(rows) == 1:
            raise InputError(
                f"{path}, line {line_numbers[0]}: not all of {rows[0]!r:.60} are numbers with a decimal "
                "point. Mend or remove the line."
            ) from None
    return np.concatenate([_parse_numbers(path, [row], [at]) for row, at in zip(rows, line_numbers, strict=True)])


def write_vectors(path: Path, vectors: WordVectors) -> None:
    """word2vec's text format if the name ends in .txt or .vec, and otherwise its binary one."""
    matrix = vectors.matrix.astype("<f4", copy=False)
    as_text = path.suffix.lower() in TEXT_SUFFIXES
    row_format = " ".join(["%.9g"] * matrix.shape[1])
    with atomic(path) as scratch, scratch.open("wb") as stream:
        stream.write(b"%d %d\n" % matrix.shape)
        for word, row in zip(vectors.index, matrix, strict=True):
            numbers = (row_format % tuple(row.tolist())).encode() if as_text else row.tobytes()
            stream.write(b"%b %b\n" % (word.encode(), numbers))


def describe_vectors(path: Path, member: str | None = None, encoding: str | None = None) -> dict[str, Any]:
    """How the file was read, and how well it covers each built-in lexicon."""
    file = read_vector_file(path, member, encoding)
    words, dimensions = file.vectors.matrix.shape
    coverages = {name: match_lexicon(lexicon, file.vectors) for name, lexicon in built_in_lexicons().items()}
    return {
        "format": file.format,
        "words": words,
        "dimensions": dimensions,
        "first_words": list(islice(file.vectors, 8)),
        "notes": {note: {"count": len(listed), "first": listed[:10]} for note, listed in file.notes.items()},
        "lexicons": {name: coverage.summary() for name, coverage in coverages.items()},
    }
