"""Tell Snakemake when the code behind a rule has changed."""

import ast
import hashlib
import re
from collections.abc import Iterator
from functools import cache
from importlib.util import resolve_name
from pathlib import Path
from typing import NamedTuple

from pipeline.paths import PACKAGE

NAMED_CLASS = re.compile(r"[a-z_]\w*(\.\w+)+:[A-Z]\w*")


class Module(NamedTuple):
    name: str
    root: Path = PACKAGE.parent
    """The folder on Python's path that holds it."""

    @property
    def file(self) -> Path:
        path = self.root.joinpath(*self.name.split("."))
        return path / "__init__.py" if path.is_dir() else path.with_suffix(".py")


@cache
def code_hash(module: Module) -> str:
    """A hash of the module and of all that it imports, directly or not, but for installed libraries."""
    files = (one.file.read_bytes() for one in sorted(modules_behind(module)))
    return hashlib.sha256(b"".join(files)).hexdigest()[:16]


def modules_behind(module: Module) -> set[Module]:
    found: set[Module] = set()
    waiting = {module}
    while waiting:
        found |= waiting
        waiting = set().union(*map(imports, waiting)) - found
    return found


@cache
def imports(module: Module) -> frozenset[Module]:
    package = module.name if module.file.name == "__init__.py" else module.name.rpartition(".")[0]
    names = {resolve_name(name, package) for name in _imported(ast.parse(module.file.read_bytes()))}
    # Importing a.b.c runs a and a.b first.
    names = {name.rsplit(".", cut)[0] for name in (*names, package) for cut in range(name.count(".") + 1)}
    found = set()
    for name in filter(None, names):
        top = name.partition(".")[0]
        if top == PACKAGE.name:
            found.add(Module(name))
        elif top == module.name.partition(".")[0] or not module.root.name.endswith("-packages"):
            found.add(Module(name, module.root))
    return frozenset(one for one in found if one.file.is_file())


def _imported(node: ast.AST) -> Iterator[str]:
    match node:
        case ast.Import(names=aliases):
            yield from (alias.name for alias in aliases)
        case ast.ImportFrom(module=name, names=aliases, level=level):
            yield from ("." * level + ".".join(filter(None, [name, alias.name])) for alias in aliases)
        case ast.Call(func=function, args=[ast.Constant(value=str(name)), *_]):
            if getattr(function, "id", getattr(function, "attr", "")) in ("import_module", "__import__"):
                yield name
        case ast.Constant(value=str(text)) if NAMED_CLASS.fullmatch(text):
            yield text.partition(":")[0]
    if not isinstance(node, ast.Name | ast.Constant):
        for child in ast.iter_child_nodes(node):
            yield from _imported(child)
