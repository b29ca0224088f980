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
    seconds, features = [], []
    for encoder in (SentenceTransformer(model, device=str(chosen)), Encoder(model, device=device)):
        # A GPU picks its kernels on first use, which a real job spreads over many more rows.
        encoder.encode(texts if chosen.type == "cuda" else texts[:32])
        start = time.perf_counter()
        features.append(encoder.encode(texts))
        seconds.append(time.perf_counter() - start)
    theirs, ours = (rows / np.linalg.norm(rows, axis=1, keepdims=True) for rows in features)
    precision = "bf16" if has_fast_bf16(chosen) else "float32"
    return [
        {
            "work": f"embedding {len(texts):,} comments",
            "baseline_seconds": seconds[0],
            "our_seconds": seconds[1],
            "note": f"{chosen.type}, {precision}; least cosine {(theirs * ours).sum(axis=1).min():.5f}",
        }
    ]
