"""The words behind a group's gap.

A word is found if two exact tests agree. Among the group's rows, those with the word are wrong more often than those
without it. And errors with the word are more common in the group than outside it: a word that misleads the model
everywhere alike causes no gap. All the words, groups and rates that were tried share the chance of a false finding.
"""

from collections.abc import Iterator, Mapping
from typing import Any

import numpy as np
import pandas as pd
from scipy.sparse import csr_array
from scipy.stats import hypergeom

from pipeline.auditing.scored import LABELS, TAIL, Scored, rate_columns
from pipeline.auditing.vocabulary import MIN_WORD_ROWS, Vocabulary, rows_with
from pipeline.metrics.binomial import Counts

WORDS_PER_GAP = 5
COLUMNS = ["group", "rate", "word", "rows", "with_word", "with_word_low", "with_word_high"]
COLUMNS += ["rows_without", "without_word", "without_word_low", "without_word_high", "gap", "gap_without"]


def gap_words(scored: Scored, vocabulary: Vocabulary, below: Mapping[tuple[str, str], bool]) -> pd.DataFrame:
    """One row a word that was found. Where `below[group, rate]`, the words sought are those that lower the rate."""
    words, holds = vocabulary
    groups = scored.cohort.groups
    level = TAIL / max(1, len(LABELS) * sum(members.any() for members in groups.values()))
    records = []
    for rate, label in LABELS.items():
        rows = np.flatnonzero(scored.cohort.labels == label)
        own, wrong = holds[rows], scored.wrong[rows]
        outcomes = {lower: (wrong != lower, rows_with(own[wrong != lower])) for lower in (False, True)}
        for group, members in groups.items():
            for word, figures in _search(own, members[rows], wrong, *outcomes[below[group, rate]], level):
                records.append({"group": group, "rate": rate, "word": words[word], **figures})
    order = {group: place for place, group in enumerate(groups)}
    return pd.DataFrame(sorted(records, key=lambda record: order[record["group"]]), columns=COLUMNS)


def _search(
    holds: csr_array, members: np.ndarray, wrong: np.ndarray, outcome: np.ndarray, everywhere: np.ndarray, level: float
) -> Iterator[tuple[int, dict[str, Any]]]:
    """The clearest word, then the clearest in the rows without it, so that a word's companions are not blamed too.

    `outcome` is what the words should make more common, and `everywhere` counts it for each word in all rows.
    """
    left = np.flatnonzero(members)
    tried = 0
    for _ in range(WORDS_PER_GAP):
        rows, hits = rows_with(holds[left]), rows_with(holds[left[outcome[left]]])
        if not tried:
            tried, in_group = max(1, int(np.sum(rows >= MIN_WORD_ROWS))), hits
        words = np.flatnonzero(rows >= MIN_WORD_ROWS)
        chance = _tail(hits[words], len(left), outcome[left].sum(), rows[words])
        words = words[np.argsort(chance, kind="stable")][: np.count_nonzero(chance <= level / tried)]
        words = words[_tail(in_group[words], len(members), members.sum(), everywhere[words]) * len(words) <= level]
        if not len(words):
            return
        with_word = holds[:, words[:1]].toarray().ravel()
        yield words[0], _figures(members, wrong, with_word)
        left = left[~with_word[left]]


def _tail(hits: np.ndarray, rows: int, marked: int, drawn: np.ndarray) -> np.ndarray:
    """Fisher's one-sided test: the chance of so many `hits` or more. It is slow, so a usual count just gets 1."""
    mean = drawn * (marked / max(rows, 1))
    variance = mean * (1 - marked / max(rows, 1)) * (1 - drawn / max(rows, 1))
    unusual = hits - mean > 1.5 * np.sqrt(variance)
    chance = np.ones(len(hits))
    chance[unusual] = hypergeom.sf(hits[unusual] - 1, rows, marked, drawn[unusual])
    return chance


def _figures(members: np.ndarray, wrong: np.ndarray, with_word: np.ndarray) -> dict[str, Any]:
    def counts(rows: np.ndarray) -> Counts:
        return Counts(wrong[rows].sum(), rows.sum())

    figures = rate_columns("with_word", counts(members & with_word))
    figures |= rate_columns("without_word", counts(members & ~with_word))
    figures["gap"] = counts(members).rate - wrong.mean()
    figures["gap_without"] = figures["without_word"] - counts(~with_word).rate
    sizes = {"rows": int((members & with_word).sum()), "rows_without": int((members & ~with_word).sum())}
    return sizes | {name: float(value) for name, value in figures.items()}
