"""Evenhand's code. `evenhand` is the public API; the names here were released before it, and stay."""

from pipeline.errors import InputError
from pipeline.plugins import on_first_use

__all__ = ["InputError", "audit", "debias", "predict"]
__getattr__ = on_first_use({name: f"pipeline.commands.{name}" for name in __all__[1:]})
