"""The terms and words behind a group's gap."""

from array import array
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cache
from itertools import count
from typing import Any, NamedTuple

import numpy as np
import pandas as pd
from scipy.sparse import csr_array
from scipy.stats import hypergeom

from pipeline.auditing.sample import TAIL, Sample
from pipeline.data.chosen_groups import choose_identities, choose_terms
from pipeline.data.mentions import WORD, Matcher
from pipeline.data.morphology import plain
from pipeline.data.term_counts import count_terms
from pipeline.metrics.confusion import EVERY_ROW
from pipeline.metrics.threshold_rates import LABELS, rate_columns

WORDS_PER_GAP = 5
COLUMNS = ["group", "rate", "word", "rows", "with_word", "with_word_low", "with_word_high"]
COLUMNS += ["rows_without", "without_word", "without_word_low", "without_word_high", "gap", "gap_without"]
TYPICAL_WORDS, TYPICAL_SHARE, TYPICAL_RATIO = 10, 0.05, 10
"""A typical word is in this share of a group's comments, and so many times rarer in the others."""
TermRows = Mapping[str, Mapping[str, np.ndarray]]
"""For each group and term, the rows that hold it, by the index of `Sample.frame`."""
MIN_WORD_ROWS = 10


class Vocabulary(NamedTuple):
    words: list[str]
    """Those that enough comments hold."""
    holds: csr_array
    """Shape (comments, words)."""


def vocabulary_of(texts: Iterable[str]) -> Vocabulary:
    """Words count as they are written, in every language: the lemmas of a whole vocabulary would take minutes."""
    numbers: dict[str, int] = defaultdict(count().__next__)
    columns, ends = array("i"), array("i", [0])
    for text in texts:
        columns.extend({numbers[word] for word in map(plain, WORD.findall(text))})
        ends.append(len(columns))
    holds = csr_array((np.ones(len(columns), bool), columns, ends), shape=(len(ends) - 1, len(numbers)))
    common, words = np.flatnonzero(rows_with(holds) >= MIN_WORD_ROWS), list(numbers)
    return Vocabulary([words[number] for number in common], holds[:, common])


def rows_with(holds: csr_array) -> np.ndarray:
    """For each word, how many of these comments hold it."""
    return np.bincount(holds.indices, minlength=holds.shape[1])


def terms_of_columns(scored: Sample, language: str, vocabulary: Vocabulary | None) -> tuple[Matcher, TermRows]:
    """A column that is named like a built-in group has that group's terms, and any other the words typical of it."""
    built_in, groups = _built_in_terms(language), scored.cohort.groups
    typical = _typical_words(vocabulary, groups) if vocabulary else {}
    terms = {group: built_in.get(group.lower()) or typical.get(group, ()) for group in groups}
    matcher = Matcher(terms, language)
    texts = scored.frame["text"][np.any([members & bool(terms[group]) for group, members in groups.items()], axis=0)]
    term_rows = count_terms(matcher, texts.tolist()).rows
    return matcher, {
        group: {term: texts.index[rows].to_numpy() for term, rows in term_rows[group].items()} for group in term_rows
    }


@cache
def _built_in_terms(language: str) -> Mapping[str, Sequence[str]]:
    return choose_terms(choose_identities("all"), None, None, None, language).terms


def _typical_words(vocabulary: Vocabulary, groups: Mapping[str, np.ndarray]) -> dict[str, list[str]]:
    typical, everywhere = {}, rows_with(vocabulary.holds)
    for group, members in groups.items():
        inside, size = rows_with(vocabulary.holds[members]), members.sum()
        common = inside >= max(MIN_WORD_ROWS, TYPICAL_SHARE * size)
        special = inside * (len(members) - size) >= TYPICAL_RATIO * (everywhere - inside + 1) * size
        words = sorted(np.flatnonzero(common & special), key=inside.__getitem__, reverse=True)
        typical[group] = [vocabulary.words[word] for word in words[:TYPICAL_WORDS]]
    return typical


def term_rates(scored: Sample, term_rows: TermRows) -> pd.DataFrame:
    """One row a group and term, for the group's rows that hold the term."""
    subsets = {}
    for group, terms in term_rows.items():
        for term, index in terms.items():
            rows = scored.frame.index.get_indexer(pd.Index(index))
            if len(members := rows[(rows >= 0) & scored.cohort.groups[group][rows]]):
                subsets[group, term] = members
    return pd.DataFrame(list(subsets), columns=["group", "term"]).assign(**scored.rates(list(subsets.values())))


def gap_words(scored: Sample, vocabulary: Vocabulary, below: Mapping[tuple[str, str], bool]) -> pd.DataFrame:
    """One row a word that was found. Where `below[group, rate]`, the words sought are those that lower the rate.

    Two exact tests must agree. Among the group's rows, those with the word are wrong more often than those without
    it. And errors with the word are more common in the group than outside it: a word that misleads the model
    everywhere alike causes no gap. All the words, groups and rates that were tried share the chance of a false finding.
    The tests count rows, whatever their weights. The figures are weighted.
    """
    words, holds = vocabulary
    groups = scored.cohort.groups
    level = TAIL / max(1, len(LABELS) * sum(members.any() for members in groups.values()))
    records = []
    for rate, label in LABELS.items():
        rows = np.flatnonzero(scored.cohort.labels == label)
        labelled, wrong = holds[rows], scored.wrong[rows]
        outcomes = {lower: (wrong != lower, rows_with(labelled[wrong != lower])) for lower in (False, True)}
        for group, members in groups.items():
            for word in _search(labelled, members[rows], *outcomes[below[group, rate]], level):
                figures = _figures(scored, members, holds[:, [word]].toarray().ravel(), int(label))
                records.append({"group": group, "rate": rate, "word": words[word], **figures})
    order = {group: place for place, group in enumerate(groups)}
    return pd.DataFrame(sorted(records, key=lambda record: order[record["group"]]), columns=COLUMNS)


def _search(
    holds: csr_array, members: np.ndarray, outcome: np.ndarray, everywhere: np.ndarray, level: float
) -> Iterator[int]:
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
        yield words[0]
        left = left[~holds[:, words[:1]].toarray().ravel()[left]]


def _tail(hits: np.ndarray, rows: int, marked: int, drawn: np.ndarray) -> np.ndarray:
    """Fisher's one-sided test: the chance of so many `hits` or more. It is slow, so a usual count just gets 1."""
    mean = drawn * (marked / max(rows, 1))
    variance = mean * (1 - marked / max(rows, 1)) * (1 - drawn / max(rows, 1))
    unusual = hits - mean > 1.5 * np.sqrt(variance)
    chance = np.ones(len(hits))
    chance[unusual] = hypergeom.sf(hits[unusual] - 1, rows, marked, drawn[unusual])
    return chance


def _figures(scored: Sample, members: np.ndarray, with_word: np.ndarray, label: int) -> dict[str, Any]:
    subsets = scored.confusion([members & with_word, members & ~with_word, members, EVERY_ROW, ~with_word])
    having, lacking, group, everyone, others = (subsets.errors.at((place, label)) for place in range(5))
    figures = rate_columns("with_word", having) | rate_columns("without_word", lacking)
    figures |= {"gap": group.rate - everyone.rate, "gap_without": lacking.rate - others.rate}
    sizes = {"rows": subsets.rows[0, label], "rows_without": subsets.rows[1, label]}
    return sizes | {name: float(value) for name, value in figures.items()}
