"""Our encoder against SentenceTransformer.encode with its defaults."""

import time
from pathlib import Path

import numpy as np
import pandas as pd
from sentence_transformers import SentenceTransformer

from pipeline.toxicity import Encoder
from pipeline.training.devices import choose_device

MODEL = "sentence-transformers/distiluse-base-multilingual-cased-v2"


def measure(comments: Path, rows: int | None = None, device: str = "auto", model: str = MODEL) -> list[dict]:
    texts = pd.read_csv(comments, keep_default_na=False, nrows=rows)["comment_text"].tolist()
    chosen = choose_device(device)
    encoders = {
        "stock": lambda: SentenceTransformer(model, device=str(chosen)),
        "auto": lambda: Encoder(model, device=device),
        "float32": lambda: Encoder(model, device=device, precision="float32"),
    }
    seconds, features, types = {}, {}, {}
    for name, load in encoders.items():
        encoder = load()
        # A GPU picks its kernels on first use, which a real job spreads over many more rows.
        encoder.encode(texts if chosen.type == "cuda" else texts[:32])
        start = time.perf_counter()
        found = encoder.encode(texts)
        seconds[name], types[name] = time.perf_counter() - start, getattr(encoder, "number_type", "")
        features[name] = found / np.linalg.norm(found, axis=1, keepdims=True)
    cosines = {name: np.vecdot(features["stock"], ours) for name, ours in features.items()}
    return [
        {
            "work": f"embedding {len(texts):,} comments",
            "baseline_seconds": seconds["stock"],
            "our_seconds": seconds[name],
            "note": f"{chosen.type}, {types[name]}; least cosine {cosines[name].min():.5f}",
        }
        for name in list(encoders)[1:]
    ]
