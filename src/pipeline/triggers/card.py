"""The model card of a trigger-study model."""

from collections.abc import Mapping
from typing import Any

import numpy as np

from pipeline.metrics.cohort import Cohort
from pipeline.report.model_card import model_card
from pipeline.triggers.variants import MITIGATIONS, architecture, uses

ARCHITECTURES = {"cnn": "a CNN over BPE pieces", "attention": "self-attention over BPE pieces"}


def triggers_card(
    description: Mapping[str, Any], data_name: str, test: Cohort, scores: np.ndarray, synthetic: bool
) -> str:
    """`description` is the model's model.json."""
    variant, history = description["variant"], description["validation_loss"]
    facts = {
        "model": ARCHITECTURES[architecture(variant)],
        "mitigations": ", ".join(name for name in MITIGATIONS if uses(variant, name)) or "none",
        "data": data_name,
        "training rows": f"{description['training_rows']:,}",
        "generated texts": f"{description['generated_texts']:,}",
        "epoch kept": f"{np.argmin(history) + 1} of {len(history)}, by validation loss",
        "device": description["device"],
    }
    limits = [
        f"It reads the first {description['max_pieces']} pieces of a comment, and little of their order.",
        "A group here is a class of the lexicon: the comments that hold one of its words, in any sense.",
    ]
    if uses(variant, "generated"):
        limits.append("The generated texts were taken to be harmless, and nobody checked them.")
        limits.append("It may pass abuse that is written in the generated texts' style. Test it on such.")
    title = f"{variant}, repeat {description['repeat']}"
    return model_card(title, facts, description["threshold"], test, scores, synthetic, limits)
