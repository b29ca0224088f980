"""Find a lexicon's words in a vocabulary, and refuse one that holds too few of them."""

import logging
import re
from collections.abc import Collection, Container, Iterable, Mapping
from dataclasses import dataclass
from itertools import islice
from pathlib import Path
from typing import Any

from pipeline.data.lexicons import AssociationTest, Lexicon, Words, read_lexicon
from pipeline.errors import InputError

log = logging.getLogger(__name__)

MIN_COVERAGE = 0.6
"""The share of the defining sets, of the attribute words and of the targets that must be there."""
WORDS_SEARCHED = 200_000


def spellings(word: str) -> Words:
    """The forms that a vocabulary may hold the word in, best first."""
    word = word.replace(" ", "_")
    return tuple(dict.fromkeys((word, word.lower(), word.capitalize(), word.title(), word.upper())))


def spelt_in(vocabulary: Container[str], word: str) -> str | None:
    return next((form for form in spellings(word) if form in vocabulary), None)


def specific_forms(*lexicons: Lexicon) -> set[str]:
    """Every spelling of the words whose meaning includes one of these identities."""
    return {form for lexicon in lexicons for word in lexicon.specific_words for form in spellings(word)}


@dataclass(frozen=True)
class Coverage:
    lexicon: Lexicon
    """What the vocabulary holds of the lexicon, as it spells it. Incomplete defining sets are left out."""
    missing: Words
    other_case: dict[str, str]
    counts: dict[str, tuple[int, int]]
    """For each list that must be covered, how much of it is there, and out of how much."""

    @property
    def usable(self) -> bool:
        return all(count >= max(1, MIN_COVERAGE * total) for count, total in self.counts.values())

    def summary(self) -> dict[str, Any]:
        counts = {name: f"{count} of {total}" for name, (count, total) in self.counts.items()}
        return {"usable": self.usable, **counts, "missing": list(self.missing), "other_case": self.other_case}


def match_lexicon(lexicon: Lexicon, vocabulary: Container[str]) -> Coverage:
    spelt = {word: form for word in lexicon.measured_words if (form := spelt_in(vocabulary, word))}

    def present(words: Iterable[str]) -> Words:
        return tuple(dict.fromkeys(spelt[word] for word in words if word in spelt))

    sets = tuple(present(words) for words in lexicon.defining_sets if len(present(words)) == len(words))
    targets = lexicon.targets or lexicon.defining_sets
    matched = lexicon.replace(
        defining_sets=sets,
        attributes={spelt.get(key, key): present(words) for key, words in lexicon.attributes.items() if present(words)},
        targets=tuple(filter(None, map(present, targets))),
        weat={
            name: AssociationTest.model_validate({role: tuple(map(present, lists)) for role, lists in test})
            for name, test in lexicon.weat.items()
        },
    )
    counts = {
        "defining_sets": (len(sets), len(lexicon.defining_sets)),
        "attributes": (len(matched.attribute_words), len(lexicon.attribute_words)),
        "targets": (sum(map(len, matched.targets)), sum(map(len, targets))),
    }
    missing = tuple(word for word in lexicon.measured_words if word not in spelt)
    other_case = {word: form for word, form in spelt.items() if form != word.replace(" ", "_")}
    return Coverage(matched, missing, other_case, counts)


def cover(lexicons: Mapping[str, Path], vocabulary: Collection[str]) -> dict[str, Coverage]:
    """Each identity's lexicon file, matched. Too little coverage would give a plausible but empty number."""
    coverages = {}
    for identity, path in lexicons.items():
        lexicon = read_lexicon(path)
        if not (lexicon.defining_sets and lexicon.attribute_words):
            raise InputError(f"{path} needs `defining_sets` and `attributes` for vectors to be debiased with it.")
        coverage = coverages[identity] = match_lexicon(lexicon, vocabulary)
        if not coverage.usable:
            counts = ", ".join(f"{count} of {total} {name}" for name, (count, total) in coverage.counts.items())
            raise InputError(
                f"The vectors hold too little of the {identity} lexicon ({path}): {counts}, and "
                f"{MIN_COVERAGE:.0%} of each are needed. Missing: {', '.join(coverage.missing[:15])}. "
                + _explain_missing(coverage.missing, vocabulary)
            )
    return coverages


def warn_of_gaps(coverages: Mapping[str, Coverage]) -> None:
    for identity, coverage in coverages.items():
        if coverage.missing:
            log.warning("%s words without a vector, left out: %s", identity, ", ".join(coverage.missing))
        if coverage.other_case:
            log.warning("%s words used in another case: %s", identity, ", ".join(coverage.other_case.values()))


def _explain_missing(missing: Iterable[str], vocabulary: Iterable[str]) -> str:
    """Some vectors mark each word, as in /c/en/he, en:he or he_PRON. Only otherwise is the language in doubt."""
    words, wanted = list(islice(vocabulary, WORDS_SEARCHED)), {word.casefold() for word in missing}
    forms: dict[tuple[str, str], list[str]] = {}
    for word in words:
        for part in re.finditer(r"[^\W_]+", word):
            if part[0].casefold() in wanted:
                forms.setdefault((word[: part.start()], word[part.end() :]), []).append(word)
    # One mark on many of the words is no accident. Tags such as _NOUN and _PRON share the words between them.
    commonest = max(forms.values(), key=len, default=[])
    if 4 * len(commonest) >= max(len(wanted), 12):
        return (
            f"The file spells them with a prefix or a suffix: {', '.join(commonest[:5])}. Remove it from the "
            "file's words, or name a lexicon that spells its words so."
        )
    return (
        f"The file's first words are {', '.join(word[:30] for word in words[:8])}. Are the vectors of another "
        "language? Name a lexicon in theirs, or use vectors with more words."
    )
