"""A tokenizer can neither fold case fully nor find a lemma. So an export lists the spellings that stand for a word."""

from collections.abc import Collection

from pipeline.data.morphology import morphology

# As `mentions.WORD`, for the regular expressions of the tokenizers library.
WORD = r"[\p{L}\p{N}][\p{L}\p{N}\x{300}-\x{36f}]*"


def spellings(base_forms: Collection[str], language: str) -> list[str]:
    return morphology(language).spellings(base_forms)
