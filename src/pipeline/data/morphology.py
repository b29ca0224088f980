"""The forms of a word: the base form under which it is matched, and all the spellings of that."""

import re
import unicodedata
from collections.abc import Callable, Collection, Iterable
from functools import cache, lru_cache
from typing import NamedTuple

from pipeline.settings.languages import get_language

CACHED_WORDS = 500_000
ACCENTS = "".join(map(chr, range(0x300, 0x370)))
SHORTEST_STEM = 2


class Inflected(NamedTuple):
    singular: str
    plural: str
    is_noun: bool


@lru_cache(maxsize=CACHED_WORDS)
def plain(word: str) -> str:
    """Without case, and without the stress marks and the dots on ё that writers are free to leave out."""
    return unicodedata.normalize("NFC", word).casefold().replace("\u0301", "").replace("ё", "е")


def without_accents(word: str) -> str:
    return unicodedata.normalize("NFC", re.sub(f"[{ACCENTS}]", "", unicodedata.normalize("NFD", word)))


class Morphology:
    """Of a language with no dictionary, in which each spelling is a word of its own."""

    fold: Callable[[str], str] = str
    """Takes from a plain word what else makes no difference in this language."""

    def __init__(self, code: str) -> None:
        self.base_form: Callable[[str], str] = plain

    def matching(self, word: str) -> frozenset[str]:
        """The folded base forms that match this plain word of a term."""
        # A lemma may itself read as a form of another word: "тёлка" of "телок". Keep both.
        return frozenset({self.base_form(word), word})

    def forms(self, base_form: str) -> Iterable[str]:
        """At least every plain word that has this base form."""
        return [base_form]

    def inflect(self, term: str) -> Inflected | None:
        """The nominatives of a noun or an adjective. None for other terms."""
        return None

    def spellings(self, base_forms: Collection[str]) -> list[str]:
        """The plain words that have one of these base forms. An export lists them, since it cannot find a lemma."""
        candidates = {form for word in base_forms for form in self.forms(word)}
        return sorted(word for word in candidates if self.base_form(word) in base_forms)


class Endings(Morphology):
    """Of a language whose language.yaml says how nouns and adjectives inflect.

    It inflects the few terms, and leaves the text's many words alone. A stemmer would take "hija" for "hijo", and
    "hombro" for "hombre". A dictionary of lemmas lacks new words, and those typed without their accents.
    """

    fold = staticmethod(without_accents)

    def __init__(self, code: str) -> None:
        super().__init__(code)
        language = get_language(code)
        self._rules = {re.compile(f"(?:{ending})$"): endings for ending, endings in language.endings.items()}
        lines = [plain(line).split() for line in reversed(language.forms)]
        self._listed = {self.fold(word): forms for forms in lines for word in forms}
        self._spellings = str.maketrans(language.spellings)

    def matching(self, word: str) -> frozenset[str]:
        forms = [word, *(self._listed.get(self.fold(word)) or self._regular(word))]
        return frozenset(self.fold(spelt) for form in forms for spelt in (form, form.translate(self._spellings)))

    def _regular(self, word: str) -> list[str]:
        for pattern, endings in self._rules.items():
            if len(word) > SHORTEST_STEM and (match := pattern.search(word, SHORTEST_STEM)):
                return [word[: match.start()] + ending for ending in endings]
        return []


class Pymorphy(Morphology):
    def __init__(self, code: str) -> None:
        import pymorphy3

        self._parse = pymorphy3.MorphAnalyzer(lang=code).parse
        self.base_form = lru_cache(maxsize=CACHED_WORDS)(self._lemma)

    def _lemma(self, word: str) -> str:
        readings = self._parse(plain(word))
        # The likeliest reading of "хохлов" or "жидов" is a surname, which would hide the word.
        common = (reading for reading in readings if "Surn" not in reading.tag)
        return plain(next(common, readings[0]).normal_form)

    def forms(self, base_form: str) -> Iterable[str]:
        return [base_form, *(plain(form.word) for reading in self._parse(base_form) for form in reading.lexeme)]

    def inflect(self, term: str) -> Inflected | None:
        readings = (reading for reading in self._parse(term) if reading.tag.POS in ("NOUN", "ADJF", "PRTF"))
        if " " in term or not (reading := next(readings, None)):
            return None
        is_noun = reading.tag.POS == "NOUN"
        singular = reading.inflect({"nomn", "sing"} if is_noun else {"nomn", "sing", "masc"})
        plural = reading.inflect({"nomn", "plur"})
        return Inflected(singular.word, plural.word, is_noun) if singular and plural else None


LIBRARIES: dict[str | None, type[Morphology]] = {None: Morphology, "pymorphy3": Pymorphy}


@cache
def morphology(language: str) -> Morphology:
    source = get_language(language)
    return (Endings if source.endings else LIBRARIES[source.lemmas])(language)
