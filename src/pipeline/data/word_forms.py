"""Say why a vocabulary may lack a lexicon's words."""

import re
from collections.abc import Iterable
from itertools import islice

WORDS_SEARCHED = 200_000


def explain_missing(missing: Iterable[str], vocabulary: Iterable[str]) -> str:
    """Some vectors mark each word, as in /c/en/he, en:he or he_PRON. Only otherwise is the language in doubt."""
    words, wanted = list(islice(vocabulary, WORDS_SEARCHED)), {word.casefold() for word in missing}
    forms: dict[tuple[str, str], list[str]] = {}
    for word in words:
        for part in re.finditer(r"[^\W_]+", word):
            if part[0].casefold() in wanted:
                forms.setdefault((word[: part.start()], word[part.end() :]), []).append(word)
    # One mark on many of the words is no accident. Tags such as _NOUN and _PRON share the words between them.
    commonest = max(forms.values(), key=len, default=[])
    if 4 * len(commonest) >= max(len(wanted), 12):
        return (
            f"The file spells them with a prefix or a suffix: {', '.join(commonest[:5])}. Remove it from the "
            "file's words, or name a lexicon that spells its words so."
        )
    return (
        f"The file's first words are {', '.join(word[:30] for word in words[:8])}. Are the vectors of another "
        "language? Name a lexicon in theirs, or use vectors with more words."
    )
