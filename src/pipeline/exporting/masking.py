"""Masking as steps of a tokenizer's normaliser, so that it travels with the tokenizer.

The steps do what `mentions.Matcher.replace` does. A term inside an excluded phrase first gets a mark behind it,
then each term without its mark is replaced, and last the marks are removed.
"""

from collections.abc import Iterator, Sequence
from itertools import product

from tokenizers import Regex
from tokenizers.normalizers import Normalizer, Replace

from pipeline.data.lexicons import EXCLUDED
from pipeline.data.masks import Mask
from pipeline.data.mentions import PAUSE, WORD, base_form
from pipeline.exporting.spellings import ACCENT, LETTER, OTHER, plain, spellings

Phrase = tuple[frozenset[str], ...]
"""For each word, the spellings that match it."""
START, END = f"(?<!{LETTER})(?<!{ACCENT})", f"(?!{LETTER}|{ACCENT})"
NO_PAUSE = r"[^\p{L}\p{N}.,;:!?\n]"
# A plane for private use, which no text needs.
FIRST_MARK, ANY_MARK = 0x100000, r"[\x{100000}-\x{10fffd}]"
NEVER = "(?!)"


def masking_steps(mask: Mask) -> list[Normalizer]:
    marking: list[Normalizer] = []
    endings: dict[Phrase, list[str]] = {}
    for listed in mask.terms.values():
        excluded = [term.removeprefix(EXCLUDED) for term in listed if term.startswith(EXCLUDED)]
        for term in (_phrase(term, mask.language) for term in listed if not term.startswith(EXCLUDED)):
            places = [place for phrase in excluded for place in _places(term, phrase, mask.language)]
            mark = chr(FIRST_MARK + len(marking))
            if places:
                marking.append(Replace(Regex(f"(?i){START}(?:{'|'.join(places)})"), mark))
            endings.setdefault(term, []).append(f"(?!{ANY_MARK}*{mark})" if places else "")
    # A term of two groups is masked unless both exclude it.
    patterns = {term: _pattern(term) + f"(?:{'|'.join(own)})" * all(own) for term, own in endings.items()}
    patterns = dict(_overlaps(patterns)) | patterns
    longest_first = "|".join(patterns[term] for term in sorted(patterns, key=len, reverse=True)) or NEVER
    unmarking = [Replace(Regex(ANY_MARK), "")] if marking else []
    return [*marking, Replace(Regex(f"(?i){START}(?:{longest_first}){END}"), mask.token), *unmarking]


def _phrase(text: str, language: str) -> Phrase:
    bases = ({base_form(language)(word), plain(word)} for word in WORD.findall(text))
    return tuple(frozenset(spellings(own, language)) for own in bases)


def _pattern(words: Sequence[frozenset[str]], between: str = OTHER) -> str:
    return f"{between}+".join(f"(?:{'|'.join(map(_word, sorted(forms))) or NEVER})" for forms in words)


def _word(spelling: str) -> str:
    """Russian may be written with ё, and with a stress on any vowel."""
    vowels = {vowel: rf"{vowel}\x{{301}}?" for vowel in "аиоуыэюя"} | {"е": r"[её]\x{301}?"}
    return spelling.translate(str.maketrans(vowels))


def _places(term: Phrase, excluded: str, language: str) -> Iterator[str]:
    """Patterns that match, with no width, right behind `term` inside the excluded phrase."""
    words, between = _phrase(excluded, language), OTHER if PAUSE.search(excluded) else NO_PAUSE
    for start in range(len(words) - len(term) + 1):
        stop = start + len(term)
        if all(shared := tuple(map(frozenset.intersection, term, words[start:stop]))):
            after = f"{between}+{_pattern(words[stop:], between)}" if words[stop:] else ""
            yield rf"{_pattern(words[:start] + shared, between)}\K(?={after}{END})"


def _overlaps(patterns: dict[Phrase, str]) -> Iterator[tuple[Phrase, str]]:
    """Where one term ends with the words that begin another, the two take a single token."""
    for first, second in product([term for term in patterns if len(term) > 1], repeat=2):
        for size in range(1, min(len(first), len(second))):
            if all(shared := tuple(map(frozenset.intersection, first[-size:], second[:size]))):
                joined = first[:-size] + shared + second[size:]
                yield joined, f"(?={patterns[first]}{END}){_pattern(joined)}"
