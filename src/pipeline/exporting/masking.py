"""Masking as steps of a tokenizer's normaliser, so that it travels with the tokenizer.

The steps do what `mentions.Matcher.replace` does. A normaliser can only replace what a pattern matches, so they keep
their notes in the text, as private-use characters. Each word outside a link gets a note behind it, and so does each
part of a hashtag and each term inside an excluded phrase. Then the terms are replaced, and the notes removed.
"""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Callable, Collection, Iterator, Sequence
from functools import cache, partial
from itertools import product

from tokenizers import Regex
from tokenizers.normalizers import Normalizer, Replace

from pipeline.data.lexicons import EXCLUDED, by_language
from pipeline.data.masks import Mask
from pipeline.data.mentions import PAUSE, parse_term
from pipeline.data.morphology import ACCENTS, morphology
from pipeline.data.words import (
    HASH,
    HASHTAG_PART_END,
    IGNORED,
    LETTERS,
    LINK,
    MARKS,
    WORD,
    WRITTEN_ESCAPE,
    split_words,
    unstyled,
)
from pipeline.errors import InputError

Phrase = tuple[frozenset[str], ...]
"""For each word, the spellings that match it."""
# A plane for private use, which no text needs.
WORD_END, ESCAPE_END, HASHTAG_END = "\U00100000", "\U00100001", "\U00100002"
FIRST_EXCLUSION, ANY_NOTE = 0x100003, "[\U00100000-\U0010fffd]"
START = rf"(?<![{LETTERS}{MARKS}])[{MARKS}]*+\K"
GAP, GAP_WITHOUT_PAUSE = f"(?:{WRITTEN_ESCAPE}|[^{LETTERS}])*+", rf"[^{LETTERS}.,;:!?\n]*+"
NEVER = "(?!)"
LAST_STYLED_LETTER = 0x1FBFF


def masking_steps(mask: Mask) -> list[Normalizer]:
    if len(by_language(mask.terms, mask.language)) > 1:
        raise InputError(
            "This model masks each comment with the words of its language, which a tokenizer cannot detect. Use "
            "`evenhand serve`, or train with --language to mask the words of one language."
        )
    replace = partial(_replace, morphology(mask.language).fold)
    phrases = {term: _phrase(term, mask.language) for listed in mask.terms.values() for term in listed}
    known = {spelling for phrase in phrases.values() for word in phrase for spelling in word}
    steps = [
        replace(rf"\G(?>[^{LETTERS}\\@＠]++|{WRITTEN_ESCAPE}|{LINK}|[^{LETTERS}])*+{WORD}\K", WORD_END),
        replace(rf"{WRITTEN_ESCAPE}\K", ESCAPE_END),
        replace(rf"(?:{HASH}|\G(?!\A)_)[_{MARKS}]*+{WORD}{WORD_END}\K", HASHTAG_END),
        replace(rf"{START}(?={WORD}{WORD_END}{HASHTAG_END}){_any_of(known)}{WORD_END}\K{HASHTAG_END}", ""),
        replace(rf"{HASHTAG_PART_END}\K(?={WORD}{WORD_END}{HASHTAG_END})", WORD_END),
    ]
    endings: dict[Phrase, list[str]] = defaultdict(list)
    for listed in mask.terms.values():
        excluded = [term for term in listed if term.startswith(EXCLUDED)]
        for term in (phrases[term] for term in listed if term not in excluded):
            places = [place for phrase in excluded for place in _places(term, phrases[phrase], _gap(phrase))]
            note = chr(FIRST_EXCLUSION + len(steps))
            if places:
                steps.append(replace(f"{START}(?:{'|'.join(places)})", note))
            endings[term].append(f"(?!{ANY_NOTE}*{note})" if places else "")
    return [*steps, replace(f"{START}(?:{_any_term(endings)})", mask.token), replace(f"{ANY_NOTE}+", "")]


def _phrase(term: str, language: str) -> Phrase:
    return tuple(frozenset(morphology(language).spellings(forms)) for forms in parse_term(term, language))


def _gap(excluded: str) -> str:
    return GAP if PAUSE.search(excluded, len(EXCLUDED)) else GAP_WITHOUT_PAUSE


