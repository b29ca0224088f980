"""Write whole files or none, and stamp what is stored with a format version."""

import hashlib
import json
import os
import shutil
import tempfile
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

from pipeline.errors import InputError

FORMAT_VERSION = 1
LATER_VERSIONS = {"model.json": 2}
"""By file name, the formats that have changed. migrations.py reads their earlier versions."""


@contextmanager
def atomic(path: Path) -> Iterator[Path]:
    """Yield a scratch path for a file or folder, which becomes `path` only if the block succeeds."""
    if is_stream(path):
        yield path
        return
    path.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(prefix=".partial-", dir=path.parent) as folder:
        scratch = Path(folder) / path.name
        yield scratch
        if scratch.is_dir() and path.is_dir():
            shutil.rmtree(path)
        scratch.replace(path)


def is_stream(path: Path) -> bool:
    """Whether it is a pipe, a device or a name such as /dev/stdout, which must be written to and not replaced."""
    names_a_descriptor = path.absolute().parent in map(Path, ("/dev", "/dev/fd", "/proc/self/fd"))
    return names_a_descriptor or (path.exists() and not (path.is_file() or path.is_dir()))


def replace_file(new: Path, path: Path) -> None:
    """Give `path` the content of `new`. Its links, mode and owner stay."""
    target = path.resolve()
    if is_stream(path) or (target.exists() and target.stat().st_nlink > 1):
        with new.open("rb") as source, path.open("wb") as stream:
            shutil.copyfileobj(source, stream)
        return
    if target.exists():
        shutil.copymode(target, new)
        with suppress(OSError):
            os.chown(new, target.stat().st_uid, target.stat().st_gid)
    target.parent.mkdir(parents=True, exist_ok=True)
    shutil.move(new, target)


def write_text(path: Path, text: str) -> None:
    with atomic(path) as scratch:
        scratch.write_text(text, encoding="utf-8")


def write_json(path: Path, content: Mapping[str, Any]) -> None:
    stamped = {"format_version": LATER_VERSIONS.get(path.name, FORMAT_VERSION), **content}
    write_text(path, json.dumps(stamped, indent=1, ensure_ascii=False) + "\n")


def read_json(path: Path) -> dict[str, Any]:
    try:
        content = json.loads(path.read_text(encoding="utf-8"))
        version = content.pop("format_version")
    except (ValueError, KeyError, TypeError, AttributeError) as error:
        raise InputError(f"{path} is damaged, or Evenhand did not write it. Make it again.") from error
    check_version(path, version)
    return content


def check_version(path: Path, version: object) -> None:
    newest = LATER_VERSIONS.get(path.name, FORMAT_VERSION)
    if version not in range(1, newest + 1):
        raise InputError(f"{path} has format version {version}; this release reads up to {newest}. Upgrade Evenhand.")


def sha256(path: Path) -> str:
    with path.open("rb") as stream:
        return hashlib.file_digest(stream, "sha256").hexdigest()


def visible_files(folder: Path) -> list[Path]:
    """Those of its subfolders too. None, if there is no such folder."""
    files = (path for path in folder.rglob("*") if path.is_file())
    return sorted(path for path in files if not any(part.startswith(".") for part in path.relative_to(folder).parts))
