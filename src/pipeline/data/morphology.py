"""The forms of a word: the base form under which it is matched, and all the spellings of that."""

import unicodedata
from collections.abc import Callable, Collection, Iterable
from functools import cache, lru_cache
from typing import NamedTuple

from pipeline.settings.languages import get_language

CACHED_WORDS = 500_000


class Inflected(NamedTuple):
    singular: str
    plural: str
    is_noun: bool


@lru_cache(maxsize=CACHED_WORDS)
def plain(word: str) -> str:
    """Without case, and without the stress marks and the dots on ё that writers are free to leave out."""
    return unicodedata.normalize("NFC", word).casefold().replace("\u0301", "").replace("ё", "е")


class Morphology:
    """Of a language with no dictionary, in which each spelling is a word of its own."""

    def __init__(self, code: str) -> None:
        self.base_form: Callable[[str], str] = plain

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
    return LIBRARIES[get_language(language).lemmas](language)
