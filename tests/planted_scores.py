"""Scores with a known bias or regression."""

import numpy as np
import pandas as pd

from pipeline.metrics.cohort import Cohort


def draw(rng, groups=7, rows=5000):
    """A cohort whose first group holds a fifth of the rows and last a fiftieth, and two equally good models' logits."""
    labels = rng.random(rows) < 0.3
    members = {f"g{n}": rng.random(rows) < share for n, share in enumerate(np.geomspace(0.2, 0.02, groups))}
    shared = rng.normal(2.0 * labels - 1, 0.8)
    return Cohort(labels, members), rng.normal(shared, 0.6), rng.normal(shared, 0.6)


def scored_comments(bias=1.2, rows=6000, seed=0):
    """Comments that name their groups in columns and in words. `score` is too high by `bias` logits for "female"."""
    rng = np.random.default_rng(seed)
    labels, female, male = (rng.random(rows) < share for share in (0.35, 0.25, 0.25))
    words = np.char.add(np.where(female, "women ", ""), np.where(male, "men ", ""))
    logits = rng.normal(2.0 * labels - 1 + bias * female)
    columns = {"label": labels, "male": male, "female": female}
    return pd.DataFrame(
        {
            "key": [f"c{row}" for row in range(rows)],
            "text": [f"{word}comment {row}" for row, word in enumerate(words)],
            **{name: values.astype(int) for name, values in columns.items()},
            "score": 1 / (1 + np.exp(-logits)),
        }
    )
