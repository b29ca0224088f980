"""How far a run of the workflow has come and how long it will take, from its events."""

import re
from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple

from pipeline.paths import ROOT

STAGES = {
    "data": "Data and downloads",
    "toxicity": "Toxicity classifiers",
    "embeddings": "Word vectors",
    "taggers": "Taggers",
    "triggers": "Trigger words",
    "report": "Report",
}
"""By the name of the file in rules/."""
FIRST_GUESSES = {"finetune": 150, "embed_|language_model|generate|score_": 15, "train|publish|fetch": 6, "": 2}
"""Seconds, by a pattern in the rule's name. They hold only until a job of that rule shows its own pace."""
SCORING_SHARE = 0.15
"""What a job takes to score its held-out rows, as a share of its training."""
# The first steps and the first checkpoint are slow, and would double the estimate.
SECONDS_TO_MEASURE = 25
RULE_IN_FILE = re.compile(r"^(?:use rule \w+ as|rule) (\w+)", re.M)


@dataclass
class Job:
    rule: str
    started: float
    log: str
    size: float = 1
    message: str = ""
    """Its last line of progress, or Snakemake's words on its failure."""
    ends: float | None = None
    """When it will end, as far as its progress shows."""
    training: bool = False
    """Whether `ends` comes from the pace of its training steps, or of the trial steps before them."""
    first_report: tuple[str, float, int] = ("", 0, 0)
    """The loop that it is in, when it first told of that, and how many items were done."""

    def advance(self, label: str, done: int, total: int, now: float) -> None:
        first_label, then, done_then = self.first_report
        if label != first_label or done <= done_then:
            self.first_report = label, now, done
            return
        pace = (now - then) / (done - done_then)
        if label == "training steps" and now - then >= SECONDS_TO_MEASURE:
            self.ends, self.training = now + pace * (total * (1 + SCORING_SHARE) - done), True
        else:
            # Any other loop may be a small part of the job, so it can only put the end off.
            self.ends = max(self.ends or 0, now + pace * (total - done))


class Stage(NamedTuple):
    name: str
    finished: int
    planned: int
    share: float
    """Of its expected time."""


@dataclass
class RunState:
    sizes: Mapping[str, Sequence[float]] = field(default_factory=dict)
    """For a rule whose jobs differ in length, their relative sizes in the order in which they run."""
    folder: Path | None = None
    """results/NAME, once the config has been accepted."""
    refusal: str = ""
    """Why it was not."""
    planned: Counter[str] = field(default_factory=Counter)
    running: dict[int, Job] = field(default_factory=dict)
    failed: dict[int, Job] = field(default_factory=dict)
    """Both are by job id. A job that is tried again leaves `failed`."""
    seconds: defaultdict[str, list[float]] = field(default_factory=lambda: defaultdict(list))
    """What each finished job took, by rule."""
    warnings: list[str] = field(default_factory=list)
    """Each once, whichever jobs gave it."""
    latest: Job | None = None
    began: float | None = None

    def __post_init__(self) -> None:
        self._stage_of = {
            rule: STAGES.get(file.stem, file.stem.capitalize())
            for file in (ROOT / "rules").glob("*.smk")
            for rule in RULE_IN_FILE.findall(file.read_text(encoding="utf-8"))
        }

    def update(self, event: dict[str, Any], now: float) -> None:
        match event:
            case {"kind": "accepted", "folder": folder}:
                self.folder = Path(folder)
            case {"kind": "refused", "message": message}:
                self.refusal = message
            case {"kind": "planned", "jobs": jobs}:
                self.planned = Counter({rule: count for rule, count in jobs.items() if rule in self._stage_of})
                self.began = now
            case {"kind": "started", "job": number, "rule": rule, "log": log}:
                self.running[number] = Job(rule, now, log, next(iter(self._waiting(rule)), 1))
                self.failed.pop(number, None)
            case {"kind": "finished", "job": number} if number in self.running:
                job = self.running.pop(number)
                self.seconds[job.rule].append(now - job.started)
            case {"kind": "failed", "job": number, "message": message} if number in self.running:
                self.failed[number] = self.running.pop(number)
                self.failed[number].message = message
            case {"kind": "warning", "message": message} if message not in self.warnings:
                self.warnings.append(message)
            case {"kind": "progress", "log": log, "message": message}:
                for job in (job for job in self.running.values() if Path(job.log) == Path(log)):
                    self.latest, job.message = job, message
                    if seconds := event.get("seconds"):
                        job.ends, job.training = now + seconds * (1 + SCORING_SHARE), True
                    if event.get("total"):
                        job.advance(event["label"], event["done"], event["total"], now)

    @property
    def activity(self) -> str:
        job = self.latest if self.latest in self.running.values() else next(iter(self.running.values()), None)
        return f"{job.rule} {Path(job.log).stem}: {job.message}".removesuffix(": ") if job else ""

    @property
    def is_measured(self) -> bool:
        """Whether the time left rests on the pace of a training."""
        return any(job.training for job in self.running.values())

    def _sizes(self, rule: str) -> Sequence[float]:
        """Of its planned jobs. A run that resumes has done the first ones."""
        sizes, count = self.sizes.get(rule, ()), self.planned[rule]
        return sizes[len(sizes) - count :] if len(sizes) >= count else [1] * count

    def _waiting(self, rule: str) -> Sequence[float]:
        return self._sizes(rule)[len(self.seconds[rule]) + sum(job.rule == rule for job in self.running.values()) :]

    def _expected(self, rule: str) -> float:
        """The seconds that a job of this rule takes, if its size is 1."""
        if seconds := self.seconds[rule]:
            return sum(seconds) / (sum(self._sizes(rule)[: len(seconds)]) or 1)
        jobs = [job for job in self.running.values() if job.rule == rule]
        shown = [(job.ends - job.started) / job.size for job in jobs if job.ends]
        guess = next(seconds for pattern, seconds in FIRST_GUESSES.items() if re.search(pattern, rule))
        return max(shown if any(job.training for job in jobs) else [guess, *shown])

    def _left_of(self, job: Job, now: float) -> float:
        usual_end = job.started + job.size * self._expected(job.rule)
        return max(1, (job.ends if job.ends and job.training else max(job.ends or 0, usual_end)) - now)

    def _work(self, rule: str, now: float) -> tuple[float, float]:
        """The seconds that this rule's jobs have taken, and will still take."""
        running = [job for job in self.running.values() if job.rule == rule]
        spent = sum(self.seconds[rule]) + sum(now - job.started for job in running)
        return spent, sum(self._waiting(rule)) * self._expected(rule) + sum(self._left_of(job, now) for job in running)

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
        # Jobs of given sizes run in turn.
        at_once = 1 if self.sizes else max(1, spent / (now - self.began))
        return max([left / at_once, *(self._left_of(job, now) for job in self.running.values())])
