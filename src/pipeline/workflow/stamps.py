"""Rerun a rule when the content of a user's file changes, whatever the file's time.

Snakemake looks only at files that are newer than a result, and `cp -p` or `tar` bring old times with them. So each
such file has a stamp, a small file that holds its digest and is rewritten when that changes. Rules depend on the
stamp's time and not on the file's.
"""

import hashlib
import os
import time
from pathlib import Path

from pipeline.errors import InputError
from pipeline.files import sha256, visible_files, write_text

STAMPS = ".snakemake/input-stamps"
# Some file systems keep times this coarsely, and would not show a second change within the span.
SETTLING_SECONDS = 2


def stamp_of(path: Path) -> Path:
    return Path(STAMPS, hashlib.sha256(os.fsencode(path)).hexdigest()[:24])


def refresh_stamp(path: Path) -> None:
    stamp, digest = stamp_of(path), _digest(path)
    before = _read(stamp)
    if before != digest:
        write_text(stamp, digest)
    if not before:
        # Results may be there without stamps, as in a copied folder. The file's time is then all that is known.
        os.utime(stamp, ns=(min(path.stat().st_mtime_ns, stamp.stat().st_mtime_ns),) * 2)


def planned_digest(path: Path) -> str:
    """The file's SHA-256, which must be the one that this run was planned with."""
    digest = _digest(path)
    if _read(stamp_of(path)) not in ("", digest):
        raise InputError(f"{path} changed during the run, so results may belong to its old content. Run again.")
    return digest


def _digest(path: Path) -> str:
    """A large file is read once for each change. No program can set a file's ctime back."""
    if path.is_dir():
        parts = [(str(file.relative_to(path)), _digest(file)) for file in visible_files(path)]
        return hashlib.sha256(repr(parts).encode()).hexdigest()
    status, memory = path.stat(), stamp_of(path).with_suffix(".seen")
    signature = f"{status.st_size} {status.st_ino} {status.st_mtime_ns} {status.st_ctime_ns}"
    remembered, _, digest = _read(memory).partition("=")
    if remembered != signature:
        settled = time.time() - status.st_ctime > SETTLING_SECONDS
        digest = sha256(path)
        if settled:
            write_text(memory, f"{signature}={digest}")
    return digest


def _read(path: Path) -> str:
    return path.read_text(errors="replace") if path.is_file() else ""
