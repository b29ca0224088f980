"""Our encoder against SentenceTransformer.encode with its defaults."""

import time
from pathlib import Path

import numpy as np
import pandas as pd
from sentence_transformers import SentenceTransformer

from pipeline.toxicity import Encoder
from pipeline.training.devices import choose_device, has_fast_bf16

MODEL = "sentence-transformers/distiluse-base-multilingual-cased-v2"


def measure(comments: Path, rows: int | None = None, device: str = "auto", model: str = MODEL) -> list[dict]:
    texts = pd.read_csv(comments, keep_default_na=False, nrows=rows)["comment_text"].tolist()
    chosen = choose_device(device)
    encoders = {
        "stock": lambda: SentenceTransformer(model, device=str(chosen)),
        "bf16" if has_fast_bf16(chosen) else "float32": lambda: Encoder(model, device=device),
    } | ({"int8": lambda: Encoder(model, precision="int8")} if chosen.type == "cpu" else {})
    seconds, features = {}, {}
    for name, load in encoders.items():
        encoder = load()
        # A GPU picks its kernels on first use, which a real job spreads over many more rows.
        encoder.encode(texts if chosen.type == "cuda" else texts[:32])
        start = time.perf_counter()
        found = encoder.encode(texts)
        seconds[name] = time.perf_counter() - start
        features[name] = found / np.linalg.norm(found, axis=1, keepdims=True)
    return [
        {
            "work": f"embedding {len(texts):,} comments",
            "baseline_seconds": seconds["stock"],
            "our_seconds": seconds[name],
            "note": f"{chosen.type}, {name}; least cosine {(features['stock'] * features[name]).sum(axis=1).min():.5f}",
        }
        for name in list(encoders)[1:]
    ]
