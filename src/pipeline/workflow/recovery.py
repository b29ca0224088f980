"""Let the run after a killed one start by itself, with no --unlock or --rerun-incomplete."""

import fcntl
import shutil
from contextlib import suppress
from pathlib import Path
from typing import IO, Any

_held: list[IO[str]] = []


def clear_dead_lock(state: Path) -> None:
    """Remove Snakemake's lock if no living run uses the folder `state`; then count as one until exit.

    Snakemake's lock is a file, which outlives its process. The system drops ours with the process.
    """
    # Where the file system has no locks, or is read-only, Snakemake's own behaviour stands.
    with suppress(OSError):
        state.mkdir(exist_ok=True)
        _held.append(alive := (state / "alive").open("a+"))
        with suppress(BlockingIOError):
            fcntl.flock(alive, fcntl.LOCK_EX | fcntl.LOCK_NB)
            shutil.rmtree(state / "locks", ignore_errors=True)
        fcntl.flock(alive, fcntl.LOCK_SH)


def rerun_incomplete_jobs(workflow: Any) -> None:
    """Act as if --rerun-incomplete were given.

    Snakemake has no public way for a Snakefile to say so, and attaches that setting only after it has read one.
    This is the one place that uses a private name of Snakemake's.
    """
    prepare = getattr(workflow, "_prepare_dag", None)

    def prepare_with_reruns(*arguments: Any, **options: Any) -> Any:
        workflow.dag_settings.force_incomplete = True
        return prepare and prepare(*arguments, **options)

    workflow._prepare_dag = prepare_with_reruns
