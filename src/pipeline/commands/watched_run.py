"""Run the workflow, show its progress in place of Snakemake's own output, and keep that output in a log."""

import logging
import os
import re
import signal
import subprocess
import threading
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from queue import Empty, SimpleQueue
from typing import IO

from rich.console import Console
from rich.live import Live

from pipeline.commands.run import SNAKEMAKE, snakemake_arguments
from pipeline.commands.run_display import RunDisplay, nearby
from pipeline.commands.run_state import RunState
from pipeline.errors import InputError
from pipeline.paths import ROOT
from pipeline.progress import INTERVAL_VARIABLE
from pipeline.workflow.outputs import RUN_FOLDER_LINE

SECONDS_BETWEEN_FRAMES = 0.5
MOST_FAILURES, MOST_LINES_OF_A_CAUSE = 3, 12
RESUMES = "The same command resumes the run."
ROUTINE = re.compile(
    rf"^(SNAKEMAKE\n=+\n(  .*\n)*|({re.escape(RUN_FOLDER_LINE)}|Assuming unrestricted|Building DAG|host: ).*\n)", re.M
)
REFUSAL = re.compile(r'WorkflowError in file [^\n]*\n(.*?)(?:\n  File "[^\n]*)*', re.S)
"""Snakemake wraps our message about a config in the lines of our code that raised it."""


@dataclass(frozen=True)
class Outcome:
    code: int
    """Snakemake's exit code."""
    folder: Path | None
    """results/NAME, unless the config was refused."""
    ran_jobs: bool
    message: str
    """Why jobs failed. If none ran, what Snakemake had to say instead."""


def watch(arguments: list[str]) -> Outcome:
    """Snakemake's standard output passes through, since only listings such as a dry run's go there."""
    state, console, printed, log = RunState(), Console(stderr=True), [], None
    display = RunDisplay(state, console)
    with ExitStack() as stack:
        process = stack.enter_context(_snakemake(arguments))
        live = Live(console=console, auto_refresh=False, redirect_stdout=False, redirect_stderr=False)
        stack.callback(live.stop)
        for lines in _batches(process):
            for line in lines:
                state.read(line, time.monotonic())
            printed += lines
            if not log and state.folder and state.planned:
                log = stack.enter_context(_open_log(state.folder))
                jobs = f"{state.planned.total()} job{'s' * (state.planned.total() > 1)}"
                display.say(f"Running {jobs}. Snakemake's log is {nearby(Path(log.name))}.")
                lines = printed
                if console.is_terminal:
                    live.start()
            if log:
                log.writelines(lines)
                # Only the end can hold the cause of a failure.
                printed = printed[-200:]
            display.print_news()
            if live.is_started:
                live.update(display.bars(), refresh=True)
    said = ROUTINE.sub("", "".join(printed)).strip()
    if refusal := REFUSAL.fullmatch(said):
        said = refusal[1]
    if log and state.folder:
        said = _why_it_stopped(state, state.folder, said) if process.returncode else ""
    return Outcome(process.returncode, state.folder, bool(log), said)


def run_workflow(folder: Path, cores: int | None) -> None:
    """With folder/config.yaml."""
    options = ["--configfile", str(folder / "config.yaml"), "--cores", str(cores or "all"), "--directory", str(folder)]
    outcome = watch(snakemake_arguments(options, ROOT))
    if outcome.code:
        raise InputError(outcome.message)


@contextmanager
def _snakemake(arguments: list[str]) -> Iterator[subprocess.Popen[str]]:
    environment = os.environ | {INTERVAL_VARIABLE: "1", "PYTHONIOENCODING": "utf-8"}
    process = subprocess.Popen(
        [*SNAKEMAKE, *arguments], env=environment, stderr=subprocess.PIPE, encoding="utf-8", errors="replace"
    )
    interrupted = threading.Event()

    def interrupt(*_: object) -> None:
        interrupted.set()
        if not _holds_the_keyboard():
            process.send_signal(signal.SIGINT)

    # Snakemake needs time to stop its jobs, on a cluster above all, so we pass a signal on and wait.
    with process, ExitStack() as stack:
        if threading.current_thread() is threading.main_thread():
            for number, handler in {signal.SIGINT: interrupt, signal.SIGTERM: lambda *_: process.terminate()}.items():
                stack.callback(signal.signal, number, signal.signal(number, handler))
        yield process
    if interrupted.is_set():
        logging.getLogger(__name__).warning("The run was interrupted. %s", RESUMES)
        raise KeyboardInterrupt


def _holds_the_keyboard() -> bool:
    """If so, Ctrl-C has reached Snakemake as well, and a second one would cut its cleaning up short."""
    with suppress(OSError), Path("/dev/tty").open() as terminal:
        return os.tcgetpgrp(terminal.fileno()) == os.getpgrp()
    return False


def _batches(process: subprocess.Popen[str]) -> Iterator[list[str]]:
    """The lines that came since the last frame. A batch may be empty, so that the time left keeps counting down."""
    queue: SimpleQueue[str | None] = SimpleQueue()

    def read() -> None:
        for line in process.stderr or ():
            queue.put(line)
        queue.put(None)

    threading.Thread(target=read, daemon=True).start()
    while True:
        lines, frame_ends = [], time.monotonic() + SECONDS_BETWEEN_FRAMES
        with suppress(Empty):
            while (line := queue.get(timeout=max(0, frame_ends - time.monotonic()))) is not None:
                lines.append(line)
            yield lines
            return
        yield lines


def _open_log(folder: Path) -> IO[str]:
    (folder / "logs").mkdir(parents=True, exist_ok=True)
    return (folder / "logs" / "snakemake.log").open("w", encoding="utf-8", buffering=1)


def _why_it_stopped(state: RunState, folder: Path, last_output: str) -> str:
    causes: dict[str, str] = {}
    for job in state.failed.values():
        log = folder.parents[1] / job.log
        cause = _cause(log)
        causes.setdefault(cause, f"The job {job.rule} failed: {cause}\nIts log is {nearby(log)}.")
    told = list(causes.values())[:MOST_FAILURES] or [f"The run stopped. Its last lines were:\n{_end_of(last_output)}"]
    if len(state.failed) > len(told):
        told.append(f"{len(state.failed)} jobs failed in all.")
    return "\n".join([*told, RESUMES])


def _cause(log: Path) -> str:
    text = log.read_text(encoding="utf-8", errors="replace") if log.is_file() else ""
    _, found, cause = f"\n{text}".rpartition("\nError: ")
    if found:
        return _end_of(cause)
    return f"it gave no reason, as when the system ends a job for lack of memory or time.\n{_end_of(text)}".strip()


def _end_of(text: str) -> str:
    return "\n".join(text.strip().splitlines()[-MOST_LINES_OF_A_CAUSE:])
