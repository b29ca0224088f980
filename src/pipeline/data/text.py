"""Open a user's file, packed or not, as bytes or as text. The path "-" is standard input."""

import bz2
import codecs
import gzip
import io
import logging
import lzma
import re
import sys
import zipfile
import zlib
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path, PurePosixPath
from typing import IO, Any

import chardet
import pyarrow as pa

from pipeline.errors import InputError
from pipeline.limits import MAX_ROW_CHARACTERS, MAX_UNPACKED_BYTES

ENCODINGS = ["ascii", "utf-8", "utf-8-sig", "utf-16", "cp1252", "cp1251"]
SAMPLE_BYTES = 2**22
BLOCK_BYTES = 2**19
PACKED_SUFFIXES = (".gz", ".gzip", ".bz2", ".xz", ".zst", ".zstd", ".lz4")
UNPACKERS: dict[bytes, Callable[[Any], Any]] = {
    rb"\x1f\x8b": gzip.open,
    rb"BZh\d1AY": bz2.open,
    rb"\xfd7zXZ": lzma.open,
    rb"\x28\xb5\x2f\xfd": lambda stream: pa.CompressedInputStream(stream, "zstd"),
    rb"\x04\x22\x4d\x18": lambda stream: pa.CompressedInputStream(stream, "lz4"),
}
"""By a file's first bytes, since many exports have no suffix."""
DAMAGED = "{} is cut short or damaged ({}). Copy or download it again."


class Bytes(io.BufferedReader):
    """A stream whose first megabytes can be looked at, and which refuses to unpack without end."""

    def __init__(self, source: Any, path: Path) -> None:
        super().__init__(_Limited(source, path), SAMPLE_BYTES)
        self.source, self.path = source, path

    def whole(self) -> IO[bytes]:
        """For a format that is read out of order. Only what is packed or piped has to be held in memory."""
        if type(self.source) is io.BufferedReader and self.source.seekable():
            self.source.seek(0)
            return self.source
        return io.BytesIO(self.read())


class Text:
    """A stream's text. Iterating gives its lines, which end in "\\n" whatever the file has."""

    def __init__(self, stream: Bytes, encoding: str | None = None) -> None:
        self.stream, self.path = stream, stream.path
        self.encoding = known_encoding(encoding or _encoding_of(self.path, stream.peek()))

    def __iter__(self) -> Iterator[str]:
        for block in self.blocks():
            yield from io.StringIO(block)

    def blocks(self, limit_lines: bool = True) -> Iterator[str]:
        """Many whole lines at a time."""
        is_utf_8 = codecs.lookup(self.encoding).name == "utf-8"
        decoder = codecs.getincrementaldecoder("utf-8-sig" if is_utf_8 else self.encoding)()
        decode = io.IncrementalNewlineDecoder(decoder, translate=True).decode
        line, text, ended = 1, "", False
        while not ended:
            content = self.stream.read(BLOCK_BYTES)
            ended = not content
            try:
                text += decode(content, ended)
            except UnicodeError as error:
                line += error.object[: error.start].count(b"\n") if isinstance(error, UnicodeDecodeError) else 0
                raise InputError(
                    f"{self.path}, line {line}: this is not {self.encoding} text. "
                    "Save the file as UTF-8, or name its encoding with `encoding` (--encoding)."
                ) from error
            # A block is shorter than the limit, so only a line that began before it can be too long.
            if limit_lines and len(text) > MAX_ROW_CHARACTERS and "\n" not in text[: MAX_ROW_CHARACTERS + 1]:
                raise InputError(
                    f"{self.path}, line {line}: longer than the limit of {MAX_ROW_CHARACTERS:,} characters. "
                    "Shorten or split it."
                )
            if end := text.rfind("\n") + 1 if limit_lines and not ended else len(text):
                yield text[:end]
                line, text = line + text.count("\n"), text[end:]


def inner_name(path: Path, member: str | None = None) -> str:
    """The name of the file that `path` holds."""
    if path.suffix.lower() == ".zip":
        with _open_archive(path) as archive:
            return _member(path, archive, member).filename
    return path.stem if path.suffix.lower() in PACKED_SUFFIXES else path.name


