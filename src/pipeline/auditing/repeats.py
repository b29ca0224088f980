"""Count each comment once. Its copies, such as one row an annotator, are no further evidence about a model."""

from collections.abc import Collection

import numpy as np
import pandas as pd

from pipeline.data.splits import text_keys
from pipeline.errors import InputError
from pipeline.metrics.cohort import Cohort

SCORE_NOISE = 0.05
"""Batches, precision and rounding move a comment's score by less than this share of the scores' range."""
FOLDS = 5
MOST_SCORES = 20
"""A text with more scores than this, such as "[removed]", stands for many different comments."""


def merge_repeats(frame: pd.DataFrame, cohort: Cohort, score_columns: Collection[str]) -> tuple[pd.DataFrame, Cohort]:
    """Keep each comment's first row and its index. It is toxic, or in a group, if half of its rows or more say so.

    Sampling weights add up, since they say how common the comment is in the traffic.
    """
    comment = _comment_of_row(frame, score_columns)
    _, first, copies = np.unique(comment, return_index=True, return_counts=True)
    if len(first) == len(frame):
        return frame, cohort

    def by_majority(marks: np.ndarray) -> np.ndarray:
        return 2 * np.bincount(comment, marks) >= copies

    labels = by_majority(cohort.labels)
    groups = {name: by_majority(members) for name, members in cohort.groups.items()}
    scores = {name: frame[name].groupby(comment).first().to_numpy() for name in score_columns}
    weights = None if cohort.weights is None else np.bincount(comment, cohort.weights)
    return frame.iloc[first].assign(label=labels, **scores), Cohort(labels, groups, cohort.identities, weights)


def _comment_of_row(frame: pd.DataFrame, score_columns: Collection[str]) -> np.ndarray:
    """Numbers the comments in the file's order."""
    named = np.full(len(frame), -1)
    if (names := frame.get("id", frame.get("draw"))) is not None:
        named = pd.factorize(names.where(names != ""))[0]
    # A row with no id is like no other.
    named = np.where(named < 0, -1 - np.arange(len(frame)), named)
    key = named
    if "text" in frame:
        texts = frame["text"].fillna("")
        key = np.where(texts != "", len(frame) + pd.factorize(text_keys(texts))[0], named)
    # One text with far-apart scores is several inputs: the model must have read something more, such as a thread.
    scores = frame[list(score_columns)]
    spread = scores.groupby(key).transform("max") - scores.groupby(key).transform("min")
    steady = ~(spread > SCORE_NOISE * (scores.max() - scores.min())).any(axis=1)
    if (mixed := np.flatnonzero(~steady & (key == named))).size:
        raise InputError(
            f"The ids are not those of comments: the rows with the id {str(np.asarray(names)[mixed[0]])[:80]!r} have "
            "different scores. Name a column with one id for each comment, or leave --id out."
        )
    apart = scores.mask(steady, 0.0)
    return apart.groupby([key, *(apart[name] for name in apart)], sort=False, dropna=False).ngroup().to_numpy()


def assign_folds(rows: pd.DataFrame) -> np.ndarray:
    """Rows with the same text share a fold; so do those with no text and the same id. Labels play no part."""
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
