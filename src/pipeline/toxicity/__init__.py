"""Toxicity classifiers under fairness constraints."""

from typing import Any

__all__ = ["Encoder"]


def __getattr__(name: str) -> Any:
    # Imported on first use, so that jobs which only evaluate never load torch.
    if name == "Encoder":
        from pipeline.toxicity.encoder import Encoder

        return Encoder
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
