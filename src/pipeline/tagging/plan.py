"""What the tagger rules need to know before any job runs."""

from pathlib import Path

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


def tagged_files(plan: VectorPlan) -> dict[str, list[str]]:
    plan.config.require("taggers")
    settings = plan.config.tagging
    train = settings.train or f"{plan.run_folder}/demo/tagged.conll"
    named = {"train": train, "validation": settings.validation, "test": settings.test}
    return {split: [str(Path(path).expanduser())] if path else [] for split, path in named.items()}


def scored_files(plan: VectorPlan, folder_pattern: str, repeat: str) -> dict[str, list[str]]:
    variants = tagger_variants(plan)
    folders = [folder_pattern.format(variant=variant, repeat=repeat) for variant in variants]
    return {
        "taggers": [f"{folder}/taggers.safetensors" for folder in folders],
        "records": [f"{folder}/taggers.json" for folder in folders],
        "vectors": [plan.file(variant) for variant in variants],
    }
