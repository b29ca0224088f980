"""Score taggers under matrix replacement and retraining: span F1 for NER and chunks, accuracy for parts of speech."""

from collections.abc import Mapping, Sequence
from pathlib import Path

import numpy as np
import pandas as pd
import torch

from pipeline.data.store import write_frame
from pipeline.data.tagged import SPAN_TASKS, spans
from pipeline.data.vectors import read_stored_vectors
from pipeline.tagging.dataset import Dataset, Split, unit_vectors
from pipeline.tagging.model import JointTagger, Tagger, input_table, load_taggers, logits

Trained = tuple[Mapping[str, Tagger], np.ndarray]
"""Taggers, and the unit vectors that they were trained on."""


def score_repeat(
    sentences: Path,
    taggers: list[Path],
    vectors: list[Path],
    repeat: int,
    max_length: int,
    debias_eps: float,
    out: Path,
) -> None:
    """Score one repeat. `taggers` and `vectors` are in the same order, with the biased ones first."""
    dataset = Dataset.load(sentences)
    biased, *debiased = (
        (load_taggers(weights.parent), unit_vectors(dataset, read_stored_vectors(path)))
        for weights, path in zip(taggers, vectors, strict=True)
    )
    variants = dict(zip((path.stem for path in vectors[1:]), debiased, strict=True))
    write_frame(out, score_variants(dataset, biased, variants, max_length, debias_eps).assign(repeat=repeat))


def score_variants(
    dataset: Dataset, biased: Trained, variants: Mapping[str, Trained], max_length: int, debias_eps: float
) -> pd.DataFrame:
    """Replacement gives the biased taggers a variant's vectors. Retraining uses the variant's own taggers."""
    test = dataset.splits["test"]

    def counts(taggers: Mapping[str, Tagger], vectors: np.ndarray) -> dict[str, np.ndarray]:
        outputs = logits(JointTagger(taggers), input_table(vectors, torch.device("cpu")), test, max_length)
        predicted = {task: output.argmax(1).numpy() for task, output in outputs.items()}
        return {task: sentence_counts(task, dataset.tags[task], test, tags) for task, tags in predicted.items()}

    reference = counts(*biased)
    rows = []
    for variant, (retrained, vectors) in variants.items():
        moved_words = np.linalg.norm(vectors - biased[1], axis=1) > debias_eps
        moved = np.logical_or.reduceat(moved_words[test.words], test.starts)
        for paradigm, taggers in (("replacement", biased[0]), ("retraining", retrained)):
            for task, counted in counts(taggers, vectors).items():
                for sentences, chosen in (("all", np.ones_like(moved)), ("moved", moved)):
                    before, after = scores(task, reference[task][chosen]), scores(task, counted[chosen])
                    key = (paradigm, variant, sentences, int(chosen.sum()), task)
                    rows += [(*key, metric, after[metric], before[metric]) for metric in after]
    columns = ["paradigm", "variant", "sentences", "count", "task", "metric", "value", "biased"]
    return pd.DataFrame(rows, columns=columns)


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
