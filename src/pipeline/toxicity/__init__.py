"""Toxicity classifiers, trained by each method and set side by side."""

from pipeline.plugins import on_first_use

__all__ = ["Encoder"]
__getattr__ = on_first_use({"Encoder": "pipeline.models.encoder"})
