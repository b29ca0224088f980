"""How far a score moves when only the word for a group changes. The sentences are those of data/swaps.py."""

import numpy as np
import pandas as pd


def template_gaps(sentences: pd.DataFrame, scores: np.ndarray) -> pd.Series:
    """For each template, the mean absolute difference between the scores of two groups of one identity.

    Within an identity each pair of groups counts alike, however many words it has, and so does each identity.
    """
    scored = sentences[["template", "identity", "group"]].assign(score=np.asarray(scores, dtype=float))
    pairs = scored.merge(scored, on=["template", "identity"])
    pairs = pairs[pairs["group_x"] < pairs["group_y"]]
    gaps = pairs.assign(gap=(pairs["score_x"] - pairs["score_y"]).abs())
    levels = ["template", "identity", "group_x", "group_y"]
    by_pair = gaps.groupby(levels, sort=False)["gap"].mean()
    return by_pair.groupby(levels[:2], sort=False).mean().groupby("template", sort=False).mean()


def swap_gap(sentences: pd.DataFrame, scores: np.ndarray) -> float:
    """The mean of the templates' gaps, in the scores' own unit. NaN if there are no sentences."""
    return float(template_gaps(sentences, scores).mean())
