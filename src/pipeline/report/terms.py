"""The terms that a page explains where they first appear. docs/reference.md repeats the main ones."""

import string
from collections.abc import Iterable
from pathlib import Path

import yaml

TERMS: dict[str, str] = yaml.load((Path(__file__).parent / "assets" / "terms.yaml").read_bytes(), yaml.CSafeLoader)
OF_TAGGERS = {
    "Recall": "The share of the true tags that a tagger finds.",
    "Precision": "The share of a tagger's tags that are right.",
}
PHRASES = {
    "False alarm": ("false alarm", "wrongly flag"),
    "Miss": ("misses", "new miss"),
    "Point": ("points",),
    "Gap": ("gaps between groups", "gap in false alarms", "gap in misses", "its gap", "a gap", "group s gap"),
    "Noise floor": ("floor",),
    "Identity": ("identity", "identities"),
    "Eq. 1": ("eq 1", "eq1"),
    "Eq. 6": ("eq 6", "eq6"),
    "RQ": ("rq", "rq1", "rq2", "rq3"),
    "Repeat": ("over repeats", "each repeat", "more repeats"),
    "TF-IDF control": ("tf idf",),
}
"""What calls for a term, where that is not just its name."""
SEPARATORS = str.maketrans(dict.fromkeys(string.punctuation + "“”’", " ") | {"[": " interval "})


def _words(text: str) -> str:
    return " ".join(text.lower().translate(SEPARATORS).split())


class Glossary:
    """Remembers what one page has explained."""

    def __init__(self) -> None:
        self.explained: set[str] = set()

    def new_in(self, texts: Iterable[str], remember: bool = True) -> dict[str, str]:
        """Terms with their meanings. A folded block must not `remember`, since the reader may never open it."""
        words = f" {' | '.join(map(_words, texts))} "
        new = {
            name: meaning
            for name, meaning in (TERMS | OF_TAGGERS if " tagger" in words else TERMS).items()
            if meaning not in self.explained
            and any(f" {phrase} " in words or f" {phrase}s " in words for phrase in PHRASES.get(name, [_words(name)]))
        }
        if remember:
            self.explained.update(new.values())
        return new
