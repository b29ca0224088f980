"""Mark the lexicon classes that each comment mentions."""

from pathlib import Path

import pandas as pd

from pipeline.data.languages import warn_of_language
from pipeline.data.mentions import Matcher
from pipeline.data.store import read_frame, write_frame
from pipeline.triggers.lexicon import TriggerLexicon


def main(comments: Path, lexicon: Path, out: Path) -> None:
    words = TriggerLexicon.load(lexicon)
    texts = read_frame(comments, ["text"])["text"].tolist()
    warn_of_language(comments.stem, words.terms, words.language, texts)
    write_frame(out, pd.DataFrame(Matcher(words.terms, words.language).membership(texts)))
