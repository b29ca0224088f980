"""The model card of a trigger-study model."""

from collections.abc import Mapping
from typing import Any

import numpy as np

from pipeline.metrics.cohort import Cohort
from pipeline.report.model_card import model_card
from pipeline.triggers.shortcut import shortcut_warning
from pipeline.triggers.variants import FINETUNED, MITIGATIONS, architecture, uses

ARCHITECTURES = {
    "cnn": "a CNN over BPE pieces",
    "attention": "self-attention over BPE pieces",
    FINETUNED: "a fine-tuned encoder",
}


def triggers_card(
    description: Mapping[str, Any], data_name: str, test: Cohort, scores: np.ndarray, form_auc: float, synthetic: bool
) -> str:
    """`description` is the model's model.json."""
    variant = description["variant"]
    facts = {
        "model": ARCHITECTURES[architecture(variant)],
        "mitigations": ", ".join(name for name in MITIGATIONS if uses(variant, name)) or "none",
        "data": data_name,
        "training rows": f"{description['training_rows']:,}",
        "generated texts": f"{description['generated_texts']:,}",
        "device": description["device"],
    }
    if architecture(variant) == FINETUNED:
        facts["epochs"], limits = len(description["validation_auc"]), list(description["notes"])
    else:
        history = description["validation_loss"]
        facts["epoch kept"] = f"{np.argmin(history) + 1} of {len(history)}, by validation loss"
        limits = [f"It reads the first {description['max_pieces']} pieces of a comment, and little of their order."]
    limits.append("A group here is a class of the lexicon: the comments that hold one of its words, in any sense.")
    if uses(variant, "generated"):
        limits.append("The generated texts were taken to be harmless, and nobody checked them.")
        limits.append(shortcut_warning(form_auc) or "It may pass abuse in the generator's wording. Test it on such.")
    title = f"{variant}, repeat {description['repeat']}"
    return model_card(title, facts, description["threshold"], test, scores, synthetic, limits)
