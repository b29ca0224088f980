"""Which terms matched in which rows, and the phrases that they stand in."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from pipeline.data.mentions import Match, Matcher
from pipeline.progress import progress

TERMS_SHOWN, PHRASES_SHOWN = 5, 4
CONTEXT_CHARACTERS = 30
# Articles and the like would crowd out the neighbours that tell a term's sense.
WORD_BEFORE = re.compile(r"(?<![\w'’])\w[\w'’]{3,}[ -]\Z")
WORD_AFTER = re.compile(r"[ -]\w[\w'’]+")


@dataclass(frozen=True)
class TermCounts:
    texts: int
    rows: dict[str, dict[str, np.ndarray]]
    """For each group, and each term that matched, the positions of the texts that hold it. The commonest is first."""
    phrases: dict[tuple[str, str], Counter[str]]
    """For each group and term, in how many texts it stands beside each word."""

    def members(self) -> dict[str, np.ndarray]:
        members = {group: np.zeros(self.texts, dtype=bool) for group in self.rows}
        for group, terms in self.rows.items():
            for rows in terms.values():
                members[group][rows] = True
        return members

    def commonest(self) -> dict[str, dict[str, Any]]:
        return {
            group: {
                term: {"rows": len(rows), "phrases": dict(self.phrases[group, term].most_common(PHRASES_SHOWN))}
                for term, rows in list(terms.items())[:TERMS_SHOWN]
            }
            for group, terms in self.rows.items()
            if terms
        }


def count_terms(matcher: Matcher, texts: Sequence[str], languages: Sequence[str] = ()) -> TermCounts:
    rows: dict[str, dict[str, list[int]]] = {group: defaultdict(list) for group in matcher.names}
    phrases: dict[tuple[str, str], Counter[str]] = defaultdict(Counter)
    for row, text in enumerate(progress(texts, "texts matched", len(texts))):
        in_text: dict[tuple[str, str], dict[str, int]] = defaultdict(dict)
        for match in matcher.matches(text, languages[row] if languages else None):
            in_text[match.group, match.term] |= dict.fromkeys(_phrases(text, match), 1)
        for (group, term), neighbours in in_text.items():
            rows[group][term].append(row)
            phrases[group, term].update(neighbours)
    ordered = {
        group: {term: np.array(terms[term]) for term in sorted(terms, key=lambda term: -len(terms[term]))}
        for group, terms in rows.items()
    }
    return TermCounts(len(texts), ordered, dict(phrases))


def _phrases(text: str, match: Match) -> Iterator[str]:
    if after := WORD_AFTER.match(text, match.end, match.end + CONTEXT_CHARACTERS):
        yield text[match.start : after.end()].lower()
    if before := WORD_BEFORE.search(text, max(0, match.start - CONTEXT_CHARACTERS), match.start):
        yield text[before.start() : match.end].lower()
