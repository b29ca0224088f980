"""What the layers of a debiased sentence encoder add to its encoding time."""

import tempfile
import time
from pathlib import Path

import numpy as np
import pandas as pd
from sentence_transformers import SentenceTransformer

import evenhand

MODEL = "sentence-transformers/all-MiniLM-L6-v2"
BATCH, BATCHES, ROUNDS = 32, 12, 5


def measure(comments: Path) -> list[dict]:
    """The two take turns at each batch, and its best round counts: a machine's noise is larger than the difference."""
    texts = (
        pd.read_csv(comments, keep_default_na=False)["comment_text"].sample(BATCH * BATCHES, random_state=0).tolist()
    )
    with tempfile.TemporaryDirectory() as folder:
        evenhand.debias(MODEL, folder)
        models = [SentenceTransformer(name, device="cpu") for name in (MODEL, folder)]
    seconds = np.empty((ROUNDS, BATCHES, len(models)))
    for place in np.ndindex(seconds.shape):
        start = time.perf_counter()
        models[place[2]].encode(texts[place[1] :: BATCHES])
        seconds[place] = time.perf_counter() - start
    before, after = seconds.min(axis=0).sum(axis=0)
    note = f"the encoder before debiasing; {after / before - 1:+.1%}"
    return [{"work": f"encoding {len(texts)} comments", "baseline_seconds": before, "our_seconds": after, "note": note}]
