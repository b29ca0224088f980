"""Mark the lexicon classes that each comment mentions."""

from pathlib import Path

import pandas as pd

from pipeline.data.mentions import Matcher
from pipeline.data.store import read_frame, write_frame
from pipeline.steps.runner import run
from pipeline.triggers.lexicon import TriggerLexicon


def triggers_classes(comments: Path, lexicon: Path, out: Path) -> None:
    words = TriggerLexicon.load(lexicon)
    texts = read_frame(comments, ["text"])["text"].tolist()
    write_frame(out, pd.DataFrame(Matcher(words.terms, words.language).membership(texts)))


if __name__ == "__main__":
    run(triggers_classes)
