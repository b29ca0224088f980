"""Where a text's words are, as a reader sees them.

The patterns mean the same to the `regex` module and to the tokenizers library, so that an export masks what a
`Matcher` finds. Groups in them do not capture, and `{m,n}+` is avoided, since the two read it differently.
"""

import re
import string
import unicodedata
from collections.abc import Iterator
from itertools import pairwise
from typing import Any

import regex

from pipeline.data.morphology import plain

Span = tuple[int, int]
# Unicode files the letters in brackets, circles and squares as symbols.
ENCLOSED = "\u249c-\u24e9\U0001f130-\U0001f149\U0001f150-\U0001f169\U0001f170-\U0001f189"
# Soft hyphens, zero-width and direction marks, variation selectors and tags.
INVISIBLE = "\xad\u034f\u061c\u180b-\u180f\u200b-\u200f\u202a-\u202e\u2060-\u206f\ufe00-\ufe0f\ufeff"
INVISIBLE += "\U000e0000-\U000e01ef"
# Lines through, over, under and around a letter.
DECORATIONS = "\u0305\u0332-\u0338\u033f\u035f\u0488\u0489\u20d0-\u20f0"
IGNORED = INVISIBLE + DECORATIONS
LETTERS, MARKS = rf"\p{{L}}\p{{N}}{ENCLOSED}", f"\u0300-\u036f{IGNORED}"
WORD = f"[{LETTERS}][{LETTERS}{MARKS}]*+"
TYPED_WORD = re.compile(r"[^\W_]+(?:[\u0300-\u036f]+[^\W_]*)*")
"""The same as WORD where a text has no enclosed letters and no ignored marks, and quicker."""
WRITTEN_ESCAPE = r"\\(?:[nrt]|xa0|u(?:00a0|20[0-6][0-9a-f]|d[89a-f][0-9a-f]{2}|fe0f))"
r"""A line break, a space, a quotation mark or an emoji that an export left as \n or \u201c."""

_NAME = f"[{LETTERS}{MARKS}_]"
_DOTTED_NAME = f"{_NAME}++(?:[.-]{_NAME}++)*+"
_PATH = r'(?:[^\s\\<>"()\[\]]|\([^\s\\()]*+\))*+'
_HOST = r"(?:[A-Za-z0-9](?>[A-Za-z0-9-]{0,62})\.){1,5}"
_DOMAINS = "com|org|net|edu|gov|info"
LINK = "|".join(
    [
        rf"(?:[A-Za-z]++://|[Ww]{{3}}\.(?=[{LETTERS}])){_PATH}",
        # Without a scheme, "men.women" must stay two words.
        rf"{_HOST}(?:{_DOMAINS}|[a-z]{{2}}(?=/))(?!{_NAME})(?:/{_PATH})?",
        rf"[{LETTERS}](?>[{LETTERS}{MARKS}_.+-]{{0,63}})@{_NAME}++(?:-{_NAME}++)*+\.{_DOTTED_NAME}",
        rf"(?:[@＠]|u/)(?=_*+[{LETTERS}]){_DOTTED_NAME}",
    ]
)
"""A web address with or without its scheme, an e-mail address or a handle."""

HASH = "[#＃]"
_LOWER, _UPPER, _LETTER, _DIGIT = (rf"\p{{{kind}}}[{MARKS}]*+" for kind in ("Lower", "Upper", "L", "N"))
HASHTAG_PART_END = (
    f"(?:{_LOWER}(?={_UPPER})|{_UPPER}(?={_UPPER}{_LOWER})|{_LETTER}(?={_DIGIT})|{_DIGIT}(?={_LETTER}))"
    f"(?=(?>[{LETTERS}{MARKS}]{{1,100}})(?![{LETTERS}{MARKS}]))"
)
"""The last letter of each part but the final one, in #BlackLivesMatter, #LGBTRights or #women2020."""

STYLES_WITHOUT_NFKC = (
    "LATIN LETTER SMALL CAPITAL",
    "PARENTHESIZED LATIN SMALL LETTER",
    "NEGATIVE CIRCLED LATIN CAPITAL LETTER",
    "NEGATIVE SQUARED LATIN CAPITAL LETTER",
)
_UNSTYLED = {
    ord(unicodedata.lookup(f"{style} {letter}")): letter
    for style in STYLES_WITHOUT_NFKC
    for letter in string.ascii_uppercase
    if f"{style} {letter}" != "LATIN LETTER SMALL CAPITAL X"  # Unicode has none.
}
_IGNORED, _WRITTEN_ESCAPE = regex.compile(f"[{IGNORED}]"), regex.compile(WRITTEN_ESCAPE)
_WORD, _LINK_OR_WORD = regex.compile(WORD), regex.compile(f"{LINK}|(?P<word>{WORD})")
# It opens with a set of characters, which `re` searches for quickly.
_LINK_SIGN = re.compile(rf"[@＠/.](?:(?<=[@＠])|(?<=[:u]/)|(?<=[Ww]{{3}}\.)|(?<=\.)(?:{_DOMAINS}|[a-z]{{2}}/))")
_STYLE_SIGN, _ASCII_WORD = re.compile(f"[{ENCLOSED}{IGNORED}]"), re.compile("[A-Za-z0-9]+")
_ASCII_GAPS = "".join(sign if sign.isalnum() else " " for sign in map(chr, range(128)))
_ASCII_PLAIN = _ASCII_GAPS.lower()
_HASHTAG, _HASHTAG_PART_END = regex.compile(f"{HASH}{_NAME}++"), regex.compile(HASHTAG_PART_END)


def unstyled(word: str) -> str:
    """The plain word behind full-width, mathematical, circled or struck-out letters and invisible marks."""
    if word.isascii():
        return word.lower()
    return plain(unicodedata.normalize("NFKC", _IGNORED.sub("", word).translate(_UNSTYLED)))


def unescape(text: str) -> str:
    """Line breaks in place of written escapes, as many as keep every other character in its place."""
    return _WRITTEN_ESCAPE.sub(lambda escape: "\n" * len(escape[0]), text) if "\\" in text else text


def split_words(text: str) -> list[str]:
    """Quick, since it takes links and hashtags for ordinary words."""
    return text.translate(_ASCII_GAPS).split() if text.isascii() else _quickest_pattern(text).findall(text)


def plain_ascii_words(text: str) -> list[str]:
    """For ASCII, the same as `split_words` and `unstyled` together, and several times quicker."""
    return text.translate(_ASCII_PLAIN).split()


def may_hold_link(text: str) -> bool:
    return _LINK_SIGN.search(text) is not None


def word_spans(text: str) -> list[Span]:
    """A link, an address or a handle has an empty span, which parts the words around it."""
    if not may_hold_link(text):
        return [word.span() for word in _quickest_pattern(text).finditer(text)]
    return [token.span() if token["word"] else (token.end(),) * 2 for token in _LINK_OR_WORD.finditer(text)]


def hashtag_parts(text: str) -> Iterator[tuple[Span, list[Span]]]:
    """The span of each word in a hashtag, with the spans of its parts."""
    for tag in _HASHTAG.finditer(text):
        for word in _WORD.finditer(text, *tag.span()):
            ends = (part.end() for part in _HASHTAG_PART_END.finditer(text, *word.span()))
            yield word.span(), list(pairwise([word.start(), *ends, word.end()]))


def _quickest_pattern(text: str) -> Any:
    return _ASCII_WORD if text.isascii() else _WORD if _STYLE_SIGN.search(text) else TYPED_WORD
