"""Evenhand measures and removes several social biases at once."""

from importlib import import_module
from typing import Any

from pipeline.errors import InputError

__all__ = ["InputError", "audit", "debias", "predict"]


def __getattr__(name: str) -> Any:
    # Imported on first use: `evenhand --help` and dry runs must not pay for pandas or torch.
    if name in __all__:
        return getattr(import_module(f"pipeline.commands.{name}"), name)
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
