"""A saved toxicity model, from text to score."""

from dataclasses import dataclass
from pathlib import Path

import numpy as np

from pipeline.data.hub import fetch_model
from pipeline.errors import InputError
from pipeline.files import read_json
from pipeline.toxicity.encoder import Encoder
from pipeline.toxicity.head import Head


@dataclass(frozen=True)
class Predictor:
    encoder: Encoder
    head: Head
    threshold: float

    def score(self, texts: list[str]) -> np.ndarray:
        features = self.encoder.encode(texts)
        if features.shape[1] != (expected := len(self.head.tensors["first.weight"])):
            raise InputError(f"The encoder gives {features.shape[1]} features, but the model takes {expected}.")
        return self.head.score(features)


def load(folder: Path, device: str = "auto", encoder: str | None = None) -> Predictor:
    """`encoder` is a folder that holds the encoder, where it is not to be had under its recorded name."""
    model = read_json(folder / "model.json")
    recorded = model["encoder"]
    head = Head.load(folder / "head.safetensors")
    source = encoder or fetch_model(recorded["name"], recorded["revision"]).folder
    return Predictor(Encoder(source, device=device, precision=recorded["precision"]), head, model["threshold"])
