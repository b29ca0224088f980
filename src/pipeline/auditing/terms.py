"""The error rates of each term that names a group: "jew" and "jewish" may fare very differently."""

from collections.abc import Mapping, Sequence
from functools import cache

import numpy as np
import pandas as pd

from pipeline.auditing.scored import Scored, rates_of
from pipeline.auditing.vocabulary import MIN_WORD_ROWS, Vocabulary, rows_with
from pipeline.data.chosen_groups import choose_identities, choose_terms
from pipeline.data.mentions import Matcher
from pipeline.data.term_counts import count_terms

TYPICAL_WORDS, TYPICAL_SHARE, TYPICAL_RATIO = 10, 0.05, 10
"""A typical word is in this share of a group's comments, and so many times rarer in the others."""
TermRows = Mapping[str, Mapping[str, np.ndarray]]
"""For each group and term, the rows that hold it, by the index of `Scored.frame`."""


def terms_of_columns(scored: Scored, language: str, vocabulary: Vocabulary | None) -> tuple[Matcher, TermRows]:
    """A column that is named like a built-in group has that group's terms, and any other the words typical of it."""
    built_in, groups = _built_in_terms(language), scored.cohort.groups
    typical = _typical_words(vocabulary, groups) if vocabulary else {}
    terms = {group: built_in.get(group.lower()) or typical.get(group, ()) for group in groups}
    matcher = Matcher(terms, language)
    texts = scored.frame["text"][np.any([members & bool(terms[group]) for group, members in groups.items()], axis=0)]
    found = count_terms(matcher, texts.tolist()).rows
    return matcher, {
        group: {term: texts.index[rows].to_numpy() for term, rows in found[group].items()} for group in found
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


def term_rates(scored: Scored, term_rows: TermRows) -> pd.DataFrame:
    """One row a group and term, for the group's rows that hold the term."""
    subsets = {}
    for group, terms in term_rows.items():
        for term, index in terms.items():
            rows = scored.frame.index.get_indexer(pd.Index(index))
            if len(own := rows[(rows >= 0) & scored.cohort.groups[group][rows]]):
                subsets[group, term] = own
    return pd.DataFrame(list(subsets), columns=["group", "term"]).assign(**rates_of(scored, list(subsets.values())))
