"""Import by name: a user's class, written as `package.module:Class`, and our own public names."""

import ast
from collections.abc import Callable, Mapping
from importlib import import_module
from pathlib import Path
from typing import Any

from pipeline.errors import InputError


def find_class(name: str, base: type) -> Any:
    module, _, attribute = name.partition(":")
    try:
        found = getattr(import_module(module), attribute)
    except Exception as error:  # A user's module may fail in any way.
        raise InputError(f"{name} could not be imported ({error!r}). Install it, or add it to PYTHONPATH.") from error
    if not (isinstance(found, type) and issubclass(found, base)):
        raise InputError(f"{name} must be a subclass of evenhand.{base.__name__}.")
    return found


def imported_names(file: str) -> dict[str, str]:
    """The module of each name that a file re-exports with `from MODULE import NAME as NAME`, as editors read it."""
    statements = (node for node in ast.walk(ast.parse(Path(file).read_bytes())) if isinstance(node, ast.ImportFrom))
    return {name.name: str(node.module) for node in statements for name in node.names if name.asname == name.name}


def on_first_use(modules: Mapping[str, str]) -> Callable[[str], Any]:
    """A package's `__getattr__`, so that `evenhand --help` and dry runs pay for neither pandas nor torch."""

    def find(name: str) -> Any:
        if name not in modules:
            raise AttributeError(f"{name!r} is not among the public names: {', '.join(modules)}")
        return getattr(import_module(modules[name]), name)

    return find
