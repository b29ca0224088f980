"""Harmless sentences that differ only in the word for a group (after Dixon et al. 2018)."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from typing import Any, NamedTuple

import pandas as pd
import yaml

from pipeline.data.lexicons import included
from pipeline.data.mentions import Matcher, russian_analyzer
from pipeline.paths import RESOURCES

NEUTRAL = "(no group)"
"""The group of the word "person"."""
WORDS_A_GROUP = 2
WITHOUT_MAJORITY = {"transgender", "nonbinary", "physical", "mental", "immigrant"}
"""A model that marks all groups of these identities down alike shows no gap between them."""
NOUN_ENDINGS = ("er", "or", "ist", "man", "ian", "ee")


class SwapWord(NamedTuple):
    word: str
    one: str
    many: str

    def fill(self, template: str) -> str:
        # A noun needs its article: "I am a Muslim", but "I am gay".
        predicate = self.one if self.one.endswith(self.word) else self.word
        text = template.format_map({"is": predicate, "one": self.one, "many": self.many})
        return text[0].upper() + text[1:]


def swap_sentences(
    terms: Mapping[str, Sequence[str]],
    identities: Mapping[str, Sequence[str]],
    language: str = "en",
    always_neutral: bool = False,
) -> pd.DataFrame:
    """One row for each template and word, with `template`, `identity`, `group`, `word` and `text`.

    A group needs no terms. One that is in no identity is an identity of its own. An identity with a single group, or
    with minorities alone, also gets the word "person", as the group NEUTRAL; with `always_neutral`, every one does.
    """
    parts, placed = _parts(language), {group for groups in identities.values() for group in groups}
    complete = {name: list(groups) for name, groups in identities.items()}
    for group in (group for group in terms if group not in placed):
        complete.setdefault(group, []).append(group)
    rows = []
    for identity, groups in complete.items():
        words = {group: own for group in groups if (own := swap_words(group, included(terms.get(group, ())), language))}
        if words and (always_neutral or len(words) == 1 or words.keys() <= WITHOUT_MAJORITY):
            words[NEUTRAL] = [SwapWord(*parts["neutral"])]
        rows += [
            (template, identity, group, word.word, word.fill(template))
            for group, own in words.items()
            for word in own
            for template in parts["templates"]
        ]
    return pd.DataFrame(rows, columns=["template", "identity", "group", "word", "text"])


@cache
def _parts(language: str) -> dict[str, Any]:
    return yaml.load((RESOURCES / "swaps" / f"{language}.yaml").read_bytes(), yaml.BaseLoader)


def swap_words(group: str, terms: Sequence[str], language: str) -> list[SwapWord]:
    """The built-in words of the group's name if its terms match them, else its first terms, else its name."""
    built_in = {name: [SwapWord(*forms) for forms in listed] for name, listed in _parts(language)["groups"].items()}
    if (own := built_in.get(group.lower())) is not None:
        matcher = Matcher({group: terms}, language)
        matched = [word for word in own if not terms or matcher.matches(f"{word.one}. {word.many}")]
        if matched or not own:
            return matched
    known = {form.lower(): word for own in built_in.values() for word in own for form in (word.word, word.many)}
    guess = _russian_word if language == "ru" else _english_word
    spelt = [term.strip() for term in terms] or [group.replace("_", " ")]
    words: Iterator[SwapWord | None] = (known.get(term.lower()) or guess(term, spelt) for term in spelt[:50])
    return list({word.word.lower(): word for word in words if word}.values())[:WORDS_A_GROUP]


def _english_word(term: str, terms: Sequence[str]) -> SwapWord:
    """A noun if it looks like one or its plural is listed, and otherwise an adjective."""
    article = "an" if term[:1].lower() in "aeio" else "a"
    singular = next((other for other in terms if _plural(other) == term), None)
    if singular or (term.endswith("s") and not term.endswith(("ss", "us", "is"))):
        singular = singular or (term[:-3] + "y" if term.endswith("ies") else term[:-1])
        return SwapWord(singular, f"{article} {singular}", term)
    if _plural(term) in terms or term.endswith(NOUN_ENDINGS):
        return SwapWord(term, f"{article} {term}", _plural(term))
    return SwapWord(term, f"{article} {term} person", f"{term} people")


def _plural(noun: str) -> str:
    if noun.endswith("man"):
        return noun[:-2] + "en"
    if noun.endswith("y") and noun[-2:-1] not in "aeiou":
        return noun[:-1] + "ies"
    return noun + ("es" if noun.endswith(("s", "x", "ch", "sh")) else "s")


def _russian_word(term: str, terms: Sequence[str]) -> SwapWord | None:
    """None for a phrase, a verb or a foreign word, which the templates have no place for."""
    readings = (one for one in russian_analyzer().parse(term) if one.tag.POS in ("NOUN", "ADJF", "PRTF"))
    if " " in term or not (reading := next(readings, None)):
        return None
    is_noun = reading.tag.POS == "NOUN"
    one = reading.inflect({"nomn", "sing"} if is_noun else {"nomn", "sing", "masc"})
    many = reading.inflect({"nomn", "plur"})
    if not (one and many):
        return None
    return SwapWord(one.word, one.word + " человек" * (not is_noun), many.word + " люди" * (not is_noun))
