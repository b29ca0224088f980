"""Explain the unmitigated attention model: its worst false positives, and its other triggers."""

from pathlib import Path
from typing import Any

import pandas as pd

from pipeline.data.arrays import read_arrays
from pipeline.data.mentions import Matcher
from pipeline.data.store import read_frame, write_frame
from pipeline.metrics.cohort import Decisions
from pipeline.models.loader import load_model
from pipeline.triggers.explanations import candidate_triggers, false_positive_attention
from pipeline.triggers.lexicon import TriggerLexicon


def main(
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
    matcher = Matcher(words.terms, words.language)
    loaded: list[Any] = [load_model(model.parent, "cpu") for model in models]
    stored = list(map(read_arrays, scores))
    # Each text once, with a model that never trained on it. Validation rows double what a holdout offers.
    held_out = pd.concat(
        rows.iloc[arrays[f"{part}_rows"]].assign(
            repeat=repeat, score=arrays[part], flagged=Decisions.at(arrays[part], model.threshold).flagged
        )
        for part in ("test", "validation")
        for repeat, (arrays, model) in enumerate(zip(stored, loaded, strict=True))
    ).drop_duplicates("text")
    write_frame(attention, false_positive_attention(held_out, loaded, matcher))
    write_frame(candidates, candidate_triggers(held_out, loaded, matcher, min_comments, confidence))
