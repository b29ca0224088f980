"""Evenhand measures and removes several social biases at once. These names are its public API."""

from evenhand import _namesake  # noqa: F401
from pipeline.errors import InputError
from pipeline.plugins import on_first_use

_MODULES = {
    "audit": "pipeline.commands.audit",
    "debias": "pipeline.commands.debias",
    "export": "pipeline.commands.export",
    "repair": "pipeline.commands.repair",
    "train": "pipeline.commands.train",
    **dict.fromkeys(("load", "predict"), "pipeline.commands.predict"),
    # For a method or a model of your own.
    **dict.fromkeys(("Method", "Run"), "pipeline.methods.base"),
    **dict.fromkeys(("Model", "Rows"), "pipeline.models.base"),
    "Objective": "pipeline.training.objective",
}
__all__ = ["InputError"]
__all__ += _MODULES
__getattr__ = on_first_use(_MODULES)
