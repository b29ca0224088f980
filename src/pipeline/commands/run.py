"""Start Snakemake, and stop it with all its jobs."""

import logging
import os
import re
import signal
import subprocess
import sys
import threading
from collections.abc import Callable
from contextlib import ExitStack, suppress
from itertools import takewhile
from pathlib import Path
from typing import Any

import psutil

from pipeline.workflow.step import RUNNER

SETS_CORES = re.compile(r"--(cores|jobs|profile|executor)(=.*)?|-\w*[cj](\d*|all)")
SHOW_OUTPUT = "--show-snakemake"
WANTS_OUTPUT = re.compile(
    rf"{SHOW_OUTPUT}|--(quiet|verbose|debug|debug-dag|printshellcmds|logger)(=.*)?|-[a-zA-Z]*[pq]"
)
"""With these, Snakemake's own output is shown, since they choose what it holds."""
RESUMES = "The same command resumes the run."
SECONDS_BETWEEN_LOOKS = 0.5
SECONDS_FOR_A_STEP_TO_STOP = 5


def config_files(arguments: list[str]) -> list[Path]:
    names: list[str] = []
    for index, argument in enumerate(arguments):
        option, equals, value = argument.partition("=")
        if option in ("--configfile", "--configfiles"):
            names += [value] if equals else takewhile(lambda name: not name.startswith("-"), arguments[index + 1 :])
    return list(map(Path, names))


def snakemake_arguments(given: list[str], root: Path) -> list[str]:
    arguments = [part for word in given for part in (word.split("=", 1) if word.startswith("--profile=") else [word])]
    arguments = [argument for argument in arguments if argument != SHOW_OUTPUT]
    for index in range(1, len(arguments)):
        if arguments[index - 1 : index + 1] == ["--profile", "slurm"] and not Path("slurm").is_dir():
            arguments[index] = str(root / "config" / "slurm")
    cores = [] if any(map(SETS_CORES.fullmatch, arguments)) else ["--cores", "all"]
    # As in profiles/default, which only a clone has.
    return [*cores, "--rerun-incomplete", "--scheduler", "greedy", "--snakefile", str(root / "Snakefile"), *arguments]


def run_snakemake(arguments: list[str], meanwhile: Callable[[], None] = lambda: None, **options: Any) -> int:
    """Returns the exit code. `meanwhile` is called twice a second, and at the end. `options` go to Popen.

    SIGINT and SIGTERM take effect once the jobs have stopped, which on a cluster takes a while.
    """
    received: list[int] = []
    with ExitStack() as stack:
        if threading.current_thread() is threading.main_thread():
            for number in (signal.SIGINT, signal.SIGTERM):
                stack.callback(signal.signal, number, signal.signal(number, lambda got, _: received.append(got)))
        process = subprocess.Popen([sys.executable, "-P", "-m", "snakemake", *arguments], **options)
        try:
            while not _ends_soon(process) and not received:
                meanwhile()
        finally:
            _stop(process, by_keyboard=signal.SIGINT in received and _holds_the_keyboard())
        meanwhile()
    if received:
        logging.getLogger(__name__).warning("The run was interrupted. %s", RESUMES)
        raise KeyboardInterrupt if received[0] == signal.SIGINT else SystemExit(128 + received[0])
    return process.returncode


def _ends_soon(process: subprocess.Popen[bytes]) -> bool:
    with suppress(subprocess.TimeoutExpired):
        process.wait(SECONDS_BETWEEN_LOOKS)
    return process.returncode is not None


def _stop(process: subprocess.Popen[bytes], by_keyboard: bool) -> None:
    """On SIGINT Snakemake cancels a cluster's jobs, but waits for local ones. On SIGTERM it would wait for all."""
    # Ctrl-C has most likely reached Snakemake as well, and a second one would cut its cleaning up short.
    with suppress(subprocess.TimeoutExpired):
        process.wait(SECONDS_FOR_A_STEP_TO_STOP if by_keyboard else 0)
    process.send_signal(signal.SIGINT)
    while not _ends_soon(process):
        # A process may end at any moment. The next round then finds the others.
        with suppress(psutil.NoSuchProcess):
            children = psutil.Process(process.pid).children(recursive=True)
            steps = [child for child in children if RUNNER in (child.as_dict(["cmdline"])["cmdline"] or ())]
            for step in steps:
                step.terminate()
            for step in psutil.wait_procs(steps, SECONDS_FOR_A_STEP_TO_STOP)[1]:
                step.kill()


def _holds_the_keyboard() -> bool:
    with suppress(OSError), Path("/dev/tty").open() as terminal:
        return os.tcgetpgrp(terminal.fileno()) == os.getpgrp()
    return False
