"""Fetch a pretrained model once, so that later jobs need no internet."""

import hashlib
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Self

from pipeline.errors import InputError
from pipeline.files import read_json, sha256, write_json

HUB_TIMEOUT_SECONDS = 10
MODEL_FILES = ["*.json", "*.txt", "*.model", "*.safetensors"]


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
    except Exception as unreachable:  # The client raises many unrelated types for this one fact.
        try:
            return Path(
                hub.snapshot_download(name, revision=revision, allow_patterns=MODEL_FILES, local_files_only=True)
            )
        except (OSError, ValueError):
            raise InputError(
                f"The model {name!r} is not a folder, and the model hub did not supply it "
                f"({type(unreachable).__name__}). Check the name. Without internet, run "
                f"`hf download {name} --local-dir FOLDER` elsewhere, copy FOLDER here, and give its path "
                "in place of the name (toxicity.encoder.model or triggers.generation.model; --encoder or --model)."
            ) from unreachable
    has_safetensors = any(file.rfilename.endswith(".safetensors") for file in info.siblings or ())
    patterns = MODEL_FILES if has_safetensors else [*MODEL_FILES, "*pytorch_model*.bin"]
    return Path(hub.snapshot_download(name, revision=revision, allow_patterns=patterns))
