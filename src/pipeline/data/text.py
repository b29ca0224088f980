"""Open a user's file, packed or not, as bytes or as text. The path "-" is standard input."""

import codecs
import gzip
import io
import logging
import sys
import zipfile
import zlib
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from functools import partial
from itertools import chain, islice
from pathlib import Path, PurePosixPath
from typing import IO, Any

import chardet

from pipeline.errors import InputError
from pipeline.limits import MAX_ROW_CHARACTERS, MAX_UNPACKED_BYTES

ENCODINGS = ["ascii", "utf-8", "utf-8-sig", "utf-16", "cp1252", "cp1251"]
SAMPLE_BYTES = 2**22
LINES_AT_ONCE = 256


def inner_name(path: Path, member: str | None = None) -> str:
    """The name of the file that `path` holds, whose ending tells the format."""
    if path.suffix.lower() == ".zip":
        with _explained(path), zipfile.ZipFile(path) as archive:
            return _member(path, archive, member).filename
    return path.stem if path.suffix.lower() == ".gz" else path.name


@contextmanager
def open_bytes(path: Path, member: str | None = None) -> Iterator[io.BufferedReader]:
    """`member` chooses among the files of a zip archive that holds several."""
    with _explained(path), ExitStack() as stack:
        stream: Any
        if str(path) == "-":
            stream = sys.stdin.buffer
        elif path.suffix.lower() == ".gz":
            stream = stack.enter_context(gzip.open(path))
        elif path.suffix.lower() == ".zip":
            archive = stack.enter_context(zipfile.ZipFile(path))
            stream = stack.enter_context(archive.open(_member(path, archive, member)))
        else:
            stream = stack.enter_context(path.open("rb"))
        yield io.BufferedReader(_Limited(stream, path), SAMPLE_BYTES)


@contextmanager
def open_text(path: Path, encoding: str | None = None, member: str | None = None) -> Iterator["Lines"]:
    with open_bytes(path, member) as stream:
        encoding = known_encoding(encoding or _encoding_of(path, stream.peek(SAMPLE_BYTES)))
        is_utf_8 = codecs.lookup(encoding).name == "utf-8"
        # A text wrapper takes 8 KB at a time, and goes past the buffer right under it. The second one then serves.
        yield Lines(io.TextIOWrapper(io.BufferedReader(stream), "utf-8-sig" if is_utf_8 else encoding), path, encoding)


def known_encoding(name: str) -> str:
    try:
        "a".encode(name)
    except LookupError:
        raise InputError(f"{name!r} is no encoding. Try one of {', '.join(ENCODINGS)}.") from None
    return name


def _encoding_of(path: Path, sample: bytes) -> str:
    found = chardet.detect(sample, include_encodings=ENCODINGS, no_match_encoding="utf-8", max_bytes=SAMPLE_BYTES)
    encoding = (found["encoding"] or "utf-8").lower().replace("ascii", "utf-8")
    if not encoding.startswith("utf"):
        logging.getLogger(__name__).warning("%s is read as %s. If that is wrong, save it as UTF-8.", path, encoding)
    return encoding


class Lines:
    """A file's lines, each ending in "\\n" whatever the file has."""

    def __init__(self, stream: IO[str], path: Path, encoding: str) -> None:
        self.stream, self.path, self.encoding = stream, path, encoding
        self._count = 0

    def __iter__(self) -> Iterator[str]:
        return chain.from_iterable(iter(self._some_lines, []))

    def _some_lines(self) -> list[str]:
        """Several at once, since a loop in Python would take longer than the reading."""
        lines: list[str] = []
        with self._decoding(lines):
            lines.extend(islice(iter(partial(self.stream.readline, MAX_ROW_CHARACTERS + 2), ""), LINES_AT_ONCE))
        if len(longest := max(lines, key=len, default="")) > MAX_ROW_CHARACTERS + 1:
            raise InputError(
                f"{self.path}, line {self._count + lines.index(longest) + 1}: longer than the limit of "
                f"{MAX_ROW_CHARACTERS:,} characters. Shorten or split it."
            )
        self._count += len(lines)
        return lines

    def read(self) -> str:
        with self._decoding():
            return self.stream.read()

    @contextmanager
    def _decoding(self, whole: Sequence[str] = ()) -> Iterator[None]:
        try:
            yield
        except UnicodeError as error:
            before = error.object[: error.start].count(b"\n") if isinstance(error, UnicodeDecodeError) else 0
            raise InputError(
                f"{self.path}, line {self._count + len(whole) + before + 1}: this is not {self.encoding} text. "
                "Save the file as UTF-8, or name its encoding with `encoding` (--encoding)."
            ) from error


class _Limited(io.RawIOBase):
    """Refuses to unpack without end."""

    def __init__(self, stream: io.BufferedIOBase, path: Path) -> None:
        self.stream, self.path, self.size = stream, path, 0

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        count = self.stream.readinto(buffer)
        self.size += count
        require_size_within_limit(self.path, self.size)
        return count


def require_size_within_limit(path: Path, size: int) -> None:
    if size > MAX_UNPACKED_BYTES:
        raise InputError(f"{path} unpacks to more than the limit of {MAX_UNPACKED_BYTES / 1e9:g} GB. Use a part.")


def _member(path: Path, archive: zipfile.ZipFile, wanted: str | None) -> zipfile.ZipInfo:
    files = [
        info
        for info in archive.infolist()
        if not info.is_dir() and not PurePosixPath(info.filename).name.startswith(".")
    ]
    chosen = [info for info in files if wanted in (None, info.filename, PurePosixPath(info.filename).name)]
    if len(chosen) != 1:
        names = ", ".join(info.filename for info in files[:10]) or "no file"
        fix = f"None or several are named {wanted!r}." if wanted else "Name one with `member` (--member)."
        raise InputError(f"{path} holds {names}. {fix}")
    if chosen[0].flag_bits & 1:
        raise InputError(f"{path} is locked with a password. Unpack it first.")
    require_size_within_limit(path, chosen[0].file_size)
    return chosen[0]


@contextmanager
def _explained(path: Path) -> Iterator[None]:
    if str(path) != "-" and (path.is_dir() or not path.exists()):
        raise InputError(f"{path} is a folder; name a file." if path.is_dir() else f"{path} does not exist.")
    try:
        yield
    except (EOFError, gzip.BadGzipFile, zipfile.BadZipFile, zlib.error) as error:
        raise InputError(f"{path} is cut short or damaged ({error}). Copy or download it again.") from error
