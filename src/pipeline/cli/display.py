"""Show on a terminal that a command is at work, and how far its long loops have come."""

import logging
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

from pipeline.progress import INTERVAL_VARIABLE, Meter
from pipeline.progress import log as progress_log

if TYPE_CHECKING:
    from rich.progress import Progress, TaskID

SECONDS_BETWEEN_UPDATES = 0.5


class _Bars(logging.Handler):
    """Draws a bar for each meter, and prints all other messages above the bars."""

    def __init__(self, bars: "Progress") -> None:
        super().__init__()
        self.bars = bars
        self.tasks: dict[Meter, TaskID] = {}

    def emit(self, record: logging.LogRecord) -> None:
        meter = getattr(record, "meter", None)
        if meter is None:
            self.bars.console.out(self.format(record), highlight=False)
        elif meter.closed:
            if meter in self.tasks:
                self.bars.remove_task(self.tasks.pop(meter))
        else:
            if meter not in self.tasks:
                self.tasks[meter] = self.bars.add_task("", total=meter.total, completed=meter.done)
            description = f"{meter.label}: {meter.done:,}"
            self.bars.update(self.tasks[meter], description=description, total=meter.total, completed=meter.done)


@contextmanager
def working(activity: str, shown: bool = True) -> Iterator[None]:
    """Piped, it prints nothing. The block must not write to the terminal but through `logging`."""
    if not (shown and sys.stderr and sys.stderr.isatty()):
        yield
        return
    from rich.console import Console
    from rich.progress import BarColumn, Progress, TextColumn, TimeRemainingColumn

    columns = TextColumn("{task.description}", markup=False), BarColumn(), TimeRemainingColumn(compact=True)
    bars = Progress(*columns, console=Console(stderr=True), transient=True, redirect_stdout=False)
    bars.add_task(activity, total=None)
    handler, ours, level = _Bars(bars), logging.getLogger("pipeline"), progress_log.level
    os.environ[INTERVAL_VARIABLE] = str(SECONDS_BETWEEN_UPDATES)
    progress_log.setLevel(logging.DEBUG)
    ours.addHandler(handler)
    ours.propagate = False
    try:
        with bars:
            yield
    finally:
        ours.propagate = True
        ours.removeHandler(handler)
        progress_log.setLevel(level)
