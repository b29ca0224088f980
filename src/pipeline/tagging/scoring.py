"""Score predicted tags: span F1 for NER and chunks, accuracy for parts of speech."""

from collections.abc import Sequence

import numpy as np

from pipeline.data.tagged import SPAN_TASKS, spans
from pipeline.tagging.dataset import Split


def sentence_counts(task: str, names: Sequence[str], split: Split, predicted: np.ndarray) -> np.ndarray:
    """For each sentence, how many spans or words were right, predicted and true."""
    true = split.tags[task]
    if task not in SPAN_TASKS:
        right = np.add.reduceat((true == predicted).astype(int), split.starts)
        return np.column_stack([right, split.lengths, split.lengths])
    guesses, answers = ([names[tag] for tag in tags.tolist()] for tags in (predicted, true))
    counts = []
    for start, end in zip(split.starts, split.lengths.cumsum(), strict=True):
        guessed, wanted = set(spans(guesses[start:end])), set(spans(answers[start:end]))
        counts.append((len(guessed & wanted), len(guessed), len(wanted)))
    return np.array(counts)


def scores(task: str, counts: np.ndarray) -> dict[str, float]:
    """A score with nothing behind it is NaN."""
    right, predicted, true = counts.sum(axis=0).astype(float)
    with np.errstate(invalid="ignore"):
        if task not in SPAN_TASKS:
            return {"accuracy": right / true}
        return {"f1": 2 * right / (predicted + true), "precision": right / predicted, "recall": right / true}


def sentences_with_moved_words(split: Split, before: np.ndarray, after: np.ndarray, eps: float) -> np.ndarray:
    moved = np.linalg.norm(after - before, axis=1) > eps
    return np.logical_or.reduceat(moved[split.words], split.starts)
