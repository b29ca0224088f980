"""What jobs inherit from the Snakemake process."""

import os
import shlex
import sys
from pathlib import Path

from pipeline.paths import PACKAGE, ROOT


def pass_on_this_python() -> None:
    """Jobs use the Python that runs Snakemake, activated or not. Under --sdm conda, conda's comes first."""
    os.environ["PATH"] = os.pathsep.join([str(Path(sys.executable).parent), os.environ.get("PATH", os.defpath)])


def shell_prefix() -> str:
    """In a clone, jobs run its code. The command must say so, because --sdm conda clears PYTHONPATH."""
    is_clone = PACKAGE.parent == ROOT / "src"
    sources = os.pathsep.join(filter(None, [str(PACKAGE.parent), os.environ.get("PYTHONPATH")]))
    return "set -euo pipefail; " + f"export PYTHONPATH={shlex.quote(sources)}; " * is_clone