@contextmanager
def open_bytes(path: Path, member: str | None = None) -> Iterator[Bytes]:
    """`member` chooses among the files of a zip archive that holds several."""
    with ExitStack() as stack:
        if str(path) == "-":
            stream = Bytes(sys.stdin.buffer, path)
        elif path.suffix.lower() == ".zip":
            archive = stack.enter_context(_open_archive(path))
            stream = Bytes(stack.enter_context(archive.open(_member(path, archive, member))), path)
        else:
            stream = Bytes(stack.enter_context(_existing(path).open("rb")), path)
        sample = stream.peek()
        unpack = next((unpack for start, unpack in UNPACKERS.items() if re.match(start, sample)), None)
        yield Bytes(stack.enter_context(unpack(stream)), path) if unpack else stream


@contextmanager
def open_text(path: Path, encoding: str | None = None, member: str | None = None) -> Iterator[Text]:
    with open_bytes(path, member) as stream:
        yield Text(stream, encoding)


def known_encoding(name: str) -> str:
    try:
        "a".encode(name)
    except LookupError:
        raise InputError(f"{name!r} is no encoding. Try one of {', '.join(ENCODINGS)}.") from None
    return name


def require_size_within_limit(path: Path, size: int) -> None:
    if size > MAX_UNPACKED_BYTES:
        raise InputError(f"{path} unpacks to more than the limit of {MAX_UNPACKED_BYTES / 1e9:g} GB. Use a part.")


def _encoding_of(path: Path, sample: bytes) -> str:
    # Valid UTF-8 needs no guess, and one control character would mislead it. UTF-16 has zero bytes from the start.
    with suppress(UnicodeError):
        if "\0" not in codecs.getincrementaldecoder("utf-8")().decode(sample, len(sample) < SAMPLE_BYTES)[:8]:
            return "utf-8"
    guess = chardet.detect(sample, include_encodings=ENCODINGS, no_match_encoding="utf-8", max_bytes=SAMPLE_BYTES)
    encoding = (guess["encoding"] or "utf-8").lower().replace("ascii", "utf-8")
    if not encoding.startswith("utf"):
        logging.getLogger(__name__).warning("%s is read as %s. If that is wrong, save it as UTF-8.", path, encoding)
    return encoding


class _Limited(io.RawIOBase):
    def __init__(self, stream: Any, path: Path) -> None:
        self.stream, self.path, self.size = stream, path, 0

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        try:
            count: int = self.stream.readinto(buffer)
        except (EOFError, OSError, zipfile.BadZipFile, zlib.error, lzma.LZMAError) as error:
            raise InputError(DAMAGED.format(self.path, error)) from error
        self.size += count
        require_size_within_limit(self.path, self.size)
        return count


def _existing(path: Path) -> Path:
    if path.is_dir() or not path.exists():
        raise InputError(f"{path} is a folder; name a file." if path.is_dir() else f"{path} does not exist.")
    return path


def _open_archive(path: Path) -> zipfile.ZipFile:
    try:
        return zipfile.ZipFile(_existing(path))
    except zipfile.BadZipFile as error:
        raise InputError(DAMAGED.format(path, error)) from error


def _member(path: Path, archive: zipfile.ZipFile, wanted: str | None) -> zipfile.ZipInfo:
    names = {info: PurePosixPath(info.filename).name for info in archive.infolist() if not info.is_dir()}
    files = [info for info, name in names.items() if not name.startswith(".")]
    chosen = [info for info in files if wanted in (None, info.filename, names[info])]
    if len(chosen) != 1:
        listed = ", ".join(info.filename for info in files[:10]) or "no file"
        fix = f"None or several are named {wanted!r}." if wanted else "Name one with `member` (--member)."
        raise InputError(f"{path} holds {listed}. {fix}")
    if chosen[0].flag_bits & 1:
        raise InputError(f"{path} is locked with a password. Unpack it first.")
    require_size_within_limit(path, chosen[0].file_size)
    return chosen[0]
