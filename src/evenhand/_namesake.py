"""Let Evenhand and a user's own pipeline.py both work, although our code is the package `pipeline`."""

import sys
from importlib import import_module
from importlib.machinery import PathFinder
from importlib.util import module_from_spec
from pathlib import Path
from pkgutil import iter_modules
from typing import Any

ours: Any = PathFinder.find_spec("pipeline", [str(Path(__file__).parents[1])])
theirs = sys.modules.get("pipeline")
first = getattr(theirs, "__spec__", None) or PathFinder.find_spec("pipeline")
if first and first.origin != ours.origin:
    # Once all its children are imported, `from pipeline.x import y` no longer looks at the parent.
    sys.modules["pipeline"] = package = module_from_spec(ours)
    for child in iter_modules(package.__path__, "pipeline."):
        import_module(child.name)
    del sys.modules["pipeline"]
    if theirs:
        sys.modules["pipeline"] = theirs
