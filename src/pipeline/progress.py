"""Progress as plain log lines, which suit a terminal shared by many jobs as well as a Slurm log."""

import logging
import os
import time
from collections.abc import Iterable, Iterator
from typing import TypeVar

Item = TypeVar("Item")
SECONDS_BETWEEN_LINES = 15
INTERVAL_VARIABLE = "EVENHAND_PROGRESS_SECONDS"
"""Set by a command that draws a bar from the lines, and so wants more of them."""


def progress(items: Iterable[Item], label: str, total: int | None = None) -> Iterator[Item]:
    """Pass `items` through, and now and then say how far the loop has come."""
    start = last = time.monotonic()
    interval = float(os.environ.get(INTERVAL_VARIABLE, SECONDS_BETWEEN_LINES))
    for done, item in enumerate(items, 1):
        yield item
        now = time.monotonic()
        if now - last >= interval:
            last = now
            left = f" of {total:,}, about {(now - start) * (total / done - 1):.0f} s left" if total else ""
            logging.getLogger(__name__).info("%s: %s%s", label, f"{done:,}", left)
