"""An audit's folder, which never holds an earlier audit's files and may well hold the user's own."""

import logging
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from pipeline.errors import InputError
from pipeline.files import read_json, sha256, write_json

MANIFEST = ".audit-files.json"
OPENINGS = {
    "groups.csv": (b"group,rows,toxic,fpr,fpr_low,",),
    "audit.html": (b"content=\"default-src 'none'; img-src data:;", b"<title>Audit of "),
    "summary.json": (b'"format_version": ', b'"file": ', b'"model": '),
}
"""What shows that a file of one of these names is an audit's. Version 1 wrote them, and no manifest."""
log = logging.getLogger(__name__)


def clear_folder(out: Path, source: Path | None) -> None:
    """Remove what an earlier audit wrote, but for a table that was edited since or is now the input `source`."""
    checksums = {}
    with suppress(InputError, OSError):
        checksums = read_json(out / MANIFEST).get("files", {})
    written = [path for path in _files(out) if path.name in checksums and sha256(path) == checksums[path.name]]
    for path in {*written, *(out / name for name in OPENINGS if _is_an_audits(out / name))}:
        if not (source and source.exists() and path.samefile(source)):
            path.unlink()
    if checksums:
        (out / MANIFEST).unlink()


@contextmanager
def filling(out: Path) -> Iterator[Path]:
    """Yield a scratch folder, whose files move to `out` only if the block succeeds. The verdict moves last."""
    out.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(prefix=".partial-", dir=out) as scratch:
        yield Path(scratch)
        files = []
        for path in _files(Path(scratch)):
            if path.name in OPENINGS or not (out / path.name).exists():
                files.append(path)
            else:
                log.warning("%s is your own file, so the audit's table of that name was not written.", out / path.name)
        write_json(out / MANIFEST, {"files": {path.name: sha256(path) for path in files}})
        for path in sorted(files, key=lambda path: path.name == "summary.json"):
            path.replace(out / path.name)


def _files(folder: Path) -> list[Path]:
    return sorted(path for path in folder.glob("*") if path.is_file())


def _is_an_audits(path: Path) -> bool:
    if not path.is_file():
        return False
    with path.open("rb") as stream:
        opening = stream.read(2048)
    return all(mark in opening for mark in OPENINGS[path.name])
