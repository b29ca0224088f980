"""What the Snakemake process sets up for itself and for its jobs."""

import fcntl
import os
import shlex
import shutil
import sys
from contextlib import suppress
from pathlib import Path

from pipeline.errors import InputError
from pipeline.files import visible_files
from pipeline.paths import PACKAGE, ROOT


def pass_on_this_python() -> None:
    """Jobs use the Python that runs Snakemake, activated or not. Under --sdm conda, conda's comes first."""
    _put_on_path(Path(sys.executable).parent)


def notice_cancelled_jobs() -> None:
    """Put bin/sacct, which rewords the state of a cancelled job, before Slurm's."""
    if sacct := shutil.which("sacct"):
        os.environ.setdefault("EVENHAND_SACCT", sacct)
        _put_on_path(PACKAGE / "workflow" / "bin")


def _put_on_path(folder: Path) -> None:
    os.environ["PATH"] = os.pathsep.join([str(folder), os.environ.get("PATH", os.defpath)])


def shell_prefix() -> str:
    """In a clone, jobs run its code. The command must say so, because --sdm conda clears PYTHONPATH."""
    if PACKAGE.parent != ROOT / "src":
        return "set -euo pipefail; "
    sources = os.pathsep.join(filter(None, [str(PACKAGE.parent), os.environ.get("PYTHONPATH")]))
    return f"set -euo pipefail; export PYTHONPATH={shlex.quote(sources)}; "


def refuse_foreign_folder(run_folder: Path) -> None:
    """Snakemake replaces whatever has the name of an output, so the folder must be a run's, or hold no file."""
    if (run_folder / "logs").is_dir() or not (files := visible_files(run_folder)):
        return
    if not any(path.suffix == ".json" and path.read_bytes().startswith(b'{\n "format_version"') for path in files):
        raise InputError(
            f"{run_folder} holds files that are not a run's, and they could be lost. Choose another `name`."
        )


def mark_as_running(run_folder: Path) -> None:
    """Snakemake's lock is a file, which outlives a killed run. The system drops ours with the process."""
    state = run_folder.parents[1] / ".snakemake"
    if any(state.glob("locks/*")):
        remove_leftovers(run_folder)
    # Where the file system has no locks, or is read-only, Snakemake's own behaviour stands.
    with suppress(OSError):
        state.mkdir(exist_ok=True)
        fcntl.flock(os.open(state / "alive", os.O_RDWR | os.O_CREAT, 0o666), fcntl.LOCK_SH)


def remove_leftovers(run_folder: Path) -> None:
    """Snakemake's lock, and what killed jobs were writing; unless a living run uses the same folder."""
    state = run_folder.parents[1] / ".snakemake"
    with suppress(OSError), (state / "alive").open("a+") as alive:
        fcntl.flock(alive, fcntl.LOCK_EX | fcntl.LOCK_NB)
        for folder in [state / "locks", *run_folder.rglob(".partial-*")]:
            shutil.rmtree(folder, ignore_errors=True)
