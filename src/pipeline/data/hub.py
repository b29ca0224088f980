"""Fetch a pretrained model once, so that later jobs need no internet."""

import hashlib
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Self

from pipeline.errors import InputError
from pipeline.files import read_json, sha256, write_json

HUB_TIMEOUT_SECONDS = 10
MODEL_FILES = ["*.json", "*.txt", "*.model", "*.safetensors"]
PICKLED_WEIGHTS = "*pytorch_model*.bin"


@dataclass(frozen=True)
class LocalModel:
    name: str
    folder: str
    revision: str
    """The hub's commit, or a hash of a local folder's files."""

    def save(self, path: Path) -> None:
        write_json(path, asdict(self))

    @classmethod
    def load(cls, path: Path) -> Self:
        return cls(**read_json(path))


def local_model_files(name: str) -> list[Path]:
    """The files of a model that is given as a folder, less hidden ones; none for a model on the hub."""
    files = (path for path in Path(name).rglob("*") if path.is_file())
    return sorted(path for path in files if not any(part.startswith(".") for part in path.relative_to(name).parts))


def fetch_model(name: str, revision: str | None = None) -> LocalModel:
    """`name` is a folder, or a model on the Hugging Face hub."""
    if Path(name).is_dir():
        folder = Path(name).resolve()
        digest = hashlib.sha256("".join(map(sha256, local_model_files(name))).encode()).hexdigest()
        return LocalModel(str(folder), str(folder), digest[:40])
    snapshot = _download(name, revision)
    return LocalModel(name, str(snapshot), snapshot.name)


def _download(name: str, revision: str | None) -> Path:
    import huggingface_hub as hub

    try:
        info = hub.model_info(name, revision=revision, timeout=HUB_TIMEOUT_SECONDS)
        has_safetensors = any(file.rfilename.endswith(".safetensors") for file in info.siblings or ())
        patterns = MODEL_FILES if has_safetensors else [*MODEL_FILES, PICKLED_WEIGHTS]
        return Path(hub.snapshot_download(name, revision=revision, allow_patterns=patterns))
    except Exception as failure:  # The client raises many unrelated types for this one fact.
        try:
            return _cached_copy(name, revision)
        except (OSError, ValueError):
            # The system's own words matter here: the disk may be full.
            cause = getattr(failure, "strerror", None) or type(failure).__name__
            raise InputError(
                f"The model {name!r} is not a folder, and could not be fetched from the model hub "
                f"({cause}). Check the name. Without internet, run "
                f"`hf download {name} --local-dir FOLDER` elsewhere, copy FOLDER here, and give its path "
                "in place of the name (toxicity.encoder.model or triggers.generation.model; --encoder or --model)."
            ) from failure


def _cached_copy(name: str, revision: str | None) -> Path:
    """The client raises an error if a file that the patterns ask for was never downloaded."""
    import huggingface_hub as hub

    folder = Path(hub.snapshot_download(name, revision=revision, allow_patterns=MODEL_FILES, local_files_only=True))
    if not any(folder.rglob("*.safetensors")):
        hub.snapshot_download(name, revision=revision, allow_patterns=PICKLED_WEIGHTS, local_files_only=True)
    return folder