def _pattern(words: Sequence[Collection[str]], gap: str = GAP) -> str:
    return gap.join(_any_of(spellings) + WORD_END for spellings in words)


def _places(term: Phrase, excluded: Phrase, gap: str) -> Iterator[str]:
    """Patterns that match, with no width, right behind `term` inside the excluded phrase."""
    for start in range(len(excluded) - len(term) + 1):
        stop = start + len(term)
        if all(shared := tuple(map(frozenset.intersection, term, excluded[start:stop]))):
            after = f"(?={gap}{_pattern(excluded[stop:], gap)})" if excluded[stop:] else ""
            yield rf"{_pattern(excluded[:start] + shared, gap)}\K{after}"


def _any_term(endings: dict[Phrase, list[str]]) -> str:
    """Longer terms come first. `endings` has a term's condition for each group, and one of them must hold."""
    conditions = {term: f"(?:{'|'.join(listed)})" if all(listed) else "" for term, listed in endings.items()}
    patterns = {term: _pattern(term) + ending for term, ending in conditions.items() if ending or len(term) > 1}
    single_words = {spelling for term in conditions if term not in patterns for spelling in term[0]}
    patterns = dict(_overlaps(patterns)) | patterns
    return "|".join([*(patterns[term] for term in sorted(patterns, key=len, reverse=True)), _pattern([single_words])])


def _overlaps(patterns: dict[Phrase, str]) -> Iterator[tuple[Phrase, str]]:
    """Where one term ends with the words that begin another, the two take a single token."""
    for first, second in product([term for term in patterns if len(term) > 1], repeat=2):
        for size in range(1, min(len(first), len(second))):
            if all(shared := tuple(map(frozenset.intersection, first[-size:], second[:size]))):
                joined = first[:-size] + shared + second[size:]
                yield joined, f"(?={patterns[first]}){_pattern(joined)}"


def _any_of(spellings: Collection[str]) -> str:
    """A trie, so that a word is compared with few of the spellings. It calls the groups that `_replace` defines."""
    rests = defaultdict(set)
    for spelling in filter(None, spellings):
        # One character may stand for several letters, as ß does for ss.
        for letters in {spelling[:1], *(spelling[:size] for size in (2, 3) if spelling[:size] in _variants(str))}:
            rests[letters].add(spelling[len(letters) :])
    branches = [rf"\g<{_group_name(letters)}>{_any_of(rest)}" for letters, rest in sorted(rests.items())]
    branches += [""] if "" in spellings else []
    return branches[0] if len(branches) == 1 else f"(?:{'|'.join(branches) or NEVER})"


def _group_name(letters: str) -> str:
    return "u" + letters.encode().hex()


def _replace(fold: Callable[[str], str], pattern: str, content: str) -> Normalizer:
    called = (bytes.fromhex(digits).decode() for digits in sorted(set(re.findall(r"\\g<u(\w+)>", pattern))))
    groups = "".join(f"(?<{_group_name(letters)}>{_styles_of(letters, fold)}){{0}}" for letters in called)
    return Replace(Regex(pattern + groups), content)


@cache
def _styles_of(letters: str, fold: Callable[[str], str]) -> str:
    """Every way to write what a `Matcher` reads as these letters."""
    variants = _variants(fold).get(letters, "") + (letters if len(letters) == 1 else "")
    accents = "".join(accent for accent in ACCENTS if fold(unstyled(letters + accent)) == letters)
    decomposed = {form for variant in variants if (form := unicodedata.normalize("NFD", variant)) != variant}
    spelt_out = sorted(form for form in decomposed if form.rstrip(accents) not in variants)
    return f"(?:{'|'.join([f'[{variants}]', *spelt_out])})[{IGNORED}{accents}]*+"


@cache
def _variants(fold: Callable[[str], str]) -> dict[str, str]:
    """For each plain letter, the other characters that are read as it."""
    variants: dict[str, str] = defaultdict(str)
    for character in split_words(" ".join(map(chr, range(LAST_STYLED_LETTER + 1)))):
        if (letters := fold(unstyled(character))) != character:
            variants[letters] += character
    return dict(variants)
