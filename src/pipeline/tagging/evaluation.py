"""Score one repeat's taggers under matrix replacement and retraining."""

from collections.abc import Mapping

import numpy as np
import pandas as pd
import torch

from pipeline.tagging.comparisons import REPLACEMENT, RETRAINING
from pipeline.tagging.dataset import Dataset
from pipeline.tagging.model import Tagger, input_table, logits
from pipeline.tagging.scoring import scores, sentence_counts, sentences_with_moved_words

Trained = tuple[Mapping[str, Tagger], np.ndarray]
"""Taggers, and the unit vectors that they were trained on."""


def score_variants(
    dataset: Dataset, biased: Trained, variants: Mapping[str, Trained], max_length: int, debias_eps: float
) -> pd.DataFrame:
    """Replacement gives the biased taggers a variant's vectors. Retraining uses the variant's own taggers."""
    test = dataset.splits["test"]

    def counts(taggers: Mapping[str, Tagger], vectors: np.ndarray) -> dict[str, np.ndarray]:
        table = input_table(vectors, torch.device("cpu"))
        predicted = {task: found.argmax(1) for task, found in logits(taggers, table, test, max_length).items()}
        return {task: sentence_counts(task, dataset.tags[task], test, tags.numpy()) for task, tags in predicted.items()}

    reference = counts(*biased)
    rows = []
    for variant, (retrained, vectors) in variants.items():
        moved = sentences_with_moved_words(test, biased[1], vectors, debias_eps)
        for paradigm, taggers in ((REPLACEMENT, biased[0]), (RETRAINING, retrained)):
            for task, found in counts(taggers, vectors).items():
                for sentences, chosen in (("all", np.ones_like(moved)), ("moved", moved)):
                    before, after = scores(task, reference[task][chosen]), scores(task, found[chosen])
                    key = (paradigm, variant, sentences, int(chosen.sum()), task)
                    rows += [(*key, metric, after[metric], before[metric]) for metric in after]
    columns = ["paradigm", "variant", "sentences", "count", "task", "metric", "value", "biased"]
    return pd.DataFrame(rows, columns=columns)
