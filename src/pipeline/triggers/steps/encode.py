"""Turn the comments into pieces for one split, or the generated texts that may join its training rows."""

from pathlib import Path

import numpy as np

from pipeline.data.arrays import write_arrays
from pipeline.data.mentions import Matcher
from pipeline.data.store import read_frame
from pipeline.models.pieces.tokenizer import load_tokenizer
from pipeline.triggers.examples import make_examples
from pipeline.triggers.lexicon import TriggerLexicon
from pipeline.triggers.splits import split_comments, unseen


def main(
    comments: Path,
    generated: Path | None,
    tokenizer: Path,
    lexicon: Path,
    fold: tuple[int, int | None],
    max_pieces: int,
    out: Path,
) -> None:
    rows, words = read_frame(comments), TriggerLexicon.load(lexicon)
    split = split_comments(rows, *fold)
    if generated:
        texts = list(unseen(read_frame(generated)["text"], rows["text"][~split.train].tolist()))
        labels, masks = np.zeros(len(texts), dtype=bool), {}
    else:
        texts, labels, masks = rows["text"].tolist(), rows["label"].to_numpy(), vars(split)
    matcher = Matcher(words.terms, words.language)
    write_arrays(out, vars(make_examples(texts, labels, load_tokenizer(tokenizer), matcher, max_pieces)) | masks)
