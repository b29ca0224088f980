"""Tell Snakemake when the code behind a rule has changed."""

import hashlib
import re
from functools import cache
from pathlib import Path

from pipeline.paths import PACKAGE

# A pattern and not a syntax tree, since every dry run and every cluster job pays for this.
IMPORT = re.compile(r"^\s*from (pipeline[\w.]*) import (\([^)]*\)|.*)", re.MULTILINE)


def code_hash(step: str) -> str:
    """A hash of the step's module and of all modules of ours that it imports, directly or not."""
    digest = hashlib.sha256()
    for path in sorted(modules_behind(step)):
        digest.update(_source(path).encode())
    return digest.hexdigest()[:16]


def modules_behind(step: str) -> set[Path]:
    found: set[Path] = set()
    waiting = {PACKAGE / "steps" / f"{step}.py"}
    while waiting:
        found |= waiting
        waiting = set().union(*map(_imports, waiting)) - found
    return found


@cache
def _source(path: Path) -> str:
    return path.read_text(encoding="utf-8")


@cache
def _imports(path: Path) -> frozenset[Path]:
    names = [
        name
        for module, members in IMPORT.findall(_source(path))
        for name in (module, *(f"{module}.{member}" for member in re.findall(r"\b[a-z_0-9]+\b", members)))
    ]
    candidates = (PACKAGE.parent / f"{name.replace('.', '/')}.py" for name in names)
    return frozenset(candidate for candidate in candidates if candidate.is_file())
