"""Load the encoder that a saved model was trained on, and refuse any other."""

import logging
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from pipeline.data.hub import cached_copy, fetch_model, folder_revision
from pipeline.errors import InputError
from pipeline.models.encoder import Encoder
from pipeline.models.fingerprint import difference

log = logging.getLogger(__name__)


def load_known_encoder(source: Mapping[str, Any], given: str | None, device: str) -> Encoder:
    """`source` is what the model records of its encoder, and `given` the folder that the user says holds it."""
    name, revision = source["name"], source["revision"]
    fetched = fetch_model(given) if given else fetch_model(name, revision)
    encoder = Encoder(fetched.folder, device=device, precision=source["precision"], prefix=source.get("prefix", ""))
    if "fingerprint" in source:
        problem = difference(encoder.fingerprint, source["fingerprint"])
    # Models of the first release record the revision alone.
    elif fetched.revision == revision:
        problem = None
    elif not given:
        problem = "its files have changed since"
    elif original := _original(name, revision):
        problem = difference(encoder.fingerprint, Encoder(original, device="cpu", precision="float32").fingerprint)
    else:
        log.warning("This model has no fingerprint of its encoder, so be sure that %s is a copy of %s.", given, name)
        problem = None
    if problem:
        raise InputError(
            f"{given or name} is not the encoder that this model was trained on: {problem}. "
            f"Name a whole copy of {name} (revision {revision}) with --encoder."
        )
    return encoder


def _original(name: str, revision: str) -> str | None:
    """The recorded encoder's folder, if it is at hand without a download."""
    if Path(name).is_dir():
        return name if folder_revision(name) == revision else None
    snapshot = cached_copy(name, revision)
    return str(snapshot) if snapshot else None
