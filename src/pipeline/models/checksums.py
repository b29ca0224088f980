"""The checksums of a saved model's files, which its model.json lists."""

from collections.abc import Mapping
from pathlib import Path

from pipeline.errors import InputError
from pipeline.files import sha256, visible_files

# These are written or changed after a model is saved, and hold no weights.
UNCHECKED = ("model.json", "README.md", "trained_on.safetensors")


def checksums_of(folder: Path) -> dict[str, str]:
    files = (path for path in visible_files(folder) if path.name not in UNCHECKED)
    return {path.relative_to(folder).as_posix(): sha256(path) for path in files}


def verify(folder: Path, checksums: Mapping[str, str]) -> None:
    for name, checksum in checksums.items():
        if not (folder / name).is_file() or sha256(folder / name) != checksum:
            raise InputError(
                f"{folder / name} is missing or damaged: it does not have the checksum that model.json lists. "
                "Copy the whole folder again."
            )
