"""What the embedding rules need to know before any job runs."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

from pipeline.paths import RESOURCES
from pipeline.settings.vectors import Vectors
from pipeline.workflow.code import Module, code_hash

PUBLISHED = RESOURCES / "published" / "embeddings.yaml"
LOGIN_NODE_BYTES = 300 * 10**6
TABLES = tuple(
    f"embeddings_{name}"
    for name in (
        *("table3", "table4", "table5", "spillover", "controls", "normalize", "contrasts", "restored", "angles"),
        *("variants", "weat", "similarity", "coverage", "measures", "analogies", "claims"),
        *("methods", "order"),
    )
)
FIGURES = ("embeddings_figure5", "embeddings_spillover")


def is_light_work(vectors: str | None) -> bool:
    """Debiasing takes seconds, which a queue would only delay. But a login node lends little memory."""
    return not (vectors and Path(vectors).is_file() and Path(vectors).stat().st_size > LOGIN_NODE_BYTES)


def method_settings(vectors: Vectors, name_of: Callable[[Any], str]) -> dict[str, Callable[[Any], object]]:
    """A step finds its method's file by name, so a rule must pass that file's hash to rerun when it changes."""
    return {
        "method": lambda wildcards: vectors.debiasing(name_of(wildcards)),
        "method_code": lambda wildcards: code_hash(Module(vectors.debiasing(name_of(wildcards)).module)),
    }
