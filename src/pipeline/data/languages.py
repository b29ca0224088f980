"""Notice that a lexicon is of another language than the text.

Only signs of the other language count, and never a lack of the lexicon's own, so that a few short rows or a list of
keywords raise no alarm. A language identifier names some language for those too.
"""

import logging
import unicodedata
from collections import Counter
from collections.abc import Mapping, Sequence
from functools import cache
from typing import NamedTuple

import yaml

from pipeline.data.lexicons import included, read_lexicon
from pipeline.data.mentions import WORD
from pipeline.paths import RESOURCES

SAMPLED_TEXTS, SAMPLED_CHARACTERS = 1000, 400
MIN_SHARE, MIN_WORDS = 0.25, 3
"""At least this share of the texts, and this many different words, must be of another language."""
BUILT_IN = {"Latin": ("en", "English"), "Cyrillic": ("ru", "Russian")}
RUSSIAN_LETTERS = frozenset("абвгдеёжзийклмнопрстуфхцчшщъыьэюя")
UNNAMED = "another language"
log = logging.getLogger(__name__)


class Signs(NamedTuple):
    """What one text shows."""

    own: int
    """How many of its words speak for the lexicon's language."""
    foreign: dict[str, str]
    """The words that speak against it, each with what it is."""


def warn_of_language(
    source: object, terms: Mapping[str, Sequence[str]], language: str, texts: Sequence[str]
) -> str | None:
    """Log what is amiss with the languages, and return the warning if the groups cannot be trusted for it."""
    if mismatch := language_mismatch(terms, texts):
        log.warning("%s: %s", source, mismatch)
    elif language != "ru" and list(_languages_of(terms)) == ["Cyrillic"]:
        log.warning(
            "%s: the terms match only as they are spelt. For all forms of Russian words, give --language ru.", source
        )
    return mismatch


def language_mismatch(terms: Mapping[str, Sequence[str]], texts: Sequence[str]) -> str | None:
    """A warning, if more texts are of another language than of the terms'."""
    if not (languages := _languages_of(terms)):
        return None
    sample = texts[:: -(-len(texts) // SAMPLED_TEXTS) or 1]
    signs = [_signs(text, languages) for text in sample]
    foreign = [one.foreign for one in signs if len(one.foreign) > one.own]
    own = sum(one.own >= max(1, len(one.foreign)) for one in signs)
    if len(foreign) <= own or len(foreign) < MIN_SHARE * len(sample) or len(set().union(*foreign)) < MIN_WORDS:
        return None
    found = Counter(kind for words in foreign for kind in words.values())
    seems = max(found, key=lambda kind: (kind != UNNAMED and found[kind] >= found.total() / 10, found[kind]))
    lexicon = " and ".join(name or f"the {script} script" for script, name in languages.items())
    fix = {"the Cyrillic script": "--language ru (comments.language)", "the Latin script": "--language en"}.get(seems)
    return (
        f"The lexicon is of another language than the text: it is in {lexicon}, and the text seems to be in {seems}. "
        "It will miss mentions, and may match words that mean something else. Give "
        f"{f'{fix} if that fits, or ' if fix else ''}a lexicon in the text's language (--lexicon), or group columns."
    )


def _languages_of(terms: Mapping[str, Sequence[str]]) -> dict[str, str | None]:
    """The terms' scripts. The language is known where most terms of a script are built-in ones."""
    by_script: dict[str, set[str]] = {}
    for term in (term for listed in terms.values() for term in included(listed)):
        if letter := next(filter(str.isalpha, term), None):
            by_script.setdefault(_script(letter), set()).add(term.lower())
    return {
        script: BUILT_IN[script][1] if script in BUILT_IN and len(own & _built_in(script)) > len(own) / 2 else None
        for script, own in by_script.items()
    }


def _signs(text: str, languages: Mapping[str, str | None]) -> Signs:
    own, foreign = 0, {}
    words = set(WORD.findall(unicodedata.normalize("NFKC", text[:SAMPLED_CHARACTERS]).lower()))
    for word in filter(str.isalpha, words):
        script = _script(word[0])
        if script not in languages:
            foreign[word] = f"the {script} script"
        elif languages[script] == "English":
            language = _function_words().get(word, None if word.isascii() else UNNAMED)
            own += language == "English"
            if language not in ("English", None):
                foreign[word] = str(language)
        else:
            own += 1
    # Languages of one script share most of their letters, so a few others outweigh all the rest.
    unlike = [word for word in words if any(_script(one) == "Cyrillic" for one in set(word) - RUSSIAN_LETTERS)]
    if languages.get("Cyrillic") == "Russian" and len(unlike) > own / 10:
        return Signs(0, dict.fromkeys(unlike, UNNAMED))
    return Signs(own, foreign)


@cache
def _script(letter: str) -> str:
    # NFKC takes the bold and wide letters that people post back to plain ones.
    name = unicodedata.name(unicodedata.normalize("NFKC", letter)[0], "unknown").split()[0].title()
    return "CJK" if name in ("Cjk", "Hiragana", "Katakana") else name


@cache
def _built_in(script: str) -> set[str]:
    paths = (RESOURCES / "lexicons" / BUILT_IN[script][0]).glob("*.yaml")
    return {term for path in paths for listed in read_lexicon(path).mentions.values() for term in listed}


@cache
def _function_words() -> dict[str, str]:
    lists = yaml.load((RESOURCES / "function_words.yaml").read_bytes(), yaml.BaseLoader)
    return {word: language for language, words in lists.items() for word in words.split()}
