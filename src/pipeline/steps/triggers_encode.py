"""Turn the comments into pieces for one split, or the generated texts that may join its training rows."""

from pathlib import Path

import numpy as np

from pipeline.data.mentions import Matcher
from pipeline.data.store import read_frame
from pipeline.steps.runner import run
from pipeline.triggers.arrays import write_arrays
from pipeline.triggers.examples import make_examples
from pipeline.triggers.lexicon import TriggerLexicon
from pipeline.triggers.pieces import load_tokenizer
from pipeline.triggers.splits import split_comments, unseen


def triggers_encode(
    comments: Path,
    generated: Path | None,
    tokenizer: Path,
    lexicon: Path,
    fold: int,
    folds: int | None,
    max_pieces: int,
    out: Path,
) -> None:
    rows, words = read_frame(comments), TriggerLexicon.load(lexicon)
    split = split_comments(rows, fold, folds)
    if generated:
        texts = list(unseen(read_frame(generated)["text"], rows["text"][~split.train].tolist()))
        labels, masks = np.zeros(len(texts), dtype=bool), {}
    else:
        texts, labels, masks = rows["text"].tolist(), rows["label"].to_numpy(), vars(split)
    matcher = Matcher(words.terms, words.language)
    write_arrays(out, vars(make_examples(texts, labels, load_tokenizer(tokenizer), matcher, max_pieces)) | masks)


if __name__ == "__main__":
    run(triggers_encode)
