"""Fit the TF-IDF control, with or without mitigations, on one split, and score its validation and test rows."""

from pathlib import Path

import numpy as np

from pipeline.data.arrays import write_arrays
from pipeline.data.mentions import Matcher
from pipeline.data.store import read_frame, write_frame
from pipeline.triggers.control import fit_control, score_control
from pipeline.triggers.dropout import TermDropout
from pipeline.triggers.generated_rows import form_of, generated_texts
from pipeline.triggers.lexicon import TriggerLexicon
from pipeline.triggers.splits import split_comments


def main(
    comments: Path,
    lexicon: Path | None,
    generated: Path | None,
    form: Path | None,
    fold: tuple[int, int | None],
    identity_dropout: float,
    seed: int,
    model: Path,
    scores: Path,
) -> None:
    """`lexicon` is given to a variant with identity dropout."""
    rows = read_frame(comments)
    masks, labels = vars(split_comments(rows, *fold)), rows["label"].to_numpy(bool)
    texts = {part: rows["text"][mask].tolist() for part, mask in masks.items()}
    extra = generated_texts(generated)
    train, wanted = [*texts["train"], *extra], np.pad(labels[masks["train"]], (0, len(extra)))
    if lexicon:
        words = TriggerLexicon.load(lexicon)
        dropout = TermDropout(train, Matcher(words.terms, words.language), identity_dropout)
        # An unknown word has no n-grams. The fit has no epochs, so there is one draw.
        train = dropout.draw(" ", np.random.default_rng([seed, fold[0]]))
    fitted = fit_control(train, wanted, texts["validation"], labels[masks["validation"]])
    write_frame(model, fitted)
    scored = {part: score_control(fitted, texts[part]) for part in ("validation", "test")}
    write_arrays(scores, scored | {f"{part}_rows": np.flatnonzero(masks[part]) for part in scored} | form_of(form))
