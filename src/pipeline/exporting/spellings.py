"""A tokenizer can neither fold case fully nor find a lemma. So an export lists the spellings that stand for a word."""

from collections.abc import Collection

from pipeline.data.mentions import base_form, russian_analyzer

# As `mentions.WORD`, for the regular expressions of the tokenizers library.
LETTER, OTHER, ACCENT = r"[\p{L}\p{N}]", r"[^\p{L}\p{N}]", r"[\x{300}-\x{36f}]"
WORD = f"{LETTER}+(?:{ACCENT}+{LETTER}*)*"
plain = base_form("en")


def spellings(base_forms: Collection[str], language: str) -> list[str]:
    """The plain words that have one of these base forms."""
    candidates = set(base_forms)
    if language == "ru":
        readings = (reading for word in base_forms for reading in russian_analyzer().parse(word))
        candidates.update(plain(form.word) for reading in readings for form in reading.lexeme)
    return sorted(word for word in candidates if base_form(language)(word) in base_forms)
