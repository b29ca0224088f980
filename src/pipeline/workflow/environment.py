"""What jobs inherit from the Snakemake process."""

import os
import sys
from pathlib import Path

from pipeline.paths import PACKAGE, ROOT


def pass_on_this_python() -> None:
    """Jobs use the Python that runs Snakemake, activated or not. Under --sdm conda, conda's comes first."""
    _prepend("PATH", Path(sys.executable).parent)
    if PACKAGE.parent == ROOT / "src":
        _prepend("PYTHONPATH", PACKAGE.parent)


def _prepend(variable: str, folder: Path) -> None:
    os.environ[variable] = os.pathsep.join(filter(None, [str(folder), os.environ.get(variable)]))
