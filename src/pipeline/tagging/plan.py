"""What the tagger rules need to know before any job runs."""

from collections.abc import Callable
from typing import Any

from pipeline.data.vector_variants import BIASED, joint, sequential
from pipeline.paths import RESOURCES
from pipeline.workflow.vectors import VectorPlan

PUBLISHED = RESOURCES / "published" / "taggers.yaml"
TABLES = ("taggers_table6", "taggers_table7", "taggers_changes", "taggers_scores", "taggers_claims")
FIGURES = ("taggers_changes",)


def tagger_variants(plan: VectorPlan) -> list[str]:
    """The biased vectors, then those named or the paper's: religion, then with gender, then with race too."""
    plan.config.require("taggers")
    named = list(plan.config.tagging.variants or ())
    if not named:
        order = [plan.identities[-1], *plan.identities[:-1]]
        for size in range(1, len(order) + 1):
            named += [sequential(*order[:size]), joint(*sorted(order[:size], key=plan.identities.index))]
    debiased = [variant for variant in dict.fromkeys(named) if variant != BIASED]
    for variant in debiased or named:
        plan.require_variant(variant)
    return [BIASED, *debiased]


def for_each_variant(pattern: str, plan: VectorPlan) -> Callable[[Any], list[str]]:
    """An input function, since only a config that has this study can name its variants."""
    return lambda wildcards: [pattern.format(variant=variant, **wildcards) for variant in tagger_variants(plan)]
