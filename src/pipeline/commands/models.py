"""Load any model that the commands can score text with."""

from collections.abc import Iterable, Iterator
from itertools import islice
from pathlib import Path
from typing import Protocol

import numpy as np

from pipeline.errors import InputError
from pipeline.files import read_json

TEXTS_PER_CHUNK = 1024


class Scorer(Protocol):
    @property
    def threshold(self) -> float: ...

    def score(self, texts: list[str]) -> np.ndarray: ...


def load_model(model: str | Path, device: str, encoder: str | None = None, toxic_class: str | None = None) -> Scorer:
    """A folder that the workflow saved, or a transformers classifier from a folder or the hub."""
    folder = Path(model)
    if (folder / "model.json").is_file():
        kind = read_json(folder / "model.json").get("kind")
        if kind == "toxicity":
            from pipeline.toxicity.predictor import load

            return load(folder, device, encoder)
        if kind == "triggers":
            from pipeline.triggers.predictor import load as load_triggers

            return load_triggers(folder, device)
        raise InputError(f"{folder} holds a model of the unknown kind {kind!r}. Upgrade Evenhand.")
    is_hub_name = not folder.exists() and not folder.is_absolute() and len(folder.parts) <= 2
    if not (is_hub_name or (folder / "config.json").is_file()):
        raise InputError(
            f"{folder} is not a model's folder. Ours hold a model.json, as results/NAME/toxicity/models/VARIANT/0 "
            "does; those of transformers hold a config.json."
        )
    from pipeline.commands.hub_classifier import HubClassifier

    return HubClassifier(str(model), device, toxic_class)


def score_in_chunks(scorer: Scorer, texts: Iterable[str]) -> Iterator[np.ndarray]:
    """An empty text scores NaN."""
    remaining = iter(texts)
    while chunk := [text.replace("\r\n", "\n").strip() for text in islice(remaining, TEXTS_PER_CHUNK)]:
        scores = np.full(len(chunk), np.nan)
        if any(chunk):
            scores[[bool(text) for text in chunk]] = scorer.score(list(filter(None, chunk)))
        yield scores
