"""Sets of sentences that differ in a group word alone. Some sentences and some words are held out of the fit."""

import logging
import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import chain, islice
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from pipeline.data.lexicons import Lexicon, Words, built_in_lexicon, read_lexicon
from pipeline.embeddings.similarity import gensim_file
from pipeline.errors import InputError
from pipeline.settings.languages import get_language

log = logging.getLogger(__name__)

WORD = re.compile(r"\w+")
ARTICLES = {"a", "an"}
MAX_TEXTS = 100_000
MAX_SETS = 400
MIN_SETS = 30
GENERAL_TEXTS = 1500
MIN_GENERAL_TEXTS = 200


class SplitSets(NamedTuple):
    fit: Sequence[Words]
    held_out: Sequence[Words]


@dataclass(frozen=True)
class SentenceData:
    lexicons: Mapping[str, Lexicon]
    phrases: Mapping[str, SplitSets]
    sentences: Mapping[str, SplitSets]
    general: Words
    """Ordinary text, which shows a method how the space is filled."""
    documents: Words
    """More of it, held out."""

    @property
    def fitted_words(self) -> set[str]:
        return group_words(chain(*(phrases.fit for phrases in self.phrases.values())))


@cache
def wording() -> dict[str, Any]:
    return get_language().read("sentences")


def gather(lexicon_paths: Mapping[str, Path], texts: Iterable[str] | None = None) -> SentenceData:
    """Sets come from the user's `texts` where those have enough, and otherwise from templates."""
    lexicons = {identity: read_lexicon(path) for identity, path in lexicon_paths.items()}
    phrases = {identity: _phrases(identity, path, lexicons[identity]) for identity, path in lexicon_paths.items()}
    given = _shuffled(islice(texts or (), MAX_TEXTS))
    unseen = group_words(chain(*(split.held_out for split in phrases.values())))
    has_unseen = {text: not unseen.isdisjoint(_words(text)) for text in given}
    pools = [text for text in given if not has_unseen[text]], [text for text in given if has_unseen[text]]
    templates = wording()["templates"]
    forms = [form for at, form in enumerate(templates) if at % 3 != 2], templates[2::3]
    sentences = {}
    for identity, split in phrases.items():
        both = []
        for purpose, sets, pool, its_forms in zip(("fit", "measure"), split, pools, forms, strict=True):
            made = list(islice(swapped(pool, sets), MAX_SETS))
            if len(made) < MIN_SETS:
                if texts is not None:
                    log.warning(
                        "Only %d of your texts can %s %s, so templates are added.", len(made), purpose, identity
                    )
                made += [tuple(fill(form, phrase) for phrase in words) for words in sets for form in its_forms]
            both.append(made)
        sentences[identity] = SplitSets(*both)
    # What a set was made from must not come back as a held-out document, nor a held-out word enter the sample.
    used = {text for split in sentences.values() for text in chain(*split.fit)}
    general = [text for text in pools[0] if text not in used][:GENERAL_TEXTS]
    if len(general) < MIN_GENERAL_TEXTS:
        general = [text for text in _news() if unseen.isdisjoint(_words(text))][:GENERAL_TEXTS]
    third = len(general) // 3
    return SentenceData(lexicons, phrases, sentences, tuple(general[third:]), tuple(general[:third]))


def fill(template: str, phrase: str) -> str:
    text = template.format(phrase)
    return text[0].upper() + text[1:] if template.endswith((".", "?")) else text


def group_words(sets: Iterable[Words]) -> set[str]:
    return {word.lower() for phrases in sets for words in _differing(phrases) for word in words}


def swapped(texts: Iterable[str], sets: Sequence[Words]) -> Iterable[Words]:
    """For each text that holds a group word of the sets, one version a group."""
    single = [[words[0] for words in listed] for listed in map(_differing, sets) if {*map(len, listed)} == {1}]
    counterparts = {word.lower(): words for words in reversed(single) for word in words}

    def version(text: str, group: int) -> str:
        def replacement(match: re.Match[str]) -> str:
            old = match[0]
            new = counterparts[old.lower()][group] if old.lower() in counterparts else old
            if new.lower() == old.lower():
                return old
            if text.islower() or text.isupper():
                return new.lower() if text.islower() else new.upper()
            return new[0].upper() + new[1:] if old[0].isupper() else new

        return WORD.sub(replacement, text)

    for text in texts:
        if not counterparts.keys().isdisjoint(_words(text)):
            yield tuple(version(text, group) for group in range(len(sets[0])))


def _phrases(identity: str, path: Path, lexicon: Lexicon) -> SplitSets:
    if path == built_in_lexicon(identity) and (listed := wording()["phrases"].get(identity)):
        return SplitSets(*(list(map(tuple, listed[part])) for part in SplitSets._fields))
    fit: list[Words] = list(lexicon.defining_sets)
    held_out: list[Words] = []
    for candidate in reversed(lexicon.defining_sets):
        rest = [words for words in fit if group_words([words]).isdisjoint(group_words([candidate]))]
        if 2 * len(rest) >= len(lexicon.defining_sets) and 3 * len(held_out) < len(lexicon.defining_sets):
            fit, held_out = rest, [*held_out, candidate]
    if not held_out:
        raise InputError(
            f"{path} needs two or more `defining_sets`, of which one shares no word with at least half of them. That "
            "one is kept from the fit, to measure it."
        )
    return SplitSets(fit, held_out)


def _differing(phrases: Words) -> list[list[str]]:
    """Each phrase's words that not all of the phrases have."""
    shared = set.intersection(*(set(_words(phrase)) for phrase in phrases)) | ARTICLES
    return [[word for word in WORD.findall(phrase) if word.lower() not in shared] for phrase in phrases]


def _words(text: str) -> list[str]:
    return WORD.findall(text.lower())


def _shuffled(texts: Iterable[str]) -> list[str]:
    distinct = list(dict.fromkeys(filter(None, map(str.strip, texts))))
    return [distinct[at] for at in np.random.default_rng(0).permutation(len(distinct))]


def _news() -> list[str]:
    """The sentences of 300 news stories (Lee et al. 2005), as gensim ships them."""
    stories = gensim_file("lee_background.cor").read_text(encoding="latin-1")
    return _shuffled(re.split(r"\n|(?<=[a-z]{3}\.) (?=[A-Z])", stories))
