"""Each group's worst errors."""

from dataclasses import dataclass
from itertools import pairwise

import numpy as np
import pandas as pd

from pipeline.auditing.sample import Sample
from pipeline.data.mentions import WORD, Matcher
from pipeline.data.morphology import plain

EXAMPLES_PER_ERROR = 10
ERRORS = {"false alarm": False, "miss": True}
EXCERPT, LEAD_IN = 500, 150


@dataclass(frozen=True)
class Marker:
    """Marks a group's terms, and the words that were found behind its gaps."""

    matcher: Matcher
    words: pd.DataFrame

    def spans(self, text: str, group: str) -> list[tuple[int, int]]:
        terms, listed = self.matcher.spans(text, group), set(self.words.loc[self.words["group"] == group, "word"])
        words = (word.span() for word in WORD.finditer(text) if plain(word[0]) in listed)
        return sorted([*terms, *(word for word in words if not any(start <= word[0] < end for start, end in terms))])

    def matched(self, text: str, group: str) -> str:
        return ", ".join(dict.fromkeys(text[start:end] for start, end in self.spans(text, group)))

    def excerpt(self, text: str, group: str) -> list[tuple[str, bool]]:
        """Pieces of the text, each with whether it is marked. A long text is cut to around its first mark."""
        spans = self.spans(text, group)
        first = max(0, min(spans[0][0] - LEAD_IN, len(text) - EXCERPT)) if spans else 0
        last = min(len(text), first + EXCERPT)
        edges = [first, *(min(edge, last) for span in spans for edge in span), last]
        pieces = [(text[start:end], bool(place % 2)) for place, (start, end) in enumerate(pairwise(edges))]
        pieces = [("…" if first else "", False), *pieces, ("…" if last < len(text) else "", False)]
        return [piece for piece in pieces if piece[0]]


def worst_errors(scored: Sample, marker: Marker | None) -> pd.DataFrame:
    """The harmless rows that score highest, and the toxic ones that score lowest. Texts come only with a `marker`."""
    scores, labels = scored.decisions.scores, scored.cohort.labels
    wrong = np.flatnonzero(scored.wrong)
    wrong = wrong[np.argsort(np.where(labels, scores, -scores)[wrong], kind="stable")]
    chosen = [
        (group, error, row)
        for group, members in scored.cohort.groups.items()
        for error, label in ERRORS.items()
        for row in wrong[members[wrong] & (labels[wrong] == label)][:EXAMPLES_PER_ERROR]
    ]
    table = pd.DataFrame(chosen, columns=["group", "error", "position"])
    rows = scored.frame.iloc[table.pop("position").to_numpy(int)].reset_index(drop=True)
    table = table.join(rows.filter(["row", "id", "score"]))
    if marker:
        table = table.assign(matched=list(map(marker.matched, rows["text"], table["group"])), text=rows["text"])
    return table
