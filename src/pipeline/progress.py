"""Progress as plain log lines, which suit a terminal shared by many jobs as well as a Slurm log.

The commands draw bars from the same records.
"""

import logging
import os
import time
from collections.abc import Iterable, Iterator
from contextlib import closing
from typing import TypeVar

Item = TypeVar("Item")
SECONDS_BETWEEN_LINES = 15
INTERVAL_VARIABLE = "EVENHAND_PROGRESS_SECONDS"
"""Set by a command that draws bars from the lines, and so wants more of them."""
log = logging.getLogger(__name__)


class Meter:
    """How far one piece of work has come. Its log records carry it as `meter`."""

    def __init__(self, label: str, total: int | None = None) -> None:
        self.label, self.total, self.done, self.closed = label, total, 0, False
        self._start = self._last = time.monotonic()
        self._interval = float(os.environ.get(INTERVAL_VARIABLE, SECONDS_BETWEEN_LINES))

    def reach(self, done: int) -> None:
        self.done, now = done, time.monotonic()
        if done and now - self._last >= self._interval:
            self._last, left = now, ""
            if self.total:
                left = f" of {self.total:,}, about {(now - self._start) * max(0, self.total / done - 1):.0f} s left"
            log.info("%s: %s%s", self.label, f"{done:,}", left, extra={"meter": self})

    def close(self) -> None:
        self.closed = True
        log.debug("%s: ended", self.label, extra={"meter": self})


def progress(items: Iterable[Item], label: str, total: int | None = None) -> Iterator[Item]:
    """Pass `items` through, and now and then say how far the loop has come."""
    with closing(Meter(label, total)) as meter:
        for done, item in enumerate(items, 1):
            yield item
            meter.reach(done)
