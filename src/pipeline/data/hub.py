"""Fetch a pretrained model once, so that later jobs need no internet."""

import hashlib
import logging
import re
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import asdict, dataclass
from pathlib import Path, PurePosixPath
from typing import Self
from urllib.parse import quote

from pipeline.errors import InputError
from pipeline.files import read_json, sha256, visible_files, write_json, write_text

HUB_TIMEOUT_SECONDS = 10
RETRIES = 3
MODEL_FILES = ["*.json", "*.txt", "*.model", "*.codes", "*.spm", "*.tokenizer", "*.safetensors"]
PICKLED_WEIGHTS = "pytorch_model*.bin"
COMMIT = re.compile(r"[0-9a-f]{40}")
log = logging.getLogger(__name__)


@dataclass(frozen=True)
class LocalModel:
    name: str
    """OWNER/NAME on the hub. For a local folder ./NAME, since a model that others will get records it."""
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
    return visible_files(Path(name).expanduser())


def folder_revision(folder: str) -> str:
    return hashlib.sha256("".join(map(sha256, local_model_files(folder))).encode()).hexdigest()[:40]


def portable_name(name: str) -> str:
    """./NAME for the absolute path of a file or folder. Any other text stays as it is."""
    with suppress(OSError, ValueError):  # Not every text can be a path.
        if (path := Path(name)).is_absolute() and len(path.parts) > 2 and path.exists():
            return f"./{path.name}"
    return name


def _notes_on(revision: str) -> Path:
    """Where this machine notes the folders that have held a revision."""
    import huggingface_hub as hub

    return hub.cached_assets_path("evenhand", "folders") / revision


def _local_model(folder: Path) -> LocalModel:
    revision = folder_revision(str(folder))
    # Without the note, a model of this encoder only has to be told where it is.
    with suppress(OSError):
        write_text(_notes_on(revision) / hashlib.sha256(bytes(folder)).hexdigest()[:16], str(folder))
    return LocalModel(f"./{folder.name}", str(folder), revision)


def find_folder(name: str, revision: str) -> str | None:
    """Where a recorded local model is now: a folder that holds this revision or, failing that, one that did."""
    folders = [name]
    with suppress(OSError):
        notes = visible_files(_notes_on(revision)) if name.startswith("./") else []
        folders = [*(note.read_text(encoding="utf-8") for note in notes), name]
    folders = [folder for folder in folders if Path(folder).is_dir()]
    return next((folder for folder in folders if folder_revision(folder) == revision), folders[0] if folders else None)


def fetch_model(name: str, revision: str | None = None, *, pickles: bool = True) -> LocalModel:
    """`name` is a folder, or NAME or NAME@REVISION on the Hugging Face hub."""
    if (folder := Path(name).expanduser()).is_dir():
        return _local_model(folder.resolve())
    repository, _, named = name.partition("@")
    revision = revision or named or None
    snapshot = cached_copy(repository, revision)
    if not (snapshot and COMMIT.fullmatch(revision or "")):
        try:
            snapshot = _download(repository, revision, pickles, retries=0 if snapshot else RETRIES)
        except InputError:
            raise
        except Exception as failure:  # The client raises many unrelated types for this one fact.
            if not snapshot:
                raise InputError(_explain(name, failure)) from failure
            log.info("The model hub did not serve %s, so the copy fetched earlier is used.", name)
    return LocalModel(repository, str(snapshot), snapshot.name)


def cached_copy(name: str, revision: str | None) -> Path | None:
    """A whole copy in the hub client's cache. The client raises an error if a wanted file was never downloaded."""
    import huggingface_hub as hub

    def snapshot(patterns: list[str]) -> Path:
        return Path(hub.snapshot_download(name, revision=revision, allow_patterns=patterns, local_files_only=True))

    try:
        folder = snapshot(MODEL_FILES)
        snapshot(_patterns(path.relative_to(folder).as_posix() for path in visible_files(folder)))
    except (OSError, ValueError):
        return None
    return folder if any(path.suffix in (".safetensors", ".bin") for path in visible_files(folder)) else None


