"""Tell Snakemake when the code behind a rule has changed.

The hash covers the top-level definitions that a step can reach by name. Comments, docstrings, layout and the rest of
each file are left out, and so are installed libraries.
"""

import ast
import hashlib
import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache, cached_property
from importlib.util import resolve_name
from pathlib import Path
from typing import NamedTuple

from pipeline.paths import PACKAGE

NAMED_OBJECT = re.compile(r"[a-z_]\w*(\.\w+)+:\w+")
MAY_IMPORT = {ast.Import, ast.ImportFrom, ast.Call, ast.Constant}
WHOLE_MODULE, ON_IMPORT = "*", ""
"""In place of a definition's name: every statement, and only those that bind no name, such as calls."""


class Module(NamedTuple):
    name: str
    root: Path = PACKAGE.parent
    """The folder on Python's path that holds it."""

    @property
    def file(self) -> Path:
        path = self.root.joinpath(*self.name.split("."))
        return path / "__init__.py" if path.is_dir() else path.with_suffix(".py")


@dataclass(eq=False)
class Statement:
    module: Module
    node: ast.stmt

    @cached_property
    def parts(self) -> list[ast.AST | str]:
        return _flatten(self.node, [])

    @cached_property
    def text(self) -> str:
        return " ".join([part if isinstance(part, str) else type(part).__name__ for part in self.parts])

    @cached_property
    def binds(self) -> str:
        match self.node:
            case ast.FunctionDef(name=name, decorator_list=marks) | ast.ClassDef(name=name, decorator_list=marks):
                # A registry reaches its members without naming them.
                return ON_IMPORT if any("register" in ast.unparse(mark) for mark in marks) else name
            case ast.Assign(targets=[ast.Name(id=name)]) | ast.AnnAssign(target=ast.Name(id=name)):
                return name
            case ast.ImportFrom(names=[alias]) if alias.name != "*":
                return alias.asname or alias.name
            case ast.Import(names=[alias]):
                return alias.asname or alias.name.partition(".")[0]
        return ON_IMPORT

    @cached_property
    def uses(self) -> set[tuple[Module, str]]:
        names = {part.id for part in self.parts if isinstance(part, ast.Name)} & _names_in(self.module)
        imported = (name for part in self.parts if type(part) in MAY_IMPORT for name in _imported(part))
        return {(self.module, name) for name in names}.union(*(_locate(name, self.module) for name in imported))


@cache
def code_hash(module: Module, name: str = WHOLE_MODULE) -> str:
    """A hash of the module, or of one definition in it, and of all that this uses."""
    reached = _reached(module, name)
    modules = sorted({statement.module for statement in reached})
    texts = [statement.text for module in modules for statement in _statements(module) if statement in reached]
    return hashlib.sha256("\n".join(texts).encode()).hexdigest()[:16]


def modules_behind(module: Module, name: str = WHOLE_MODULE) -> set[Module]:
    return {statement.module for statement in _reached(module, name)}


def imports(module: Module) -> set[Module]:
    return {used for statement in _statements(module) for used, _ in statement.uses} - {module}


def _reached(module: Module, name: str) -> set[Statement]:
    reached: set[Statement] = set()
    waiting = _defining(module, name)
    while waiting:
        reached |= waiting
        uses = set().union(*(statement.uses for statement in waiting))
        waiting = set().union(*(_defining(*use) for use in uses)) - reached
    return reached


@cache
def _defining(module: Module, name: str) -> set[Statement]:
    statements = _statements(module)
    # A user's module counts whole, since it may rely on any side effect. So does one that makes the name dynamically.
    if module.root != PACKAGE.parent or name not in _names_in(module):
        return set(statements)
    return {statement for statement in statements if statement.binds in (name, ON_IMPORT)}


@cache
def _names_in(module: Module) -> set[str]:
    return {ON_IMPORT, *(statement.binds for statement in _statements(module))}


@cache
def _statements(module: Module) -> list[Statement]:
    """An import of several names becomes one statement a name."""
    nodes: list[ast.stmt] = []
    for top in ast.parse(module.file.read_bytes()).body:
        for_types = isinstance(top, ast.If) and ast.unparse(top.test) == "TYPE_CHECKING" and not top.orelse
        for node in top.body if isinstance(top, ast.If) and for_types else [top]:
            if isinstance(node, ast.ImportFrom):
                nodes += [ast.ImportFrom(node.module, [alias], node.level) for alias in node.names]
            elif not _is_docstring(node):
                nodes.append(node)
    return [Statement(module, node) for node in nodes]


def _imported(node: object) -> Iterator[str]:
    match node:
        case ast.Import(names=aliases):
            yield from (alias.name for alias in aliases)
        case ast.ImportFrom(module=name, names=aliases, level=level):
            yield from ("." * level + ".".join(filter(None, [name, alias.name])) for alias in aliases)
        case ast.Call(func=function, args=[ast.Constant(value=str(name)), *_]):
            if getattr(function, "id", getattr(function, "attr", "")) in ("import_module", "__import__"):
                yield name
        case ast.Constant(value=str(text)) if NAMED_OBJECT.fullmatch(text):
            yield text.replace(":", ".")


def _locate(name: str, importer: Module) -> set[tuple[Module, str]]:
    """What importing a dotted name runs: each package on its way, and the module or definition at its end."""
    if name.startswith("."):
        is_package = importer.file.name == "__init__.py"
        name = resolve_name(name, importer.name if is_package else importer.name.rpartition(".")[0])
    parts = name.split(".")
    root = PACKAGE.parent if parts[0] == PACKAGE.name else importer.root
    if root.name.endswith("-packages") and parts[0] not in (PACKAGE.name, importer.name.partition(".")[0]):
        return set()
    path = [Module(".".join(parts[:end]), root) for end in range(1, len(parts) + 1)]
    end = (path[-1], WHOLE_MODULE) if len(path) == 1 or _exists(path[-1]) else (path[-2], parts[-1])
    return {(module, part) for module, part in [*((module, ON_IMPORT) for module in path), end] if _exists(module)}


@cache
def _exists(module: Module) -> bool:
    return module.file.is_file()


def _is_docstring(node: ast.AST) -> bool:
    return isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant) and isinstance(node.value.value, str)


def _flatten(value: object, parts: list[ast.AST | str]) -> list[ast.AST | str]:
    """Add a tree's nodes, field names and values to `parts`; but no empty field, since Pythons differ in those."""
    if isinstance(value, list):
        for item in value:
            _flatten(item, parts)
        parts.append("]")
    elif not isinstance(value, ast.AST):
        parts.append(repr(value))
    elif not _is_docstring(value):
        parts.append(value)
        for name, field in ast.iter_fields(value):
            if field is not None and field != []:
                parts.append(name)
                _flatten(field, parts)
        parts.append(")")
    return parts
