"""Run the workflow, show its progress in place of Snakemake's own output, and keep that output in a log."""

import json
import os
import re
import time
from collections.abc import Mapping, Sequence
from contextlib import ExitStack
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import IO

from rich.console import Console, Group, RenderableType
from rich.live import Live
from rich.progress_bar import ProgressBar
from rich.table import Column, Table
from rich.text import Text

from pipeline.commands.run import RESUMES, run_snakemake, snakemake_arguments
from pipeline.commands.run_state import Job, RunState
from pipeline.errors import InputError
from pipeline.paths import PACKAGE, ROOT
from pipeline.progress import INTERVAL_VARIABLE
from pipeline.workflow.environment import remove_leftovers
from pipeline.workflow.events import EVENTS_VARIABLE

MOST_WARNINGS, MOST_FAILURES, MOST_LINES_OF_A_CAUSE = 20, 3, 12
LONGEST_SILENCE = 50
"""In seconds, when the output is piped."""
ROUTINE = re.compile(
    r"^(SNAKEMAKE\n=+\n(  .*\n)*|(Using .*profile|Assuming unrestricted|Building DAG|host: ).*\n)", re.M
)
"""What Snakemake prints at every start."""
EXHAUSTED = {"TIMEOUT": "runtime=MINUTES", "OUT_OF_MEMORY": "mem_mb=MEGABYTES"}
"""For a state of Slurm's, the resource that was too small."""


@dataclass(frozen=True)
class Outcome:
    code: int
    """Snakemake's exit code."""
    folder: Path | None
    """results/NAME, unless the config was refused."""
    ran_jobs: bool
    message: str
    """Why jobs failed. If none ran, what Snakemake had to say instead."""


class RunDisplay:
    """On a terminal a bar for each stage, and otherwise a line as each stage ends and at least once a minute."""

    def __init__(self, state: RunState, console: Console) -> None:
        self.state, self.console = state, console
        self.live = Live(console=console, auto_refresh=False, redirect_stdout=False, redirect_stderr=False)
        self._shown_warnings = 0
        self._ended: set[str] = set()
        self._told_the_time, self._last_line = False, time.monotonic()

    def refresh(self) -> None:
        for warning in self.state.warnings[self._shown_warnings : MOST_WARNINGS + 1]:
            self._shown_warnings += 1
            self.say(warning if self._shown_warnings <= MOST_WARNINGS else "Further warnings are in the log.")
        if self.state.began is None or not self.state.planned:
            return
        now = time.monotonic()
        if self.state.is_measured and not self._told_the_time:
            self._told_the_time, left = True, _duration(self.state.seconds_left(now) or 0)
            self.say(f"At the pace just measured, this will take about {left}.")
        if self.console.is_terminal:
            self.live.start()
            self.live.update(self._bars(now), refresh=True)
            return
        for stage in self.state.stages(now):
            if stage.finished >= stage.planned and stage.name not in self._ended:
                self._ended.add(stage.name)
                self.say(f"{stage.name}: done after {_duration(now - self.state.began)}. {self._time_left(now)}")
        if now - self._last_line >= LONGEST_SILENCE:
            self.say(self._status(now) or "Waiting for jobs.")

    def say(self, text: str) -> None:
        self._last_line = time.monotonic()
        self.console.out(text.strip(), highlight=False)

    def _bars(self, now: float) -> RenderableType:
        columns = Column(no_wrap=True), Column(max_width=40), Column(justify="right", no_wrap=True)
        table = Table.grid(*columns, padding=(0, 2))
        for stage in self.state.stages(now):
            table.add_row(stage.name, ProgressBar(1, stage.share), f"{stage.finished} of {stage.planned}")
        return Group(table, Text(self._status(now), no_wrap=True, overflow="ellipsis"))

    def _status(self, now: float) -> str:
        return f"{self._time_left(now)} {self.state.activity}".strip()

    def _time_left(self, now: float) -> str:
        # Until a training has shown its pace, the rest is a guess that can be several times too low.
        left = None if self.state.sizes and not self._told_the_time else self.state.seconds_left(now)
        return f"About {_duration(left)} left." if left and left >= 5 else ""


