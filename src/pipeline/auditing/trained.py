"""What a model's folder says of its training. Older folders, and other people's models, say nothing."""

from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any

import numpy as np

from pipeline.data.arrays import read_arrays
from pipeline.data.splits import text_keys
from pipeline.files import read_json
from pipeline.settings.languages import DEFAULT_LANGUAGE


def with_own_groups(model: str | Path | None, grouping: Mapping[str, Any]) -> dict[str, Any]:
    """The arguments of `read_with_groups`, with the model's language and groups where the user named none."""
    path = Path(model or "") / "model.json"
    own = read_json(path) if model and path.is_file() else {}
    filled = {**grouping, "language": grouping["language"] or own.get("language") or DEFAULT_LANGUAGE}
    source = grouping["groups"] if isinstance(grouping["groups"], str) else ",".join(grouping["groups"] or ())
    if grouping["identities"] or grouping["lexicon"] or source not in ("", "lexicon", "columns"):
        return filled
    if isinstance(own.get("identities"), Mapping):
        filled["identities"] = own["identities"]
    # Its terms are words of its own language.
    if source != "columns" and filled["language"] == (own.get("language") or DEFAULT_LANGUAGE):
        filled["terms"] = own.get("terms")
    return filled


def rows_trained_on(model: str | Path, texts: Iterable[str]) -> int | None:
    """None if the model does not say."""
    path = Path(model) / "trained_on.safetensors"
    return int(np.isin(text_keys(texts), read_arrays(path)["keys"]).sum()) if path.is_file() else None
