"""What a watched run shows: on a terminal a bar for each stage, and otherwise a line as each stage ends."""

import time
from pathlib import Path

from rich.console import Console, Group, RenderableType
from rich.progress_bar import ProgressBar
from rich.table import Column, Table
from rich.text import Text

from pipeline.commands.run_state import RunState

MOST_WARNINGS = 20


def duration(seconds: float) -> str:
    if seconds < 90:
        return f"{seconds:.0f} s"
    return f"{seconds / 60:.0f} min" if seconds < 90 * 60 else f"{seconds / 3600:.1f} h"


def nearby(path: Path) -> Path:
    """From the current folder, if it lies in there."""
    return path.relative_to(Path.cwd()) if path.is_relative_to(Path.cwd()) else path


class RunDisplay:
    def __init__(self, state: RunState, console: Console) -> None:
        self.state, self.console = state, console
        self.told_warnings = 0
        self.ended: set[str] = set()

    def bars(self) -> RenderableType:
        now = time.monotonic()
        table = Table.grid(
            Column(no_wrap=True), Column(max_width=40), Column(justify="right", no_wrap=True), padding=(0, 2)
        )
        for stage in self.state.stages(now):
            table.add_row(stage.name, ProgressBar(1, stage.share), f"{stage.finished} of {stage.planned}")
        status = f"{self._time_left(now)} {self.state.activity}" if self.state.planned else "Planning the jobs."
        return Group(table, Text(status.strip(), no_wrap=True, overflow="ellipsis"))

    def print_news(self) -> None:
        """The lines that stay."""
        for warning in self.state.warnings[self.told_warnings : MOST_WARNINGS + 1]:
            self.told_warnings += 1
            self.say(warning if self.told_warnings <= MOST_WARNINGS else "Further warnings are in the log.")
        if self.console.is_terminal or self.state.began is None:
            return
        now = time.monotonic()
        for stage in self.state.stages(now):
            if stage.finished >= stage.planned and stage.name not in self.ended:
                self.ended.add(stage.name)
                self.say(f"{stage.name}: done after {duration(now - self.state.began)}. {self._time_left(now)}".strip())

    def say(self, text: str) -> None:
        self.console.out(text, highlight=False)

    def _time_left(self, now: float) -> str:
        left = self.state.seconds_left(now)
        return f"About {duration(left)} left." if left and left >= 5 else ""