def watch(arguments: list[str], sizes: Mapping[str, Sequence[float]] | None = None) -> Outcome:
    """Snakemake's standard output passes through, since only listings such as a dry run's go there."""
    state = RunState(sizes or {})
    display = RunDisplay(state, Console(stderr=True))
    log: IO[bytes] | None = None
    with ExitStack() as stack:
        scratch = Path(stack.enter_context(TemporaryDirectory(prefix="evenhand-run-")))
        stderr, _ = (stack.enter_context((scratch / name).open("ab")) for name in ("output", "events"))
        output, events = (stack.enter_context((scratch / name).open("rb")) for name in ("output", "events"))
        stack.callback(display.live.stop)

        def follow() -> None:
            nonlocal log
            while (line := events.readline()).endswith(b"\n"):
                state.update(json.loads(line), time.monotonic())
            events.seek(-len(line), os.SEEK_CUR)
            if not log and state.folder and state.planned:
                path, jobs = state.folder / "logs" / "snakemake.log", state.planned.total()
                path.parent.mkdir(parents=True, exist_ok=True)
                log = stack.enter_context(path.open("wb", buffering=0))
                display.say(f"Running {jobs} {'jobs' if jobs > 1 else 'job'}. Snakemake's log is {nearby(path)}.")
            if log:
                log.write(output.read())
            display.refresh()

        plugins = os.pathsep.join(filter(None, [os.environ.get("PYTHONPATH"), str(PACKAGE / "workflow" / "plugins")]))
        variables = {EVENTS_VARIABLE: events.name, INTERVAL_VARIABLE: "1", "PYTHONPATH": plugins}
        environment = os.environ | variables | {"PYTHONIOENCODING": "utf-8"}
        try:
            code = run_snakemake(["--logger", "evenhand", *arguments], follow, env=environment, stderr=stderr)
        finally:
            if state.folder and (state.running or state.failed):
                remove_leftovers(state.folder)
        printed = ROUTINE.sub("", _read(scratch / "output")).strip()
    if log and state.folder and not state.refusal:
        return Outcome(code, state.folder, True, _why_it_stopped(state, state.folder, printed) if code else "")
    return Outcome(code, state.folder, False, state.refusal or printed)


def run_workflow(folder: Path, cores: int | None, sizes: Mapping[str, Sequence[float]]) -> None:
    """With folder/config.yaml. `sizes` are those of `RunState`."""
    options = ["--configfile", str(folder / "config.yaml"), "--cores", str(cores or "all"), "--directory", str(folder)]
    outcome = watch(snakemake_arguments(options, ROOT), sizes)
    if outcome.code:
        raise InputError(outcome.message)


def nearby(path: Path) -> Path:
    """From the current folder, if it lies in there."""
    return path.relative_to(Path.cwd()) if path.is_relative_to(Path.cwd()) else path


def _why_it_stopped(state: RunState, folder: Path, printed: str) -> str:
    causes: dict[str, str] = {}
    for job in state.failed.values():
        log = folder.parents[1] / job.log
        cause = _cause(job, _read(log))
        # A job that the cluster refused has no log.
        where = f"\nIts log is {nearby(log)}." if log.is_file() else ""
        causes.setdefault(cause, f"The job {job.rule} failed: {cause}{where}")
    lines = list(causes.values())[:MOST_FAILURES] or [f"The run stopped. Its last lines were:\n{_end_of(printed)}"]
    if len(state.failed) > len(lines):
        lines.append(f"{len(state.failed)} jobs failed in all.")
    return "\n".join([*lines, RESUMES])


def _cause(job: Job, log: str) -> str:
    """The step's own words, or else the cluster's."""
    _, marker, error = f"\n{log}".rpartition("\nError: ")
    if marker:
        return _end_of(error)
    cause = re.split(r"sbatch call:|For further error details", job.message)[0].strip()
    for slurm_state, resource in EXHAUSTED.items():
        if f"'{slurm_state}'" in cause:
            cause += f"\nAsk for more with --set-resources {job.rule}:{resource}."
    cause = cause or "it gave no reason, as when the system ends a job for lack of memory."
    return f"{cause}\n{_end_of(log)}".strip()


def _read(path: Path) -> str:
    return path.read_text(encoding="utf-8", errors="replace") if path.is_file() else ""


def _end_of(text: str) -> str:
    return "\n".join(text.strip().splitlines()[-MOST_LINES_OF_A_CAUSE:])


def _duration(seconds: float) -> str:
    if seconds < 90:
        return f"{seconds:.0f} s"
    return f"{seconds / 60:.0f} min" if seconds < 90 * 60 else f"{seconds / 3600:.1f} h"
