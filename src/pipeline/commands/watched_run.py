"""Run the workflow in a folder, and show one progress bar in place of Snakemake's own output."""

import logging
import os
import re
import subprocess
import sys
import time
from dataclasses import dataclass, field
from pathlib import Path

from rich.console import Console
from rich.progress import BarColumn, Progress, TaskProgressColumn, TextColumn, TimeRemainingColumn

from pipeline.commands.run import snakemake_arguments
from pipeline.errors import InputError
from pipeline.paths import ROOT
from pipeline.progress import INTERVAL_VARIABLE, SECONDS_BETWEEN_LINES

LONG_RULE = "finetune_toxicity"
LONG_JOB = 100
"""How many of the other jobs take as long as one fine-tuning."""
TRAINING_SHARE = 0.85
JOB_COUNT = re.compile(rf"({LONG_RULE}|total) +(\d+)")
FINISHED = re.compile(r"Finished jobid: \d+ \(Rule: (\w+)\)")
STEP = re.compile(r"\[(.+)-\d+\] epoch (\d+) of (\d+), steps: ([\d,]+) of ([\d,]+)")
FAILURE = re.compile(r"^(?:\[[^\n]*\] Error: |WorkflowError[^\n]*\n|LockException:\n)(.*?)\n(?:\n|\Z)", re.M | re.S)
log = logging.getLogger(__name__)


@dataclass
class Tally:
    """How far a run has come, from the lines that it prints."""

    planned: dict[str, int] = field(default_factory=dict)
    finished: list[str] = field(default_factory=list)
    trained: dict[str, float] = field(default_factory=dict)
    stage: str = "preparing"

    def read(self, line: str) -> None:
        if count := JOB_COUNT.fullmatch(line.strip()):
            self.planned[count[1]] = int(count[2])
        elif finished := FINISHED.match(line):
            self.finished.append(finished[1])
            if finished[1] == LONG_RULE:
                self.stage = "comparing"
        elif step := STEP.match(line):
            epoch, epochs, done, steps = (int(number.replace(",", "")) for number in step.groups()[1:])
            self.trained[step[1]], self.stage = (epoch - 1 + done / steps) / epochs, f"training {step[1]}"

    @property
    def share(self) -> float:
        long_jobs = TRAINING_SHARE * sum(self.trained.values()) + (1 - TRAINING_SHARE) * self.finished.count(LONG_RULE)
        done = len(self.finished) + LONG_JOB * max(long_jobs, self.finished.count(LONG_RULE))
        return min(1, done / max(1, self.planned.get("total", 0) + LONG_JOB * self.planned.get(LONG_RULE, 0)))


def run_workflow(folder: Path, cores: int | None) -> None:
    """With folder/config.yaml. All that Snakemake prints goes to folder/snakemake.log."""
    options = ["--configfile", str(folder / "config.yaml"), "--cores", str(cores or "all"), "--directory", str(folder)]
    command = [sys.executable, "-P", "-m", "snakemake", *snakemake_arguments(options, ROOT)]
    environment = os.environ | {INTERVAL_VARIABLE: "1"}
    console, tally, record, said = Console(stderr=True), Tally(), folder / "snakemake.log", time.monotonic()
    columns = TextColumn("{task.description}", markup=False), BarColumn(), TaskProgressColumn(), TimeRemainingColumn()
    with (
        record.open("w", encoding="utf-8", buffering=1) as kept,
        Progress(*columns, console=console, speed_estimate_period=120, disable=not console.is_terminal) as bar,
        subprocess.Popen(
            command, env=environment, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True, errors="replace"
        ) as process,
    ):
        task = bar.add_task(tally.stage, total=1)
        for line in process.stdout or ():
            kept.write(line)
            tally.read(line)
            bar.update(task, completed=tally.share, description=tally.stage)
            if not console.is_terminal and time.monotonic() - said >= 2 * SECONDS_BETWEEN_LINES:
                said, left = time.monotonic(), bar.tasks[0].time_remaining
                minutes = f", about {left / 60:.0f} min left" if left and tally.trained else ""
                log.info("%s: %.0f%%%s", tally.stage, 100 * tally.share, minutes)
    if process.returncode:
        cause = FAILURE.search(record.read_text(encoding="utf-8"))
        raise InputError(
            f"{cause[1].strip() if cause else 'The run stopped.'}\nThe whole log is {record}. The same command resumes."
        )
