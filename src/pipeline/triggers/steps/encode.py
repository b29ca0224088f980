"""Turn the comments into pieces for one split, or that split's generated rows."""

from pathlib import Path

import numpy as np

from pipeline.data.arrays import write_arrays
from pipeline.data.mentions import Matcher
from pipeline.data.store import read_frame
from pipeline.models.pieces.tokenizer import load_tokenizer
from pipeline.triggers.examples import make_examples
from pipeline.triggers.generated_rows import generated_texts
from pipeline.triggers.lexicon import TriggerLexicon
from pipeline.triggers.splits import split_comments


def main(
    comments: Path,
    generated: Path | None,
    tokenizer: Path,
    lexicon: Path,
    fold: tuple[int, int | None],
    max_pieces: int,
    out: Path,
) -> None:
    words = TriggerLexicon.load(lexicon)
    if generated:
        texts = generated_texts(generated)
        labels, masks = np.zeros(len(texts), dtype=bool), {}
    else:
        rows = read_frame(comments)
        texts, labels, masks = rows["text"].tolist(), rows["label"].to_numpy(), vars(split_comments(rows, *fold))
    matcher = Matcher(words.terms, words.language)
    write_arrays(out, vars(make_examples(texts, labels, load_tokenizer(tokenizer), matcher, max_pieces)) | masks)
