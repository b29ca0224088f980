"""How far a run of the workflow has come and how long it will take, from the lines that it prints."""

import re
from collections import Counter, defaultdict
from dataclasses import dataclass, field
from pathlib import Path
from statistics import fmean
from typing import NamedTuple

from pipeline.paths import ROOT
from pipeline.workflow.outputs import RUN_FOLDER_LINE

STAGES = {
    "data": "Data and downloads",
    "toxicity": "Toxicity classifiers",
    "embeddings": "Word vectors",
    "taggers": "Taggers",
    "triggers": "Trigger words",
    "report": "Report",
}
"""By the name of the file in rules/."""
FIRST_GUESSES = {"finetune": 150, "embed_|language_model|generate": 15, "train|publish|fetch": 6, "": 2}
"""Seconds, by a pattern in the rule's name. They hold only until a job of that rule shows its own pace."""

RULE_IN_FILE = re.compile(r"^(?:use rule \w+ as|rule) (\w+)", re.M)
JOB_COUNT = re.compile(r"(\w+) +(\d+)")
STARTED = re.compile(r"(?:local)?(?:rule|checkpoint) (\w+):")
FAILED = re.compile(r"Error in rule (\w+):")
DETAIL = re.compile(r"    (log|jobid): (.*)")
FINISHED = re.compile(r"Finished jobid: (\d+) \(Rule: (\w+)\)")
JOB_SAYS = re.compile(r"\[(.+?)\] (.+)")
SECONDS_LEFT = re.compile(r"about (\d+) s left$")
STEP = re.compile(r"epoch (\d+) of (\d+), steps: ([\d,]+) of ([\d,]+)")


@dataclass
class Job:
    rule: str
    started: float
    log: str = ""
    said: str = ""
    ends: float | None = None
    """When it will end, as far as its progress shows."""
    first_step: tuple[float, float] | None = None
    """When it first told what share of its training was done, and that share."""

    def hear(self, message: str, now: float) -> None:
        self.said = message
        if step := STEP.match(message):
            epoch, epochs, done, steps = (int(number.replace(",", "")) for number in step.groups())
            share = (epoch - 1 + done / steps) / epochs
            then, share_then = self.first_step = self.first_step or (now, share)
            if share > share_then:
                self.ends = now + (now - then) * (1 - share) / (share - share_then)
        elif left := SECONDS_LEFT.search(message):
            # One loop may be a small part of the job, so it can only put the end off.
            self.ends = max(self.ends or 0, now + int(left[1]))


class Stage(NamedTuple):
    name: str
    finished: int
    planned: int
    share: float
    """Of its expected time."""


@dataclass
class RunState:
    folder: Path | None = None
    """results/NAME, once the config has been accepted."""
    planned: Counter[str] = field(default_factory=Counter)
    running: dict[str, Job] = field(default_factory=dict)
    failed: dict[str, Job] = field(default_factory=dict)
    """Both are by job id. A job that is tried again leaves `failed`."""
    seconds: defaultdict[str, list[float]] = field(default_factory=lambda: defaultdict(list))
    """What each finished job took, by rule."""
    warnings: list[str] = field(default_factory=list)
    """Each once, whichever jobs gave it."""
    latest: Job | None = None
    began: float | None = None
    _block: Job | str | None = None
    """What the coming lines are part of: a starting job, "stats" or "error"."""

    def __post_init__(self) -> None:
        self._stage_of = {
            rule: STAGES.get(file.stem, file.stem.capitalize())
            for file in (ROOT / "rules").glob("*.smk")
            for rule in RULE_IN_FILE.findall(file.read_text(encoding="utf-8"))
        }

    def read(self, line: str, now: float) -> None:
        line = line.rstrip("\n")
        if line.startswith(RUN_FOLDER_LINE):
            self.folder = Path(line.removeprefix(RUN_FOLDER_LINE))
        elif line == "Job stats:":
            self._block = "stats"
        elif self._block == "stats" and (count := JOB_COUNT.fullmatch(line.strip())):
            if count[1] in self._stage_of:
                self.planned[count[1]] = int(count[2])
        elif started := STARTED.fullmatch(line):
            self._block, self.began = Job(started[1], now), now if self.began is None else self.began
        elif FAILED.fullmatch(line):
            self._block = "error"
        elif detail := DETAIL.fullmatch(line):
            self._read_detail(*detail.groups())
        elif finished := FINISHED.match(line):
            job = self.running.pop(finished[1], None)
            self.seconds[finished[2]].append(now - job.started if job else 0)
        elif says := JOB_SAYS.fullmatch(line):
            self._hear(says[1], says[2], now)

    def _read_detail(self, key: str, value: str) -> None:
        if isinstance(self._block, Job):
            if key == "log":
                self._block.log = value
            else:
                self.running[value] = self._block
                self.failed.pop(value, None)
        elif key == "jobid" and value in self.running:
            self.failed[value] = self.running.pop(value)

    def _hear(self, name: str, message: str, now: float) -> None:
        if message.startswith("Warning: "):
            self.warnings += [message] * (message not in self.warnings)
            return
        for job in self.running.values():
            if Path(job.log).stem == name:
                job.hear(message, now)
                self.latest = job

    @property
    def activity(self) -> str:
        job = self.latest if self.latest in self.running.values() else next(iter(self.running.values()), None)
        return f"{job.rule} {Path(job.log).stem}{': ' * bool(job.said)}{job.said}" if job else ""

    def _expected(self, rule: str) -> float:
        """The seconds that a job of this rule takes."""
        if self.seconds[rule]:
            return fmean(self.seconds[rule])
        guess = next(seconds for pattern, seconds in FIRST_GUESSES.items() if re.search(pattern, rule))
        return max([guess, *(job.ends - job.started for job in self.running.values() if job.rule == rule and job.ends)])

    def _left_of(self, job: Job, now: float) -> float:
        usual_end = job.started + self._expected(job.rule)
        return max(1, (job.ends if job.ends and job.first_step else max(job.ends or 0, usual_end)) - now)

    def _work(self, rule: str, now: float) -> tuple[float, float]:
        """The seconds that this rule's jobs have taken, and will still take."""
        running = [job for job in self.running.values() if job.rule == rule]
        waiting = max(0, self.planned[rule] - len(self.seconds[rule]) - len(running))
        spent = sum(self.seconds[rule]) + sum(now - job.started for job in running)
        return spent, waiting * self._expected(rule) + sum(self._left_of(job, now) for job in running)

    def stages(self, now: float) -> list[Stage]:
        stages = []
        for name in dict.fromkeys([*STAGES.values(), *self._stage_of.values()]):
            if rules := [rule for rule in self.planned if self._stage_of[rule] == name]:
                spent, left = map(sum, zip(*(self._work(rule, now) for rule in rules), strict=True))
                finished = sum(len(self.seconds[rule]) for rule in rules)
                planned = sum(self.planned[rule] for rule in rules)
                stages.append(Stage(name, finished, planned, spent / (spent + left) if left else 1))
        return stages

    def seconds_left(self, now: float) -> float | None:
        """If as many jobs go on running at once as have so far."""
        if self.began is None or now <= self.began or not self.planned:
            return None
        spent, left = map(sum, zip(*(self._work(rule, now) for rule in self.planned), strict=True))
        at_once = max(1, spent / (now - self.began))
        return max([left / at_once, *(self._left_of(job, now) for job in self.running.values())])
