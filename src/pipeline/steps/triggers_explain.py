"""Explain the unmitigated attention model: its worst false positives, and its other triggers."""

from pathlib import Path

import pandas as pd

from pipeline.data.mentions import Matcher
from pipeline.data.store import read_frame, write_frame
from pipeline.steps.runner import run
from pipeline.triggers.arrays import read_arrays
from pipeline.triggers.explanations import candidate_triggers, false_positive_attention
from pipeline.triggers.lexicon import TriggerLexicon
from pipeline.triggers.predictor import load


def triggers_explain(
    comments: Path,
    lexicon: Path,
    models: list[Path],
    scores: list[Path],
    min_comments: int,
    confidence: float,
    attention: Path,
    candidates: Path,
) -> None:
    """`models` and `scores` have one file a repeat."""
    rows, words = read_frame(comments, ["text", "label"]), TriggerLexicon.load(lexicon)
    matcher, predictors = Matcher(words.terms, words.language), [load(model.parent, "cpu") for model in models]
    stored = list(map(read_arrays, scores))
    # Each text once, with a model that never trained on it. Validation rows double what a holdout offers.
    held_out = pd.concat(
        rows.iloc[own[f"{part}_rows"]].assign(repeat=repeat, score=own[part], flagged=own[part] >= model.threshold)
        for part in ("test", "validation")
        for repeat, (own, model) in enumerate(zip(stored, predictors, strict=True))
    ).drop_duplicates("text")
    write_frame(attention, false_positive_attention(held_out, predictors, matcher))
    write_frame(candidates, candidate_triggers(held_out, predictors, matcher, min_comments, confidence))


if __name__ == "__main__":
    run(triggers_explain)
