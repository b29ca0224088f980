"""Report a download like any other progress. pooch and the hub client both tell theirs to a tqdm bar."""

import io
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from typing import Any

from tqdm import tqdm

from pipeline.progress import Meter

MEGABYTE = 10**6


@contextmanager
def download_bar() -> Iterator[type[tqdm]]:
    """A class of bars that draw nothing. The hub client makes several for one download, so they share a meter."""
    with closing(Meter("MB downloaded")) as meter, ExitStack() as open_bars:

        class Bar(tqdm):
            # tqdm would start a thread for each such class, and never end it.
            monitor_interval = 0

            def __init__(self, *arguments: Any, **options: Any) -> None:
                super().__init__(*arguments, **options | {"file": io.StringIO()})
                # A failed download leaves its bars open. Closed by the collector, one can deadlock on tqdm's lock.
                open_bars.callback(self.close)

            def display(self, *_: Any, **__: Any) -> None:
                if self.unit == "B" and self.n // MEGABYTE > meter.done:
                    meter.total = int(self.total or 0) // MEGABYTE
                    meter.reach(int(self.n) // MEGABYTE)

        yield Bar
