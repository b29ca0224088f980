"""Load the encoder that a saved model was trained on, and refuse any other."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from pipeline.data.hub import cached_copy, fetch_model, find_folder, folder_revision
from pipeline.errors import InputError
from pipeline.migrations import encoder_mismatch
from pipeline.models.encoder import Encoder
from pipeline.models.fingerprint import difference


def load_known_encoder(source: Mapping[str, Any], given: str | None, device: str) -> Encoder:
    """`source` is what the model records of its encoder, and `given` the folder that the user says holds it."""
    name, revision = source["name"], source["revision"]
    is_local = name.startswith("./") or Path(name).is_absolute() or Path(name).is_dir()
    folder = given or (find_folder(name, revision) if is_local else None)
    if is_local and not folder:
        raise InputError(
            f"This model was trained on the encoder in a folder called {Path(name).name}, which is not part of it. "
            "Name that folder, or a copy, with --encoder."
        )
    fetched = fetch_model(folder) if folder else fetch_model(name, revision)
    encoder = Encoder(fetched.folder, device=device, precision=source["precision"], prefix=source.get("prefix", ""))

    def compare_with_original() -> str | None:
        original = find_folder(name, revision) if is_local else cached_copy(name, revision)
        if not original or (is_local and folder_revision(str(original)) != revision):
            raise FileNotFoundError(name)
        return difference(encoder.fingerprint, Encoder(str(original), device="cpu", precision="float32").fingerprint)

    if "fingerprint" in source:
        problem = difference(encoder.fingerprint, source["fingerprint"])
    else:
        problem = encoder_mismatch(source, fetched.revision, given, compare_with_original)
    if problem:
        raise InputError(
            f"{folder or name} is not the encoder that this model was trained on: {problem}. "
            f"Name a whole copy of {name} (revision {revision}) with --encoder."
        )
    return encoder