def _patterns(files: Iterable[str]) -> list[str]:
    """Each part of a sentence encoder has a folder, and its pickle is needed only where that has no safetensors."""
    paths = list(map(PurePosixPath, files))
    pickled = {path.parent for path in paths} - {path.parent for path in paths if path.suffix == ".safetensors"}
    return [*MODEL_FILES, *(str(folder / PICKLED_WEIGHTS) for folder in sorted(pickled))]


def _download(name: str, revision: str | None, pickles: bool, retries: int) -> Path:
    import huggingface_hub as hub
    from huggingface_hub.utils import build_hf_headers, hf_raise_for_status, http_backoff, validate_repo_id

    from pipeline.data.download import download_bar

    # The client does not retry the request for a revision's commit, which is therefore made here.
    validate_repo_id(name)
    # By name also for the default branch, as the client asks: a mirror may answer the two forms with different commits.
    url = f"{hub.constants.ENDPOINT}/api/models/{name}/revision/{quote(revision or 'main', safe='')}"
    answer = http_backoff("GET", url, headers=build_hf_headers(), timeout=HUB_TIMEOUT_SECONDS, max_retries=retries)
    hf_raise_for_status(answer)
    info = hub.ModelInfo(**answer.json())
    files = [file.rfilename for file in info.siblings or ()]
    if not pickles and not any(re.fullmatch(r"[^/]+\.safetensors", file) for file in files):
        raise InputError(
            f"{name} has no safetensors weights, and no pickle is read, so nothing was downloaded. If a pull request "
            f"on its hub page converts them, name that revision: {name}@refs/pr/NUMBER."
        )
    patterns = _patterns(files) if pickles else MODEL_FILES
    with download_bar() as bar:
        try:
            folder = Path(hub.snapshot_download(name, revision=info.sha, allow_patterns=patterns, tqdm_class=bar))
        except hub.errors.HfHubHTTPError:
            # Nor does it ask again for a file that the server has refused. This fetches only those that are missing.
            folder = Path(hub.snapshot_download(name, revision=info.sha, allow_patterns=patterns, tqdm_class=bar))
    if revision != info.sha and (fetched := visible_files(folder)):
        # This notes the commit under the revision's name, for use offline, and only now that the copy is whole.
        hub.hf_hub_download(name, fetched[0].relative_to(folder).as_posix(), revision=revision)
    return folder


def _explain(name: str, failure: BaseException) -> str:
    from huggingface_hub import errors

    # The client wraps the cause in an error that says only that its cache lacks the file.
    while isinstance(failure, errors.LocalEntryNotFoundError) and failure.__cause__:
        failure = failure.__cause__
    repository, _, revision = name.partition("@")
    log_in = "run `hf auth login` or set HF_TOKEN"
    match failure:
        case errors.GatedRepoError():
            advice = f"It is gated: accept its terms on its hub page, and {log_in}."
        case errors.RevisionNotFoundError():
            advice = "Check the revision."
        case errors.HFValidationError():
            advice = "Check the name or the path."
        case errors.HfHubHTTPError() if failure.response.status_code in (401, 403, 404):
            advice = f"Check the name. If the model is private or gated, {log_in}."
        case _:
            advice = "Try again once that is mended."
    cause = " ".join(f"{type(failure).__name__}: {failure}".split())
    at_revision = f" --revision {revision}" if revision else ""
    command = f"hf download {repository}{at_revision} --local-dir FOLDER"
    return (
        f"The model {name!r} is not a folder, and could not be fetched from the model hub ({cause}). {advice} "
        f"Without internet, run `{command}` elsewhere, copy FOLDER here, and give its path in place of the name "
        "(toxicity.encoder.model or triggers.generation.model; --encoder or --model)."
    )
