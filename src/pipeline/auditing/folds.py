"""The folds of a repair. Labels play no part in them, so that none can leak through the folds."""

import numpy as np
import pandas as pd

from pipeline.data.splits import text_keys

FOLDS = 5
MOST_SCORES = 20
"""A text with more scores than this, such as "[removed]", stands for many different comments."""


def assign_folds(rows: pd.DataFrame) -> np.ndarray:
    """Rows with the same text share a fold; so do those with no text and the same id."""
    comment = np.arange(len(rows))
    if "id" in rows:
        comment = np.where(rows["id"] != "", len(rows) + pd.factorize(rows["id"])[0], comment)
    if "text" in rows:
        text = pd.factorize(text_keys(rows["text"].tolist()))[0]
        is_placeholder = rows["score"].groupby(text).transform("nunique") > MOST_SCORES
        by_score = rows.groupby([text, "score"]).ngroup()
        by_text = np.where(is_placeholder, 3 * len(rows) + by_score, 2 * len(rows) + text)
        comment = np.where(rows["text"] != "", by_text, comment)
    numbers, distinct = pd.factorize(comment)
    return np.random.default_rng(0).permutation(len(distinct))[numbers] % FOLDS
